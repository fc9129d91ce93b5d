#include "render/ground/ground_layers.h"

#include "content/surface_images.h"

#include <string.h>

#define MOST_LAYER_SIZE 2048

typedef struct {
    int surface;
    SurfaceScale scale;
} Layer;

typedef struct {
    Layer all[MOST_GROUND_SLICES];
    int count;
} Slices;

/* Surfaces often share their broad images. */
static int find_or_add(Slices *slices, const Surfaces *surfaces, Layer slice) {
    const SurfaceDef *def = &surfaces->defs[slice.surface];
    for (int i = 0; i < slices->count; i++) {
        Layer old = slices->all[i];
        const SurfaceDef *old_def = &surfaces->defs[old.surface];
        bool same = slice.scale == SURFACE_FINE
                        ? old.surface == slice.surface
                        : strcmp(old_def->broad_colour_path, def->broad_colour_path) == 0 &&
                              strcmp(old_def->broad_relief_path, def->broad_relief_path) == 0;
        if (same && old.scale == slice.scale) {
            return i;
        }
    }
    slices->all[slices->count] = slice;
    return slices->count++;
}

static Slices assign_slices(const Track *track, GroundLayers *layers) {
    const Surfaces *surfaces = track->surfaces;
    Slices slices = {0};
    for (int i = 0; i < MAX_SURFACES; i++) {
        layers->of_surface[i] = layers->broad_of_surface[i] = -1;
    }
    for (int i = 0; i < TERRAIN_LAYERS + track->road.count; i++) {
        int surface = i < TERRAIN_LAYERS ? track->terrain.layer_surfaces[i]
                                         : track->road.samples[i - TERRAIN_LAYERS].surface;
        layers->of_surface[surface] =
            find_or_add(&slices, surfaces, (Layer){surface, SURFACE_FINE});
    }
    for (int i = 0; i < TERRAIN_LAYERS; i++) {
        int surface = track->terrain.layer_surfaces[i];
        if (surfaces->defs[surface].broad_colour_path[0]) {
            layers->broad_of_surface[surface] =
                find_or_add(&slices, surfaces, (Layer){surface, SURFACE_BROAD});
        }
    }
    return slices;
}

/* The slices' colours and then their reliefs, all as large as the largest colour image. */
static bool list_recipes(Arena *arena, const Surfaces *surfaces, const Slices *slices,
                         TextureRecipe *recipes, Error *error) {
    int size = 1;
    for (int i = 0; i < slices->count; i++) {
        Layer slice = slices->all[i];
        SurfaceImages files;
        if (!surface_load_images(arena, surfaces, slice.surface, slice.scale, &files, error)) {
            return false;
        }
        recipes[i] = (TextureRecipe){
            .kind = TEXTURE_GROUND_COLOUR, .image = files.colour, .extra = files.relief};
        recipes[slices->count + i] =
            (TextureRecipe){.kind = TEXTURE_GROUND_RELIEF, .image = files.relief};
        int width = int_max(files.colour.packed.width, files.colour.image.width);
        size = int_clamp(width, size, MOST_LAYER_SIZE);
    }
    for (int i = 0; i < 2 * slices->count; i++) {
        recipes[i].size = size;
    }
    return true;
}

bool ground_layers_create(GpuPool *pool, const Track *track, Texturing texturing, GroundLayers *out,
                          Error *error) {
    Arena scratch = {0};
    GroundLayers layers = {0};
    Slices slices = assign_slices(track, &layers);
    TextureRecipe recipes[2 * MOST_GROUND_SLICES] = {0};
    CookedTexture cooked[2 * MOST_GROUND_SLICES];
    if (!list_recipes(&scratch, track->surfaces, &slices, recipes, error) ||
        !texture_cook_all(&scratch, recipes, 2 * slices.count, cooked, error)) {
        arena_free(&scratch);
        return false;
    }

    CookedTextureDesc desc = {.textures = cooked,
                              .layers = slices.count,
                              .texturing = texturing,
                              .label = "ground layers"};
    layers.colours = cooked_texture_create(pool, &desc).texture;
    desc.textures = cooked + slices.count;
    layers.reliefs = cooked_texture_create(pool, &desc).texture;

    /* The shader divides by these. */
    const Vec3 darkest = glms_vec3_fill(1.0f / UINT8_MAX);
    for (int i = 0; i < slices.count; i++) {
        layers.means[i] = glms_vec3_maxv(cooked[i].mean, darkest);
    }
    const Terrain *terrain = &track->terrain;
    Vec3 level = layers.means[layers.of_surface[terrain->layer_surfaces[terrain->typical.level]]];
    Vec3 patches =
        layers.means[layers.of_surface[terrain->layer_surfaces[terrain->typical.patches]]];
    layers.mean_colour = v3_lerp(v3_mul(level, level), v3_mul(patches, patches), 0.5f);
    arena_free(&scratch);
    *out = layers;
    return true;
}
