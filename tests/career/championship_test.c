#include "career/careers.h"

#include "career/championship.h"
#include "session/entry_list.h"
#include "support/key_driver.h"

#include <string.h>

/* A digit for each car's place; 0 is a wreck. */
static void score(Career *career, int cup, int players, const char *places) {
    static RaceFrame frame = {.car_count = CUP_FIELD};
    for (int i = 0; i < CUP_FIELD; i++) {
        frame.cars[i].damage.wrecked = places[i] == '0';
        frame.cars[i].position = places[i] == '0' ? CUP_FIELD : places[i] - '0';
    }
    championship_score(career, cup, players, &frame);
}

static void run_cup(Career *career, int cup, int players, const char *places) {
    championship_end(career, cup, players);
    while (!championship_is_over(career, cup, players)) {
        score(career, cup, players, places);
    }
}

static CupTable table_of(const Career *career, int cup, int players) {
    const CupAttempt *attempt = championship_attempt(career, cup, players);
    assert_non_null(attempt);
    return championship_table(&career->cups, attempt, attempt->race_count);
}

static int count_paints(const Career *career) {
    int count = 0;
    for (int i = 0; i < career->cups.paint_count; i++) {
        count += career_has_paint(career, &career->cups.paints[i]);
    }
    return count;
}

static void the_games_cups_rise_in_difficulty_and_need_only_what_it_has(void **state) {
    (void)state;
    Career *career = careers_open("shipped");
    const Cups *cups = &career->cups;
    assert_int_equal(cups->count, 3);
    Difficulty last = DIFFICULTY_EASY;
    for (const Cup *cup = cups->cups; cup < cups->cups + cups->count; cup++) {
        assert_between(cup->race_count, 4, CUP_MOST_RACES);
        assert_true(cup->races[cup->race_count - 1].difficulty > last);
        for (const CupRace *race = cup->races; race < cup->races + cup->race_count; race++) {
            const char *path;
            Error error;
            assert_succeeds(
                library_find(test_arena(), &career->library, "track", race->track, &path, &error),
                &error);
            assert_true(race->difficulty >= last);
            last = race->difficulty;
        }
    }
    for (int i = 0; i < cups->rival_car_count; i++) {
        assert_true(career_has_car(career, cups->rival_cars[i]));
    }
    career_close(career);
}

static void points_add_up_and_ties_go_to_wins_and_then_to_the_latest_race(void **state) {
    (void)state;
    Career *career = careers_open("points");
    score(career, 0, 1, "21354670");
    score(career, 0, 1, "23145678");
    const int cars[CUP_FIELD] = {2, 1, 0, 3, 4, 5, 6, 7};
    const int points[CUP_FIELD] = {16, 16, 16, 9, 9, 6, 4, 1};
    CupTable table = table_of(career, 0, 1);
    for (int i = 0; i < CUP_FIELD; i++) {
        assert_int_equal(table.rows[i].car, cars[i]);
        assert_int_equal(table.rows[i].points, points[i]);
    }
    career_close(career);
}

static void a_cup_resumes_at_its_next_race_with_the_same_rivals(void **state) {
    (void)state;
    Career *career = careers_open("resume");
    RacePlan first = championship_plan(career, 1, 3);
    Entrant rival = entry_list_entrant(&first.line_up, 3, CUP_FIELD - 1);
    score(career, 1, 3, "87654321");
    score(career, 1, 3, "87654321");
    careers_restart(career);

    RacePlan plan = championship_plan(career, 1, 3);
    const CupRace *third = &career->cups.cups[1].races[2];
    assert_string_equal(plan.track, third->track);
    assert_true(plan.reverse == third->reverse && plan.own_time && plan.time_h == third->time_h);
    assert_true(plan.players == 3 && plan.ai == CUP_FIELD - 3 && plan.laps == third->laps);
    CupStanding leader = table_of(career, 1, 3).rows[0];
    assert_int_equal(leader.points, 20);
    assert_string_equal(entry_list_entrant(&plan.line_up, 3, leader.car).name, rival.name);
    career_close(career);
}

