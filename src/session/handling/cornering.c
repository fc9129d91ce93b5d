/* cornering.c: the steady circle, stepping out under power, and holding a drift. All turn left. */

#include "session/handling/rig.h"

#define CIRCLE_RADIUS_M 40.0f
#define CIRCLE_FIRST_G 0.3f
#define CIRCLE_GAIN_MPS2 0.08f /* slow enough to count as steady */
#define CIRCLE_LOST_M 2.0f
#define CIRCLE_LOST_SLIP_RAD 0.5f
#define CIRCLE_MOST_G 2
#define BINS_PER_G 100

/* At the very limit any car that understeers at all does so without bound. */
#define BALANCE_SHARE 0.9f

#define SETTLING_S 5.0f
#define SMOOTHING_S 1.0f

#define LOCK_PER_M 0.03f
#define LOCK_PER_MPS 0.03f
#define LOCK_SETTLING_PER_MS 0.01f
#define YAW_DAMPING_S 0.15f

#define CORNER_RADIUS_M 35.0f
#define CORNER_G 0.5f
#define STEP_OUT_WINDOW_S 1.5f

#define REACTION_TICKS 18 /* 150 ms */
#define DRIFT_LEAST_DEG 20.0f
#define DRIFT_MOST_DEG 40.0f
#define DRIFT_FORESIGHT_S 0.7f
#define DRIFT_TURN_IN_RAD 0.2f
#define DRIFT_LOCK_PER_RAD 0.5f
#define DRIFT_THROTTLE 0.61f
#define DRIFT_THROTTLE_PER_RAD 0.6f
#define DRIFT_RUN_S 9.0f
#define RECOVERY_RUN_S 5.0f
#define STRAIGHT_SLIP_DEG 3.0f
#define STRAIGHT_YAW_DEGPS 6.0f
#define STRAIGHT_LEAST_MPS 5.0f /* or it has spun to a stop */

/* How a car slides under power, and what it takes to start a drift. */
typedef struct {
    Aim step_out_deg;
    float entry_radius_m;
    float handbrake_s;
} Sliding;

/* Driven front wheels pull a car straight, so it is thrown in faster, on the handbrake. */
static const Sliding SLIDING[] = {
    [DRIVE_REAR] = {.step_out_deg = {25, 180}, .entry_radius_m = 20},
    [DRIVE_FOUR_WHEEL] = {.step_out_deg = {5, 25}, .entry_radius_m = 40, .handbrake_s = 0.2f},
};

static const Sliding *sliding_of(const Car *car) {
    return &SLIDING[car->tuning.drive.layout];
}

/* Steers round a circle whose centre is on the +X axis. */
typedef struct {
    float radius_m;
    float trim_rad;
    float wide_m;
} Circler;

static CarControls circle(Circler *circler, Rig *rig, float speed_mps) {
    Vec3 outward = v3_flat(v3_sub(rig_position(rig), v3(circler->radius_m, 0, 0)));
    float widening_mps = v3_dot(rig->state->body.velocity_mps, v3_unit(outward));
    circler->wide_m = v3_length(outward) - circler->radius_m;
    circler->trim_rad += LOCK_SETTLING_PER_MS * circler->wide_m * TICK_S;

    float yaw_short_radps = rig->motion.speed_mps / circler->radius_m - rig->motion.yaw_radps;
    float angle_rad = rig->vehicle->shape->wheelbase_m / circler->radius_m + circler->trim_rad +
                      LOCK_PER_M * circler->wide_m + LOCK_PER_MPS * widening_mps +
                      YAW_DAMPING_S * yaw_short_radps;
    return (CarControls){.steer = vehicle_steer_for(rig->vehicle, angle_rad),
                         .throttle = rig_throttle_for(rig, speed_mps)};
}

static float speed_for_g(float cornering_g, float radius_m) {
    return sqrtf(cornering_g * GRAVITY_MPS2 * radius_m);
}

typedef struct {
    float cornering_g;
    float understeer_rad; /* the lock beyond what the circle needs at a crawl */
    float roll_rad;
} CircleSample;

