#include "sim/frame.h"

#define LEAST_SLIPPING_MPS 1.0f

static void blend_wheel(const WheelFrame *from, float share, WheelFrame *to) {
    /* The wheel's speed says how many whole turns the wrapped angles hide. */
    float expected_rad = to->spin_radps * TICK_S;
    float turned_rad = expected_rad + angle_wrap(to->turn_rad - from->turn_rad - expected_rad);
    to->turn_rad = from->turn_rad + turned_rad * share;
    to->travel_m = lerp(from->travel_m, to->travel_m, share);
    to->steer_rad = lerp(from->steer_rad, to->steer_rad, share);
}

static void blend_car(const CarFrame *from, float share, CarFrame *to) {
    to->pose = pose_blend(from->pose, to->pose, share);
    to->velocity_mps = v3_lerp(from->velocity_mps, to->velocity_mps, share);
    to->rpm = lerp(from->rpm, to->rpm, share);
    for (int i = 0; i < WHEEL_COUNT; i++) {
        blend_wheel(&from->wheels[i], share, &to->wheels[i]);
    }
}

/* Parts go their own way, so they glide even when their car was reset. */
static void blend_parts(const DamageFrame *from, float share, DamageFrame *to) {
    for (int i = 0; i < CAR_MOST_PARTS; i++) {
        PartFrame *part = &to->parts[i];
        if (part->torn && from->parts[i].torn &&
            !glms_vec3_eqv(from->parts[i].pose.position, part->pose.position)) {
            part->pose = pose_blend(from->parts[i].pose, part->pose, share);
        }
    }
}

void frame_blend(const RaceFrame *from, const RaceFrame *to, float share, RaceFrame *out) {
    *out = *to;
    out->time_s = lerp(from->time_s, to->time_s, share);
    for (int i = 0; i < to->car_count; i++) {
        if (from->cars[i].resets == to->cars[i].resets) {
            blend_car(&from->cars[i], share, &out->cars[i]);
        }
        blend_parts(&from->cars[i].damage, share, &out->cars[i].damage);
    }
    for (int i = 0; i < to->prop_count; i++) {
        if (!glms_vec3_eqv(from->props[i].pose.position, to->props[i].pose.position)) {
            out->props[i].pose = pose_blend(from->props[i].pose, to->props[i].pose, share);
        }
    }
}

float frame_slip_angle_rad(const CarFrame *car) {
    Axes axes = axes_of(car->pose.rotation);
    Vec3 velocity = v3_flat(axes_to_local(&axes, car->velocity_mps));
    return v3_length(velocity) < LEAST_SLIPPING_MPS ? 0 : v3_heading_rad(velocity);
}