static void medals_open_the_next_cup_earn_paints_and_are_never_lost(void **state) {
    (void)state;
    Career *career = careers_open("medals");
    int free_paints = count_paints(career);
    assert_between(free_paints, MAX_PLAYERS, career->cups.paint_count - 9);
    run_cup(career, 0, 1, "41235678");
    assert_false(championship_is_open(career, 1));
    assert_int_equal(count_paints(career), free_paints);

    run_cup(career, 0, 2, "82134567");
    careers_restart(career);
    assert_int_equal(championship_medal(career, 0), MEDAL_SILVER);
    assert_true(championship_is_open(career, 1) && !championship_is_open(career, 2));
    assert_int_equal(count_paints(career), free_paints + 2);

    run_cup(career, 0, 1, "31245678");
    assert_int_equal(championship_medal(career, 0), MEDAL_SILVER);
    run_cup(career, 0, 1, "12345678");
    assert_int_equal(championship_attempt(career, 0, 1)->medal_before, MEDAL_SILVER);
    assert_int_equal(count_paints(career), free_paints + 3);
    career_close(career);
}

static void a_lead_is_no_medal_until_the_last_race(void **state) {
    (void)state;
    Career *career = careers_open("early");
    for (int i = 1; i < career->cups.cups[0].race_count; i++) {
        score(career, 0, 1, "12345678");
    }
    assert_int_equal(championship_medal(career, 0), MEDAL_NONE);
    career_close(career);
}

static void friends_do_not_end_a_players_own_attempt(void **state) {
    (void)state;
    Career *career = careers_open("friends");
    for (int players = MAX_PLAYERS; players >= 1; players--) {
        score(career, 0, players, "12345678");
    }
    score(career, 0, 1, "12345678");
    championship_end(career, 0, MAX_PLAYERS);
    careers_restart(career);
    assert_null(championship_attempt(career, 0, MAX_PLAYERS));
    assert_int_equal(championship_attempt(career, 0, 1)->race_count, 2);
    assert_int_equal(championship_attempt(career, 0, 2)->race_count, 1);
    career_close(career);
}

static void a_cup_whose_races_have_changed_starts_again_and_keeps_its_medal(void **state) {
    (void)state;
    Career *career = careers_open("changed");
    run_cup(career, 0, 1, "12345678");
    career->cups.cups[0].races[1].track[0] = 'x';
    assert_null(championship_attempt(career, 0, 1));
    score(career, 0, 1, "87654321");
    assert_int_equal(championship_attempt(career, 0, 1)->race_count, 1);
    assert_int_equal(championship_medal(career, 0), MEDAL_GOLD);
    career_close(career);
}

/* With no `keys`, the player's car is driven as well as the rivals are. Gives the rivals'
 * resets. */
static int drive_next_race(Career *career, int cup, int seed, KeyDriver *keys) {
    Settings settings = settings_defaults();
    RacePlan plan = championship_plan(career, cup, 1);
    RaceContentDesc wanted = race_plan_content(&plan, career->library);
    Arena arena = {0};
    Error error;
    SessionDesc desc = {race_content_load(&arena, &wanted, &error),
                        &settings,
                        .difficulty = plan.difficulty,
                        .damage = keys ? settings.race.damage : DAMAGE_FULL,
                        .laps = plan.laps,
                        .seed = seed,
                        .players = 1,
                        .ai = plan.ai,
                        .line_up = plan.line_up};
    assert_succeeds(desc.content != NULL, &error);
    Session *session = session_create(&arena, &desc);
    while (!session_finished(session, CUP_FIELD)) {
        if (keys) {
            key_driver_tick(keys, session);
        } else {
            session_tick(session, NULL);
        }
        assert_true(sim_time_s(session->sim) < 600);
    }
    static RaceFrame frame;
    sim_describe(session->sim, &frame);
    championship_score(career, cup, 1, &frame);
    int resets = 0;
    float quickest_s = INFINITY;
    float slowest_s = 0;
    for (int i = 1; i < CUP_FIELD; i++) {
        resets += frame.cars[i].resets;
        quickest_s = lesser(quickest_s, frame.cars[i].total_s);
        slowest_s = greater(slowest_s, frame.cars[i].total_s);
    }
    print_message("%-12s rivals %3.0f to %3.0f s, %d resets; player %3.0f s, place %d, %d resets\n",
                  plan.track, quickest_s, slowest_s, resets, frame.cars[0].total_s,
                  frame.cars[0].position, frame.cars[0].resets);
    session_destroy(session);
    arena_free(&arena);
    return resets;
}

