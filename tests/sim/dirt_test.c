#include "sim/yard.h"

static Sim *drive_on(const char *surface, float seconds, float throttle) {
    Sim *sim = yard_sim(yard_track(track_file_runway(surface, "")), MODE_FREE_ROAM, 1);
    yard_run(sim, seconds, (CarControls){.throttle = throttle}, EVENT_RESET);
    return sim;
}

static Dirt dirt_of(const Sim *sim) {
    RaceFrame frame;
    sim_describe(sim, &frame);
    return frame.cars[0].dirt;
}

static void a_car_gathers_what_it_drives_on(void **state) {
    (void)state;
    Sim *sim = drive_on("tarmac", 10, 0.6f);
    assert_true(dirt_of(sim).dust.amount == 0 && dirt_of(sim).mud.amount == 0);
    sim_destroy(sim);

    sim = drive_on("mud", 20, 0.3f);
    assert_true(dirt_of(sim).dust.amount == 0);
    assert_between(dirt_of(sim).mud.amount, 0.5, 1);
    const SurfaceDef *mud = &yard_surfaces()->defs[sim->state.cars[0].vehicle.wheels[0].surface];
    assert_near(v3_distance(dirt_of(sim).mud.colour, mud->soil_colour), 0, 1e-4);
    sim_destroy(sim);
}

static void dust_builds_slowly_while_driving_and_outlasts_a_reset(void **state) {
    (void)state;
    Sim *sim = drive_on("dirt", 5, 0);
    assert_between(dirt_of(sim).dust.amount, 0, 1e-4);
    yard_run(sim, 10, (CarControls){.throttle = 0.6f}, EVENT_RESET);
    float early = dirt_of(sim).dust.amount;
    yard_run(sim, 10, (CarControls){.throttle = 0.6f}, EVENT_RESET);
    float later = dirt_of(sim).dust.amount;
    assert_between(early, 0.02, 0.15);
    assert_between(later, 2 * early, 0.4);

    assert_int_equal(yard_run(sim, 0.1f, (CarControls){.buttons = BUTTON_RESET}, EVENT_RESET), 1);
    assert_between(dirt_of(sim).dust.amount, later, 0.4);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_gathers_what_it_drives_on),
        cmocka_unit_test(dust_builds_slowly_while_driving_and_outlasts_a_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
