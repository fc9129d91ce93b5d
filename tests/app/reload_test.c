#include "app/live_race.h"
#include "app/replay_files.h"
#include "support/heap_use.h"
#include "support/kit_car.h"
#include "support/testing.h"
#include "support/tracks.h"

#include <stdlib.h>

#define PLAYER (&live.run.current.cars[0])

static const char *save_car(const char *keys) {
    return scratch_file(
        "buggy/car.json",
        arena_printf(test_arena(), "{\"version\": 1, \"model\": \"m.obj\", %s", keys));
}

static const char *save_model(const char *name, KitShape shape) {
    return kit_car_write(
        name, &(KitCar){shape, .tyres = {"wheel_FL", "wheel_FR", "wheel_RL", "wheel_RR"}});
}

/* A loop through the corners of a square, whose side at the start line lies at `x_m`. */
static const char *save_track(int x_m, int y_m, const char *more) {
    return scratch_file(
        "loop/track.json",
        arena_printf(test_arena(),
                     "{\"version\": 1, \"road\": {\"points\": [{\"at\": [%d, %d, 0]}, "
                     "{\"at\": [%d, %d, 70]}, {\"at\": [70, %d, 70]}, {\"at\": [70, %d, 0]}]}%s}",
                     x_m, y_m, x_m, y_m, y_m, y_m, more));
}

static void drive(int seconds) {
    run_ticks(&live.run, seconds * TICKS_PER_SECOND, NULL, NULL);
}

static int start_on_the_runway(void **state) {
    (void)state;
    save_model("buggy/m.obj", KIT_HATCHBACK);
    live_open((const char *[]){"--car", save_car("\"mass_kg\": 1400}"), "--track",
                               track_file_runway("dirt", ""), "--mode", "free-roam", NULL},
              false);
    drive(20);
    return 0;
}

static int start_on_the_loop(void **state) {
    (void)state;
    save_model("buggy/m.obj", KIT_HATCHBACK);
    live_open((const char *[]){"--car", save_car("\"mass_kg\": 1400}"), "--track",
                               save_track(0, 0, ""), "--ai", "1", "--laps", "2", NULL},
              false);
    run_keep_past(&live.run);
    drive(COUNTDOWN_S + 3);
    return 0;
}

static float load_on_the_tyres_kg(void) {
    float load_n = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        run_ticks(&live.run, 1, NULL, NULL);
        for (int i = 0; i < WHEEL_COUNT; i++) {
            load_n += PLAYER->wheels[i].load_n / (2 * TICKS_PER_SECOND);
        }
    }
    return load_n / GRAVITY_MPS2;
}

static void a_saved_tuning_is_driven_within_a_second(void **state) {
    (void)state;
    assert_int_equal(live_drive_a_second(), RELOAD_NO_NEWS);
    assert_near(load_on_the_tyres_kg(), 1400, 30);
    assert_true(PLAYER->gear > 3);

    const Session *session = live.run.session;
    save_car("\"mass_kg\": 2000, \"gearbox\": {\"ratios\": [2.5, 1.6, 1]}, \"nmae\": \"\"}");
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    assert_contains(live.reload.message, "Reloaded car.json");
    assert_contains(live.reload.message, "did you mean name?");
    assert_ptr_equal(live.run.session, session);
    assert_near(load_on_the_tyres_kg(), 2000, 40);
    assert_int_equal(PLAYER->gear, 3);
    assert_between(v3_length(PLAYER->velocity_mps), 30, 60);
}

static void a_bad_save_is_named_once_and_the_last_good_car_stays(void **state) {
    (void)state;
    const char *saves[][2] = {
        {"\"mass_kg\": -5}", "mass_kg"},
        {"\"mass_kg\": 2000, \"gearbox\": {\"ratios\": [1, 2]}}", "gearbox.ratios"},
        {"\"mass_kg\": 20", "not valid JSON"},
    };
    for (int i = 0; i < COUNT_OF(saves); i++) {
        save_car(saves[i][0]);
        assert_int_equal(live_drive_a_second(), RELOAD_REFUSED);
        assert_contains(live.reload.message, saves[i][1]);
        assert_int_equal(live_drive_a_second(), RELOAD_NO_NEWS);
        assert_near(load_on_the_tyres_kg(), 1400, 30);
    }
    save_car("\"mass_kg\": 1200}");
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    assert_near(load_on_the_tyres_kg(), 1200, 30);
}

static float wheel_radius_m(void) {
    return live.run.session->sim->vehicles[0].shape->wheel_radius_m;
}

static void a_half_written_model_keeps_the_last_and_a_renamed_one_is_driven(void **state) {
    (void)state;
    const char *path = scratch_file("buggy/m.obj", "o body\nv 0 0 0\nv 1 0");
    assert_int_equal(live_drive_a_second(), RELOAD_REFUSED);
    assert_contains(live.reload.message, "m.obj");
    assert_near(wheel_radius_m(), KIT_HATCHBACK.wheel_radius_m, 0.01);

    CarFrame before = *PLAYER;
    KitShape taller = KIT_HATCHBACK;
    taller.wheel_radius_m += 0.1f;
    assert_int_equal(rename(save_model("buggy/m.tmp", taller), path), 0);
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    assert_near(wheel_radius_m(), taller.wheel_radius_m, 0.01);
    assert_near(PLAYER->pose.position.z - before.pose.position.z, before.velocity_mps.z, 2);
    assert_near(PLAYER->velocity_mps.y, 0, 1);
}

