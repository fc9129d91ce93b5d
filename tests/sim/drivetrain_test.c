#include "sim/yard.h"

#define STEP_S (1.0f / 480)

static CarTuning tuning;

static int reset_tuning(void **state) {
    (void)state;
    tuning = yard_jackal()->tuning;
    return 0;
}

/* Runs with each wheel on a roller that drags by its speed, as a dynamometer does. */
static DrivetrainState run_on_rollers(int gear, CarControls pedals, Vec4 drag_nms, float seconds) {
    DrivetrainState state = {.engine.speed_radps = 100, .gearbox.gear = gear};
    for (int step = 0; (float)step * STEP_S < seconds; step++) {
        float tyre_nm[WHEEL_COUNT];
        for (int i = 0; i < WHEEL_COUNT; i++) {
            tyre_nm[i] = -drag_nms.raw[i] * state.wheel_radps[i];
        }
        drivetrain_step(&tuning, &state, &pedals, tyre_nm, STEP_S);
    }
    return state;
}

static float rpm_of(DrivetrainState state) {
    return state.engine.speed_radps * RPM_PER_RADPS;
}

static const CarControls FLOORED = {.throttle = 1};

static void the_engine_idles_and_stops_at_its_limiter(void **state) {
    (void)state;
    Vec4 none = v4(0, 0, 0, 0);
    assert_near(rpm_of(run_on_rollers(GEAR_NEUTRAL, (CarControls){0}, none, 3)),
                tuning.engine.idle_rpm, 30);
    assert_near(rpm_of(run_on_rollers(GEAR_NEUTRAL, FLOORED, none, 3)), tuning.engine.limit_rpm,
                150);
    assert_near(rpm_of(run_on_rollers(1, (CarControls){.brake = 1}, none, 3)),
                tuning.engine.idle_rpm, 30);
}

static void the_wheels_get_the_curves_torque_through_the_gears(void **state) {
    (void)state;
    DrivetrainState end = run_on_rollers(3, FLOORED, v4(0, 0, 40, 40), 8);
    float ratio = tuning.gearbox.ratios.values[2] * tuning.gearbox.final_ratio;
    float expected_nm =
        engine_curve_nm(&tuning.engine, rpm_of(end)) * ratio * tuning.gearbox.efficiency;
    assert_near(end.engine.speed_radps / end.wheel_radps[WHEEL_RL], ratio, 0.01);
    assert_near(2 * 40 * end.wheel_radps[WHEEL_RL] / expected_nm, 1, 0.01);
    assert_near(end.wheel_radps[WHEEL_FL], 0, 0);
    assert_between(run_on_rollers(GEAR_REVERSE, FLOORED, v4(0, 0, 40, 40), 2).wheel_radps[WHEEL_RL],
                   -50, -10);
    CarControls declutched = {.throttle = 1, .clutch = 1};
    assert_near(run_on_rollers(1, declutched, v4(0, 0, 40, 40), 1).wheel_radps[WHEEL_RL], 0, 0);
}

/* The gripping wheel's torque over the slipping one's. */
static float torque_bias(DifferentialKind kind) {
    tuning.axles[AXLE_REAR].differential = (DifferentialDef){kind, .power_lock = 0.3f};
    DrivetrainState end = run_on_rollers(3, FLOORED, v4(0, 0, 20, 100), 8);
    return 100 * end.wheel_radps[WHEEL_RR] / (20 * end.wheel_radps[WHEEL_RL]);
}

static void each_kind_of_differential_shares_torque_its_own_way(void **state) {
    (void)state;
    assert_near(torque_bias(DIFFERENTIAL_OPEN), 1, 0.02);
    assert_near(torque_bias(DIFFERENTIAL_LIMITED_SLIP), 1.3 / 0.7, 0.03);
    assert_near(torque_bias(DIFFERENTIAL_LOCKED), 5, 0.02);
}

static void four_wheel_drive_sends_its_share_to_the_front(void **state) {
    (void)state;
    tuning.drive = (DriveDef){DRIVE_FOUR_WHEEL, 0.4f, {.kind = DIFFERENTIAL_OPEN}};
    DrivetrainState end = run_on_rollers(3, FLOORED, v4(20, 20, 20, 20), 8);
    assert_near(end.wheel_radps[WHEEL_FL] / end.wheel_radps[WHEEL_RL], 0.4 / 0.6, 0.01);
    tuning.drive.centre.kind = DIFFERENTIAL_LOCKED;
    end = run_on_rollers(3, FLOORED, v4(5, 5, 35, 35), 8);
    assert_near(end.wheel_radps[WHEEL_FL] / end.wheel_radps[WHEEL_RL], 1, 0.01);
}

