/* With no devices the AI drives the players' cars, and the timekeeper takes it for the players. */

#include "career/careers.h"

#include "career/timekeeper.h"
#include "support/tracks.h"

#include <string.h>

#define MOST_TICKS (120 * TICKS_PER_SECOND)

typedef struct {
    Career *career;
    Session *session;
    Timekeeper keeper;
    RaceFrame frame;
    CarFrame path[MOST_TICKS]; /* of the first car */
    int ticks;
} Trial;

static RaceContent *content;
static Trial trial;

static int load_content(void **state) {
    (void)state;
    RaceContentDesc desc = {.track = track_file_square(), .car = "jackal"};
    Error error;
    content = race_content_load(test_arena(), &desc, &error);
    assert_succeeds(content != NULL, &error);
    return 0;
}

static SessionDesc solo(int laps, Difficulty difficulty) {
    return (SessionDesc){
        content,      .mode = MODE_TIME_TRIAL,         .difficulty = difficulty, .laps = laps,
        .players = 1, .line_up.players[0].name = "Zoë"};
}

static void begin(const char *folder, SessionDesc desc, GhostChoice choice) {
    trial.career = careers_open(folder);
    trial.session = session_create(test_arena(), &desc);
    trial.ticks = 0;
    sim_describe(trial.session->sim, &trial.frame);
    Error error;
    assert_succeeds(timekeeper_open(&trial.keeper, trial.career, trial.session, choice, &error),
                    &error);
}

static void tick(void) {
    session_tick(trial.session, NULL);
    sim_describe(trial.session->sim, &trial.frame);
    assert_true(trial.ticks < MOST_TICKS);
    trial.path[trial.ticks++] = trial.frame.cars[0];
    timekeeper_tick(&trial.keeper, &trial.frame);
    Error error;
    assert_succeeds(timekeeper_judge(&trial.keeper, &error), &error);
}

static void drive_for(float seconds) {
    for (int i = 0; i < (int)(seconds * TICKS_PER_SECOND); i++) {
        tick();
    }
}

static void drive_to_lap(int laps_done) {
    do {
        tick();
    } while (trial.frame.cars[0].laps_done < laps_done);
}

static void end(void) {
    Error error;
    assert_succeeds(timekeeper_close(&trial.keeper, &error), &error);
    session_destroy(trial.session);
    career_close(trial.career);
}

static const TimedPlayer *const FIRST = &trial.keeper.players[0];

static void the_best_lap_is_kept_and_its_ghost_drives_where_the_car_did(void **state) {
    (void)state;
    begin("best", solo(2, DIFFICULTY_HARD), GHOST_OWN);
    assert_int_equal(timekeeper_ghost(&trial.keeper, 0, 0)->count, 0);
    drive_to_lap(1);
    assert_int_equal(FIRST->set_on_lap, 1);
    assert_true(ghost_starts_standing(timekeeper_ghost(&trial.keeper, 0, 1)));
    int first_tick = trial.ticks;
    drive_to_lap(2);
    int last_tick = trial.ticks - 1;
    float lap_s = trial.frame.cars[0].last_lap_s;
    float lap_m = trial.frame.lap_m;
    assert_int_equal(FIRST->set_on_lap, 2);
    end();

    begin("best", solo(1, DIFFICULTY_EASY), GHOST_OWN);
    const LapRecord *record = &FIRST->record;
    assert_true(record->lap_s == lap_s && record->splits_s.values[LAP_SPLITS - 1] == lap_s);
    assert_string_equal(record->driver, "Zoë");
    const Ghost *ghost = timekeeper_ghost(&trial.keeper, 0, 0);
    int splits_seen = 0;
    float worst_m = 0;
    for (const CarFrame *car = trial.path + first_tick; car < trial.path + last_tick; car++) {
        CarFrame shown;
        if (ghost_frame(ghost, car->lap_s, &shown) > 0) {
            worst_m = greater(worst_m, v3_distance(shown.pose.position, car->pose.position));
            assert_near(fabsf(glms_quat_dot(shown.pose.rotation, car->pose.rotation)), 1, 1e-4);
            assert_near(shown.wheels[WHEEL_RL].travel_m, car->wheels[WHEEL_RL].travel_m, 0.02);
        }
        if (car->progress_m / lap_m - 1 >= (float)(splits_seen + 1) / LAP_SPLITS) {
            assert_between(car->lap_s - record->splits_s.values[splits_seen++], 0, TICK_S * 1.01);
        }
    }
    print_message("the ghost strays by %.1f mm at most\n", worst_m * 1000);
    assert_between(worst_m, 1e-6, 0.005);
    assert_int_equal(splits_seen, LAP_SPLITS - 1);

    drive_to_lap(1);
    assert_true(FIRST->set_on_lap == 0 && record->lap_s == lap_s && ghost->lap_s == lap_s);
    end();
}