static void smooth_circle_sample(const Rig *rig, const Circler *circler, CircleSample *sample) {
    float share = lag_share(SMOOTHING_S, TICK_S);
    float radius_m = circler->radius_m + circler->wide_m;
    float cornering_g = square(rig->motion.speed_mps) / radius_m / GRAVITY_MPS2;
    float understeer_rad = rig->state->steer_rad - rig->vehicle->shape->wheelbase_m / radius_m;
    sample->cornering_g = lerp(sample->cornering_g, cornering_g, share);
    sample->understeer_rad = lerp(sample->understeer_rad, understeer_rad, share);
    sample->roll_rad = lerp(sample->roll_rad, asinf(rig->motion.axes.left.y), share);
}

static int bin_of(float cornering_g) {
    return (int)(lesser(cornering_g, CIRCLE_MOST_G) * BINS_PER_G);
}

/* The speed creeps up until the car can no longer hold the circle. */
static void steady_circle(const TrialDesc *trial, Measures *out) {
    float speed_mps = speed_for_g(CIRCLE_FIRST_G, CIRCLE_RADIUS_M);
    Rig rig;
    rig_open(&rig, trial, (RigDesc){.speed_mps = speed_mps});
    Circler circler = {.radius_m = CIRCLE_RADIUS_M};
    CircleSample sample = {0};
    CircleSample best = {0};
    float understeer_rad[CIRCLE_MOST_G * BINS_PER_G + 1] = {0};
    float most_tilt_rad = 0;
    while (fabsf(circler.wide_m) < CIRCLE_LOST_M &&
           fabsf(rig.motion.slip_rad) < CIRCLE_LOST_SLIP_RAD &&
           speed_mps < speed_for_g(CIRCLE_MOST_G, CIRCLE_RADIUS_M)) {
        speed_mps += rig.time_s > SETTLING_S ? CIRCLE_GAIN_MPS2 * TICK_S : 0;
        rig_drive(&rig, circle(&circler, &rig, speed_mps));
        smooth_circle_sample(&rig, &circler, &sample);
        if (sample.cornering_g > best.cornering_g) {
            best = sample;
            understeer_rad[bin_of(best.cornering_g)] = best.understeer_rad;
        }
    }
    /* Then full lock, to see whether it slides or goes over. */
    for (float until_s = rig.time_s + SETTLING_S; rig.time_s < until_s;) {
        rig_drive(&rig, (CarControls){.steer = -1, .throttle = rig.cruise});
        most_tilt_rad = greater(most_tilt_rad, acosf(clamp(rig.motion.axes.up.y, -1, 1)));
    }
    rig_close(&rig);
    measures_add_aimed(out, "circle_g", "steady circle", best.cornering_g, trial->aims->circle_g);
    measures_add(out, (Measure){"circle_understeer_deg", "  understeer at 90% of that",
                                degrees(understeer_rad[bin_of(BALANCE_SHARE * best.cornering_g)]),
                                0.5f, 6});
    measures_add_aimed(out, "circle_roll_deg", "  roll", degrees(best.roll_rad),
                       trial->aims->roll_deg);
    measures_add(out, (Measure){"circle_tilt_deg", "  most tilt on full lock",
                                degrees(most_tilt_rad), 0, 20});
}

/* Leaves the car cornering steadily in second gear, and gives the controls that hold it there. */
static CarControls enter_corner(Rig *rig, const TrialDesc *trial, TrialSurface surface,
                                float radius_m) {
    const int second = 2;
    float speed_mps = speed_for_g(CORNER_G, radius_m);
    rig_open(rig, trial, (RigDesc){.surface = surface, .speed_mps = speed_mps});
    Circler circler = {.radius_m = radius_m};
    CarControls controls = {0};
    while (rig->time_s < SETTLING_S) {
        int gear = rig->state->drivetrain.gearbox.gear;
        bool lets_go = controls.buttons != BUTTON_MANUAL_GEARS || gear == second;
        controls = circle(&circler, rig, speed_mps);
        controls.buttons = BUTTON_MANUAL_GEARS;
        if (!lets_go) {
            controls.buttons |= gear < second ? BUTTON_SHIFT_UP : BUTTON_SHIFT_DOWN;
        }
        rig_drive(rig, controls);
    }
    controls.buttons = BUTTON_MANUAL_GEARS;
    return controls;
}

static void step_out(const TrialDesc *trial, Measures *out) {
    Rig rig;
    CarControls controls = enter_corner(&rig, trial, ON_GRAVEL, CORNER_RADIUS_M);
    controls.throttle = 1;
    float most_slip_rad = 0;
    for (float until_s = rig.time_s + STEP_OUT_WINDOW_S; rig.time_s < until_s;) {
        rig_drive(&rig, controls);
        most_slip_rad = greater(most_slip_rad, -rig.motion.slip_rad);
    }
    rig_close(&rig);
    measures_add_aimed(out, "step_out_deg", "full throttle on gravel: slip in 1.5 s",
                       degrees(most_slip_rad), sliding_of(trial->car)->step_out_deg);
}

