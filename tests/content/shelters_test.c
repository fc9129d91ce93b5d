#include "content/track/parts.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(depth_runs_from_the_open_ends_and_stops_at_the_walls),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