static void a_rewound_lap_sets_nothing_but_the_next_does(void **state) {
    (void)state;
    static SessionState past;
    begin("rewound", solo(3, DIFFICULTY_HARD), GHOST_OWN);
    drive_for(8);
    session_save(trial.session, &past);
    tick();
    session_restore(trial.session, &past);
    drive_to_lap(1);
    assert_true(FIRST->record.lap_s == 0 && FIRST->own.ghost.count == 0);

    /* Going back over the line must not let a lap be finished a second time. */
    while (trial.frame.cars[0].progress_m < 1.9f * trial.frame.lap_m) {
        tick();
    }
    session_save(trial.session, &past);
    drive_to_lap(2);
    assert_int_equal(FIRST->set_on_lap, 2);
    records_free(&trial.career->records);
    session_restore(trial.session, &past);
    drive_to_lap(2);
    assert_int_equal(trial.career->records.count, 0);
    end();
}

static void an_autopilot_and_a_script_set_nothing(void **state) {
    (void)state;
    InputScript script;
    Error error;
    const char *path = scratch_file("go.csv", "time,steer,throttle,brake,handbrake\n0,0,0,0,0\n");
    assert_succeeds(script_load(test_arena(), path, &script, &error), &error);
    for (int scripted = 0; scripted < 2; scripted++) {
        SessionDesc desc = solo(1, DIFFICULTY_PRO);
        desc.autopilot = !scripted;
        begin("nobody", desc, GHOST_OWN);
        do {
            /* The AI drives, since a script that gets round would break with any retuning. */
            trial.session->desc.script = NULL;
            session_tick(trial.session, NULL);
            sim_describe(trial.session->sim, &trial.frame);
            trial.session->desc.script = scripted ? &script : NULL;
            timekeeper_tick(&trial.keeper, &trial.frame);
        } while (!trial.frame.cars[0].finished);
        assert_succeeds(timekeeper_judge(&trial.keeper, &error), &error);
        end();
        assert_false(file_exists(scratch_path("nobody")));
    }
}

static void after_a_change_the_record_and_ghost_are_labelled_and_then_give_way(void **state) {
    (void)state;
    begin("changed", solo(1, DIFFICULTY_PRO), GHOST_OWN);
    drive_to_lap(1);
    float old_s = FIRST->record.lap_s;
    LapKey from_files = lap_key_of(content->track_path, false, content->cars[0].path);
    assert_memory_equal(&from_files, &FIRST->key, sizeof from_files);
    end();

    content->track_hash++;
    begin("changed", solo(3, DIFFICULTY_EASY), GHOST_OWN);
    assert_true(FIRST->record.lap_s == old_s);
    assert_string_equal(lap_key_mismatch(&FIRST->record.key, &FIRST->key), "track has changed");
    assert_string_equal(lap_key_mismatch(&FIRST->own.lap.key, &FIRST->key), "track has changed");
    drive_to_lap(1);
    assert_true(FIRST->record.lap_s > old_s && FIRST->own.ghost.lap_s == FIRST->record.lap_s);
    assert_null(lap_key_mismatch(&FIRST->record.key, &FIRST->key));

    drive_for(2);
    content->cars[0].hash++;
    timekeeper_reload(&trial.keeper, trial.keeper.session);
    drive_to_lap(3);
    assert_string_equal(lap_key_mismatch(&FIRST->record.key, &FIRST->key), "car has changed");
    end();

    content->track_hash--;
    content->cars[0].hash--;
    begin("changed", solo(1, DIFFICULTY_EASY), GHOST_OWN);
    assert_true(FIRST->record.lap_s == old_s);
    end();
}

