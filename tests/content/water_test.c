#include "content/track/parts.h"
#include "support/testing.h"

/* The road is one sample, at the origin. */
static bool read_water(const char *text, Water *out, Error *error) {
    static Surfaces surfaces = {.defs = {{.name = "dirt"}, {.name = "water"}}, .count = 2};
    static RoadSample sample;
    Track track = {.surfaces = &surfaces, .road = {.samples = &sample, .count = 1}};
    TrackReader reader = {.scratch = test_arena(), .path = "track.json", .track = &track};
    cJSON *json = cJSON_Parse(text);
    bool read = track_read_water(&reader, json, error);
    cJSON_Delete(json);
    *out = track.water;
    return read;
}

static void a_pond_stands_over_the_sea_within_its_own_bounds(void **state) {
    (void)state;
    Water water;
    Error error;
    assert_succeeds(read_water("[{\"level_m\": -2}, {\"level_m\": 7, \"at\": [100, 50], "
                               "\"size_m\": [4, 40], \"yaw_deg\": 45}]",
                               &water, &error),
                    &error);
    assert_near(water_sea_level_m(&water), -2, 0);
    assert_near(water_level_m(&water, 114, 64), 7, 0);
    assert_near(water_level_m(&water, 115, 65), -2, 0);
    assert_near(water_level_m(&water, 103, 47), -2, 0);
    assert_near(water_depth_m(&water, v3(100, 6.5f, 50)), 0.5, 1e-6);
    assert_int_equal(water_surface_at(&water, v3(100, 6.5f, 50), 0), 1);
    assert_int_equal(water_surface_at(&water, v3(100, 7.5f, 50), 0), 0);
}

static void mistakes_are_named(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"{\"waves\": 3}", "water.waves"},
        {"{\"at\": [1, 2]}", "water.size_m: bounds need both"},
        {"[{}, {\"level_m\": -1}]", "water[1].at: only one sheet can be the sea"},
        {"{\"level_m\": 2}", "raise the road"},
        {"[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]", "no more than 16"},
        {"-3", "water"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Water water;
        Error error;
        assert_false(read_water(CASES[i][0], &water, &error));
        assert_contains(error.message, "track.json");
        assert_contains(error.message, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pond_stands_over_the_sea_within_its_own_bounds),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
