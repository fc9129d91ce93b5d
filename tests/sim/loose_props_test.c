#include "sim/yard.h"

#define AT_Z_M 200.0f
#define CUBE_M 0.8f

/* A wall of cubes across the runway, `columns` wide and `rows` high. */
static Sim *sim_with_wall(int columns, int rows, float mass_kg) {
    Arena *arena = test_arena();
    const char *model = model_file_box(CUBE_M, CUBE_M, CUBE_M);
    const char *props = "";
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        float x_m = ((float)(i % columns) - (float)(columns - 1) / 2) * (CUBE_M + 0.1f);
        props = arena_printf(
            arena, "%s%s{\"model\": \"%s\", \"at\": [%g, %g, %g], \"mass_kg\": %g}", props,
            i ? "," : "", model, x_m, (float)row * (CUBE_M + 0.04f), AT_Z_M, mass_kg);
    }
    const char *json = arena_printf(arena, ", \"props\": [%s]", props);
    return yard_sim(yard_track(track_file_runway("tarmac", json)), MODE_FREE_ROAM, 1);
}

static PropFrame prop_of(const Sim *sim, int index) {
    RaceFrame frame;
    sim_describe(sim, &frame);
    assert_in_range(index, 0, frame.prop_count - 1);
    return frame.props[index];
}

static float moved_m(const Sim *sim, int index) {
    PropFrame prop = prop_of(sim, index);
    return v3_distance(prop.pose.position, prop.home);
}

static void a_light_prop_flies_and_barely_slows_the_car(void **state) {
    (void)state;
    Sim *sim = sim_with_wall(1, 1, 5);
    yard_place(sim, 0, v3(0.3f, 0, AT_Z_M - 5), 0, 30);
    int knocks = 0;
    float highest_m = 0;
    float fastest_mps = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        knocks += yard_run(sim, TICK_S, (CarControls){.throttle = 0.3f}, EVENT_KNOCKED);
        highest_m = greater(highest_m, prop_of(sim, 0).pose.position.y);
        fastest_mps = greater(fastest_mps, v3_length(sim->state.props[0].body.velocity_mps));
    }
    assert_between(knocks, 1, 60);
    assert_between(highest_m, 1, 12);
    assert_between(fastest_mps, 15, 2 * 30);
    assert_between(yard_body(sim, 0)->velocity_mps.z, 28, 32);
    assert_int_equal(sim->state.cars[0].standing.car_contacts, 0);

    yard_run(sim, 15, (CarControls){.throttle = 0.3f}, EVENT_KNOCKED);
    assert_int_equal(sim->state.props[0].phase, LOOSE_RESTING);
    assert_between(moved_m(sim, 0), 5, 120);
    assert_near(prop_of(sim, 0).pose.position.y, CUBE_M / 2, 0.05);
    sim_destroy(sim);
}

static void a_heavy_prop_takes_its_share_of_the_momentum(void **state) {
    (void)state;
    float car_kg = yard_jackal()->tuning.mass_kg;
    Sim *sim = sim_with_wall(1, 1, car_kg / 2);
    yard_place(sim, 0, v3(0, 0, AT_Z_M - 4), 0, 15);
    while (yard_run(sim, TICK_S, (CarControls){0}, EVENT_KNOCKED) == 0) {
        assert_between(sim_time_s(sim), 0, 1);
    }
    yard_run(sim, 4 * TICK_S, (CarControls){0}, EVENT_KNOCKED);

    /* Sticking together they would go on at 10 m/s. */
    assert_between(yard_body(sim, 0)->velocity_mps.z, 8, 12.5);
    sim_destroy(sim);
}

static void props_that_are_missed_do_not_stir(void **state) {
    (void)state;
    Sim *sim = sim_with_wall(1, 2, 20);
    yard_place(sim, 0, v3(2, 0, AT_Z_M - 30), 0, 20);
    assert_int_equal(yard_run(sim, 4, (CarControls){.throttle = 0.2f}, EVENT_KNOCKED), 0);
    assert_true(moved_m(sim, 0) == 0 && moved_m(sim, 1) == 0);
    assert_int_equal(sim->state.props[1].phase, LOOSE_RESTING);
    sim_destroy(sim);
}

/* The top row is over the car's roof, so only the loss of what held it up can bring it down. */
static void a_stack_comes_down_and_to_rest(void **state) {
    (void)state;
    const int count = 12;
    Sim *sim = sim_with_wall(3, count / 3, 20);
    yard_place(sim, 0, v3(0, 0, AT_Z_M - 10), 0, 25);
    yard_run(sim, 20, (CarControls){.throttle = 0.25f}, EVENT_KNOCKED);
    for (int i = 0; i < count; i++) {
        assert_between(moved_m(sim, i), 0.5, 200);
        assert_between(prop_of(sim, i).pose.position.y, CUBE_M / 2 - 0.05, 2 * CUBE_M);
        assert_int_not_equal(sim->state.props[i].phase, LOOSE_MOVING);
    }
    sim_destroy(sim);
}

