#include "core/random.h"
#include "sim/race/marshal.h"
#include "sim/race/standings.h"
#include "sim/yard.h"
#include "support/sample.h"

#define STEP_M 0.3f

static const Track *paperclip;

static int load_tracks(void **state) {
    (void)state;
    paperclip = yard_track(track_file_paperclip(""));
    return 0;
}

/* One tick of the race's rules, with the car carried to a place instead of driven there. */
static void carry_to(Sim *sim, Vec3 to, unsigned pressed) {
    SimEvents events = {.count = 0};
    Vec3 from = yard_body(sim, 0)->pose.position;
    float earned_before_m = sim->state.cars[0].progress.earned_m;
    yard_body(sim, 0)->pose.position = to;
    sim->state.tick++;
    marshal_watch(sim, 0, from, pressed, &events);
    standings_time_lap(sim, 0, earned_before_m, &events);
}

/* `across` is in half widths. */
static void carry_along(Sim *sim, float from_m, float to_m, float across, float above_m) {
    int steps = (int)(fabsf(to_m - from_m) / STEP_M);
    for (int step = 0; step <= steps; step++) {
        RoadSample road =
            road_sample_at(&sim->track->road, lerp(from_m, to_m, (float)step / (float)steps));
        carry_to(sim, v3_add_scaled(road_point(&road, across * road.half_width_m), V3_UP, above_m),
                 0);
        assert_int_equal(sim->state.cars[0].marshal.notice, NOTICE_NONE);
    }
}

static void laps_along_both_edges_and_at_jump_height_count(void **state) {
    (void)state;
    const Track *tracks[] = {paperclip, yard_track(track_file_eight(0)),
                             yard_track(track_file_eight(9)),
                             yard_track(asset_path("tracks/gorge/track.json"))};
    for (int i = 0; i < COUNT_OF(tracks); i++) {
        Sim *sim = yard_sim(tracks[i], MODE_RACE, 1);
        float lap_m = tracks[i]->road.length_m;
        carry_along(sim, -5, lap_m + 1, 1.2f, 0.7f);
        assert_int_equal(sim->state.cars[0].standing.laps_done, 1);
        carry_along(sim, lap_m + 1, 2 * lap_m + 1, -1.2f, 0.7f);
        assert_int_equal(sim->state.cars[0].standing.laps_done, 2);
        carry_along(sim, 2 * lap_m + 1, 3 * lap_m - 1, 0, 9);
        assert_false(sim_finished(sim, 0));
        carry_along(sim, 3 * lap_m - 1, 3 * lap_m + 1, 0, 9);
        assert_true(sim_finished(sim, 0));
        assert_int_equal(sim->state.cars[0].marshal.resets, 0);
        sim_destroy(sim);
    }
}

static void a_lap_takes_its_length_over_the_speed(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 1);
    float lap_m = paperclip->road.length_m;
    carry_along(sim, -5, 2 * lap_m + 5, 0, 0.7f);
    assert_near(sim->state.cars[0].standing.laps_s[1], lap_m / STEP_M * TICK_S, 0.01);
    sim_destroy(sim);
}

static void rocking_over_the_line_counts_one_lap(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 1);
    float lap_m = paperclip->road.length_m;
    carry_along(sim, -5, lap_m + 10, 0, 0.7f);
    for (int i = 0; i < 3; i++) {
        carry_along(sim, lap_m + 10, lap_m - 10, 0, 0.7f);
        carry_along(sim, lap_m - 10, lap_m + 10, 0, 0.7f);
    }
    assert_int_equal(sim->state.cars[0].standing.laps_done, 1);
    sim_destroy(sim);
}

static void a_lap_the_wrong_way_earns_nothing(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 1);
    float lap_m = paperclip->road.length_m;
    carry_along(sim, -5, -lap_m - 20, 0, 0.7f);
    carry_along(sim, -lap_m - 20, 20, 0, 0.7f);
    assert_int_equal(sim->state.cars[0].standing.laps_done, 0);
    sim_destroy(sim);
}

static void a_cut_is_announced_within_a_second_and_undone(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 1);
    const CarState *car = &sim->state.cars[0];
    yard_place(sim, 0, v3(0, 0, 200), PI / 2, 12);

    /* The road comes back the other way with its near edge at x = 34. */
    while (yard_body(sim, 0)->pose.position.x < 34) {
        yard_run(sim, TICK_S, (CarControls){.throttle = 0.5f}, EVENT_RESET);
        assert_between(sim_time_s(sim), 0, 10);
    }
    CarControls stop = {.brake = 1, .handbrake = 1};
    yard_run(sim, 1, stop, EVENT_RESET);
    assert_int_equal(car->marshal.notice, NOTICE_CUT);
    assert_between(car->progress.earned_m, 190, 201);

    assert_int_equal(yard_run(sim, 3, stop, EVENT_RESET), 1);
    assert_near(yard_body(sim, 0)->pose.position.x, 0, 0.1);
    assert_between(yard_body(sim, 0)->pose.position.z, 180, 201);
    sim_destroy(sim);
}

static void driving_the_wrong_way_brings_a_notice(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 2);
    yard_place(sim, 0, v3(3, 0, 200), PI, 10);
    yard_place(sim, 1, v3(-3, 0, 200), 0, 10);
    yard_run(sim, 1.5f, (CarControls){.throttle = 0.3f}, EVENT_RESET);
    assert_int_equal(sim->state.cars[0].marshal.notice, NOTICE_WRONG_WAY);
    assert_int_equal(sim->state.cars[1].marshal.notice, NOTICE_NONE);
    sim_destroy(sim);
}

