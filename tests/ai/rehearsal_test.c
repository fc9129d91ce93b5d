#include "ai/craft/rehearsal.h"
#include "support/testing.h"

#define SPEED_MPS 25.0f
#define STEP_M 5.0f
#define LANE_GAP_M 4.0f
#define SLOW_CAR 3
#define CAR_ON_LEFT 5

static const Lanes LANES_M = {{[LANE_RIGHT] = -LANE_GAP_M, [LANE_LEFT] = LANE_GAP_M}};

static Lanes on_all_lanes(float value) {
    return (Lanes){{value, value, value}};
}

static Rival steady_rival(int car, float ahead_m, float offset_m, float speed_mps) {
    const float length_m = 4;
    Rival rival = {.seen = {.car = car,
                            .ahead_m = ahead_m,
                            .gap_m = fabsf(ahead_m) - length_m,
                            .length_m = length_m,
                            .width_m = 2}};
    for (int i = 0; i < FORECAST_STEPS; i++) {
        rival.moments[i] = (Moment){ahead_m + speed_mps * (float)i * FORECAST_STEP_S, offset_m,
                                    speed_mps, LANES_M};
    }
    return rival;
}

/* A straight, with a slow car ahead on the line, and another abreast in the left lane. */
static Prospect boxed_in(const Situation *now) {
    Prospect prospect = {now, .outlook.step_m = STEP_M, .pace = 1, .headway_s = 0.2f};
    for (int i = 0; i < OUTLOOK_STATIONS; i++) {
        prospect.outlook.stations[i] = (Station){.distance_m = (float)i * STEP_M,
                                                 .grip_mps2 = 8,
                                                 .rightmost_m = -5,
                                                 .leftmost_m = 5,
                                                 .offset_m = LANES_M,
                                                 .speed_mps = on_all_lanes(SPEED_MPS),
                                                 .length_m = on_all_lanes(STEP_M)};
    }
    prospect.traffic = (Traffic){
        {steady_rival(CAR_ON_LEFT, 1, LANE_GAP_M, SPEED_MPS), steady_rival(SLOW_CAR, 45, 0, 10)},
        .rival_count = 2};
    return prospect;
}

enum {
    STRAIGHT_ON,
    TO_THE_RIGHT,
    TO_THE_LEFT,
    SWERVING,
    TO_THE_EDGE,
    PATH_COUNT
};

static const Path PATHS[PATH_COUNT] = {
    [TO_THE_RIGHT] = {.to.right = 1, .length_m = 55},
    [TO_THE_LEFT] = {.to.left = 1, .length_m = 55},
    [SWERVING] = {.to.right = 1, .length_m = 20},
    [TO_THE_EDGE] = {.to = {0, 1, -1}, .length_m = 70},
};

static void each_path_meets_its_own_trouble(void **state) {
    (void)state;
    Prospect prospect = boxed_in(&(Situation){.motion.speed_mps = SPEED_MPS});
    Outcome outcomes[PATH_COUNT];
    rehearse(&prospect, PATHS, PATH_COUNT, outcomes);

    assert_int_equal(outcomes[STRAIGHT_ON].leaders, 1 << SLOW_CAR);
    assert_between(outcomes[STRAIGHT_ON].held_up_s, 1, 3);
    assert_int_equal(outcomes[TO_THE_LEFT].clash_with, CAR_ON_LEFT);
    assert_between(outcomes[SWERVING].pinch.speed_mps, 5, 15);

    const Outcome *clear = &outcomes[TO_THE_RIGHT];
    assert_true(clear->clash_with < 0 && clear->leaders == 0 && isinf(clear->pinch.speed_mps));
    assert_near(clear->held_up_s, 0, 1e-4);
    assert_between(clear->gained, 1, 1.5);
}

static void an_outcome_does_not_depend_on_the_paths_rehearsed_with_it(void **state) {
    (void)state;
    Prospect prospect = boxed_in(&(Situation){.motion.speed_mps = SPEED_MPS});
    Outcome together[PATH_COUNT];
    rehearse(&prospect, PATHS, PATH_COUNT, together);
    for (int i = 0; i < PATH_COUNT; i++) {
        Outcome alone;
        rehearse(&prospect, &PATHS[i], 1, &alone);
        assert_true(alone.cost_s == together[i].cost_s && alone.gained == together[i].gained);
        assert_true(alone.pinch.speed_mps == together[i].pinch.speed_mps);
        assert_int_equal(alone.leaders, together[i].leaders);
        assert_int_equal(alone.clash_with, together[i].clash_with);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_path_meets_its_own_trouble),
        cmocka_unit_test(an_outcome_does_not_depend_on_the_paths_rehearsed_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
