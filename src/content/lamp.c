#include "content/lamp.h"

#define FAINTEST_LUX 1.0f
#define STEEPEST_AXIS 0.99f /* as a sine */
#define LEAST_RANGE_M 1.0f

Vec3 lamp_up(const Lamp *lamp) {
    Vec3 hint = fabsf(lamp->direction.y) < STEEPEST_AXIS ? V3_UP : v3(0, 0, 1);
    return v3_unit(v3_add_scaled(hint, lamp->direction, -v3_dot(hint, lamp->direction)));
}

float lamp_lux_at(const Lamp *lamp, Vec3 place) {
    Vec3 offset = v3_sub(place, lamp->position);
    float distance_m2 = v3_dot(offset, offset);
    float share = greater(1 - square(distance_m2 / square(lamp->range_m)), 0);
    if (share > 0 && lamp_is_spot(lamp)) {
        float edge = cosf(lamp->outer_rad);
        float inner = greater(cosf(lamp->inner_rad), edge + FLT_EPSILON);
        Vec3 way = v3_unit(offset);
        float squash = (square(greater(lamp->flatten, 1)) - 1) / 2;
        float cosine = v3_dot(way, lamp->direction) - squash * square(way.y - lamp->direction.y);
        share *= ramp(edge, inner, cosine);
    }
    return lamp_peak_cd(lamp) * square(share) /
           (distance_m2 + square(lamp->radius_m) + square(lamp->throw_m) + FLT_EPSILON);
}

float lamp_natural_range_m(const Lamp *lamp) {
    return clamp(sqrtf(lamp_peak_cd(lamp) / FAINTEST_LUX), LEAST_RANGE_M, LAMP_MOST_RANGE_M);
}

Lamp lamp_moved(const Lamp *lamp, Mat4 transform) {
    Lamp moved = *lamp;
    moved.position = mat4_point(transform, lamp->position);
    moved.direction = v3_unit(glms_mat4_mulv3(transform, lamp->direction, 0));
    return moved;
}

/* A narrow cone's sphere passes through its tip and its rim; a wide one's is centred in its rim. */
Vec4 lamp_bounds(const Lamp *lamp) {
    if (!lamp_is_spot(lamp)) {
        return glms_vec4(lamp->position, lamp->range_m);
    }
    float cosine = cosf(lamp->outer_rad);
    bool narrow = lamp->outer_rad < PI / 4;
    float along_m = lamp->range_m * (narrow ? 1 / (2 * cosine) : cosine);
    float radius_m = narrow ? along_m : lamp->range_m * sinf(lamp->outer_rad);
    return glms_vec4(v3_add_scaled(lamp->position, lamp->direction, along_m), radius_m);
}
