#include "career/careers.h"

#include "career/address_book.h"
#include "career/championship.h"
#include "career/ghost_file.h"
#include "core/json.h"
#include "core/problems.h"

#include <string.h>

static const char *const SAMPLES[] = {PROFILE_FILE, PROGRESS_FILE, RECORDS_FILE,
                                      "ghosts/gorge.reverse.jackal.json", ADDRESS_BOOK_FILE};

static const LapKey KEY = {"gorge", "jackal", true, "00000000000000aa", "00000000000000bb"};

static char *read_text(const char *path) {
    char *text;
    Error error;
    assert_succeeds(file_read_text(test_arena(), path, &text, &error), &error);
    return text;
}

static char *sample(const char *name) {
    return read_text(asset_path(arena_printf(test_arena(), "../tests/career/version_1/%s", name)));
}

static const char *put(const char *folder, const char *name, const char *text) {
    return scratch_file(arena_printf(test_arena(), "%s/%s", folder, name), text);
}

static void put_samples(const char *folder) {
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        put(folder, SAMPLES[i], sample(SAMPLES[i]));
    }
}

static SavedGhost room_for_a_ghost(void) {
    return (SavedGhost){.ghost.samples =
                            ARENA_ARRAY(test_arena(), GhostSample, GHOST_MOST_SAMPLES)};
}

static void check_profile(const Career *career) {
    const RaceChoices *race = &career->profile.race;
    assert_true(race->mode == MODE_TIME_TRIAL && race->reverse && race->time_h == 6.5f);
    assert_true(race->laps == 5 && race->rivals == 11 && race->difficulty == DIFFICULTY_HARD);
    assert_true(race->ghost == GHOST_PRO && career->profile.hints_seen);
    assert_string_equal(race->track, "docks");

    PlayerPlan first = career_player(career, 0);
    assert_string_equal(first.name, "Zoë");
    assert_string_equal(first.car, "jackal");
    assert_true(first.setup.springs == -0.5f && first.setup.gearing == 0.2f);
    assert_true(first.painted && first.paint.x == 1);

    /* Its car is not installed, and its paint needs gold. */
    PlayerPlan second = career_player(career, 1);
    assert_string_equal(second.name, "007");
    assert_null(second.car);
    assert_false(second.painted);
}

static void check_samples(const Career *career) {
    check_profile(career);
    const LapRecord *record = records_find(&career->records, &KEY);
    assert_true(record && record->lap_s == 81.25f && record->splits_s.values[2] == 60.75f);
    assert_null(lap_key_mismatch(&record->key, &KEY));

    assert_int_equal(championship_medal(career, 0), MEDAL_SILVER);
    const CupAttempt *attempt = &cup_progress_of(&career->progress, "Canyon Cup")->attempts[0];
    assert_true(attempt->players == 2 && attempt->race_count == 1);
    assert_true(attempt->results[0].places.values[0] == 3);

    SavedGhost saved = room_for_a_ghost();
    Error error;
    assert_succeeds(
        ghost_file_load(ghost_file_path(test_arena(), career->folder, &KEY), &saved, &error),
        &error);
    CarFrame car;
    ghost_frame(&saved.ghost, 0.005f + 1.0f / 30, &car);
    assert_near(v3_distance(car.pose.position, v3(-270, 25.01f, 41)), 0, 1e-3);
    assert_near(axes_of(car.pose.rotation).forward.x, 1, 1e-4);
    assert_near(car.wheels[WHEEL_FR].steer_rad, 0.15, 1e-4);
    assert_near(car.wheels[WHEEL_RL].travel_m, 0.031, 1e-4);
    assert_near(car.wheels[WHEEL_RL].turn_rad, 2.22, 1e-3);
}

/* `now` may have more members and items than `then`. */
static void assert_nothing_lost(const cJSON *then, const cJSON *now) {
    assert_true(then->child ? now != NULL : cJSON_Compare(then, now, true));
    int index = 0;
    for (const cJSON *item = then->child; item; item = item->next, index++) {
        assert_nothing_lost(item, item->string ? cJSON_GetObjectItemCaseSensitive(now, item->string)
                                               : cJSON_GetArrayItem(now, index));
    }
}

