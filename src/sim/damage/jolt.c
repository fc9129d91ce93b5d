#include "sim/damage/jolt.h"

/* Long enough to take in the slap of the tail that follows a hit on a front corner. */
#define WINDOW_S 0.45f

/* Gravity, grip and drag together stay under the first. From the second a push counts in full. */
#define DRIVING_MPS2 (1.5f * GRAVITY_MPS2)
#define CRASHING_MPS2 (2.5f * GRAVITY_MPS2)

/* A car is built to land, so the upward part of such a push counts for only this share. */
#define LANDING_SHARE 0.3f
#define LANDING_COSINE 0.87f
#define WALL_COSINE 0.7f

#define OVER_MPS (BIG_CRASH_MPS / 3)
#define FADED_MPS 0.05f

/* Shorter than this is a wheel skipping. */
#define LEAST_FLIGHT_TICKS (TICKS_PER_SECOND * 15 / 100)

float jolt_landing_share(Vec3 way, Quat car_rotation) {
    return ramp(WALL_COSINE, LANDING_COSINE, lesser(way.y, v3_dot(way, axes_of(car_rotation).up)));
}

void jolt_note_hit(Jolt *jolt, const SimEvent *hit) {
    jolt->point = hit->point;
    jolt->surface = hit->surface;
    jolt->other_car = hit->other_car;
}

static Vec3 unexplained_mps(const BodyState *body, Vec3 before_mps) {
    Vec3 change = v3_sub(body->velocity_mps, before_mps);
    if (v3_dot(change, change) <= square(DRIVING_MPS2 * TICK_S)) {
        return v3(0, 0, 0);
    }
    Vec3 way = v3_unit(change);
    Vec3 excess = v3_scale(change, ramp(DRIVING_MPS2, CRASHING_MPS2, v3_length(change) / TICK_S));
    excess.y *= lerp(1, LANDING_SHARE, jolt_landing_share(way, body->pose.rotation));
    return excess;
}

/* A crash is told once the jolt has stopped growing, so that the event has its whole size. */
static void watch_for_crash(Jolt *jolt, int car, Vec3 gain_mps, SimEvents *events) {
    Vec3 last_mps = jolt->change_mps;
    jolt->change_mps = v3_add_scaled(gain_mps, last_mps, 1 - TICK_S / WINDOW_S);
    if (v3_dot(jolt->change_mps, jolt->change_mps) < square(FADED_MPS)) {
        jolt->change_mps = v3(0, 0, 0);
        jolt->told = false;
        return;
    }
    float peak_mps = v3_length(last_mps);
    float now_mps = v3_length(jolt->change_mps);
    if (!jolt->told && peak_mps > BIG_CRASH_MPS && now_mps <= peak_mps) {
        jolt->told = true;
        events_add(events, (SimEvent){.kind = EVENT_CRASHED,
                                      .car = car,
                                      .other_car = jolt->other_car,
                                      .point = jolt->point,
                                      .closing_mps = peak_mps,
                                      .normal = v3_unit(last_mps),
                                      .surface = jolt->surface});
    }
    jolt->told = jolt->told && now_mps > OVER_MPS;
}

static int most_loaded_wheel(const VehicleState *state) {
    int most = 0;
    for (int i = 1; i < WHEEL_COUNT; i++) {
        most = state->wheels[i].load_n > state->wheels[most].load_n ? i : most;
    }
    return most;
}

static void watch_for_landing(Jolt *jolt, int car, const Vehicle *vehicle,
                              const VehicleState *state, Vec3 before_mps, SimEvents *events) {
    int index = most_loaded_wheel(state);
    const WheelState *wheel = &state->wheels[index];
    if (wheel->load_n <= 0) {
        jolt->airborne_ticks = int_min(jolt->airborne_ticks + 1, LEAST_FLIGHT_TICKS);
        return;
    }
    if (jolt->airborne_ticks == LEAST_FLIGHT_TICKS) {
        float closing_mps = -v3_dot(before_mps, wheel->normal);
        SimEvent landing = {.kind = EVENT_LANDED,
                            .car = car,
                            .other_car = -1,
                            .point = vehicle_tyre_point(vehicle, state, index),
                            .closing_mps = greater(closing_mps, 0),
                            .normal = wheel->normal,
                            .sliding_mps = v3_add_scaled(before_mps, wheel->normal, closing_mps),
                            .surface = wheel->surface};
        jolt_note_hit(jolt, &landing);
        events_add(events, landing);
    }
    jolt->airborne_ticks = 0;
}

void jolt_step(Jolt *jolt, int car, const Vehicle *vehicle, const VehicleState *state,
               Vec3 before_mps, SimEvents *events) {
    watch_for_landing(jolt, car, vehicle, state, before_mps, events);
    watch_for_crash(jolt, car, unexplained_mps(&state->body, before_mps), events);
}
