#include "session/session.h"
#include "sim/vehicle/motion.h"
#include "support/testing.h"
#include "support/tracks.h"

static const RaceContent *runway;
static Settings settings;

static int load_runway(void **state) {
    (void)state;
    Error error;
    RaceContentDesc desc = {.track = track_file_runway("gravel", ""), .car = "jackal"};
    runway = race_content_load(test_arena(), &desc, &error);
    assert_succeeds(runway != NULL, &error);
    return 0;
}

static VehicleState *vehicle_of(Session *session) {
    return &session->sim->state.cars[0].vehicle;
}

static Session *start(AssistSettings assists, float speed_mps) {
    settings = settings_defaults();
    settings.assists = assists;
    settings.assists.automatic_gears = true;
    SessionDesc desc = {runway, &settings, .mode = MODE_FREE_ROAM, .laps = 1, .players = 1};
    Session *session = session_create(test_arena(), &desc);
    vehicle_set_rolling(&session->sim->vehicles[0], vehicle_of(session), speed_mps);
    return session;
}

/* Swings the tail out to the right, as in a left-hand corner. */
static void throw_sideways(Session *session, float slip_deg, float yaw_radps) {
    BodyState *body = &vehicle_of(session)->body;
    body->pose.rotation = glms_quatv(radians(slip_deg), V3_UP);
    body->spin_radps.y = yaw_radps;
}

/* The most of each that was felt. `second` may be ACTION_COUNT for no key. */
static VehicleMotion hold_keys(Session *session, Action first, Action second, float seconds) {
    DeviceInput keys = {.kind = DEVICE_KEYBOARD};
    for (int action = 0; action < ACTION_COUNT; action++) {
        keys.values[action] = action == (int)first || action == (int)second ? 1 : 0;
    }
    VehicleMotion most = {.slip_rad = 0};
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick++) {
        session_tick(session, &keys);
        VehicleMotion now =
            vehicle_motion(&session->sim->vehicles[0], vehicle_of(session), &runway->surfaces);
        most.slip_rad = greater(most.slip_rad, fabsf(now.slip_rad));
        most.lock_up = greater(most.lock_up, now.lock_up);
    }
    return most;
}

static void full_opposite_lock_stays_available_on_the_keys_in_a_slide(void **state) {
    (void)state;
    float lock_deg = runway->cars[0].car.tuning.steering.lock_deg;
    Session *session = start(settings_defaults().assists, 30);
    hold_keys(session, ACTION_STEER_RIGHT, ACTION_COUNT, 0.3f);
    assert_between(degrees(-vehicle_of(session)->steer_rad), 3, lock_deg / 3);
    session_destroy(session);

    session = start(settings_defaults().assists, 30);
    throw_sideways(session, 28, 0.5f);
    hold_keys(session, ACTION_STEER_RIGHT, ACTION_COUNT, 0.3f);
    assert_near(degrees(-vehicle_of(session)->steer_rad), lock_deg, 0.1);
    session_destroy(session);
}

static void speed_sensitive_steering_gives_less_lock_the_more_of_it_there_is(void **state) {
    (void)state;
    const float strengths[] = {0, 0.5f, 1};
    float lock_deg[COUNT_OF(strengths)];
    for (int i = 0; i < COUNT_OF(strengths); i++) {
        Session *session = start((AssistSettings){.speed_sensitive_steering = strengths[i]}, 35);
        hold_keys(session, ACTION_STEER_LEFT, ACTION_COUNT, 0.3f);
        lock_deg[i] = degrees(vehicle_of(session)->steer_rad);
        session_destroy(session);
    }
    assert_near(lock_deg[0], runway->cars[0].car.tuning.steering.lock_deg, 0.1);
    assert_between(lock_deg[1], lock_deg[2] + 3, lock_deg[0] - 3);
}

static float most_slip_deg(AssistSettings assists, Action first, Action second, float thrown_deg) {
    Session *session = start(assists, 15);
    throw_sideways(session, thrown_deg, radians(2 * thrown_deg));
    float slip_deg = degrees(hold_keys(session, first, second, 3).slip_rad);
    session_destroy(session);
    return slip_deg;
}

static void countersteer_help_catches_a_slide_that_would_be_a_spin(void **state) {
    (void)state;
    assert_between(most_slip_deg((AssistSettings){0}, ACTION_THROTTLE, ACTION_COUNT, 22), 70, 180);
    assert_between(
        most_slip_deg((AssistSettings){.countersteer = 1}, ACTION_THROTTLE, ACTION_COUNT, 22), 22,
        45);
}

static void traction_control_keeps_the_tail_in_under_power(void **state) {
    (void)state;
    AssistSettings off = {.speed_sensitive_steering = 1};
    AssistSettings on = {.speed_sensitive_steering = 1, .traction_control = 1};
    assert_between(most_slip_deg(off, ACTION_THROTTLE, ACTION_STEER_LEFT, 0), 60, 180);
    assert_between(most_slip_deg(on, ACTION_THROTTLE, ACTION_STEER_LEFT, 0), 3, 35);
}

static void with_the_default_assists_holding_two_keys_slides_but_does_not_spin(void **state) {
    (void)state;
    assert_between(
        most_slip_deg(settings_defaults().assists, ACTION_THROTTLE, ACTION_STEER_LEFT, 0), 12, 45);
}

static void abs_keeps_the_wheels_turning_so_that_the_car_still_steers(void **state) {
    (void)state;
    float turned_m[2];
    for (int abs = 0; abs < 2; abs++) {
        Session *session =
            start((AssistSettings){.abs = (float)abs, .speed_sensitive_steering = 1}, 30);
        hold_keys(session, ACTION_BRAKE, ACTION_COUNT, 0.7f);
        float from_m = vehicle_of(session)->body.pose.position.x;
        hold_keys(session, ACTION_BRAKE, ACTION_STEER_LEFT, 1.5f);
        turned_m[abs] = vehicle_of(session)->body.pose.position.x - from_m;
        assert_true((vehicle_of(session)->drivetrain.wheel_radps[WHEEL_FR] > 10) == abs);
        session_destroy(session);
    }
    assert_between(turned_m[1], 2 * fabsf(turned_m[0]) + 0.5, 20);
}

static void the_brake_key_stops_the_car_and_then_backs_it_up(void **state) {
    (void)state;
    Session *session = start(settings_defaults().assists, 10);
    hold_keys(session, ACTION_BRAKE, ACTION_COUNT, 5);
    assert_between(vehicle_of(session)->body.velocity_mps.z, -20, -4);
    hold_keys(session, ACTION_THROTTLE, ACTION_COUNT, 5);
    assert_between(vehicle_of(session)->body.velocity_mps.z, 4, 30);
    session_destroy(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_opposite_lock_stays_available_on_the_keys_in_a_slide),
        cmocka_unit_test(speed_sensitive_steering_gives_less_lock_the_more_of_it_there_is),
        cmocka_unit_test(countersteer_help_catches_a_slide_that_would_be_a_spin),
        cmocka_unit_test(traction_control_keeps_the_tail_in_under_power),
        cmocka_unit_test(with_the_default_assists_holding_two_keys_slides_but_does_not_spin),
        cmocka_unit_test(abs_keeps_the_wheels_turning_so_that_the_car_still_steers),
        cmocka_unit_test(the_brake_key_stops_the_car_and_then_backs_it_up),
    };
    return cmocka_run_group_tests(tests, load_runway, NULL);
}
