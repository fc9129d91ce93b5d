/* straight.c: acceleration, top speed, braking, and recovery from a flick of the wheel. */

#include "session/handling/rig.h"

#define HUNDRED_KMH_MPS (100 / KMH_PER_MPS)
#define LONGEST_LAUNCH_S 30.0f
#define TOP_SPEED_RUN_S 50.0f
#define TOP_SPEED_SAMPLE_S 5.0f
#define SETTLING_S 3.0f
#define STOPPED_MPS 0.1f
#define LONGEST_STOP_S 15.0f

#define FLICK_MPS (120 / KMH_PER_MPS)
#define FLICK_DEG 10.0f /* of the front wheels */
#define FLICK_S 0.25f
#define WATCHING_S 6.0f
#define STRAIGHT_SLIP_DEG 2.0f
#define STRAIGHT_YAW_DEGPS 3.0f

static float launch_s(const TrialDesc *trial, TrialSurface surface) {
    Rig rig;
    rig_open(&rig, trial, (RigDesc){.surface = surface});
    while (rig.motion.speed_mps < HUNDRED_KMH_MPS && rig.time_s < LONGEST_LAUNCH_S) {
        rig_drive(&rig, (CarControls){.steer = rig_steer_straight(&rig), .throttle = 1});
    }
    float time_s = rig.time_s < LONGEST_LAUNCH_S ? rig.time_s : INFINITY;
    rig_close(&rig);
    return time_s;
}

static void launches(const TrialDesc *trial, Measures *out) {
    float dirt_s = launch_s(trial, ON_DIRT);
    float gravel_s = launch_s(trial, ON_GRAVEL);
    float sand_s = launch_s(trial, ON_SAND);
    float mud_s = launch_s(trial, ON_MUD);
    measures_add_aimed(out, "launch_s", "0 to 100 km/h", dirt_s, trial->aims->launch_s);
    measures_add(out, (Measure){"launch_gravel_s", "  on gravel", gravel_s, dirt_s + TICK_S,
                                LONGEST_LAUNCH_S});
    measures_add(
        out, (Measure){"launch_sand_s", "  on sand", sand_s, gravel_s + TICK_S, LONGEST_LAUNCH_S});
    measures_add(out,
                 (Measure){"launch_mud_s", "  on mud", mud_s, gravel_s + TICK_S, LONGEST_LAUNCH_S});
}

/* A car that its gearing limits is at the rev limiter. */
static void top_speed(const TrialDesc *trial, Measures *out) {
    Rig rig;
    rig_open(&rig, trial, (RigDesc){.speed_mps = HUNDRED_KMH_MPS});
    float sum_mps = 0;
    float sum_radps = 0;
    float samples = 0;
    while (rig.time_s < TOP_SPEED_RUN_S) {
        rig_drive(&rig, (CarControls){.steer = rig_steer_straight(&rig), .throttle = 1});
        if (rig.time_s > TOP_SPEED_RUN_S - TOP_SPEED_SAMPLE_S) {
            sum_mps += rig.motion.speed_mps;
            sum_radps += rig.state->drivetrain.engine.speed_radps;
            samples++;
        }
    }
    rig_close(&rig);
    float revs_percent =
        100 * sum_radps / samples * RPM_PER_RADPS / trial->car->tuning.engine.limit_rpm;
    measures_add_aimed(out, "top_speed_kmh", "top speed", sum_mps / samples * KMH_PER_MPS,
                       trial->aims->top_speed_kmh);
    measures_add(
        out, (Measure){"top_speed_revs_percent", "  revs, of the limit", revs_percent, 98, 102});
}

static void cruise(Rig *rig, float speed_mps, float seconds) {
    while (rig->time_s < seconds) {
        rig_drive(rig, (CarControls){.steer = rig_steer_straight(rig),
                                     .throttle = rig_throttle_for(rig, speed_mps)});
    }
}

/* The pedal is floored, and the steering left alone. */
static void braking(const TrialDesc *trial, Measures *out) {
    Rig rig;
    rig_open(&rig, trial, (RigDesc){.speed_mps = HUNDRED_KMH_MPS});
    cruise(&rig, HUNDRED_KMH_MPS, 3 * SETTLING_S);
    Vec3 from = rig_position(&rig);
    float until_s = rig.time_s + LONGEST_STOP_S;
    float turned_rad = 0;
    while (v3_dot(rig.state->body.velocity_mps, v3(0, 0, 1)) > STOPPED_MPS &&
           rig.time_s < until_s) {
        rig_drive(&rig, (CarControls){.brake = 1});
        turned_rad = greater(turned_rad, fabsf(v3_heading_rad(rig.motion.axes.forward)));
    }
    Vec3 moved = v3_sub(rig_position(&rig), from);
    rig_close(&rig);
    measures_add_aimed(out, "braking_m", "100 to 0 km/h", moved.z, trial->aims->braking_m);
    measures_add(out,
                 (Measure){"braking_drift_m", "  drift to the side", fabsf(moved.x), 0, 0.75f});
    measures_add(out, (Measure){"braking_turn_deg", "  turn", degrees(turned_rad), 0, 5});
}

static void flick(const TrialDesc *trial, Measures *out) {
    Rig rig;
    rig_open(&rig, trial, (RigDesc){.speed_mps = FLICK_MPS});
    cruise(&rig, FLICK_MPS, SETTLING_S);
    float released_s = rig.time_s + FLICK_S;
    float crooked_s = released_s;
    float most_slip_deg = 0;
    while (rig.time_s < released_s + WATCHING_S) {
        float angle_rad = rig.time_s < released_s ? radians(FLICK_DEG) : 0;
        rig_drive(&rig, (CarControls){.steer = vehicle_steer_for(rig.vehicle, angle_rad),
                                      .throttle = rig.cruise});
        float slip_deg = degrees(fabsf(rig.motion.slip_rad));
        most_slip_deg = greater(most_slip_deg, slip_deg);
        if (slip_deg > STRAIGHT_SLIP_DEG ||
            degrees(fabsf(rig.motion.yaw_radps)) > STRAIGHT_YAW_DEGPS ||
            rig.motion.forward_mps < FLICK_MPS / 2) {
            crooked_s = rig.time_s;
        }
    }
    rig_close(&rig);
    measures_add(out, (Measure){"flick_s", "flick at 120 km/h: straight after",
                                crooked_s - released_s, 0, 2});
    measures_add(out, (Measure){"flick_slip_deg", "  body slip that it caused", most_slip_deg,
                                STRAIGHT_SLIP_DEG, 45});
}

void trials_in_a_straight_line(const TrialDesc *desc, Measures *out) {
    launches(desc, out);
    top_speed(desc, out);
    braking(desc, out);
    flick(desc, out);
}
