#include "render/ground/ground_layers.h"

#include "content/surface_images.h"
#include "render/cooked_texture.h"

#define MOST_LAYER_SIZE 2048

static int assign_layers(const Track *track, int of_surface[MAX_SURFACES]) {
    bool used[MAX_SURFACES] = {0};
    for (int i = 0; i < TERRAIN_LAYERS; i++) {
        used[track->terrain.layer_surfaces[i]] = true;
    }
    for (int i = 0; i < track->road.count; i++) {
        used[track->road.samples[i].surface] = true;
    }
    int count = 0;
    for (int i = 0; i < MAX_SURFACES; i++) {
        of_surface[i] = used[i] ? count++ : -1;
    }
    return count;
}

/* The layers' colours and then their reliefs, all as large as the largest colour image. */
static bool list_recipes(Arena *arena, const Track *track, const GroundLayers *layers, int count,
                         TextureRecipe *recipes, Error *error) {
    int size = 1;
    for (int i = 0; i < MAX_SURFACES; i++) {
        int layer = layers->of_surface[i];
        SurfaceImages files;
        if (layer < 0) {
            continue;
        }
        if (!surface_load_images(arena, track->surfaces, i, &files, error)) {
            return false;
        }
        recipes[layer] = (TextureRecipe){
            .kind = TEXTURE_GROUND_COLOUR, .image = files.colour, .extra = files.relief};
        recipes[count + layer] =
            (TextureRecipe){.kind = TEXTURE_GROUND_RELIEF, .image = files.relief};
        int width = int_max(files.colour.packed.width, files.colour.image.width);
        size = int_clamp(width, size, MOST_LAYER_SIZE);
    }
    for (int i = 0; i < 2 * count; i++) {
        recipes[i].size = size;
    }
    return true;
}

bool ground_layers_create(GpuPool *pool, const Track *track, int anisotropy, GroundLayers *out,
                          Error *error) {
    Arena scratch = {0};
    GroundLayers layers = {0};
    int count = assign_layers(track, layers.of_surface);
    TextureRecipe recipes[2 * MAX_SURFACES] = {0};
    CookedTexture cooked[2 * MAX_SURFACES];
    if (!list_recipes(&scratch, track, &layers, count, recipes, error) ||
        !texture_cook_all(&scratch, recipes, 2 * count, cooked, error)) {
        arena_free(&scratch);
        return false;
    }

    /* A software renderer decodes a block again for each texel that it reads. */
    CookedTextureDesc desc = {.textures = cooked,
                              .layers = count,
                              .anisotropy = anisotropy,
                              .expand = gpu_is_software(),
                              .label = "ground layers"};
    layers.colours = cooked_texture_create(pool, &desc).texture;
    desc.textures = cooked + count;
    layers.reliefs = cooked_texture_create(pool, &desc).texture;

    Vec3 root = cooked[layers.of_surface[track->terrain.layer_surfaces[TERRAIN_GROUND]]].mean;
    layers.mean_colour = v3_mul(root, root);
    arena_free(&scratch);
    *out = layers;
    return true;
}
