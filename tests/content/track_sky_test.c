#include "content/track/parts.h"
#include "support/testing.h"

static bool read_sky(const char *text, Track *track, Error *error) {
    TrackReader reader = {
        .arena = test_arena(), .path = scratch_path("track.json"), .track = track};
    cJSON *sky = text ? cJSON_Parse(text) : NULL;
    bool read = track_read_sky(&reader, sky, error);
    cJSON_Delete(sky);
    return read;
}

static void a_track_that_says_nothing_has_a_fair_day(void **state) {
    (void)state;
    Track track = {0};
    Error error;
    assert_succeeds(read_sky(NULL, &track, &error), &error);
    assert_near(track.sky.haze, 1, 0);
    assert_between(track.sky.clouds, 0.1, 0.6);
    assert_null(track.sky.dome_path);
}

static void a_dome_is_found_beside_the_track(void **state) {
    (void)state;
    const char *path = scratch_file("dawn.hdr", "");
    Track track = {0};
    Error error;
    assert_succeeds(read_sky("{\"hdr\": \"dawn.hdr\", \"hdr_turn_deg\": -30}", &track, &error),
                    &error);
    assert_string_equal(track.sky.dome_path, path);
    assert_near(track.sky.dome_turn_deg, -30, 0);
}

static void mistakes_are_named(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"{\"hdr\": \"dusk.hdr\"}", "dusk.hdr is missing"},
        {"{\"clouds\": 40}", "sky.clouds"},
        {"\"dusk.hdr\"", "sky"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Track track = {0};
        Error error;
        assert_false(read_sky(CASES[i][0], &track, &error));
        assert_contains(error.message, "track.json");
        assert_contains(error.message, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_that_says_nothing_has_a_fair_day),
        cmocka_unit_test(a_dome_is_found_beside_the_track),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
