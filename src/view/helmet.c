#include "view/helmet.h"

#define NECK_LAG_S 0.16f
#define GLANCE_LAG_S 0.3f
#define LEAN_DEG_PER_G 15.0f
#define NOD_DEG_PER_G 5.0f /* forwards, as a landing presses the head down */
#define MOST_LEAN_DEG 20.0f
#define MOST_GLANCE_DEG 22.0f

void helmet_advance(Helmet *helmet, const CarFrame *car, float step_s) {
    if (!helmet->following || helmet->resets != car->resets || isinf(step_s)) {
        *helmet = (Helmet){.following = true, .resets = car->resets};
    } else if (step_s > 0) {
        Axes axes = axes_of(car->pose.rotation);
        Vec3 gained_mps = axes_to_local(&axes, v3_sub(car->velocity_mps, helmet->velocity_mps));
        helmet->acceleration_mps2 =
            v3_lerp(helmet->acceleration_mps2, v3_scale(gained_mps, 1 / step_s),
                    lag_share(NECK_LAG_S, step_s));
        helmet->steer = lerp(helmet->steer, car->steer, lag_share(GLANCE_LAG_S, step_s));
    }
    helmet->velocity_mps = car->velocity_mps;
}

Vec3 helmet_sway(const Helmet *helmet) {
    Vec3 g = v3_scale(helmet->acceleration_mps2, -1 / GRAVITY_MPS2);
    return v3(tanhf(g.x), tanhf(g.y), tanhf(g.z));
}

/* The neck stiffens towards its limit. */
static float within_reach_rad(float angle_deg) {
    return radians(MOST_LEAN_DEG * tanhf(angle_deg / MOST_LEAN_DEG));
}

Mat4 helmet_motion(const Helmet *helmet, Vec3 neck) {
    Vec3 g = v3_scale(helmet->acceleration_mps2, 1 / GRAVITY_MPS2);
    Mat4 motion = glms_translate_make(neck);
    motion = glms_rotate_z(motion, within_reach_rad(LEAN_DEG_PER_G * g.x));
    motion = glms_rotate_x(motion, within_reach_rad(NOD_DEG_PER_G * g.y - LEAN_DEG_PER_G * g.z));
    motion = glms_rotate_y(motion, radians(-MOST_GLANCE_DEG * helmet->steer));
    return glms_translate(motion, glms_vec3_negate(neck));
}