/* A driver who acts on what the car was doing a reaction time ago. */
typedef struct {
    VehicleMotion seen[REACTION_TICKS + 1]; /* oldest first */
} LateDriver;

static void look(LateDriver *driver, const Rig *rig) {
    for (int i = 0; i < REACTION_TICKS; i++) {
        driver->seen[i] = driver->seen[i + 1];
    }
    driver->seen[REACTION_TICKS] = rig->motion;
}

/* How fast the driver sees the slide growing. */
static float growing_radps(const LateDriver *driver) {
    return (driver->seen[0].slip_rad - driver->seen[1].slip_rad) / TICK_S;
}

/* The front wheels point where the car is going, and turn in from there for more angle. */
static CarControls hold_drift(const LateDriver *driver, const Rig *rig) {
    const VehicleMotion *seen = &driver->seen[1];
    float short_rad = radians(DRIFT_LEAST_DEG + DRIFT_MOST_DEG) / 2 + seen->slip_rad;
    float wanting = short_rad - DRIFT_FORESIGHT_S * growing_radps(driver);
    float angle_rad = seen->front_slip_rad + DRIFT_TURN_IN_RAD + DRIFT_LOCK_PER_RAD * wanting;
    return (CarControls){
        .steer = vehicle_steer_for(rig->vehicle, angle_rad),
        .throttle = DRIFT_THROTTLE + DRIFT_THROTTLE_PER_RAD * wanting,
        .buttons = BUTTON_MANUAL_GEARS,
    };
}

static CarControls straighten(const LateDriver *driver, const Rig *rig) {
    const VehicleMotion *seen = &driver->seen[1];
    return (CarControls){
        .steer = vehicle_steer_for(rig->vehicle, seen->slip_rad - YAW_DAMPING_S * seen->yaw_radps),
        .throttle = DRIFT_THROTTLE / 3,
        .buttons = BUTTON_MANUAL_GEARS,
    };
}

static void drift(const TrialDesc *trial, Measures *out) {
    Rig rig;
    const Sliding *sliding = sliding_of(trial->car);
    enter_corner(&rig, trial, ON_DIRT, sliding->entry_radius_m);
    LateDriver driver = {0};
    for (int i = 0; i <= REACTION_TICKS; i++) {
        look(&driver, &rig);
    }

    float thrown_s = rig.time_s + sliding->handbrake_s;
    float held_s = 0;
    float longest_s = 0;
    for (float until_s = rig.time_s + DRIFT_RUN_S; rig.time_s < until_s; look(&driver, &rig)) {
        CarControls controls = hold_drift(&driver, &rig);
        controls.handbrake = rig.time_s < thrown_s ? 1 : 0;
        rig_drive(&rig, controls);
        float slip_deg = degrees(-rig.motion.slip_rad);
        bool holds =
            slip_deg >= DRIFT_LEAST_DEG && slip_deg <= DRIFT_MOST_DEG && rig.state->steer_rad < 0;
        held_s = holds ? held_s + TICK_S : 0;
        longest_s = greater(longest_s, held_s);
    }

    float began_s = rig.time_s;
    float crooked_s = began_s;
    for (; rig.time_s < began_s + RECOVERY_RUN_S; look(&driver, &rig)) {
        rig_drive(&rig, straighten(&driver, &rig));
        if (degrees(fabsf(rig.motion.slip_rad)) > STRAIGHT_SLIP_DEG ||
            degrees(fabsf(rig.motion.yaw_radps)) > STRAIGHT_YAW_DEGPS ||
            rig.motion.forward_mps < STRAIGHT_LEAST_MPS) {
            crooked_s = rig.time_s;
        }
    }
    rig_close(&rig);
    measures_add(out, (Measure){"drift_s", "drift held 150 ms late, on opposite lock", longest_s, 5,
                                DRIFT_RUN_S});
    measures_add(
        out, (Measure){"drift_recovery_s", "  straight again after", crooked_s - began_s, 0, 3});
}

void trials_of_cornering(const TrialDesc *desc, Measures *out) {
    steady_circle(desc, out);
    step_out(desc, out);
    drift(desc, out);
}