static void assert_saved_again_whole(const char *name) {
    const char *saved = read_text(scratch_path(arena_printf(test_arena(), "old/%s", name)));
    assert_string_not_equal(saved, sample(name));
    cJSON *then = cJSON_Parse(sample(name));
    cJSON *now = cJSON_Parse(saved);
    cJSON_DeleteItemFromObject(then, "version");
    assert_nothing_lost(then, now);
    cJSON_Delete(then);
    cJSON_Delete(now);
}

static void version_1_of_each_file_opens_and_can_be_saved_again(void **state) {
    (void)state;
    put_samples("old");
    Career *career = careers_open("old");
    check_samples(career);

    SavedGhost saved = room_for_a_ghost();
    const char *ghost = ghost_file_path(test_arena(), career->folder, &KEY);
    const char *records = career_path(career, test_arena(), RECORDS_FILE);
    const char *favourites = career_path(career, test_arena(), ADDRESS_BOOK_FILE);
    static AddressBook book;
    Error error;
    assert_succeeds(address_book_load(favourites, &book, &error) &&
                        address_book_save(favourites, &book, &error) &&
                        ghost_file_load(ghost, &saved, &error) &&
                        ghost_file_save(ghost, &saved, &error) &&
                        records_save(records, &career->records, &error),
                    &error);
    career->profile_unsaved = career->progress_unsaved = true;
    careers_restart(career);
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        assert_saved_again_whole(SAMPLES[i]);
    }
    check_samples(career);
    career_close(career);
}

static void version_1_of_the_cups_opens_whole(void **state) {
    (void)state;
    static Cups cups;
    Problems warnings = {0};
    Error error;
    problems_gather(&warnings);
    bool loaded = cups_load(put("mod", CUPS_FILE, sample(CUPS_FILE)), &cups, &error);
    problems_gather(NULL);
    assert_succeeds(loaded, &error);
    assert_null(warnings.first);

    const CupRace *race = &cups.cups[0].races[1];
    assert_true(cups.count == 1 && cups.cups[0].race_count == 2 && cups.rival_car_count == 2);
    assert_true(race->reverse && race->time_h == 6.5f && race->laps == 2);
    assert_true(race->difficulty == DIFFICULTY_PRO && race->handicap == 0.25f);
    assert_int_equal(championship_points(&cups, 2), 6);
    assert_true(cups.paint_count == 2 && cups.paints[1].medal == MEDAL_GOLD);
    assert_true(cups.paints[0].medal == MEDAL_NONE && cups.paints[0].colour.x == 1);
}

static void a_ghost_with_no_splits_is_refused(void **state) {
    (void)state;
    const char *text = "{\"version\": 1, \"count\": 2, \"lap\": {\"lap_s\": 1}}";
    SavedGhost saved = room_for_a_ghost();
    Error error;
    assert_false(ghost_file_load(put("bare", "ghost.json", text), &saved, &error));
    assert_contains(error.message, "lap.splits_s");
}

static void a_damaged_file_costs_only_itself(void **state) {
    (void)state;
    put_samples("hurt");
    put("hurt", RECORDS_FILE, "{\"version\": 1, \"records\": [{\"track\": \"gorge\"}]}");
    Career *career = ARENA_NEW(test_arena(), Career);
    Error error;
    assert_false(career_open(career, scratch_path("hurt"), (Library){0}, &error));
    assert_contains(error.message, "records.json.damaged");
    assert_contains(error.message, "records[0].car is missing");
    assert_int_equal(career->records.count, 0);
    check_profile(career);
    careers_restart(career);
    career_close(career);
}

static void newer_files_are_all_named_and_none_is_overwritten(void **state) {
    (void)state;
    const char *newer = "{\"version\": 2}";
    const char *paths[] = {put("new", PROFILE_FILE, newer), put("new", PROGRESS_FILE, newer)};
    Career *career = ARENA_NEW(test_arena(), Career);
    Error error;
    assert_false(career_open(career, scratch_path("new"), (Library){0}, &error));
    career->profile.race.laps++;
    championship_end(career, 0, 1);
    Error refusal;
    assert_false(career_keep(career, INFINITY, &refusal));
    for (int i = 0; i < COUNT_OF(paths); i++) {
        assert_contains(error.message, paths[i]);
        assert_contains(refusal.message, paths[i]);
        assert_string_equal(read_text(paths[i]), newer);
    }
    assert_succeeds(career_keep(career, INFINITY, &error), &error);
    career_close(career);
}

