#include "sim/vehicle/suspension.h"

#include "core/maths.h"

/* A tender spring keeps pushing after the main one is slack, so that a wheel droops in the air. */
#define TENDER_SHARE 0.15f

/* The body's last step is a guide to its next, but followed too closely it would ring. */
#define BODY_GUESS_SHARE 0.25f

static float rest_travel_m(const SuspensionDef *suspension) {
    return (suspension->sag_share - 0.5f) * suspension->travel_m;
}

static float spring_force_n(const SuspensionDef *suspension, float travel_m, float rest_force_n) {
    float rest_m = rest_travel_m(suspension);
    float bump_m = suspension->travel_m / 2;
    float stiffening = 1 + suspension->progression / 2 * ramp(rest_m, bump_m, travel_m);
    float spring_n = rest_force_n + suspension->spring_npm * stiffening * (travel_m - rest_m);
    float into_stop_m = greater(travel_m - (bump_m - suspension->bump_stop_m), 0);
    return greater(spring_n, TENDER_SHARE * rest_force_n) + suspension->bump_stop_npm * into_stop_m;
}

/* As in a bypass damper, it stiffens only towards the end that the wheel is moving to. A wheel that
 * has bottomed is free to follow the ground back down. */
static float damping_nspm(const SuspensionDef *suspension, float travel_m, bool rising) {
    float end_m = suspension->travel_m / 2;
    float zone_m = (rising ? suspension->bump_zone_share : suspension->droop_zone_share) *
                   suspension->travel_m;
    float into_zone = ramp(end_m - zone_m, end_m, rising ? travel_m : -travel_m);
    return rising ? suspension->bump_nspm + suspension->bump_zone_nspm * into_zone
                  : suspension->rebound_nspm + suspension->droop_zone_nspm * into_zone;
}

SuspensionState suspension_at_rest(const SuspensionDef *suspension) {
    return (SuspensionState){.travel_m = rest_travel_m(suspension), .body_mps2 = GRAVITY_MPS2};
}

float suspension_push(const SuspensionDef *suspension, SuspensionState *state, SuspensionLoad load,
                      float step_s) {
    float travel_m = state->travel_m;
    float spring_n = spring_force_n(suspension, travel_m, load.rest_force_n) +
                     suspension->anti_roll_npm * (travel_m - load.other_travel_m) + load.beam_n;

    float mps_per_n = step_s / load.wheel_kg;
    float undamped_mps =
        state->rising_mps + (load.ground_n - spring_n) * mps_per_n - state->body_mps2 * step_s;
    float damping = damping_nspm(suspension, travel_m, undamped_mps > 0);
    float half_m = suspension->travel_m / 2;
    float rising_mps = clamp(undamped_mps / (1 + damping * mps_per_n),
                             (-half_m - travel_m) / step_s, (half_m - travel_m) / step_s);

    float force_n = spring_n + (undamped_mps - rising_mps) / mps_per_n;
    state->rising_mps += (load.ground_n - force_n) * mps_per_n;
    return force_n;
}

void suspension_move(const SuspensionDef *suspension, SuspensionState *state, float body_gain_mps,
                     float step_s) {
    float half_m = suspension->travel_m / 2;
    state->body_mps2 = lerp(state->body_mps2, body_gain_mps / step_s, BODY_GUESS_SHARE);
    state->rising_mps -= body_gain_mps;
    state->travel_m = clamp(state->travel_m + state->rising_mps * step_s, -half_m, half_m);
}
