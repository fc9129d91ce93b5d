#include "sim/yard.h"

static Track dry;

static int load_track(void **state) {
    (void)state;
    dry = *yard_track(track_file_paperclip(""));
    return 0;
}

/* Deeper than a file may have it. */
static const Track *flooded(float depth_m) {
    Track *track = arena_copy(test_arena(), &dry, sizeof dry);
    Error error;
    assert_succeeds(surfaces_find(dry.surfaces, "water", &track->water.surface, &error), &error);
    track->water.sheets[track->water.count++] = (WaterSheet){.level_m = depth_m,
                                                             .bounded = true,
                                                             .middle = v3(0, depth_m, 200),
                                                             .along = v3(0, 0, 1),
                                                             .half_width_m = 7,
                                                             .half_length_m = 50};
    return track;
}

static float lost_in_a_tenth_mps(const Track *track, float z_m, int *surface) {
    Sim *sim = yard_sim(track, MODE_RACE, 1);
    yard_place(sim, 0, v3(0, 0, z_m), 0, 20);
    yard_run(sim, 0.1f, (CarControls){0}, EVENT_HIT);
    float lost_mps = 20 - yard_body(sim, 0)->velocity_mps.z;
    *surface = sim->state.cars[0].vehicle.wheels[WHEEL_FL].surface;
    sim_destroy(sim);
    return lost_mps;
}

static void a_ford_is_felt_as_water_and_drags_by_its_depth(void **state) {
    (void)state;
    const Track *shallow = flooded(0.1f);
    int surface;
    float on_land_mps = lost_in_a_tenth_mps(&dry, 200, &surface);
    assert_near(lost_in_a_tenth_mps(flooded(0.3f), 100, &surface),
                lost_in_a_tenth_mps(&dry, 100, &surface), 0);
    assert_int_not_equal(surface, shallow->water.surface);

    float shallow_mps = lost_in_a_tenth_mps(shallow, 200, &surface);
    assert_int_equal(surface, shallow->water.surface);
    assert_true(shallow_mps > on_land_mps + 0.2f);

    /* Four tyres meet 0.2 m more of it, at about 19.4 m/s and with a drag coefficient of 0.14. */
    const Car *car = yard_jackal();
    float more_n = 0.5f * 1000 * 0.14f * 4 * car->shape.wheel_width_m * 0.2f * square(19.4f);
    float expected_mps = 0.1f * more_n / car->tuning.mass_kg;
    assert_near(lost_in_a_tenth_mps(flooded(0.3f), 200, &surface) - shallow_mps, expected_mps,
                0.2 * expected_mps);
}

static void a_car_in_deep_water_is_stopped_told_and_reset(void **state) {
    (void)state;
    Sim *sim = yard_sim(flooded(5), MODE_RACE, 1);
    yard_place(sim, 0, v3(0, 3, 200), 0, 30);
    assert_int_equal(yard_run(sim, 1, (CarControls){.throttle = 1}, EVENT_RESET), 0);
    assert_int_equal(sim->state.cars[0].marshal.notice, NOTICE_SUNK);
    assert_between(yard_body(sim, 0)->velocity_mps.z, 0, 4);

    /* In air it would be falling at nearly 10 m/s. */
    assert_between(yard_body(sim, 0)->velocity_mps.y, -3, -0.5);
    assert_int_equal(yard_run(sim, 0.5f, (CarControls){0}, EVENT_RESET), 1);
    sim_destroy(sim);
}

static void in_free_roam_a_sunk_car_is_not_righted_on_the_bed(void **state) {
    (void)state;
    Sim *sim = yard_sim(flooded(3), MODE_FREE_ROAM, 1);
    yard_place(sim, 0, v3(0, 0, 135), 0, 0);
    yard_body(sim, 0)->pose.position.z = 153;
    assert_int_equal(yard_run(sim, 1.5f, (CarControls){0}, EVENT_RESET), 1);
    assert_between(yard_body(sim, 0)->pose.position.z, 0, 150.5);
    sim_destroy(sim);
}

static float braking_m(const Track *track) {
    Sim *sim = yard_sim(track, MODE_RACE, 1);
    yard_place(sim, 0, v3(0, 0, 100), 0, 10);
    while (yard_body(sim, 0)->velocity_mps.z > 2) {
        yard_run(sim, TICK_S, (CarControls){.handbrake = 1}, EVENT_HIT);
    }
    float distance_m = yard_body(sim, 0)->pose.position.z - 100;
    sim_destroy(sim);
    return distance_m;
}

/* Soaked dirt keeps 0.93 of its grip. */
static void rain_lengthens_braking_a_little(void **state) {
    (void)state;
    const Track *wet = yard_track(track_file_paperclip(", \"wetness\": 1"));
    assert_between(braking_m(wet) / braking_m(&dry), 1.02, 1 / 0.92);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ford_is_felt_as_water_and_drags_by_its_depth),
        cmocka_unit_test(a_car_in_deep_water_is_stopped_told_and_reset),
        cmocka_unit_test(in_free_roam_a_sunk_car_is_not_righted_on_the_bed),
        cmocka_unit_test(rain_lengthens_braking_a_little),
    };
    return cmocka_run_group_tests(tests, load_track, NULL);
}