static void in_splitscreen_the_quicker_player_holds_the_record_for_both(void **state) {
    (void)state;
    SessionDesc desc = solo(1, DIFFICULTY_MEDIUM);
    desc.players = 2;
    begin("two", desc, GHOST_OWN);
    while (!session_finished(trial.session, 2)) {
        tick();
    }
    int winner = trial.frame.cars[1].position == 1;
    for (int i = 0; i < 2; i++) {
        const TimedPlayer *player = &trial.keeper.players[i];
        assert_string_equal(player->record.driver, trial.session->entrants[winner].name);
        assert_int_equal(player->set_on_lap, i == winner);
        assert_true(timekeeper_ghost(&trial.keeper, i, 0)->lap_s ==
                    trial.frame.cars[winner].total_s);
    }
    end();
}

static void a_lap_that_cannot_be_saved_is_reported_and_still_counts(void **state) {
    (void)state;
    SessionDesc race = solo(1, DIFFICULTY_PRO);
    race.mode = MODE_RACE;
    begin("blocked", race, GHOST_OWN);
    assert_null(timekeeper_ghost(&trial.keeper, 0, 0));
    scratch_file("blocked/" RECORDS_FILE, "{\"version\": 2}");
    drive_to_lap(1);
    assert_int_equal(trial.career->records.count, 1);
    Error error;
    assert_false(timekeeper_close(&trial.keeper, &error));
    assert_contains(error.message, "records.json: was saved by a newer Roost");
    end();
}

static void the_pro_starts_beside_the_player_and_beats_a_hard_driver(void **state) {
    (void)state;
    begin("pro", solo(2, DIFFICULTY_HARD), GHOST_PRO);
    const Ghost *standing = timekeeper_ghost(&trial.keeper, 0, 0);
    const Ghost *flying = timekeeper_ghost(&trial.keeper, 0, 1);
    CarFrame shown;
    assert_true(ghost_frame(standing, 0, &shown) == 1);
    assert_near(v3_distance(shown.pose.position, trial.frame.cars[0].pose.position), 0, 0.2);
    assert_true(ghost_frame(flying, 0, &shown) == 0 && ghost_frame(flying, 1, &shown) == 1);
    assert_true(ghost_frame(flying, flying->lap_s, &shown) == 0);

    drive_to_lap(2);
    float hard_s = trial.frame.cars[0].best_lap_s;
    assert_between(flying->lap_s, 0.85 * hard_s, hard_s);
    assert_true(standing->lap_s > flying->lap_s);
    end();
}

static void a_ghost_that_was_reset_jumps_and_does_not_glide(void **state) {
    (void)state;
    GhostSample samples[40];
    for (int i = 0; i < COUNT_OF(samples); i++) {
        float resets = i >= 20;
        samples[i] =
            (GhostSample){{v3(100 * resets, 0, (float)i), glms_quat_identity()}, .resets = resets};
    }
    Ghost ghost = {samples, .count = COUNT_OF(samples)};
    for (int tick = 0; tick < COUNT_OF(samples) * GHOST_SAMPLE_TICKS; tick++) {
        CarFrame car;
        ghost_frame(&ghost, (float)tick * TICK_S, &car);
        assert_near(car.pose.position.x, 100.0 * car.resets, 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_lap_is_kept_and_its_ghost_drives_where_the_car_did),
        cmocka_unit_test(a_rewound_lap_sets_nothing_but_the_next_does),
        cmocka_unit_test(an_autopilot_and_a_script_set_nothing),
        cmocka_unit_test(after_a_change_the_record_and_ghost_are_labelled_and_then_give_way),
        cmocka_unit_test(in_splitscreen_the_quicker_player_holds_the_record_for_both),
        cmocka_unit_test(a_lap_that_cannot_be_saved_is_reported_and_still_counts),
        cmocka_unit_test(the_pro_starts_beside_the_player_and_beats_a_hard_driver),
        cmocka_unit_test(a_ghost_that_was_reset_jumps_and_does_not_glide),
    };
    return cmocka_run_group_tests(tests, load_content, NULL);
}
