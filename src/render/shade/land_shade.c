#include "render/shade/land_shade.h"

#include "render/ground/land_maps.h"

/* Room below the lowest ground for a shadow's top that is well clear of it. */
#define DEPTH_BELOW_M 16.0f
#define LEAST_LEVEL_LIGHT 1e-3f

/* The open sky is measured on a coarser level, by the horizon at these distances, in its cells. */
#define SKY_LEVEL 1
static const int HORIZON_STEPS[] = {1, 3, 7, 16, 36};
static const int COMPASS[][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

typedef struct {
    uint16_t shadow_top;
    uint16_t ground;
    uint16_t thrown;
    uint16_t open_sky;
} ShadeTexel;

/* The shadow that one ray of light carries over the land. */
typedef struct {
    float top_m;
    float thrown_m;
} ShadowRay;

/* The grid, turned so that the light crosses it rank by rank and drifts by a file at most. */
typedef struct {
    int first;
    int rank_stride;
    int file_stride;
    int ranks;
    int files;
    float drift;
    float step_m;
    float drop_m;
} Sweep;

static uint16_t unit_to_word(float value) {
    return (uint16_t)(saturate(value) * UINT16_MAX + 0.5f);
}

static uint16_t height_to_word(const LandShade *shade, float height_m) {
    return unit_to_word((height_m - shade->low_m) / shade->span_m);
}

static Sweep plan_sweep(const HeightField *field, Vec3 to_light) {
    bool along_x = fabsf(to_light.x) > fabsf(to_light.z);
    float along = along_x ? to_light.x : to_light.z;
    float across = along_x ? to_light.z : to_light.x;
    float reach = greater(fabsf(along), LEAST_LEVEL_LIGHT);
    Sweep sweep = {
        .rank_stride = along_x ? 1 : field->columns,
        .file_stride = along_x ? field->columns : 1,
        .ranks = along_x ? field->columns : field->rows,
        .files = along_x ? field->rows : field->columns,
        .drift = -across / reach,
        .step_m = field->cell_m / reach,
        .drop_m = field->cell_m / reach * to_light.y,
    };
    if (along > 0) {
        sweep.first = (sweep.ranks - 1) * sweep.rank_stride;
        sweep.rank_stride = -sweep.rank_stride;
    }
    return sweep;
}

/* Each ray keeps its own straight line, so that shadows do not smear as they lengthen. */
static void cast_shadows(Arena *arena, const HeightField *field, Vec3 to_light,
                         const LandShade *shade, ShadeTexel *texels) {
    Sweep sweep = plan_sweep(field, to_light);
    int ray_count = sweep.files + 2 * sweep.ranks + 1;
    ShadowRay *all_rays = ARENA_ARRAY(arena, ShadowRay, ray_count);
    for (int i = 0; i < ray_count; i++) {
        all_rays[i].top_m = shade->low_m;
    }

    for (int rank = 0; rank < sweep.ranks; rank++) {
        /* Ray i crosses this rank `past` short of file i. */
        float start = (float)sweep.ranks - sweep.drift * (float)rank;
        ShadowRay *rays = &all_rays[(int)start];
        float past = start - floorf(start);
        int first = sweep.first + rank * sweep.rank_stride;

        for (int file = 0; file < sweep.files; file++) {
            ShadeTexel *texel = &texels[first + file * sweep.file_stride];
            float top_m = lerp(rays[file].top_m, rays[file + 1].top_m, past);
            float thrown_m = lerp(rays[file].thrown_m, rays[file + 1].thrown_m, past);
            texel->shadow_top = height_to_word(shade, top_m);
            texel->thrown = unit_to_word(thrown_m / LAND_SHADE_MOST_THROW_M);
        }
        for (int file = 0; file <= sweep.files; file++) {
            int before = first + int_max(file - 1, 0) * sweep.file_stride;
            int after = first + int_min(file, sweep.files - 1) * sweep.file_stride;
            float ground_m = lerp(field->heights_m[after], field->heights_m[before], past);
            if (ground_m >= rays[file].top_m) {
                rays[file] = (ShadowRay){ground_m, 0};
            }
            rays[file].top_m -= sweep.drop_m;
            rays[file].thrown_m += sweep.step_m;
        }
    }
}

/* A horizon at angle A leaves cos(A) squared of the light that falls on level ground. */
static float open_sky_at(const HeightField *field, int column, int row) {
    float here_m = *height_field_vertex(field, column, row);
    float sum = 0;
    for (int i = 0; i < COUNT_OF(COMPASS); i++) {
        float rise_m = 0;
        for (int j = 0; j < COUNT_OF(HORIZON_STEPS); j++) {
            int steps = HORIZON_STEPS[j];
            float there_m = *height_field_vertex(
                field, int_clamp(column + COMPASS[i][0] * steps, 0, field->columns - 1),
                int_clamp(row + COMPASS[i][1] * steps, 0, field->rows - 1));
            rise_m = greater(rise_m, (there_m - here_m) / (float)steps);
        }
        float cells_squared = COMPASS[i][0] && COMPASS[i][1] ? 2 : 1;
        sum += 1 / (1 + square(rise_m / field->cell_m) / cells_squared);
    }
    return sum / (float)COUNT_OF(COMPASS);
}

static void measure_ground(Arena *arena, const Terrain *terrain, const LandShade *shade,
                           ShadeTexel *texels) {
    const HeightField *coarse = &terrain->levels[SKY_LEVEL];
    HeightField open_sky = *coarse;
    open_sky.heights_m = ARENA_ARRAY(arena, float, coarse->columns * coarse->rows);
    for (int row = 0; row < coarse->rows; row++) {
        for (int column = 0; column < coarse->columns; column++) {
            *height_field_vertex(&open_sky, column, row) = open_sky_at(coarse, column, row);
        }
    }

    const HeightField *field = &terrain->levels[0];
    for (int row = 0; row < field->rows; row++) {
        for (int column = 0; column < field->columns; column++) {
            Vec3 point = height_field_point(field, column, row);
            ShadeTexel *texel = &texels[row * field->columns + column];
            texel->ground = height_to_word(shade, point.y);
            texel->open_sky = unit_to_word(height_field_height_m(&open_sky, point.x, point.z));
        }
    }
}

LandShade land_shade_create(GpuPool *pool, const Terrain *terrain, Vec3 to_light) {
    const HeightField *field = &terrain->levels[0];
    int count = field->columns * field->rows;
    float low_m = INFINITY;
    float high_m = -INFINITY;
    for (int i = 0; i < count; i++) {
        low_m = lesser(low_m, field->heights_m[i] - DEPTH_BELOW_M);
        high_m = greater(high_m, field->heights_m[i]);
    }
    LandShade shade = {.to_map = land_to_map(field), .low_m = low_m, .span_m = high_m - low_m};

    Arena scratch = {0};
    ShadeTexel *texels = ARENA_ARRAY(&scratch, ShadeTexel, count);
    cast_shadows(&scratch, field, to_light, &shade, texels);
    measure_ground(&scratch, terrain, &shade, texels);

    TextureDesc desc = {
        .format = GL_RGBA16, .width = field->columns, .height = field->rows, .label = "land shade"};
    shade.texture = texture_create(pool, &desc);
    glTextureSubImage2D(shade.texture, 0, 0, 0, field->columns, field->rows, GL_RGBA,
                        GL_UNSIGNED_SHORT, texels);
    arena_free(&scratch);
    Vec4 block[] = {shade.to_map, v4(shade.low_m, shade.span_m, LAND_SHADE_MOST_THROW_M, 0)};
    shade.block = buffer_create(pool, block, sizeof block);
    return shade;
}

void land_shade_bind(const LandShade *shade) {
    glBindTextureUnit(FIRST_SHADE_UNIT + 1, shade->texture);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_LAND_SHADE, shade->block);
}
