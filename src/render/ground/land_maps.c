#include "render/ground/land_maps.h"

#include <string.h>

Vec4 land_to_map(const HeightField *field) {
    float width_m = field->cell_m * (float)field->columns;
    float depth_m = field->cell_m * (float)field->rows;
    return v4(1 / width_m, 1 / depth_m, (field->cell_m / 2 - field->low_x_m) / width_m,
              (field->cell_m / 2 - field->low_z_m) / depth_m);
}

LandMaps land_maps_create(GpuPool *pool, const Terrain *terrain, const LandPictures *pictures,
                          int anisotropy) {
    TextureDesc desc = {.format = GL_RGBA8,
                        .width = pictures->form.width,
                        .height = pictures->form.height,
                        .mips = true,
                        .wrap = GL_MIRRORED_REPEAT,
                        .anisotropy = anisotropy,
                        .pixels = pictures->form.pixels,
                        .label = "land map"};
    LandMaps maps = {.form = texture_create(pool, &desc)};
    desc.pixels = pictures->tint.pixels;
    maps.tint = texture_create(pool, &desc);

    Arena scratch = {0};
    Image mix = image_create(&scratch, desc.width, desc.height);
    desc.pixels = mix.pixels;
    for (size_t map = 0; map < LAND_MIX_MAPS; map++) {
        for (size_t i = 0; i < image_texel_count(&mix); i++) {
            memcpy(&mix.pixels[i * IMAGE_CHANNELS],
                   &terrain->mixes[i].weights[map * IMAGE_CHANNELS], IMAGE_CHANNELS);
        }
        maps.mixes[map] = texture_create(pool, &desc);
    }
    arena_free(&scratch);
    return maps;
}