static void every_race_of_every_cup_can_be_run_and_no_rival_wins_them_all(void **state) {
    (void)state;
    Career *career = careers_open("season");
    for (int cup = 0; cup < career->cups.count; cup++) {
        int race_count = career->cups.cups[cup].race_count;
        for (int race = 0; race < race_count; race++) {
            assert_between(drive_next_race(career, cup, cup * CUP_MOST_RACES + race, NULL), 0,
                           CUP_FIELD / 2.0);
        }
        CupTable table = table_of(career, cup, 1);
        LineUp line_up = championship_line_up(career, 1);
        for (const CupStanding *row = table.rows; row < table.rows + CUP_FIELD; row++) {
            print_message("  %2d %s, %s\n", row->points,
                          entry_list_entrant(&line_up, 1, row->car).name,
                          entry_list_car(&line_up, 1, row->car));
        }
        assert_true(table.rows[0].points < race_count * championship_points(&career->cups, 1));
    }
    career_close(career);
}

static void a_clumsy_driver_on_keys_takes_a_medal_in_the_first_cup(void **state) {
    (void)state;
    Career *career = careers_open("beginner");
    for (int race = 0; race < career->cups.cups[0].race_count; race++) {
        KeyDriver keys = {.late_ticks = 30,
                          .tap_ticks = 12,
                          .daring = 0.72f,
                          .misjudgement = 0.15f,
                          .wander_m = 2,
                          .random = random_seeded(1, (uint64_t)race)};
        assert_between(drive_next_race(career, 0, race, &keys), 0, 1);
    }
    CupTable table = table_of(career, 0, 1);
    int row = championship_best_row(&table, 1);
    print_message("place %d in the cup, with %d points\n", row + 1, table.rows[row].points);
    assert_true(championship_medal(career, 0) > MEDAL_NONE);
    career_close(career);
}

#define CARS "\"rival_cars\": [\"jackal\"], "
#define CUP "{\"name\": \"A\", \"races\": [{\"track\": \"gorge\"}]}"

static void a_wrong_cups_file_is_refused_by_its_field(void **state) {
    (void)state;
    const char *cases[][2] = {
        {CARS "\"cups\": [{\"name\": \"\"}]", "cups[0].name is missing or empty"},
        {CARS "\"cups\": []", "cups must be a list of 1 to 6"},
        {CARS "\"cups\": [{\"name\": \"A\"}]", "cups[0].races must be a list"},
        {CARS "\"cups\": [{\"name\": \"A\", \"races\": [{}]}]",
         "cups[0].races[0].track is missing"},
        {CARS "\"cups\": [" CUP ", " CUP "]", "two cups are named \"A\""},
        {CARS "\"paints\": [{\"name\": \"P\", \"colour\": \"red\"}]", "paints[0].colour must be"},
        {"\"rival_cars\": [1], \"cups\": [" CUP "]", "rival_cars must be a list"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *text = arena_printf(test_arena(), "{\"version\": 1, %s}", cases[i][0]);
        static Cups cups;
        Error error;
        assert_false(cups_load(scratch_file("cups.json", text), &cups, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--full") == 0) {
        const struct CMUnitTest season[] = {
            cmocka_unit_test(a_clumsy_driver_on_keys_takes_a_medal_in_the_first_cup),
            cmocka_unit_test(every_race_of_every_cup_can_be_run_and_no_rival_wins_them_all)};
        cmocka_set_test_filter(argv[2]);
        return cmocka_run_group_tests(season, NULL, NULL);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_games_cups_rise_in_difficulty_and_need_only_what_it_has),
        cmocka_unit_test(points_add_up_and_ties_go_to_wins_and_then_to_the_latest_race),
        cmocka_unit_test(a_cup_resumes_at_its_next_race_with_the_same_rivals),
        cmocka_unit_test(medals_open_the_next_cup_earn_paints_and_are_never_lost),
        cmocka_unit_test(a_lead_is_no_medal_until_the_last_race),
        cmocka_unit_test(friends_do_not_end_a_players_own_attempt),
        cmocka_unit_test(a_cup_whose_races_have_changed_starts_again_and_keeps_its_medal),
        cmocka_unit_test(a_wrong_cups_file_is_refused_by_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
