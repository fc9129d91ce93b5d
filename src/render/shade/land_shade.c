#include "render/shade/land_shade.h"

#include "content/land/grid.h"
#include "render/ground/land_maps.h"
#include "render/samplers.h"
#include "render/shader.h"

/* Room below the lowest ground for a shadow's top that is well clear of it. */
#define DEPTH_BELOW_M 16.0f
#define LEAST_LEVEL_LIGHT 1e-3f

/* A part lags behind the light by twice this at most, which is well within a shadow's blur. */
#define MOST_CREEP_RAD 2e-3f
#define PARTS 8

/* The open sky is measured on a coarser level, by the horizon at these distances, in its cells. */
#define SKY_LEVEL 1
static const int HORIZON_STEPS[] = {1, 3, 7, 16, 36};
static const int COMPASS[][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/* These are in shaders/land_shade.comp too. */
#define GROUP_RAYS 64
enum {
    UNIFORM_FIRST_TEXEL,
    UNIFORM_RANK_STEP,
    UNIFORM_RANKS_AND_FILES,
    UNIFORM_FIRST_FILE_AND_DRIFT,
    UNIFORM_RAY_STEP,
    UNIFORM_FIRST_RAY
};

typedef struct {
    uint16_t height;
    uint16_t open_sky;
} GroundTexel;

/* Laid out as the block in shaders/common/shadow.glsl. */
typedef struct {
    Vec4 to_map;
    float low_m;
    float span_m;
    float most_throw_m;
    float unused;
} ShadeBlock;

static uint16_t unit_to_word(float value) {
    return (uint16_t)(saturate(value) * UINT16_MAX + 0.5f);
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

typedef struct {
    const Terrain *terrain;
    const ShadeBlock *scales;
    HeightField open_sky;
    GroundTexel *texels;
} Measuring;

static void measure_sky_row(void *context, int row) {
    Measuring *measuring = context;
    const HeightField *coarse = &measuring->terrain->levels[SKY_LEVEL];
    for (int column = 0; column < coarse->columns; column++) {
        *height_field_vertex(&measuring->open_sky, column, row) = open_sky_at(coarse, column, row);
    }
}

static void fill_row(void *context, int row) {
    const Measuring *measuring = context;
    const HeightField *field = &measuring->terrain->levels[0];
    const ShadeBlock *scales = measuring->scales;
    for (int column = 0; column < field->columns; column++) {
        Vec3 point = height_field_point(field, column, row);
        GroundTexel *texel = &measuring->texels[row * field->columns + column];
        texel->height = unit_to_word((point.y - scales->low_m) / scales->span_m);
        texel->open_sky =
            unit_to_word(height_field_height_m(&measuring->open_sky, point.x, point.z));
    }
}

static const GroundTexel *measure_ground(Arena *arena, const Terrain *terrain,
                                         const ShadeBlock *scales) {
    const HeightField *field = &terrain->levels[0];
    Measuring measuring = {terrain, scales, grid_copy(arena, &terrain->levels[SKY_LEVEL]),
                           ARENA_ARRAY(arena, GroundTexel, grid_count(field))};
    grid_for_each_row(&measuring.open_sky, measure_sky_row, &measuring);
    grid_for_each_row(field, fill_row, &measuring);
    return measuring.texels;
}

static ShadeBlock scales_of(const HeightField *field) {
    float low_m = INFINITY;
    float high_m = -INFINITY;
    for (int i = 0; i < field->columns * field->rows; i++) {
        low_m = lesser(low_m, field->heights_m[i] - DEPTH_BELOW_M);
        high_m = greater(high_m, field->heights_m[i]);
    }
    return (ShadeBlock){land_to_map(field), low_m, high_m - low_m, LAND_SHADE_MOST_THROW_M, 0};
}

bool land_shade_create(GpuPool *pool, const Terrain *terrain, LandShade *out, Error *error) {
    const HeightField *field = &terrain->levels[0];
    ShadeBlock scales = scales_of(field);
    TextureDesc desc = {
        .format = GL_RG16, .width = field->columns, .height = field->rows, .label = "land shade"};
    *out = (LandShade){.field = field, .span_m = scales.span_m};
    out->block = buffer_create(pool, &scales, sizeof scales);
    out->ground = texture_create(pool, &desc);
    desc.format = GL_RGBA16;
    out->texture = texture_create(pool, &desc);

    Arena scratch = {0};
    const GroundTexel *texels = measure_ground(&scratch, terrain, &scales);
    glTextureSubImage2D(out->ground, 0, 0, 0, field->columns, field->rows, GL_RG, GL_UNSIGNED_SHORT,
                        texels);
    arena_free(&scratch);
    return shader_load(pool, &(ShaderDesc){.compute = "land_shade.comp"}, &out->program, error);
}

/* Gives how many rays it takes. */
static int set_up_sweep(const LandShade *shade, Vec3 to_light) {
    const HeightField *field = shade->field;
    bool along_x = fabsf(to_light.x) > fabsf(to_light.z);
    float along = along_x ? to_light.x : to_light.z;
    float reach = greater(fabsf(along), LEAST_LEVEL_LIGHT);
    float drift = -(along_x ? to_light.z : to_light.x) / reach;
    float step_m = field->cell_m / reach;
    int ranks = along_x ? field->columns : field->rows;
    int files = along_x ? field->rows : field->columns;
    int first_rank = along > 0 ? ranks - 1 : 0;
    int way = along > 0 ? -1 : 1;
    int drifted_files = (int)ceilf(fabsf(drift) * (float)ranks);

    glUniform2i(UNIFORM_FIRST_TEXEL, along_x ? first_rank : 0, along_x ? 0 : first_rank);
    glUniform2i(UNIFORM_RANK_STEP, along_x ? way : 0, along_x ? 0 : way);
    glUniform2i(UNIFORM_RANKS_AND_FILES, ranks, files);
    glUniform2f(UNIFORM_FIRST_FILE_AND_DRIFT, drift > 0 ? -(float)drifted_files : 0, drift);
    glUniform2f(UNIFORM_RAY_STEP, -step_m * to_light.y / shade->span_m,
                step_m / LAND_SHADE_MOST_THROW_M);
    return files + drifted_files;
}

void land_shade_cast(LandShade *shade, Vec3 to_light) {
    if (glms_vec3_eqv(to_light, shade->to_light)) {
        return;
    }
    shade->to_light = to_light;
    bool creeps = v3_distance(to_light, shade->swept_to) < MOST_CREEP_RAD;
    int first_part = creeps ? shade->next_part : 0;
    int end_part = creeps ? first_part + 1 : PARTS;
    shade->swept_to = first_part == 0 ? to_light : shade->swept_to;
    shade->next_part = end_part % PARTS;

    glUseProgram(shade->program);
    glBindTextureUnit(0, shade->ground);
    glBindImageTexture(0, shade->texture, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA16);
    int groups = (set_up_sweep(shade, shade->swept_to) + GROUP_RAYS - 1) / GROUP_RAYS;
    int first_group = groups * first_part / PARTS;
    glUniform1i(UNIFORM_FIRST_RAY, first_group * GROUP_RAYS);
    gpu_barrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT); /* draws may still read the old shade */
    glDispatchCompute((GLuint)(groups * end_part / PARTS - first_group), 1, 1);
    gpu_barrier(GL_TEXTURE_FETCH_BARRIER_BIT);
}

void land_shade_bind(const LandShade *shade) {
    glBindTextureUnit(FIRST_SHADE_UNIT + 1, shade->texture);
    glBindTextureUnit(NEAREST_LAND_SHADE_UNIT, shade->texture);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_LAND_SHADE, shade->block);
}
