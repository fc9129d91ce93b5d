#include "screens/viewer/exhibit.h"
#include "support/testing.h"

/* Its axles have different travel, so that its body must pitch. */
static const Car CAR = {
    .tuning = {.steering.lock_deg = 30,
               .axles = {{.suspension = {.travel_m = 0.4f, .sag_share = 0.4f}},
                         {.suspension = {.travel_m = 0.6f, .sag_share = 0.4f}}}},
    .shape = {.hubs = {{{1, -0.2f, 2}}, {{-1, -0.2f, 2}}, {{1, -0.2f, -1}}, {{-1, -0.2f, -1}}},
              .wheel_radius_m = 0.5f,
              .wheelbase_m = 3,
              .bounds = {{{-0.8f, -0.3f, -1.6f}}, {{0.8f, 1.1f, 2.6f}}}},
};

static CarFrame frame_of(Exhibit shown) {
    return exhibit_frame(&shown, &CAR, &(Surfaces){.count = 1});
}

static void the_wheels_stay_on_the_ground_from_droop_to_bump(void **state) {
    (void)state;
    for (int travel = -1; travel <= 1; travel++) {
        CarFrame frame = frame_of((Exhibit){.travel = (float)travel});
        assert_near(frame.wheels[WHEEL_FR].travel_m, 0.2 * travel, 1e-6);
        assert_near(frame.wheels[WHEEL_RL].travel_m, 0.3 * travel, 1e-6);
        for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
            Vec3 hub = v3_add_scaled(CAR.shape.hubs[wheel], V3_UP, frame.wheels[wheel].travel_m);
            assert_between(pose_point(frame.pose, hub).y, 0.47, 0.5);
        }
    }
}

static void steering_and_speed_reach_the_wheels_in_the_frames_units(void **state) {
    (void)state;
    CarFrame frame = frame_of((Exhibit){.steer = -1, .speed_kmh = 72});
    assert_near(frame.wheels[WHEEL_FL].steer_rad, PI / 6, 1e-5);
    assert_near(frame.wheels[WHEEL_RL].steer_rad, 0, 0);
    assert_near(frame.wheels[WHEEL_RR].spin_radps, 40, 1e-4);
}

/* #ff8000 and #336699, as a colour picker has them. */
static void paint_is_the_colour_pickers(void **state) {
    (void)state;
    Vec3 orange = exhibit_paint_linear(&(Exhibit){.hue_deg = 30, .saturation = 1, .brightness = 1});
    Vec3 steel =
        exhibit_paint_srgb(&(Exhibit){.hue_deg = 210, .saturation = 2.0f / 3, .brightness = 0.6f});
    assert_near(v3_distance(orange, v3(1, 0.214f, 0)), 0, 0.001);
    assert_near(v3_distance(steel, v3(0.2f, 0.4f, 0.6f)), 0, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wheels_stay_on_the_ground_from_droop_to_bump),
        cmocka_unit_test(steering_and_speed_reach_the_wheels_in_the_frames_units),
        cmocka_unit_test(paint_is_the_colour_pickers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
