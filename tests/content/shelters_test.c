#include "content/track/parts.h"
#include "core/problems.h"
#include "support/testing.h"

static bool read_shelters(const char *text, Shelters *out, Error *error) {
    Track track = {0};
    TrackReader reader = {
        .arena = test_arena(), .scratch = test_arena(), .path = "track.json", .track = &track};
    cJSON *json = cJSON_Parse(text);
    bool read = track_read_shelters(&reader, json, error);
    cJSON_Delete(json);
    *out = track.shelters;
    return read;
}

static void depth_runs_from_the_open_ends_and_stops_at_the_walls(void **state) {
    (void)state;
    Shelters shelters;
    Error error;
    assert_succeeds(read_shelters("[{\"at\": [100, 50], \"size_m\": [10, 40], \"yaw_deg\": 90}]",
                                  &shelters, &error),
                    &error);
    assert_near(shelters_depth_m(&shelters, v3(100, 7, 50)), 20, 1e-4);
    assert_near(shelters_depth_m(&shelters, v3(83, 0, 54)), 3, 1e-4);
    assert_near(shelters_depth_m(&shelters, v3(121, 0, 50)), 0, 0);
    assert_near(shelters_depth_m(&shelters, v3(100, 0, 56)), 0, 0);
}

static void mistakes_are_named(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"{}", "shelters must be a list"},
        {"[{\"at\": [1, 2, 3], \"size_m\": [5, 5]}]", "shelters[0].at must be [x, z]"},
        {"[{\"at\": [1, 2], \"size_m\": [5]}]", "shelters[0].size_m must be [width, length]"},
        {"[{\"at\": [1, 2], \"size_m\": [5, -5]}]", "shelters[0].size_m"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Shelters shelters;
        Error error;
        assert_false(read_shelters(CASES[i][0], &shelters, &error));
        assert_contains(error.message, "track.json");
        assert_contains(error.message, CASES[i][1]);
    }
}

static void a_load_that_goes_on_leaves_out_only_the_bad_items_of_a_list(void **state) {
    (void)state;
    Track track = {0};
    TrackReader reader = {
        .arena = test_arena(), .scratch = test_arena(), .path = "track.json", .track = &track};
    cJSON *shelters = cJSON_Parse("[{}, {\"at\": [1, 2], \"size_m\": [5, 5]}]");
    cJSON *markings = cJSON_Parse("[{\"points\": []}, {\"points\": [[0, 0], [3, 4]]}]");
    Problems problems = {.forgiving = true};
    Error error;
    problems_gather(&problems);
    bool read = track_read_shelters(&reader, shelters, &error) &&
                track_read_markings(&reader, markings, &error);
    problems_gather(NULL);
    assert_succeeds(read, &error);
    assert_int_equal(track.shelters.count, 1);
    assert_int_equal(track.markings.count, 1);
    assert_near(track.markings.list[0].length_m, 5, 1e-5);
    assert_contains(problems.first->next->message, "markings[0].points");
    arena_free(&problems.arena);
    cJSON_Delete(shelters);
    cJSON_Delete(markings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(depth_runs_from_the_open_ends_and_stops_at_the_walls),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(a_load_that_goes_on_leaves_out_only_the_bad_items_of_a_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
