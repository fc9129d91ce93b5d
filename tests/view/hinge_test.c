#include "support/testing.h"

#include "view/hinge.h"

#define STILL v3(0, 0, 0)

/* A door on the left, 1 m long, that hangs from the origin. */
static const Hinge DOOR = {
    .open_axis = {{0, 1, 0}},
    .sag_axis = {{1, 0, 0}},
    .outward = {{1, 0, 0}},
    .most_open_rad = 0.5f,
    .most_sag_rad = 0.15f,
    .flap_hz = 3,
};

typedef struct {
    float least_m;
    float most_m;
} Gap;

/* How far its front edge stands off the car, over two seconds. */
static Gap gap_over_time(float looseness, float speed_mps, Vec3 first_jolt_mps2, float step_s) {
    Swing swing = {0};
    Gap gap = {INFINITY, -INFINITY};
    swing_advance(&swing, &DOOR, looseness, speed_mps, STILL, INFINITY);
    swing_advance(&swing, &DOOR, looseness, speed_mps, first_jolt_mps2, 0.1f);
    for (int i = 0; i < (int)(2 / step_s); i++) {
        swing_advance(&swing, &DOOR, looseness, speed_mps, STILL, step_s);
        float gap_m = mat4_point(hinge_motion(&DOOR, &swing, looseness, STILL), v3(0, 0, 1)).x;
        gap = (Gap){lesser(gap.least_m, gap_m), greater(gap.most_m, gap_m)};
    }
    return gap;
}

static void a_loose_door_hangs_still_at_rest_and_flaps_at_speed(void **state) {
    (void)state;
    Gap parked = gap_over_time(1, 0, STILL, 0.01f);
    Gap fast = gap_over_time(1, 30, STILL, 0.01f);
    assert_near(parked.most_m, parked.least_m, 0);
    assert_between(fast.most_m - fast.least_m, 0.15, 0.5);
    assert_near(gap_over_time(0, 30, STILL, 0.01f).most_m, 0, 0);
}

static void a_bump_swings_it_but_never_into_the_car(void **state) {
    (void)state;
    Gap bumped = gap_over_time(1, 0, v3(0, 500, 0), 0.01f);
    assert_between(bumped.least_m, -1e-6, 0.05);
    assert_between(bumped.most_m, 0.15, sinf(DOOR.most_open_rad));
}

static void it_flaps_as_far_at_any_frame_rate(void **state) {
    (void)state;
    assert_near(gap_over_time(1, 30, STILL, 1.0f / 20).most_m,
                gap_over_time(1, 30, STILL, 1.0f / 500).most_m, 0.03);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loose_door_hangs_still_at_rest_and_flaps_at_speed),
        cmocka_unit_test(a_bump_swings_it_but_never_into_the_car),
        cmocka_unit_test(it_flaps_as_far_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
