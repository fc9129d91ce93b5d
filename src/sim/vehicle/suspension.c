#include "sim/vehicle/suspension.h"

#include "content/car.h"

/* A tender spring keeps pushing after the main one is slack, so that a wheel droops in the air. */
#define TENDER_SHARE 0.15f

/* The body's last step is a guide to its next, but followed too closely it would ring. */
#define BODY_GUESS_SHARE 0.25f

static float rest_travel_m(const SuspensionDef *suspension) {
    return (suspension->sag_share - 0.5f) * suspension->travel_m;
}

SuspensionState suspension_at_rest(const SuspensionDef *suspension) {
    return (SuspensionState){.travel_m = rest_travel_m(suspension), .body_mps2 = GRAVITY_MPS2};
}

void struts_fit(Struts *struts, int wheel, const AxleDef *axle, float rest_load_n) {
    const SuspensionDef *suspension = &axle->suspension;
    float end_m = suspension->travel_m / 2;
    struts->wheel_kg[wheel] = axle->wheel_mass_kg;
    struts->rest_force_n[wheel] = rest_load_n - axle->wheel_mass_kg * GRAVITY_MPS2;
    struts->rest_m[wheel] = rest_travel_m(suspension);
    struts->end_m[wheel] = end_m;
    struts->spring_npm[wheel] = suspension->spring_npm;
    struts->progression[wheel] = suspension->progression;
    struts->bump_stop_m[wheel] = suspension->bump_stop_m;
    struts->bump_stop_npm[wheel] = suspension->bump_stop_npm;
    struts->anti_roll_npm[wheel] = suspension->anti_roll_npm;
    struts->bump.nspm[wheel] = suspension->bump_nspm;
    struts->bump.zone_nspm[wheel] = suspension->bump_zone_nspm;
    struts->bump.zone_from_m[wheel] = end_m - suspension->bump_zone_share * suspension->travel_m;
    struts->rebound.nspm[wheel] = suspension->rebound_nspm;
    struts->rebound.zone_nspm[wheel] = suspension->droop_zone_nspm;
    struts->rebound.zone_from_m[wheel] =
        end_m - suspension->droop_zone_share * suspension->travel_m;
}

static Four spring_force_n(const Struts *struts, Four travel_m) {
    Four stiffening =
        1 + struts->progression / 2 * four_ramp(struts->rest_m, struts->end_m, travel_m);
    Four spring_n =
        struts->rest_force_n + struts->spring_npm * stiffening * (travel_m - struts->rest_m);
    Four into_stop_m = four_at_least(travel_m - (struts->end_m - struts->bump_stop_m), 0);
    return four_greater(spring_n, TENDER_SHARE * struts->rest_force_n) +
           struts->bump_stop_npm * into_stop_m;
}

static Four anti_roll_n(const Struts *struts, Four travel_m) {
    Four other_m = {travel_m[WHEEL_FR], travel_m[WHEEL_FL], travel_m[WHEEL_RR], travel_m[WHEEL_RL]};
    return struts->anti_roll_npm * (travel_m - other_m);
}

/* As in a bypass damper, it stiffens only towards the end that the wheel is moving to. A wheel that
 * has bottomed is free to follow the ground back down. */
static Four damping_nspm(const Dampers *dampers, Four end_m, Four towards_end_m) {
    return dampers->nspm +
           dampers->zone_nspm * four_ramp(dampers->zone_from_m, end_m, towards_end_m);
}

Four struts_push(const Struts *struts, StrutStates *states, Four ground_n, Four beam_n,
                 float step_s) {
    Four travel_m = states->travel_m;
    Four end_m = struts->end_m;
    Four spring_n = spring_force_n(struts, travel_m) + anti_roll_n(struts, travel_m) + beam_n;

    Four mps_per_n = step_s / struts->wheel_kg;
    Four undamped_mps =
        states->rising_mps + (ground_n - spring_n) * mps_per_n - states->body_mps2 * step_s;
    Four damping = four_pick(undamped_mps > 0, damping_nspm(&struts->bump, end_m, travel_m),
                             damping_nspm(&struts->rebound, end_m, -travel_m));
    Four rising_mps = four_clamp(undamped_mps / (1 + damping * mps_per_n),
                                 (-end_m - travel_m) / step_s, (end_m - travel_m) / step_s);

    Four force_n = spring_n + (undamped_mps - rising_mps) / mps_per_n;
    states->rising_mps += (ground_n - force_n) * mps_per_n;
    return force_n;
}

void struts_move(const Struts *struts, StrutStates *states, Four body_gain_mps, float step_s) {
    states->body_mps2 =
        four_lerp(states->body_mps2, body_gain_mps / step_s, four_of(BODY_GUESS_SHARE));
    states->rising_mps -= body_gain_mps;
    states->travel_m =
        four_clamp(states->travel_m + states->rising_mps * step_s, -struts->end_m, struts->end_m);
}