static void a_turbo_adds_torque_after_a_lag_and_dumps_it_on_lifting(void **state) {
    (void)state;
    tuning.engine.turbo_gain = 0.5f;
    EngineState engine = {.speed_radps = 5000 / RPM_PER_RADPS};
    float plain_nm = engine_curve_nm(&tuning.engine, 5000);
    float torque_nm = 0;
    for (int step = 0; (float)step * STEP_S < tuning.engine.turbo_lag_s; step++) {
        torque_nm = engine_step(&tuning.engine, &engine, 1, STEP_S);
    }
    assert_near(torque_nm / plain_nm, 1 + 0.5 * (1 - exp(-1)), 0.01);
    for (int step = 0; (float)step * STEP_S < 0.5f; step++) {
        torque_nm = engine_step(&tuning.engine, &engine, 0, STEP_S);
    }
    assert_between(engine.boost, 0, 0.02);
    assert_between(torque_nm, -tuning.engine.braking_nm, -tuning.engine.braking_nm / 2);
}

static Sim *on_runway(float speed_mps) {
    static const Track *runway;
    runway = runway ? runway : yard_track(track_file_runway("dirt", ""));
    Sim *sim = yard_sim(runway, MODE_FREE_ROAM, 1);
    yard_place(sim, 0, v3(0, 0, 0), 0, speed_mps);
    return sim;
}

static void the_automatic_shifts_up_and_down_and_the_manual_only_when_told(void **state) {
    (void)state;
    Sim *sim = on_runway(0);
    const int *gear = &sim->state.cars[0].vehicle.drivetrain.gearbox.gear;
    yard_run(sim, 5, (CarControls){.throttle = 0.6f, .buttons = BUTTON_MANUAL_GEARS}, EVENT_HIT);
    assert_int_equal(*gear, 1);
    yard_run(sim, 1,
             (CarControls){.throttle = 0.6f, .buttons = BUTTON_MANUAL_GEARS | BUTTON_SHIFT_UP},
             EVENT_HIT);
    assert_int_equal(*gear, 2);
    yard_run(sim, 12, FLOORED, EVENT_HIT);
    assert_int_equal(*gear, 5);
    yard_run(sim, 12, (CarControls){.brake = 0.5f, .handbrake = 0.15f}, EVENT_HIT);
    assert_int_equal(*gear, 1);
    sim_destroy(sim);
}

/* The nose's rise after a second in the air. */
static float pitch_in_the_air_deg(CarControls controls) {
    Sim *sim = on_runway(20);
    yard_body(sim, 0)->pose.position.y = 30;
    yard_run(sim, 1, controls, EVENT_HIT);
    for (int i = 0; i < WHEEL_COUNT; i++) {
        assert_near(sim->state.cars[0].vehicle.wheels[i].suspension.travel_m,
                    -tuning.axles[wheel_axle(i)].suspension.travel_m / 2, 0.002);
    }
    float pitch_deg = degrees(asinf(axes_of(yard_body(sim, 0)->pose.rotation).forward.y));
    sim_destroy(sim);
    return pitch_deg;
}

static void in_the_air_wheels_droop_throttle_lifts_the_nose_and_braking_drops_it(void **state) {
    (void)state;
    float coasting_deg = pitch_in_the_air_deg((CarControls){.clutch = 1});
    assert_near(coasting_deg, 0, 1);
    assert_between(pitch_in_the_air_deg(FLOORED) - coasting_deg, 1.5, 15);

    /* Stopping the wheels hands their angular momentum to the body, though not at once. */
    float wheels_kgm2 =
        2 * (tuning.axles[0].wheel_inertia_kgm2 + tuning.axles[1].wheel_inertia_kgm2);
    float body_kgm2 = vehicle_from_car(yard_jackal()).inertia_kgm2.x;
    float expected_deg = -degrees(wheels_kgm2 * 20 / 0.45f / body_kgm2);
    assert_between(pitch_in_the_air_deg((CarControls){.brake = 1, .clutch = 1}) / expected_deg, 0.7,
                   1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_engine_idles_and_stops_at_its_limiter, reset_tuning),
        cmocka_unit_test_setup(the_wheels_get_the_curves_torque_through_the_gears, reset_tuning),
        cmocka_unit_test_setup(each_kind_of_differential_shares_torque_its_own_way, reset_tuning),
        cmocka_unit_test_setup(four_wheel_drive_sends_its_share_to_the_front, reset_tuning),
        cmocka_unit_test_setup(a_turbo_adds_torque_after_a_lag_and_dumps_it_on_lifting,
                               reset_tuning),
        cmocka_unit_test_setup(the_automatic_shifts_up_and_down_and_the_manual_only_when_told,
                               reset_tuning),
        cmocka_unit_test_setup(in_the_air_wheels_droop_throttle_lifts_the_nose_and_braking_drops_it,
                               reset_tuning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
