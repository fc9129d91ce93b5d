#include "view/hud/jumps.h"

#define LEAST_AIR_S 0.9f
#define LEAST_LENGTH_M 10.0f

static bool touches_ground(const CarFrame *car) {
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        if (car->wheels[wheel].load_n > 0) {
            return true;
        }
    }
    return false;
}

void jumps_follow(Jumps *jumps, const CarFrame *car, float time_s) {
    if (!touches_ground(car)) {
        jumps->in_air = true;
        jumps->counts &= axes_of(car->pose.rotation).up.y > 0 && car->resets == jumps->resets &&
                         time_s >= jumps->take_off_s;
        return;
    }
    Jump jump = {v3_length(v3_flat(v3_sub(car->pose.position, jumps->take_off))),
                 time_s - jumps->take_off_s, time_s};
    if (jumps->in_air && jumps->counts && car->resets == jumps->resets &&
        jump.length_m >= LEAST_LENGTH_M && jump.air_s >= LEAST_AIR_S) {
        jumps->last = jump;
        jumps->longest_m = greater(jumps->longest_m, jump.length_m);
    }
    *jumps = (Jumps){jumps->last, jumps->longest_m, car->pose.position,
                     time_s,      car->resets,      .counts = true};
}
