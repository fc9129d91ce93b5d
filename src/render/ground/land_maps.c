#include "render/ground/land_maps.h"

#include <string.h>

Vec4 land_to_map(const HeightField *field) {
    float width_m = field->cell_m * (float)field->columns;
    float depth_m = field->cell_m * (float)field->rows;
    return v4(1 / width_m, 1 / depth_m, (field->cell_m / 2 - field->low_x_m) / width_m,
              (field->cell_m / 2 - field->low_z_m) / depth_m);
}

/* Of four layers. If they lie nowhere, one texel says so. */
static GLuint mix_map_create(GpuPool *pool, const Terrain *terrain, int first_layer,
                             TextureDesc desc) {
    Arena scratch = {0};
    size_t count = (size_t)desc.width * (size_t)desc.height;
    uint32_t *texels = ARENA_ARRAY(&scratch, uint32_t, count);
    uint32_t any = 0;
    for (size_t i = 0; i < count; i++) {
        memcpy(&texels[i], &terrain->mixes[i].weights[first_layer], sizeof *texels);
        any |= texels[i];
    }
    desc.pixels = texels;
    if (!any) {
        desc.width = desc.height = 1;
    }
    GLuint texture = texture_create(pool, &desc);
    arena_free(&scratch);
    return texture;
}

LandMaps land_maps_create(GpuPool *pool, const Terrain *terrain, const LandPictures *pictures,
                          int anisotropy) {
    TextureDesc desc = {.format = GL_RGBA8,
                        .width = pictures->form.width,
                        .height = pictures->form.height,
                        .mips = true,
                        .anisotropy = anisotropy,
                        .pixels = pictures->form.pixels,
                        .label = "land map"};
    LandMaps maps = {.form = texture_create(pool, &desc)};
    desc.pixels = pictures->tint.pixels;
    maps.tint = texture_create(pool, &desc);

    for (int map = 0; map < LAND_MIX_MAPS; map++) {
        maps.mixes[map] = mix_map_create(pool, terrain, map * IMAGE_CHANNELS, desc);
    }
    return maps;
}
