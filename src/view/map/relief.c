#include "view/map/relief.h"

#include "ui/theme.h"
#include "view/map/heights.h"

#include <string.h>

#define TO_LIGHT v3_unit(v3(-0.6f, 0.62f, -0.5f)) /* across the page, out of it, and down it */
#define STEEPENING 1.3f
#define SOIL_SATURATION 0.8f
#define LEVEL_SHADE 0.44f
#define SHADE_CONTRAST 0.42f
#define HEIGHT_SHADE 0.16f
#define SHADOW_SHADE 0.62f
#define PENUMBRA_PX 2.5f
#define OBSTACLE_TONE v3(0.62f, 0.48f, 0.39f)
#define OBSTACLE_CONTRAST 0.62f
#define OBSTACLE_HEIGHT_M 0.2f
#define SHALLOW_TONE v3(0.24f, 0.4f, 0.45f)
#define DEEP_TONE v3(0.1f, 0.2f, 0.29f)
#define DEEP_TONE_M 4.0f
#define SHORE_DEPTH_M 0.05f
#define BORDER_FADE_PX 70.0f

#define MOST_CONTOURS 22
#define INDEX_CONTOURS 5 /* every so many is drawn more strongly */
#define CONTOUR_OPACITY 0.07f
#define INDEX_OPACITY 0.17f
#define CROWDED_PX 2.5f /* contours this close are left out */
#define CLEAR_PX 7.0f
#define RANGE_STRIDE_PX 16

#define GAMMA 2.2f

static const float CONTOUR_STEPS_M[] = {1, 2, 5, 10, 20, 50, 100};

typedef struct {
    const MapSheet *sheet;
    MapHeights heights;
    Range heights_m;
    float contour_step_m;
    Vec3 soils[TERRAIN_LAYERS]; /* sRGB */
} Relief;

static float height_m(const MapSheet *sheet, Vec3 place) {
    return height_field_height_m(&sheet->subject->track->terrain.levels[0], place.x, place.z);
}

static Range range_of_heights(const MapSheet *sheet) {
    Rect area = sheet->plan.area;
    Range range = {INFINITY, -INFINITY};
    for (int y = (int)area.y; y < (int)rect_bottom(area); y += RANGE_STRIDE_PX) {
        for (int x = (int)area.x; x < (int)rect_right(area); x += RANGE_STRIDE_PX) {
            float here_m = height_m(sheet, plan_place(&sheet->plan, v2((float)x, (float)y)));
            range = (Range){lesser(range.low, here_m), greater(range.high, here_m + 1)};
        }
    }
    return range;
}

float relief_contour_step_m(const MapSheet *sheet) {
    Range range = range_of_heights(sheet);
    int i = 0;
    while (i < COUNT_OF(CONTOUR_STEPS_M) - 1 &&
           range.high - range.low > MOST_CONTOURS * CONTOUR_STEPS_M[i]) {
        i++;
    }
    return CONTOUR_STEPS_M[i];
}

static Vec3 muted(Vec3 linear) {
    Vec3 colour =
        v3(powf(linear.x, 1 / GAMMA), powf(linear.y, 1 / GAMMA), powf(linear.z, 1 / GAMMA));
    return v3_lerp(glms_vec3_broadcast(glms_vec3_hadd(colour) / 3), colour, SOIL_SATURATION);
}

static Vec3 soil_at(const Relief *relief, Vec3 place) {
    float weights[TERRAIN_LAYERS];
    terrain_weights_at(&relief->sheet->subject->track->terrain, place.x, place.z, weights);
    Vec3 soil = {0};
    for (int i = 0; i < TERRAIN_LAYERS; i++) {
        soil = v3_add_scaled(soil, relief->soils[i], weights[i]);
    }
    return soil;
}

static float slope_along(const MapSheet *sheet, Vec3 place, Vec3 way) {
    float reach_m =
        greater(sheet->subject->track->terrain.levels[0].cell_m, 1 / sheet->plan.px_per_m);
    return (height_m(sheet, v3_add_scaled(place, way, reach_m)) -
            height_m(sheet, v3_add_scaled(place, way, -reach_m))) /
           (2 * reach_m);
}

static float contour_opacity(const Relief *relief, float here_m, Vec2 slope) {
    float rise_m = greater(glms_vec2_norm(slope) / relief->sheet->plan.px_per_m, FLT_EPSILON);
    float nearest = roundf(here_m / relief->contour_step_m);
    float away_px = fabsf(here_m - nearest * relief->contour_step_m) / rise_m;
    return saturate(1 - away_px) * ramp(CROWDED_PX, CLEAR_PX, relief->contour_step_m / rise_m) *
           ((int)nearest % INDEX_CONTOURS == 0 ? INDEX_OPACITY : CONTOUR_OPACITY);
}

