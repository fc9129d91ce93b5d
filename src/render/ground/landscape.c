#include "render/ground/landscape.h"

#include "render/ground/far_land.h"
#include "render/ground/road_strip.h"

/* Laid out as the block in shaders/common/ground.glsl. */
typedef struct {
    Vec4 to_map;
    Vec4 terrain_layers;
    Vec4 lines_m;
    Vec4 layers[MAX_SURFACES];
} GroundBlock;

static GLuint create_block(GpuPool *pool, const Track *track, const GroundLayers *layers) {
    GroundBlock block = {
        .to_map = land_to_map(&track->terrain.levels[0]),
        .lines_m = v4(track->start_m, track->finish_m, 0, 0),
    };
    for (int i = 0; i < TERRAIN_LAYERS; i++) {
        block.terrain_layers.raw[i] = (float)layers->of_surface[track->terrain.layer_surfaces[i]];
    }
    for (int i = 0; i < track->surfaces->count; i++) {
        const SurfaceDef *surface = &track->surfaces->defs[i];
        if (layers->of_surface[i] >= 0) {
            block.layers[layers->of_surface[i]] = v4(1 / surface->tile_m, surface->roughness, 0, 0);
        }
    }
    return buffer_create(pool, &block, sizeof block);
}

bool landscape_create(Arena *arena, GpuPool *pool, const Track *track, int anisotropy,
                      Landscape *out, Error *error) {
    Landscape ground = {.terrain = &track->terrain};
    if (!ground_layers_create(pool, track, anisotropy, &ground.layers, error)) {
        return false;
    }
    ground.maps = land_maps_create(pool, &track->terrain, anisotropy);
    ground.patches = terrain_patches_create(arena, pool, &track->terrain);
    ground.road = road_strip_create(arena, pool, track, &ground.layers);
    ground.far_land = far_land_create(arena, pool, &track->terrain);
    ground.block = create_block(pool, track, &ground.layers);
    *out = ground;
    return true;
}

void landscape_bind(const Landscape *ground, GLuint noise) {
    GLuint textures[] = {ground->layers.colours, ground->layers.reliefs, ground->maps.form,
                         ground->maps.mix, noise};
    glBindTextures(0, COUNT_OF(textures), textures);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_GROUND, ground->block);
}