static CarControls random_controls(Random *random) {
    bool backs = random_below(random, 4) == 0;
    return (CarControls){
        .steer = random_between(random, -1, 1) * random_between(random, 0, 1),
        .throttle = backs ? 0 : random_between(random, 0.3f, 1),
        .brake = backs ? 1 : 0,
        .buttons = random_below(random, 10) == 0 ? BUTTON_RESET : 0,
    };
}

/* Gives the number of resets. Progress may outrun the car only by what clipping a corner gives. */
static int wander(Sim *sim, Vec3 start, uint64_t seed) {
    const CarState *car = &sim->state.cars[0];
    Random random = random_seeded(seed, 0);
    yard_place(sim, 0, start, random_between(&random, -PI, PI), 15);
    float spare_m = 15;
    int resets = 0;

    for (int move = 0; move < 20; move++) {
        CarControls controls = random_controls(&random);
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
            Vec3 from = car->vehicle.body.pose.position;
            float before_m = car->progress.earned_m;
            bool reset = yard_run(sim, TICK_S, controls, EVENT_RESET) > 0;
            float driven_m = reset ? 0 : v3_distance(from, car->vehicle.body.pose.position);
            float gained_m = car->progress.earned_m - before_m;
            spare_m += 1.5f * driven_m - gained_m;
            resets += reset;
            assert_between(spare_m, 0, INFINITY);
            assert_true(!reset || gained_m < 0.5f);
        }
    }
    return resets;
}

static void random_driving_reversing_and_resetting_gains_no_ground(void **state) {
    (void)state;
    struct {
        const Track *track;
        Vec3 start;
    } places[] = {
        {paperclip, v3(0, 0, 285)},
        {paperclip, v3(0, 0, 5)},
        {yard_track(track_file_eight(0)), v3(8, 0, 8)},
        {yard_track(track_file_eight(9)), v3(6, 9, 6)},
    };
    const uint64_t seeds = SAMPLE(12, 2);
    for (int i = 0; i < COUNT_OF(places); i++) {
        Sim *sim = yard_sim(places[i].track, MODE_RACE, 1);
        int resets = 0;
        for (uint64_t seed = 1; seed <= seeds; seed++) {
            resets += wander(sim, places[i].start, seed);
        }
        assert_between(resets, seeds, 20 * seeds);
        sim_destroy(sim);
    }
}

static void turning_off_at_a_crossing_is_a_cut(void **state) {
    (void)state;
    const Track *eight = yard_track(track_file_eight(0));
    Sim *sim = yard_sim(eight, MODE_RACE, 1);
    float first_m = road_follow(&eight->road, 0.35f * eight->road.length_m, v3(0, 0, 0)).distance_m;
    carry_along(sim, -5, first_m, 0, 0.7f);
    for (int step = 0; step < 80; step++) {
        float along_m = first_m + eight->road.length_m / 2 + (float)step * STEP_M;
        carry_to(sim, v3_add(road_sample_at(&eight->road, along_m).centre, V3_UP), 0);
    }
    assert_int_not_equal(sim->state.cars[0].marshal.notice, NOTICE_NONE);
    assert_between(sim->state.cars[0].progress.earned_m, first_m - 10, first_m + 10);
    sim_destroy(sim);
}

static void a_pass_swaps_the_positions_and_counts_once(void **state) {
    (void)state;
    Sim *sim = yard_sim(paperclip, MODE_RACE, 2);
    const CarState *cars = sim->state.cars;
    assert_int_equal(cars[0].standing.position, 1);
    yard_place(sim, 0, v3(3, 0, 40), 0, 5);
    yard_place(sim, 1, v3(-3, 0, 20), 0, 25);
    yard_run(sim, 3, (CarControls){0}, EVENT_HIT);
    assert_int_equal(cars[0].standing.position, 2);
    assert_int_equal(cars[1].standing.position, 1);
    assert_int_equal(cars[0].standing.overtakes, 0);
    assert_int_equal(cars[1].standing.overtakes, 1);
    sim_destroy(sim);
}

static void cars_are_held_until_the_green_light(void **state) {
    (void)state;
    SimDesc desc = {.track = paperclip, .cars = {yard_jackal()}, .car_count = 1, .laps = 1};
    Sim *sim = sim_create(test_arena(), &desc);
    float grid_z_m = yard_body(sim, 0)->pose.position.z;
    yard_run(sim, COUNTDOWN_S, (CarControls){.throttle = 1}, EVENT_HIT);
    assert_near(yard_body(sim, 0)->pose.position.z, grid_z_m, 0.02);
    assert_between(grid_z_m, -8, -2.5);
    yard_run(sim, 2, (CarControls){.throttle = 1}, EVENT_HIT);
    assert_between(yard_body(sim, 0)->pose.position.z - grid_z_m, 6, 20);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(laps_along_both_edges_and_at_jump_height_count),
        cmocka_unit_test(a_lap_takes_its_length_over_the_speed),
        cmocka_unit_test(rocking_over_the_line_counts_one_lap),
        cmocka_unit_test(a_lap_the_wrong_way_earns_nothing),
        cmocka_unit_test(a_cut_is_announced_within_a_second_and_undone),
        cmocka_unit_test(driving_the_wrong_way_brings_a_notice),
        cmocka_unit_test(random_driving_reversing_and_resetting_gains_no_ground),
        cmocka_unit_test(turning_off_at_a_crossing_is_a_cut),
        cmocka_unit_test(a_pass_swaps_the_positions_and_counts_once),
        cmocka_unit_test(cars_are_held_until_the_green_light),
    };
    return cmocka_run_group_tests(tests, load_tracks, NULL);
}