/* 0 where the terrain has ended. */
static float presence(const MapSheet *sheet, Vec3 place) {
    const HeightField *land = &sheet->subject->track->terrain.levels[0];
    Vec3 high = height_field_point(land, land->columns - 1, land->rows - 1);
    float inside_m = lesser(lesser(place.x - land->low_x_m, high.x - place.x),
                            lesser(place.z - land->low_z_m, high.z - place.z));
    return smooth_ramp(0, BORDER_FADE_PX, inside_m * sheet->plan.px_per_m);
}

/* How much more or less light a slope has than level ground. */
static float light_on(Vec2 slope) {
    Vec3 normal = v3_unit(v3(-STEEPENING * slope.x, 1, -STEEPENING * slope.y));
    return greater(v3_dot(normal, TO_LIGHT), 0) - TO_LIGHT.y;
}

static Vec3 obstacle_tone(const Relief *relief, int x, int y) {
    const MapHeights *heights = &relief->heights;
    Vec2 rise_m = v2(heights_at(heights, x + 1, y)->top_m - heights_at(heights, x - 1, y)->top_m,
                     heights_at(heights, x, y + 1)->top_m - heights_at(heights, x, y - 1)->top_m);
    float light = light_on(glms_vec2_scale(rise_m, relief->sheet->plan.px_per_m / 2));
    return v3_scale(OBSTACLE_TONE, 1 + OBSTACLE_CONTRAST * light);
}

static Colour land_colour(const Relief *relief, int x, int y) {
    const MapSheet *sheet = relief->sheet;
    const Plan *plan = &sheet->plan;
    Vec3 place =
        plan_place(plan, v2(plan->area.x + (float)x + 0.5f, plan->area.y + (float)y + 0.5f));
    MapHeight here = *heights_at(&relief->heights, x, y);
    Vec2 slope = v2(slope_along(sheet, place, plan->right), slope_along(sheet, place, plan->down));
    float high = ramp(relief->heights_m.low, relief->heights_m.high, here.land_m) - 0.5f;
    float depth_m = water_depth_m(&sheet->subject->track->water, v3(place.x, here.land_m, place.z));
    float covered = ramp(0, OBSTACLE_HEIGHT_M, here.top_m - here.land_m - depth_m);
    float shaded = ramp(0, PENUMBRA_PX / plan->px_per_m, here.shadow_m - here.top_m);

    Vec3 tone = v3_scale(soil_at(relief, place),
                         LEVEL_SHADE + SHADE_CONTRAST * light_on(slope) + HEIGHT_SHADE * high);
    tone = v3_lerp(tone, v3_lerp(SHALLOW_TONE, DEEP_TONE, ramp(0, DEEP_TONE_M, depth_m)),
                   ramp(0, SHORE_DEPTH_M, depth_m));
    tone = v3_lerp(tone, obstacle_tone(relief, x, y), covered);
    tone = v3_scale(tone, lerp(1, SHADOW_SHADE, shaded));

    Colour colour = {unit_to_byte(tone.x), unit_to_byte(tone.y), unit_to_byte(tone.z), UINT8_MAX};
    colour = colour_mixed(colour, THEME_TEXT,
                          (1 - covered) * contour_opacity(relief, here.land_m, slope));
    return colour_mixed(THEME_INK, colour, presence(sheet, place));
}

void relief_paint(const MapSheet *sheet) {
    const Track *track = sheet->subject->track;
    Arena scratch = {0};
    Relief relief = {sheet, heights_survey(&scratch, sheet), range_of_heights(sheet),
                     .contour_step_m = relief_contour_step_m(sheet)};
    for (int i = 0; i < TERRAIN_LAYERS; i++) {
        relief.soils[i] =
            muted(track->surfaces->defs[track->terrain.layer_surfaces[i]].soil_colour);
    }
    Rect area = sheet->plan.area;
    for (int y = 0; y < relief.heights.height; y++) {
        for (int x = 0; x < relief.heights.width; x++) {
            Colour colour = land_colour(&relief, x, y);
            memcpy(image_texel(sheet->image, (int)area.x + x, (int)area.y + y), &colour,
                   IMAGE_CHANNELS);
        }
    }
    arena_free(&scratch);
}
