#include "content/lamp.h"

#define FAINTEST_LUX 1.0f
#define LEAST_RANGE_M 1.0f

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
