/* The Mule's solid rear axle: what it does to the car, and how its rig follows. */

#include "content/rig/fit.h"
#include "session/session.h"
#include "sim/vehicle/beam.h"
#include "sim/vehicle/motion.h"
#include "support/testing.h"
#include "support/tracks.h"

static RaceContent *runway;
static Car *mule;
static Settings settings;

static int load_runway(void **state) {
    (void)state;
    Error error;
    RaceContentDesc desc = {.track = track_file_runway("dirt", ""), .car = "mule"};
    runway = race_content_load(test_arena(), &desc, &error);
    assert_succeeds(runway != NULL, &error);
    mule = &runway->cars[0].car;
    settings = settings_defaults();
    return 0;
}

static void its_springs_resist_tilt_by_the_square_of_their_leverage(void **state) {
    (void)state;
    AxleDef axle = {
        .linkage = AXLE_BEAM, .beam.spring_base_share = 0.5f, .suspension.spring_npm = 20000};
    SuspensionState up = {.travel_m = 0.1f};
    SuspensionState down = {.travel_m = -0.1f};
    /* Each spring moves 0.05 m and gives 1000 N, of which its wheel feels half. */
    assert_near(2000 + beam_twist_n(&axle, (BeamLoad){&up, &down, .track_m = 2}), 500, 0.1);
    assert_near(beam_twist_n(&axle, (BeamLoad){&up, &up, .track_m = 2}), 0, 0);
    axle.linkage = AXLE_INDEPENDENT;
    assert_near(beam_twist_n(&axle, (BeamLoad){&up, &down, .track_m = 2}), 0, 0);
}

typedef struct {
    float left_rear_share; /* of the rear tyres' load */
    float lean_deg;        /* to the right */
    VehicleMotion last;
    float most_slip_deg;
} Drive;

/* The share and the lean are means over its last second. */
static Drive drive(AxleLinkage linkage, float speed_mps, DeviceInput input, float seconds) {
    mule->tuning.axles[AXLE_REAR].linkage = linkage;
    SessionDesc desc = {runway, &settings, .mode = MODE_FREE_ROAM, .laps = 1, .players = 1};
    Session *session = session_create(test_arena(), &desc);
    const Vehicle *vehicle = &session->sim->vehicles[0];
    VehicleState *car = &session->sim->state.cars[0].vehicle;
    vehicle_set_rolling(vehicle, car, speed_mps);

    Drive result = {0};
    for (int left = (int)(seconds * TICKS_PER_SECOND); left > 0; left--) {
        session_tick(session, &input);
        result.last = vehicle_motion(vehicle, car, &runway->surfaces);
        result.most_slip_deg = greater(result.most_slip_deg, degrees(fabsf(result.last.slip_rad)));
        if (left <= TICKS_PER_SECOND) {
            float left_n = car->wheels[WHEEL_RL].load_n;
            result.left_rear_share += TICK_S * left_n / (left_n + car->wheels[WHEEL_RR].load_n);
            result.lean_deg += TICK_S * degrees(asinf(result.last.axes.left.y));
        }
    }
    session_destroy(session);
    return result;
}

static const DeviceInput FLAT_OUT = {.kind = DEVICE_KEYBOARD, .values[ACTION_THROTTLE] = 1};

static void power_loads_the_left_rear_and_leans_the_body_to_the_right(void **state) {
    (void)state;
    Drive independent = drive(AXLE_INDEPENDENT, 10, FLAT_OUT, 1.5f);
    assert_near(independent.left_rear_share, 0.5, 0.004);
    assert_near(independent.lean_deg, 0, 0.05);
    Drive beam = drive(AXLE_BEAM, 10, FLAT_OUT, 1.5f);
    assert_between(beam.left_rear_share, 0.508, 0.55);
    assert_between(beam.lean_deg, 0.15, 2);
}

static void a_player_who_only_holds_the_throttle_does_not_spin(void **state) {
    (void)state;
    Drive launch = drive(AXLE_BEAM, 0, FLAT_OUT, 7);
    assert_between(launch.most_slip_deg, 0, 3);
    assert_between(launch.last.forward_mps * KMH_PER_MPS, 100, 160);
    assert_between(degrees(v3_heading_rad(launch.last.axes.forward)), -10, 10);
}

static void a_higher_roll_centre_leans_less_and_loads_the_outer_rear_more(void **state) {
    (void)state;
    DeviceInput turning_left = {.kind = DEVICE_KEYBOARD, .values[ACTION_STEER_LEFT] = 1};
    float *centre_m = &mule->tuning.axles[AXLE_REAR].beam.roll_centre_m;
    float usual_m = *centre_m;
    *centre_m = 0;
    Drive low = drive(AXLE_BEAM, 18, turning_left, 2.5f);
    *centre_m = usual_m;
    Drive high = drive(AXLE_BEAM, 18, turning_left, 2.5f);
    assert_between(high.lean_deg, 2, low.lean_deg - 0.5);
    assert_between(high.left_rear_share, 0, low.left_rear_share - 0.02);
}

static void the_rig_keeps_both_wheels_on_one_straight_axle(void **state) {
    (void)state;
    const Linkage *linkage = &mule->linkage;
    LinkagePose pose = linkage_pose_create(test_arena(), linkage);
    linkage_pose(linkage, (float[RIG_CLIPS]){[WHEEL_RL] = 0.3f, [WHEEL_RR] = -0.2f}, &pose);
    Vec3 between = v3_sub(linkage_place(linkage, &pose, linkage->hub_nodes[WHEEL_RL]),
                          linkage_place(linkage, &pose, linkage->hub_nodes[WHEEL_RR]));
    float track_m = mule->shape.hubs[WHEEL_RL].x - mule->shape.hubs[WHEEL_RR].x;
    assert_near(v3_length(between), track_m, 0.002);
    assert_near(between.y, 0.5, 2 * FIT_MOST_TRAVEL_ERROR_M);
    for (int wheel = WHEEL_RL; wheel <= WHEEL_RR; wheel++) {
        assert_near(linkage_hub_motion(linkage, &pose, wheel).col[0].y, between.y / track_m, 0.001);
    }

    RigFit fit = fit_measure(mule);
    assert_between(fit.travel_m.error, 0, FIT_MOST_TRAVEL_ERROR_M);
    assert_between(degrees(fit.steer_rad.error), 0, FIT_MOST_STEER_ERROR_DEG);
    assert_between(fit.joint_gap_m.error, 0, FIT_MOST_JOINT_GAP_M);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_springs_resist_tilt_by_the_square_of_their_leverage),
        cmocka_unit_test(power_loads_the_left_rear_and_leans_the_body_to_the_right),
        cmocka_unit_test(a_player_who_only_holds_the_throttle_does_not_spin),
        cmocka_unit_test(a_higher_roll_centre_leans_less_and_loads_the_outer_rear_more),
        cmocka_unit_test(the_rig_keeps_both_wheels_on_one_straight_axle),
    };
    return cmocka_run_group_tests(tests, load_runway, NULL);
}
