#include "support/testing.h"

#include "hud_scene.h"
#include "view/hud/banner.h"
#include "view/hud/times.h"

#define LAP_M 960.0f
#define FRAME_S (1.0f / 30)

/* Two cars on the line at the green light. */
static HudScene *start(void) {
    HudScene *scene = hud_scene_create(1);
    scene->frame = (RaceFrame){.laps = 5, .lap_m = LAP_M, .car_count = 2};
    return scene;
}

static void move(CarFrame *car, float speed_mps) {
    car->progress_m += speed_mps * FRAME_S;
    car->velocity_mps = v3(0, 0, speed_mps);
    car->lap_s += FRAME_S;
    float over_m = car->progress_m - LAP_M * (float)(car->laps_done + 1);
    if (over_m >= 0) {
        car->laps_done++;
        car->last_lap_s = car->lap_s - over_m / speed_mps;
        car->lap_s = over_m / speed_mps;
    }
}

static void step(HudScene *scene, float first_mps, float second_mps) {
    scene->frame.time_s += FRAME_S;
    move(&scene->frame.cars[0], first_mps);
    move(&scene->frame.cars[1], second_mps);
    timing_follow(scene->race.timing, &scene->frame);
}

static void drive_to(HudScene *scene, float laps, float speed_mps) {
    while (scene->frame.cars[0].progress_m < laps * LAP_M) {
        step(scene, speed_mps, 0);
    }
}

static float speed_round_a_hairpin(float progress_m) {
    return lerp(10, 40, ramp(0, 200, fabsf(progress_m - 400)));
}

static void a_gap_holds_steady_while_the_distance_closes_up_in_a_hairpin(void **state) {
    (void)state;
    HudScene *scene = start();
    const CarFrame *cars = scene->frame.cars;
    for (int i = 0; cars[1].progress_m < 800; i++) {
        step(scene, speed_round_a_hairpin(cars[0].progress_m),
             i < 60 ? 0 : speed_round_a_hairpin(cars[1].progress_m));
        if (cars[1].progress_m > 0) {
            assert_near(timing_gap_s(scene->race.timing, &scene->frame, 0, 1), 60 * FRAME_S, 0.03);
        }
    }
}

static void after_a_leap_in_time_a_gap_is_guessed_and_no_split_is_given(void **state) {
    (void)state;
    HudScene *scene = start();
    scene->frame.time_s = 70;
    scene->frame.cars[0] = (CarFrame){.progress_m = 1500, .laps_done = 1, .last_lap_s = 45};
    scene->frame.cars[1] = (CarFrame){.progress_m = 1440, .laps_done = 1};
    for (int i = 0; i < 15; i++) {
        step(scene, 20, 20);
    }
    assert_near(timing_gap_s(scene->race.timing, &scene->frame, 0, 1), 3, 0.01);
    scene->frame.cars[0].lap_s = 25;
    assert_true(isnan(times_compare(&scene->race, 0).so_far_s));
}

static void splits_are_against_the_best_lap_and_not_the_last(void **state) {
    (void)state;
    HudScene *scene = start();
    drive_to(scene, 0.9f, 32);
    assert_true(isnan(times_compare(&scene->race, 0).so_far_s));
    drive_to(scene, 1, 32);
    drive_to(scene, 2, 20);
    drive_to(scene, 2.25f, 40);
    drive_to(scene, 2.501f, 24);

    LapComparison comparison = times_compare(&scene->race, 0);
    assert_near(comparison.sectors_s[0], 240 / 40.0 - 240 / 32.0, 0.04);
    assert_near(comparison.sectors_s[1], 240 / 24.0 - 240 / 32.0, 0.04);
    assert_true(isnan(comparison.sectors_s[2]));
    assert_near(comparison.so_far_s, 1, 0.04);
}

static void a_rewound_mistake_leaves_no_trace_in_the_splits(void **state) {
    (void)state;
    HudScene *scene = start();
    drive_to(scene, 1.2f, 32);
    RaceFrame before = scene->frame;
    drive_to(scene, 1.3f, 10);
    assert_true(times_compare(&scene->race, 0).so_far_s > 5);

    scene->frame = before;
    timing_follow(scene->race.timing, &scene->frame);
    drive_to(scene, 1.29f, 32);
    assert_near(times_compare(&scene->race, 0).so_far_s, 0, 0.01);
}

static void seeking_through_a_replay_loses_none_of_the_times(void **state) {
    (void)state;
    HudScene *scene = start();
    RaceFrame grid = scene->frame;
    drive_to(scene, 1.1f, 32);
    timing_follow(scene->race.timing, &grid);
    assert_true(isnan(timing_split_s(scene->race.timing, 0, 0, 0.5f)));
    timing_follow(scene->race.timing, &scene->frame);
    assert_near(timing_split_s(scene->race.timing, 0, 0, 0.5f), 15, 0.01);
}

static void a_record_counts_from_the_first_lap_until_it_is_beaten(void **state) {
    (void)state;
    HudScene *scene = start();
    HudRecord *record = &scene->race.records[0];
    record->splits = (Splits){{10, 20, 30, 40}, 4};
    drive_to(scene, 0.6f, 32);
    assert_near(times_compare(&scene->race, 0).so_far_s, 15 - 20, 0.01);

    drive_to(scene, 1.01f, 32);
    Banner banner = banner_for(&scene->race, 0);
    assert_string_equal(banner.headline.text, "0:30.00");
    assert_near(times_compare(&scene->race, 0).so_far_s, 30 - 40, 0.01);

    *record = (HudRecord){{{15, 30}, 2}, .set_on_lap = 1};
    banner = banner_for(&scene->race, 0);
    assert_string_equal(banner.headline.text, "PERSONAL BEST");
    drive_to(scene, 2.01f, 24);
    banner = banner_for(&scene->race, 0);
    assert_string_equal(banner.detail.text, "Lap 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_holds_steady_while_the_distance_closes_up_in_a_hairpin),
        cmocka_unit_test(after_a_leap_in_time_a_gap_is_guessed_and_no_split_is_given),
        cmocka_unit_test(splits_are_against_the_best_lap_and_not_the_last),
        cmocka_unit_test(a_rewound_mistake_leaves_no_trace_in_the_splits),
        cmocka_unit_test(seeking_through_a_replay_loses_none_of_the_times),
        cmocka_unit_test(a_record_counts_from_the_first_lap_until_it_is_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