static void a_change_that_came_with_a_refused_one_is_not_lost(void **state) {
    (void)state;
    save_model("buggy/m.obj", KIT_MONSTER_TRUCK);
    save_car("\"mass_kg\": ");
    assert_int_equal(live_drive_a_second(), RELOAD_REFUSED);
    save_car("\"mass_kg\": 4000}");
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    assert_near(wheel_radius_m(), KIT_MONSTER_TRUCK.wheel_radius_m, 0.01);
}

static void finish_with_no_reset(void) {
    for (int second = 0; second < 90 && !session_finished(live.run.session, 2); second++) {
        drive(1);
    }
    for (int i = 0; i < 2; i++) {
        assert_true(live.run.current.cars[i].finished);
        assert_int_equal(live.run.current.cars[i].resets, 0);
    }
}

static void cars_rise_with_a_raised_road_and_race_on(void **state) {
    (void)state;
    CarFrame before = *PLAYER;
    save_track(0, 5, "");
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    assert_near(live.run.current.time_s, 4, 0.1);
    assert_near(PLAYER->pose.position.y, before.pose.position.y + 5, 0.2);
    assert_between(PLAYER->progress_m - before.progress_m, 8, 25);
    finish_with_no_reset();
}

static void cars_follow_a_road_that_has_moved_away_and_keep_their_lap(void **state) {
    (void)state;
    while (PLAYER->laps_done == 0) {
        drive(1);
    }
    float first_lap_s = PLAYER->last_lap_s;
    save_track(-40, 0, "");
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    assert_between(PLAYER->pose.position.x, -60, -30);
    assert_int_equal(PLAYER->laps_done, 1);
    assert_true(PLAYER->last_lap_s == first_lap_s);
    finish_with_no_reset();
}

static void a_rewind_and_the_replay_stop_at_a_changed_track(void **state) {
    (void)state;
    save_model("loop/cone.obj", KIT_TOY);
    save_track(0, 0, ", \"props\": [{\"model\": \"cone.obj\", \"at\": [35, 35], \"mass_kg\": 5}]");
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    drive(2);
    RaceFrame frame;
    run_rewind(&live.run, REWIND_MOST_S, &frame);
    assert_between(frame.time_s, 3, 3.6);
    assert_int_equal(frame.prop_count, 1);
    const ReplayInfo *info = &replay_of_run(test_arena(), &live.run)->info;
    assert_int_equal(info->prop_count, 1);
    assert_between(info->first_tick * TICK_S, 3, 3.6);
}

static void a_file_that_was_looked_for_is_taken_up_when_it_comes(void **state) {
    (void)state;
    const char *path = scratch_file(
        "loop/surfaces.json", "{\"version\": 1, \"surfaces\": [{\"name\": \"dirt\", \"grip\": 0.4, "
                              "\"colour\": \"a.png\", \"relief\": \"b.png\"}]}");
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    const Surfaces *surfaces = live.run.session->sim->track->surfaces;
    assert_near(surfaces->defs[PLAYER->wheels[0].surface].grip, 0.4, 1e-6);
    assert_int_equal(remove(path), 0);
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    surfaces = live.run.session->sim->track->surfaces;
    assert_between(surfaces->defs[PLAYER->wheels[0].surface].grip, 0.6, 2);
}

static void a_half_written_sound_is_refused_until_it_is_whole(void **state) {
    (void)state;
    Bytes ogg = {0};
    Error error;
    const char *path = scratch_path("loop/wind.ogg");
    assert_succeeds(file_read(test_arena(), asset_path("sounds/boom/1.ogg"), &ogg, &error), &error);
    save_track(0, 0, ", \"ambience\": \"wind.ogg\"");
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
    assert_succeeds(file_write(path, ogg.data, ogg.size - 1, &error), &error);
    assert_int_equal(live_drive_a_second(), RELOAD_REFUSED);
    assert_contains(live.reload.message, "wind.ogg");
    save_car("\"mass_kg\": 1500}");
    assert_int_equal(live_drive_a_second(), RELOAD_REFUSED);
    assert_contains(live.reload.message, "wind.ogg");
    assert_succeeds(file_write(path, ogg.data, ogg.size, &error), &error);
    assert_int_equal(live_drive_a_second(), RELOAD_DONE);
}

static double heap_mib(void) {
    return (double)heap_in_use() / (1 << 20);
}

static void reloading_again_and_again_takes_no_more_memory(void **state) {
    (void)state;
    double first_mib = 0;
    for (int i = 0; i < 8; i++) {
        save_track(0, 0, i % 2 ? "" : ",");
        assert_int_equal(live_drive_a_second(), i % 2 ? RELOAD_DONE : RELOAD_REFUSED);
        first_mib = i == 1 ? heap_mib() : first_mib;
    }
    assert_near(heap_mib(), first_mib, 0.25);
}

#define ON(place, test) cmocka_unit_test_setup_teardown(test, start_on_the_##place, live_close)

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    const struct CMUnitTest tests[] = {
        ON(runway, a_saved_tuning_is_driven_within_a_second),
        ON(runway, a_bad_save_is_named_once_and_the_last_good_car_stays),
        ON(runway, a_half_written_model_keeps_the_last_and_a_renamed_one_is_driven),
        ON(loop, a_change_that_came_with_a_refused_one_is_not_lost),
        ON(loop, cars_rise_with_a_raised_road_and_race_on),
        ON(loop, cars_follow_a_road_that_has_moved_away_and_keep_their_lap),
        ON(loop, a_rewind_and_the_replay_stop_at_a_changed_track),
        ON(loop, a_file_that_was_looked_for_is_taken_up_when_it_comes),
        ON(loop, a_half_written_sound_is_refused_until_it_is_whole),
        ON(loop, reloading_again_and_again_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
