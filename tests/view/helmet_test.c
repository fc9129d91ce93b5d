#include "support/testing.h"
#include "view/helmet.h"

#define NECK v3(0.3f, 1, 0)

/* Where a point 1 m above the neck has moved to, in the car's axes. */
static Vec3 crown_of(const Helmet *helmet) {
    Vec3 crown = v3_add(NECK, V3_UP);
    return v3_sub(mat4_point(helmet_motion(helmet, NECK), crown), crown);
}

/* The car faces the world's +X, so that its axes are not the world's. */
static Helmet after(Vec3 acceleration_in_g, float seconds, int steps_a_second) {
    Helmet helmet = {0};
    CarFrame car = {.pose.rotation = glms_quatv(PI / 2, V3_UP), .velocity_mps = v3(30, 0, 0)};
    Axes axes = axes_of(car.pose.rotation);
    float step_s = 1 / (float)steps_a_second;
    helmet_advance(&helmet, &car, step_s);
    for (int i = 0; i < (int)lroundf(seconds / step_s); i++) {
        car.velocity_mps = v3_add_scaled(car.velocity_mps, axes_to_world(&axes, acceleration_in_g),
                                         GRAVITY_MPS2 * step_s);
        helmet_advance(&helmet, &car, step_s);
    }
    return helmet;
}

static Vec3 crown_after(Vec3 acceleration_in_g, float seconds, int steps_a_second) {
    Helmet helmet = after(acceleration_in_g, seconds, steps_a_second);
    return crown_of(&helmet);
}

static void the_head_is_left_behind_by_the_car(void **state) {
    (void)state;
    assert_near(v3_length(crown_after(v3(0, 0, 0), 1, 60)), 0, 1e-6);
    assert_between(crown_after(v3(0, 0, -1), 1, 60).z, 0.1, 0.4);
    assert_between(crown_after(v3(0, 0, 0.5f), 1, 60).z, -0.2, -0.05);
    assert_between(crown_after(v3(1, 0, 0), 1, 60).x, -0.4, -0.1);
}

static void it_leans_gradually_at_any_frame_rate_and_only_so_far(void **state) {
    (void)state;
    float early = crown_after(v3(0, 0, -1), 0.1f, 20).z;
    assert_between(early / crown_after(v3(0, 0, -1), 2, 20).z, 0.2, 0.7);
    assert_near(crown_after(v3(0, 0, -1), 0.1f, 1000).z, early, 0.002);
    assert_between(crown_after(v3(0, 0, -50), 1, 60).z, 0.2, sinf(radians(25)));
}

static void a_reset_does_not_jolt_it(void **state) {
    (void)state;
    Helmet helmet = after(v3(0, 0, 1), 1, 60);
    helmet_advance(&helmet, &(CarFrame){.pose.rotation = glms_quat_identity(), .resets = 1},
                   TICK_S);
    assert_near(v3_length(crown_of(&helmet)), 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_head_is_left_behind_by_the_car),
        cmocka_unit_test(it_leans_gradually_at_any_frame_rate_and_only_so_far),
        cmocka_unit_test(a_reset_does_not_jolt_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
