#include "view/shake.h"

#define LONGEST_S 0.8f

/* Pitch, yaw and roll. Each is two waves whose rates never fall into step. */
static const float MOST_DEG[] = {2.4f, 1.8f, 3.2f};
static const float SLOW_HZ[] = {7.3f, 5.9f, 4.7f};
static const float FAST_HZ[] = {17.9f, 13.7f, 11.3f};
#define FAST_SHARE 0.35f

void shake_start(Shake *shake, float strength) {
    *shake = (Shake){.strength = greater(shake->strength, strength)};
}

void shake_advance(Shake *shake, float step_s) {
    shake->strength = greater(shake->strength - step_s / LONGEST_S, 0);
    shake->age_s = shake->strength > 0 ? shake->age_s + step_s : 0;
}

Quat shake_turn(const Shake *shake, Quat rotation) {
    if (shake->strength == 0) {
        return rotation;
    }
    Vec3 turn_rad;
    float phase_rad = 2 * PI * shake->age_s;
    for (int axis = 0; axis < COUNT_OF(MOST_DEG); axis++) {
        float wave =
            lerp(sinf(phase_rad * SLOW_HZ[axis]), sinf(phase_rad * FAST_HZ[axis]), FAST_SHARE);
        turn_rad.raw[axis] = radians(MOST_DEG[axis]) * square(shake->strength) * wave;
    }
    Axes axes = axes_of(rotation);
    return quat_advance(rotation, axes_to_world(&axes, turn_rad), 1);
}