/* Every digit in turn becomes a nine, a minus or a quote. Whatever loads must be fit for use. */
static void no_slip_in_a_file_is_taken_for_something_impossible(void **state) {
    (void)state;
    SavedGhost saved = room_for_a_ghost();
    int refused = 0;
    int tried = 0;
    for (int file = 1; file < COUNT_OF(SAMPLES); file += 2) {
        char *text = sample(SAMPLES[file]);
        for (char *digit = text; (digit = strpbrk(digit, "0123456789")); digit++) {
            char was = *digit;
            *digit = "9-\""[tried++ % 3];
            const char *folder = arena_printf(test_arena(), "slip%d", tried);
            const char *path = put(folder, SAMPLES[file], text);
            *digit = was;

            static Career career;
            Error error;
            refused += !career_open(&career, scratch_path(folder), (Library){0}, &error) ||
                       (strstr(path, "ghosts") && !ghost_file_load(path, &saved, &error));
            const CupAttempt *attempt = championship_attempt(&career, 1, 2);
            if (attempt) {
                CupTable table = championship_table(&career.cups, attempt, attempt->race_count);
                assert_between(table.rows[0].points, 1, 10);
            }
            CarFrame car;
            assert_between(ghost_frame(&saved.ghost, 0.03f, &car), 0, 1);
            assert_true(isfinite(v3_length(car.pose.position) + car.pose.rotation.w));
            career_close(&career);
        }
    }
    assert_between(refused, 1, tried - 1);
}

static void the_profile_is_saved_once_it_is_left_alone(void **state) {
    (void)state;
    Career *career = careers_open("typing");
    const char *path = career_path(career, test_arena(), PROFILE_FILE);
    Error error;
    assert_succeeds(career_keep(career, INFINITY, &error), &error);
    for (int i = 0; i < 10; i++) {
        career->profile.players[3].name[i] = 'a';
        assert_succeeds(career_keep(career, 0.3f, &error), &error);
    }
    assert_false(file_exists(path));
    assert_succeeds(career_keep(career, 1, &error), &error);
    assert_contains(read_text(path), "aaaaaaaaaa");
    career_close(career);
}

static void records_are_apart_by_track_direction_car_and_content(void **state) {
    (void)state;
    LapRecord laps[5];
    for (int i = 0; i < COUNT_OF(laps); i++) {
        laps[i] = (LapRecord){KEY, .lap_s = 60.0f + (float)i};
    }
    laps[1].key.reverse = false;
    laps[2].key.track[0] = laps[3].key.car[0] = laps[4].key.car_hash[0] = 'x';
    Records records = {0};
    for (int i = 0; i < COUNT_OF(laps); i++) {
        assert_true(records_offer(&records, &laps[i]));
        assert_false(records_offer(&records, &laps[i]));
    }
    laps[0].lap_s = 59;
    assert_true(records_offer(&records, &laps[0]));
    assert_int_equal(records.count, COUNT_OF(laps));
    for (int i = 0; i < COUNT_OF(laps); i++) {
        assert_true(records_find(&records, &laps[i].key)->lap_s == laps[i].lap_s);
    }
    records_free(&records);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_of_each_file_opens_and_can_be_saved_again),
        cmocka_unit_test(version_1_of_the_cups_opens_whole),
        cmocka_unit_test(a_ghost_with_no_splits_is_refused),
        cmocka_unit_test(a_damaged_file_costs_only_itself),
        cmocka_unit_test(newer_files_are_all_named_and_none_is_overwritten),
        cmocka_unit_test(no_slip_in_a_file_is_taken_for_something_impossible),
        cmocka_unit_test(the_profile_is_saved_once_it_is_left_alone),
        cmocka_unit_test(records_are_apart_by_track_direction_car_and_content),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
