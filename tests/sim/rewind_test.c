#include "core/jobs.h"
#include "core/random.h"
#include "sim/yard.h"

#define CARS 8
#define TICKS 360

static const Track *walled_track(void) {
    const char *props =
        arena_printf(test_arena(), ", \"props\": [{\"model\": \"%s\", \"at\": [2, 150]}]",
                     model_file_box(1, 1.5f, 3));
    return yard_track(track_file_paperclip(props));
}

/* The cars charge at one spot from all sides. */
static void start_pile_up(Sim *sim, Random *random) {
    for (int i = 0; i < CARS; i++) {
        float heading_rad = 2 * PI * (float)i / CARS + random_between(random, -0.1f, 0.1f);
        Vec3 at = v3_add_scaled(v3(0, 0, 150), v3_from_heading(heading_rad), -10);
        yard_place(sim, i, at, heading_rad, random_between(random, 15, 35));
    }
}

/* Gives the number of hits. */
static int drive_on(Sim *sim, Random random, uint64_t hashes[TICKS]) {
    int hits = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        CarControls controls = {.steer = random_between(&random, -1, 1), .throttle = 1};
        hits += yard_run(sim, TICK_S, controls, EVENT_HIT);
        hashes[tick] = sim_hash(sim);
    }
    return hits;
}

static void a_pile_up_replays_bit_for_bit_in_this_world_and_a_fresh_one(void **state) {
    (void)state;
    const Track *track = walled_track();
    Sim *sim = yard_sim(track, MODE_RACE, CARS);
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Random random = random_seeded(seed, 0);
        start_pile_up(sim, &random);
        assert_between(yard_run(sim, 0.45f, (CarControls){.throttle = 1}, EVENT_HIT), 4, INFINITY);

        static SimState saved;
        uint64_t first[TICKS];
        uint64_t again[TICKS];
        sim_save(sim, &saved);
        assert_between(drive_on(sim, random, first), 100, INFINITY);
        assert_int_not_equal(first[0], first[1]);

        sim_restore(sim, &saved);
        drive_on(sim, random, again);
        assert_memory_equal(first, again, sizeof first);

        Sim *fresh = yard_sim(track, MODE_RACE, CARS);
        sim_restore(fresh, &saved);
        drive_on(fresh, random, again);
        assert_memory_equal(first, again, sizeof first);
        assert_memory_equal(&fresh->state, &sim->state, sizeof saved);
        sim_destroy(fresh);
    }
    sim_destroy(sim);
}

typedef struct {
    Sim *sim;
    uint64_t hashes[TICKS];
} World;

static bool drive_world(void *context, int item, Error *error) {
    (void)error;
    World *world = &((World *)context)[item];
    Random random = random_seeded(1, 0);
    start_pile_up(world->sim, &random);
    drive_on(world->sim, random, world->hashes);
    return true;
}

static void pile_ups_on_two_threads_go_as_one_alone_does(void **state) {
    (void)state;
    const Track *track = walled_track();
    World worlds[3];
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        worlds[i].sim = yard_sim(track, MODE_RACE, CARS);
    }
    Error error;
    drive_world(worlds, 2, &error);
    assert_succeeds(jobs_finish(jobs_start(test_arena(), 2, drive_world, worlds), &error), &error);
    for (int i = 0; i < 2; i++) {
        assert_memory_equal(worlds[i].hashes, worlds[2].hashes, sizeof worlds[i].hashes);
    }
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        sim_destroy(worlds[i].sim);
    }
}

static void a_blended_frame_lies_between_its_ticks_unless_the_car_was_reset(void **state) {
    (void)state;
    Sim *sim = yard_sim(walled_track(), MODE_RACE, 1);
    static RaceFrame before, after, blend;
    yard_place(sim, 0, v3(0, 0, 55), 0, 30);
    sim_describe(sim, &before);
    yard_run(sim, TICK_S, (CarControls){0}, EVENT_HIT);
    sim_describe(sim, &after);
    frame_blend(&before, &after, 0.25f, &blend);
    assert_near(blend.cars[0].pose.position.z, 55 + 30 * TICK_S / 4, 0.001);
    assert_near(blend.cars[0].wheels[WHEEL_FL].turn_rad, 30 / 0.45 * TICK_S / 4, 0.005);

    yard_run(sim, TICK_S, (CarControls){.buttons = BUTTON_RESET}, EVENT_HIT);
    sim_describe(sim, &after);
    frame_blend(&before, &after, 0.25f, &blend);
    assert_near(blend.cars[0].pose.position.z, 50, 0.01);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pile_up_replays_bit_for_bit_in_this_world_and_a_fresh_one),
        cmocka_unit_test(pile_ups_on_two_threads_go_as_one_alone_does),
        cmocka_unit_test(a_blended_frame_lies_between_its_ticks_unless_the_car_was_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