static void a_scattering_is_the_same_after_a_rewind_into_another_world(void **state) {
    (void)state;
    static SimState saved;
    Sim *first = sim_with_wall(4, 3, 20);
    Sim *second = sim_with_wall(4, 3, 20);
    uint64_t untouched = sim_hash(second);
    second->state.props[3].body.pose.position.x += 1;
    assert_int_not_equal(sim_hash(second), untouched);

    yard_place(first, 0, v3(0, 0, AT_Z_M - 6), 0, 20);
    assert_int_not_equal(yard_run(first, 0.35f, (CarControls){0}, EVENT_KNOCKED), 0);
    sim_save(first, &saved);
    sim_restore(second, &saved);
    yard_run(first, 3, (CarControls){0}, EVENT_KNOCKED);
    yard_run(second, 3, (CarControls){0}, EVENT_KNOCKED);
    assert_int_equal(sim_hash(first), sim_hash(second));
    sim_destroy(first);
    sim_destroy(second);
}

static void assert_refused(const char *prop, int count, const char *message) {
    const char *props = "";
    for (int i = 0; i < count; i++) {
        props = arena_printf(test_arena(), "%s%s{\"model\": \"%s\", \"at\": [0, %d], %s}", props,
                             i ? "," : "", model_file_box(1, 1, 1), i, prop);
    }
    const char *json = arena_printf(test_arena(), ", \"props\": [%s]", props);
    TrackDesc desc = {.path = track_file_paperclip(json), .surfaces = yard_surfaces()};
    Track track;
    Error error;
    assert_false(track_load(test_arena(), &desc, &track, &error));
    assert_contains(error.message, message);
}

static void impossible_loose_props_are_refused(void **state) {
    (void)state;
    assert_refused("\"mass_kg\": 0.01", 1, "props[0].mass_kg");
    assert_refused("\"mass_kg\": 5, \"solid\": false", 1, "props[0].mass_kg");
    assert_refused("\"mass_kg\": 5", TRACK_MOST_LOOSE_PROPS + 1, "only 512 may be loose");
}

static Sim *sim_with_prop(const char *model, float yaw_deg) {
    const char *json = arena_printf(
        test_arena(),
        ", \"props\": [{\"model\": \"%s\", \"at\": [0, %g], \"yaw_deg\": %g, \"mass_kg\": 10}]",
        model, AT_Z_M, yaw_deg);
    return yard_sim(yard_track(track_file_runway("tarmac", json)), MODE_FREE_ROAM, 1);
}

static void a_sheet_with_no_thickness_is_knocked_flat(void **state) {
    (void)state;
    Sim *sim = sim_with_prop(model_file_box(1, 1, 0), 0);
    yard_place(sim, 0, v3(0.3f, 0, AT_Z_M - 5), 0, 15);
    assert_between(yard_run(sim, 1, (CarControls){0}, EVENT_KNOCKED), 1, INFINITY);
    yard_place(sim, 0, v3(0, 0, AT_Z_M - 50), 0, 0);
    yard_run(sim, 8, (CarControls){0}, EVENT_KNOCKED);
    assert_between(moved_m(sim, 0), 2, 60);
    assert_between(prop_of(sim, 0).pose.position.y, 0, 0.06);
    sim_destroy(sim);
}

/* A prop's axes are the world's, so a pole that was set down askew lies across them. */
static void a_pole_that_was_set_askew_lies_flat_on_any_side(void **state) {
    (void)state;
    const float thickness_m = 0.1f;
    Sim *sim = sim_with_prop(model_file_box(thickness_m, thickness_m, 4), 45);
    Vec3 along = v3_from_heading(radians(45));
    for (int side = 0; side < 4; side++) {
        Pose dropped = {v3(0, 1.5f, AT_Z_M), glms_quatv((float)side * PI / 2, along)};
        sim->state.props[0] = (LooseState){.body.pose = dropped, .phase = LOOSE_MOVING};
        yard_run(sim, 1, (CarControls){0}, EVENT_KNOCKED);
        Pose pose = prop_of(sim, 0).pose;
        assert_near(pose.position.y, thickness_m / 2, 0.03);
        assert_near(fabsf(glms_quat_dot(pose.rotation, dropped.rotation)), 1, 0.01);
    }
    sim_destroy(sim);
}

static void a_prop_that_its_neighbour_wakes_stays_in_the_physics(void **state) {
    (void)state;
    Sim *sim = sim_with_wall(2, 1, 5);
    sim->state.props[0].phase = LOOSE_MOVING;
    sim->state.props[1].phase = LOOSE_WAITING;
    const int tick = 1; /* at which the second looks about */
    int count = loose_props_move(&sim->loose, sim->state.props, tick, sim->moves, 0);
    assert_int_equal(sim->state.props[1].phase, LOOSE_MOVING);
    assert_int_equal(count, 2);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_light_prop_flies_and_barely_slows_the_car),
        cmocka_unit_test(a_heavy_prop_takes_its_share_of_the_momentum),
        cmocka_unit_test(props_that_are_missed_do_not_stir),
        cmocka_unit_test(a_stack_comes_down_and_to_rest),
        cmocka_unit_test(a_scattering_is_the_same_after_a_rewind_into_another_world),
        cmocka_unit_test(impossible_loose_props_are_refused),
        cmocka_unit_test(a_sheet_with_no_thickness_is_knocked_flat),
        cmocka_unit_test(a_pole_that_was_set_askew_lies_flat_on_any_side),
        cmocka_unit_test(a_prop_that_its_neighbour_wakes_stays_in_the_physics),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
