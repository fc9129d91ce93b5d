#include "render/ground/land_maps.h"

#include "render/noise.h"

#define PATTERN_OCTAVES 3
#define PATTERN_PERIOD 256
#define BRIGHTNESS_PATTERN_M 70.0f
#define HUE_PATTERN_M 170.0f

/* The patterns are smooth, so they are worked out on a coarser level and interpolated. */
#define PATTERN_LEVEL 2

Vec4 land_to_map(const HeightField *field) {
    float width_m = field->cell_m * (float)field->columns;
    float depth_m = field->cell_m * (float)field->rows;
    return v4(1 / width_m, 1 / depth_m, (field->cell_m / 2 - field->low_x_m) / width_m,
              (field->cell_m / 2 - field->low_z_m) / depth_m);
}

static Vec3 vertex_normal(const HeightField *field, int column, int row) {
    Vec3 along_x = v3_sub(height_field_point(field, int_min(column + 1, field->columns - 1), row),
                          height_field_point(field, int_max(column - 1, 0), row));
    Vec3 along_z = v3_sub(height_field_point(field, column, int_min(row + 1, field->rows - 1)),
                          height_field_point(field, column, int_max(row - 1, 0)));
    return v3_unit(v3_cross(along_z, along_x));
}

/* A field over the same land as `grid`, whose "heights" are noise. */
static HeightField pattern_over(Arena *arena, const HeightField *grid, float size_m,
                                uint32_t seed) {
    HeightField pattern = *grid;
    pattern.heights_m = ARENA_ARRAY(arena, float, grid->columns * grid->rows);
    float step = grid->cell_m / size_m;
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            *height_field_vertex(&pattern, column, row) = noise_at(
                v2((float)column * step, (float)row * step), PATTERN_OCTAVES, PATTERN_PERIOD, seed);
        }
    }
    return pattern;
}

static uint8_t *form_pixels(Arena *arena, const Terrain *terrain) {
    const HeightField *field = &terrain->levels[0];
    const HeightField *coarse = &terrain->levels[PATTERN_LEVEL];
    HeightField brightness = pattern_over(arena, coarse, BRIGHTNESS_PATTERN_M, 1);
    HeightField hue = pattern_over(arena, coarse, HUE_PATTERN_M, 2);

    uint8_t *pixels = arena_alloc(arena, (size_t)field->columns * (size_t)field->rows, 4);
    uint8_t *next = pixels;
    for (int row = 0; row < field->rows; row++) {
        for (int column = 0; column < field->columns; column++) {
            Vec3 point = height_field_point(field, column, row);
            Vec3 normal = vertex_normal(field, column, row);
            float values[] = {normal.x, normal.z,
                              height_field_height_m(&brightness, point.x, point.z),
                              height_field_height_m(&hue, point.x, point.z)};
            for (int i = 0; i < COUNT_OF(values); i++) {
                *next++ = unit_to_byte(0.5f + 0.5f * values[i]);
            }
        }
    }
    return pixels;
}

LandMaps land_maps_create(GpuPool *pool, const Terrain *terrain, int anisotropy) {
    Arena scratch = {0};
    TextureDesc desc = {.format = GL_RGBA8,
                        .width = terrain->levels[0].columns,
                        .height = terrain->levels[0].rows,
                        .mips = true,
                        .wrap = GL_MIRRORED_REPEAT,
                        .anisotropy = anisotropy,
                        .pixels = form_pixels(&scratch, terrain),
                        .label = "land form"};
    LandMaps maps = {.form = texture_create(pool, &desc)};
    arena_free(&scratch);

    desc.pixels = terrain->mixes;
    desc.label = "land mix";
    maps.mix = texture_create(pool, &desc);
    return maps;
}
