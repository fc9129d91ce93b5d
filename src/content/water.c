#include "content/water.h"

/* Shallower water is lost among the blocks of a tread. */
#define FELT_DEPTH_M 0.03f

static bool sheet_covers(const WaterSheet *sheet, float x_m, float z_m) {
    Vec3 offset = v3(x_m - sheet->middle.x, 0, z_m - sheet->middle.z);
    return !sheet->bounded || (fabsf(v3_dot(offset, sheet->along)) <= sheet->half_length_m &&
                               fabsf(v3_cross(offset, sheet->along).y) <= sheet->half_width_m);
}

float water_level_m(const Water *water, float x_m, float z_m) {
    float level_m = WATER_NONE_M;
    for (int i = 0; i < water->count; i++) {
        const WaterSheet *sheet = &water->sheets[i];
        level_m = sheet_covers(sheet, x_m, z_m) ? greater(level_m, sheet->level_m) : level_m;
    }
    return level_m;
}

float water_depth_m(const Water *water, Vec3 point) {
    return greater(water_level_m(water, point.x, point.z) - point.y, 0);
}

int water_surface_at(const Water *water, Vec3 point, int dry_surface) {
    return water_depth_m(water, point) > FELT_DEPTH_M ? water->surface : dry_surface;
}

float water_sea_level_m(const Water *water) {
    for (int i = 0; i < water->count; i++) {
        if (!water->sheets[i].bounded) {
            return water->sheets[i].level_m;
        }
    }
    return WATER_NONE_M;
}
