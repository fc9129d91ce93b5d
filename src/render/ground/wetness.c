#include "render/ground/wetness.h"

#include "content/land/grid.h"
#include "render/ground/land_maps.h"
#include "render/noise.h"

/* As in shaders/common/wet.glsl. */
#define WETNESS_BLOCK 13
#define HOLLOWS_UNIT 10
#define DEEPEST_SHELTER_M 24.0f

/* Ground that lies this far under the mean of what is within reach is a full hollow. */
#define HOLLOW_REACH_M 6.0f
#define HOLLOW_DEPTH_M 0.08f
#define HOLLOW_GAIN 0.3f

/* Broad damp and dry stretches, which hide the repeats of the shader's noise. */
#define STRETCH_M 17.0f
#define STRETCH_GAIN 0.3f
#define STRETCH_OCTAVES 2
#define STRETCH_PERIOD 4096

/* The water's level in that noise, from no puddles to the most. */
#define LOWEST_LEVEL (-0.38f)
#define HIGHEST_LEVEL 0.35f
#define FEW_PUDDLES 0.05f

#define PAVED_DUST 0.2f /* a surface that sheds this much drains as soil does */

/* Laid out as the block in shaders/common/wet.glsl. */
typedef struct {
    Vec4 to_map;
    float amount;
    float level;
    float unused[2];
} WetnessBlock;

/* The terrain is sunk under the road, where it would pass for one long hollow. */
static void lay_road(HeightField *land, const Road *road) {
    float step_m = land->cell_m / 2;
    for (int i = 0; i < road->count; i++) {
        const RoadSample *sample = &road->samples[i];
        int steps = (int)((sample->half_width_m + ROAD_VERGE_M) / step_m);
        for (int step = -steps; step <= steps && sample->support == ROAD_ON_LAND; step++) {
            Vec3 point = road_point(sample, (float)step * step_m);
            HeightCell cell = height_field_cell(land, point.x + step_m, point.z + step_m);
            *height_field_vertex(land, cell.column, cell.row) = point.y;
        }
    }
}

/* The mean along one axis, of the vertices within `reach` of each. */
static HeightField smeared(Arena *arena, HeightField field, int reach, bool along_rows) {
    HeightField out = grid_copy(arena, &field);
    for (int row = 0; row < field.rows; row++) {
        for (int column = 0; column < field.columns; column++) {
            float sum_m = 0;
            for (int i = -reach; i <= reach; i++) {
                sum_m += *height_field_vertex(
                    &field, int_clamp(column + (along_rows ? i : 0), 0, field.columns - 1),
                    int_clamp(row + (along_rows ? 0 : i), 0, field.rows - 1));
            }
            *height_field_vertex(&out, column, row) = sum_m / (float)(2 * reach + 1);
        }
    }
    return out;
}

static HeightField blurred(Arena *arena, HeightField field, int reach) {
    return smeared(arena, smeared(arena, field, reach, true), reach, false);
}

static float paved_share(const Track *track, int vertex) {
    float share = 0;
    for (int i = 0; i < TERRAIN_LAYERS; i++) {
        const SurfaceDef *surface = &track->surfaces->defs[track->terrain.layer_surfaces[i]];
        share += ramp(PAVED_DUST, 0, surface->dust) *
                 (float)track->terrain.mixes[vertex].weights[i] / UINT8_MAX;
    }
    return share;
}

typedef struct {
    const Track *track;
    HeightField land;
    HeightField near; /* the mean close by, and within a hollow's reach */
    HeightField round;
    Image image;
} Survey;

static void survey_row(void *context, int row) {
    const Survey *survey = context;
    const HeightField *land = &survey->land;
    for (int column = 0; column < land->columns; column++) {
        int vertex = row * land->columns + column;
        float depth_m = survey->round.heights_m[vertex] - survey->near.heights_m[vertex];
        Vec2 at = glms_vec2_scale(v2((float)column, (float)row), land->cell_m / STRETCH_M);
        float gathering = HOLLOW_GAIN * tanhf(depth_m / HOLLOW_DEPTH_M) +
                          STRETCH_GAIN * noise_at(at, STRETCH_OCTAVES, STRETCH_PERIOD, 0);
        uint8_t *texel = image_texel(&survey->image, column, row);
        texel[IMAGE_RED] = unit_to_byte((1 + gathering) / 2);
        texel[IMAGE_GREEN] = unit_to_byte(paved_share(survey->track, vertex));
        Vec3 place = height_field_point(land, column, row);
        texel[IMAGE_BLUE] =
            unit_to_byte(shelters_depth_m(&survey->track->shelters, place) / DEEPEST_SHELTER_M);
    }
}

static Image find_hollows(Arena *arena, const Track *track) {
    HeightField land = grid_copy(arena, &track->terrain.levels[0]);
    lay_road(&land, &track->road);
    HeightField near = blurred(arena, land, 1);
    HeightField round = blurred(arena, near, int_max((int)(HOLLOW_REACH_M / land.cell_m), 1));
    Survey survey = {track, land, near, round, image_create(arena, land.columns, land.rows)};
    grid_for_each_row(&land, survey_row, &survey);
    return survey.image;
}

Wetness wetness_create(GpuPool *pool, const Track *track) {
    if (track->wetness <= 0) {
        return (Wetness){0};
    }
    /* With no puddles the level lies under all of the noise. */
    float standing = track->puddles * track->wetness;
    WetnessBlock block = {
        .to_map = land_to_map(&track->terrain.levels[0]),
        .amount = track->wetness,
        .level = lerp(LOWEST_LEVEL, HIGHEST_LEVEL, standing) - ramp(FEW_PUDDLES, 0, standing),
    };
    Arena scratch = {0};
    Image hollows = find_hollows(&scratch, track);
    GLuint texture = texture_create(pool, &(TextureDesc){.format = GL_RGBA8,
                                                         .width = hollows.width,
                                                         .height = hollows.height,
                                                         .pixels = hollows.pixels,
                                                         .label = "hollows"});
    arena_free(&scratch);
    return (Wetness){true, buffer_create(pool, &block, sizeof block), texture};
}

void wetness_bind(const Wetness *wetness) {
    glBindBufferBase(GL_UNIFORM_BUFFER, WETNESS_BLOCK, wetness->block);
    glBindTextureUnit(HOLLOWS_UNIT, wetness->hollows);
}

const char *wetness_defines(bool wet, RenderQuality quality) {
    if (!wet) {
        return "";
    }
    return quality == QUALITY_LOW ? "#define WET\n" : "#define WET\n#define RIPPLES\n";
}
