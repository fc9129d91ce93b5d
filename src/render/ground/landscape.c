#include "render/ground/landscape.h"

#include "render/ground/far_land.h"
#include "render/ground/marking_strip.h"
#include "render/ground/mesas.h"
#include "render/ground/road_strip.h"

/* In one word, as a software renderer pays for each that a pixel reads. */
typedef struct {
    uint8_t mean[3];
    uint8_t slice;
} PackedLayer;

/* Laid out as the block in shaders/common/ground_block.glsl. */
typedef struct {
    Vec4 to_map;
    PackedLayer terrain_layers[TERRAIN_LAYERS];
    Vec4 dust_mean;
    TypicalLayers typical_layers;
    Vec4 lines_m;
    Vec4 layers[MAX_SURFACES];
    Vec4 means[MOST_GROUND_SLICES];
    float anisotropy;
    float unused[3];
} GroundBlock;

static GLuint create_block(GpuPool *pool, const Track *track, const GroundLayers *layers,
                           int anisotropy) {
    GroundBlock block = {
        .to_map = land_to_map(&track->terrain.levels[0]),
        .typical_layers = track->terrain.typical,
        .lines_m = v4(track->start_m, track->finish_m, 0, 0),
        .anisotropy = (float)int_max(anisotropy, 1),
    };
    for (int i = 0; i < TERRAIN_LAYERS; i++) {
        int slice = layers->of_surface[track->terrain.layer_surfaces[i]];
        Vec3 mean = layers->means[slice];
        block.terrain_layers[i] = (PackedLayer){
            {unit_to_byte(mean.r), unit_to_byte(mean.g), unit_to_byte(mean.b)}, (uint8_t)slice};
    }
    block.dust_mean =
        glms_vec4(layers->means[block.terrain_layers[block.typical_layers.level].slice], 1);
    for (int i = 0; i < MOST_GROUND_SLICES; i++) {
        block.means[i] = glms_vec4(layers->means[i], 0);
    }
    for (int i = 0; i < track->surfaces->count; i++) {
        const SurfaceDef *surface = &track->surfaces->defs[i];
        int slice = layers->of_surface[i];
        int broad = layers->broad_of_surface[i];
        if (slice >= 0) {
            block.layers[slice] =
                v4(1 / surface->tile_m, surface->roughness,
                   broad >= 0 ? 1 / surface->broad_tile_m : 0, (float)int_max(broad, 0));
            block.means[slice].w = surface->bedding;
        }
        if (slice >= 0 && broad >= 0) {
            block.means[broad].w = surface->broad_aligned ? 1 : 0;
        }
    }
    return buffer_create(pool, &block, sizeof block);
}

/* Reading one mip in place of two halves what a software renderer spends on a texture. */
static void read_single_mips(const Landscape *ground) {
    const LandMaps *maps = &ground->maps;
    GLuint textures[] = {ground->layers.colours, ground->layers.reliefs, maps->form, maps->tint,
                         maps->mixes[0],         maps->mixes[1]};
    for (int i = 0; i < COUNT_OF(textures); i++) {
        glTextureParameteri(textures[i], GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }
}

bool landscape_create(Arena *arena, GpuPool *pool, const Track *track, Texturing texturing,
                      Landscape *out, Error *error) {
    const Terrain *terrain = &track->terrain;
    Landscape ground = {.terrain = terrain};
    Arena scratch = {0};
    LandPictures pictures;
    if (!ground_layers_create(pool, track, texturing, &ground.layers, error) ||
        !land_pictures_cook(&scratch, track, &pictures, error)) {
        arena_free(&scratch);
        return false;
    }
    ground.maps = land_maps_create(pool, terrain, &pictures, texturing.anisotropy);
    ground.tint = pictures.tint;
    ground.tint.pixels =
        arena_copy(arena, pictures.tint.pixels, image_texel_count(&pictures.tint) * IMAGE_CHANNELS);
    arena_free(&scratch);
    ground.wetness = wetness_create(pool, track);
    if (gpu_is_software()) {
        read_single_mips(&ground);
    }
    ground.patches = terrain_patches_create(arena, pool, terrain, &ground.tint);
    road_strips_create(arena, pool, track, &ground);
    ground.markings = marking_strip_create(arena, pool, track);
    ground.far_land = far_land_create(arena, pool, track);
    if (terrain->horizon == HORIZON_MESAS) {
        ground.mesas = mesas_create(arena, pool, track);
    }
    ground.block = create_block(pool, track, &ground.layers, texturing.anisotropy);
    *out = ground;
    return true;
}

/* Clearing is the one way to write to a buffer that was made never to change. */
void landscape_set_anisotropy(const Landscape *ground, int anisotropy) {
    float value = (float)anisotropy;
    glClearNamedBufferSubData(ground->block, GL_R32F, offsetof(GroundBlock, anisotropy),
                              sizeof value, GL_RED, GL_FLOAT, &value);
}

Vec3 landscape_colour_at(const Landscape *ground, float x_m, float z_m) {
    const Terrain *terrain = ground->terrain;
    float weights[TERRAIN_LAYERS];
    terrain_weights_at(terrain, x_m, z_m, weights);
    Vec3 root = {0};
    for (int i = 0; i < TERRAIN_LAYERS; i++) {
        int slice = ground->layers.of_surface[terrain->layer_surfaces[i]];
        root = v3_add_scaled(root, ground->layers.means[slice], weights[i]);
    }
    HeightCell cell = height_field_cell(&terrain->levels[0], x_m, z_m);
    const uint8_t *tint = image_texel(&ground->tint, cell.column, cell.row);
    root = v3_mul(
        root, v3_scale(v3(tint[IMAGE_RED], tint[IMAGE_GREEN], tint[IMAGE_BLUE]), 2.0f / UINT8_MAX));
    return v3_mul(root, root);
}

void landscape_bind(const Landscape *ground, GLuint noise) {
    const LandMaps *maps = &ground->maps;
    GLuint textures[] = {
        ground->layers.colours, ground->layers.reliefs, maps->form, maps->tint, noise,
        maps->mixes[0],         maps->mixes[1]};
    glBindTextures(0, COUNT_OF(textures), textures);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_GROUND, ground->block);
    wetness_bind(&ground->wetness);
}
