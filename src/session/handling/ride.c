/* ride.c: the suspension in a drop and over whoops, and standing on a slope. */

#include "session/handling/rig.h"

#define DROP_M 2.0f /* from under the tyres, with the wheels hanging */
#define DROP_RUN_S 6.0f
#define SETTLED_M 0.02f

#define WHOOPS_MPS (90 / KMH_PER_MPS)
#define WHOOPS_RUN_S 15.0f
#define WHOOPS_ENTRY 3 /* whoops that are not measured, while the car gets up on them */

#define PARKING_S 3.0f
#define PARKED_S 10.0f
#define CM_PER_M 100

static float half_travel_m(const Rig *rig, int wheel) {
    return rig->vehicle->tuning->axles[wheel_axle(wheel)].suspension.travel_m / 2;
}

static void hoist(Rig *rig) {
    float droop_m = greater(half_travel_m(rig, WHEEL_FL), half_travel_m(rig, WHEEL_RL));
    rig->state->body.pose.position.y = DROP_M + droop_m + rig->vehicle->tuning->centre_height_m;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        rig->state->wheels[i].suspension = (SuspensionState){.travel_m = -half_travel_m(rig, i)};
    }
}

static void drop(const TrialDesc *trial, Measures *out) {
    Rig rig;
    rig_open(&rig, trial, (RigDesc){0});
    float rest_m = rig_position(&rig).y;
    hoist(&rig);
    while (!rig.motion.on_ground && rig.time_s < DROP_RUN_S) {
        rig_drive(&rig, (CarControls){0});
    }

    float landed_s = rig.time_s;
    float moving_s = landed_s;
    float used[WHEEL_COUNT] = {0};
    float lifted_s = 0;
    while (rig.time_s < DROP_RUN_S) {
        rig_drive(&rig, (CarControls){0});
        bool lifted = false;
        for (int i = 0; i < WHEEL_COUNT; i++) {
            const WheelState *wheel = &rig.state->wheels[i];
            float half_m = half_travel_m(&rig, i);
            used[i] = greater(used[i], ramp(-half_m, half_m, wheel->suspension.travel_m));
            lifted = lifted || wheel->load_n == 0;
        }
        lifted_s += lifted ? TICK_S : 0;
        moving_s = fabsf(rig_position(&rig).y - rest_m) > SETTLED_M ? rig.time_s : moving_s;
    }
    rig_close(&rig);
    float least_used =
        lesser(lesser(used[WHEEL_FL], used[WHEEL_FR]), lesser(used[WHEEL_RL], used[WHEEL_RR]));
    measures_add_aimed(out, "drop_travel_percent", "flat drop from 2 m: travel used",
                       100 * least_used, trial->aims->drop_travel_percent);
    measures_add(out, (Measure){"drop_lifted_s", "  a wheel off the ground", lifted_s, 0, 0});
    measures_add_aimed(out, "drop_settled_s", "  settled after", moving_s - landed_s,
                       trial->aims->drop_settled_s);
}

/* Grows a box whose x is the height of an axle's wheels, and whose y is the body's above them. */
static Box note_heights(const Rig *rig, int left_wheel, Box heights) {
    const Vec3 *hubs = rig->vehicle->shape->hubs;
    const WheelState *wheels = rig->state->wheels;
    Vec3 body = v3_lerp(hubs[left_wheel], hubs[left_wheel + 1], 0.5f);
    float travel_m =
        (wheels[left_wheel].suspension.travel_m + wheels[left_wheel + 1].suspension.travel_m) / 2;
    Vec3 axle = pose_point(rig->state->body.pose, v3_add_scaled(body, V3_UP, travel_m));
    bool measured = axle.z > WHOOPS_FROM_M + WHOOPS_ENTRY * WHOOP_LENGTH_M &&
                    axle.z < WHOOPS_FROM_M + WHOOP_COUNT * WHOOP_LENGTH_M;
    return measured ? box_grow(heights, v3(axle.y, pose_point(rig->state->body.pose, body).y, 0))
                    : heights;
}

static void whoops(const TrialDesc *trial, Measures *out) {
    Rig rig;
    rig_open(&rig, trial, (RigDesc){.ground = GROUND_WHOOPS, .speed_mps = WHOOPS_MPS});
    Box front = box_empty();
    Box rear = box_empty();
    float astray_m = 0;
    float slowest_mps = WHOOPS_MPS;
    while (rig_position(&rig).z < WHOOPS_FROM_M + (WHOOP_COUNT + 1) * WHOOP_LENGTH_M &&
           rig.time_s < WHOOPS_RUN_S) {
        rig_drive(&rig, (CarControls){.steer = rig_steer_straight(&rig),
                                      .throttle = rig_throttle_for(&rig, WHOOPS_MPS)});
        front = note_heights(&rig, WHEEL_FL, front);
        rear = note_heights(&rig, WHEEL_RL, rear);
        astray_m = greater(astray_m, fabsf(rig_position(&rig).x));
        slowest_mps = lesser(slowest_mps, rig.motion.speed_mps);
    }
    rig_close(&rig);
    measures_add(out,
                 (Measure){"whoops_astray_m", "whoops at 90 km/h: off course", astray_m, 0, 1});
    measures_add(
        out, (Measure){"whoops_slowest_kmh", "  least speed", slowest_mps * KMH_PER_MPS, 80, 91});
    measures_add_aimed(out, "whoops_front_percent", "  body's movement, of the front wheels'",
                       100 * box_size(front).y / box_size(front).x, trial->aims->whoops_percent);
    measures_add_aimed(out, "whoops_rear_percent", "  of the rear wheels'",
                       100 * box_size(rear).y / box_size(rear).x, trial->aims->whoops_percent);
}

static float creep_cm(const TrialDesc *trial, RigGround ground) {
    Rig rig;
    rig_open(&rig, trial, (RigDesc){.ground = ground});
    Vec3 parked = rig_position(&rig);
    float creep_m = 0;
    while (rig.time_s < PARKING_S + PARKED_S) {
        rig_drive(&rig, (CarControls){.handbrake = 1});
        parked = rig.time_s < PARKING_S ? rig_position(&rig) : parked;
        creep_m = greater(creep_m, v3_distance(parked, rig_position(&rig)));
    }
    rig_close(&rig);
    return creep_m * CM_PER_M;
}

void trials_of_ride(const TrialDesc *desc, Measures *out) {
    drop(desc, out);
    whoops(desc, out);
    measures_add(out, (Measure){"parked_uphill_cm", "parked on 20 degrees for 10 s: facing up",
                                creep_cm(desc, GROUND_UPHILL), 0, 1});
    measures_add(out, (Measure){"parked_downhill_cm", "  facing down",
                                creep_cm(desc, GROUND_DOWNHILL), 0, 1});
}
