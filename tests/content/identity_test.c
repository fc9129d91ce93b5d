#include "support/testing.h"

#include "content/identity.h"

#include <inttypes.h>

#define ROAD "\"road\": {\"points\": [{\"at\": [0, 0, 0], \"width\": 12}, {\"at\": [160, 4, 20]}]}"

static uint64_t hash_of(const char *text) {
    return identity_track_hash(scratch_file("place/track.json", text));
}

/* If this changes, every record that players have is labelled as outdated. */
static void the_hash_is_the_one_that_saves_hold(void **state) {
    (void)state;
    uint64_t hash = hash_of("{\"version\": 1, " ROAD "}");
    assert_string_equal(arena_printf(test_arena(), "%016" PRIx64, hash), "e5353d92bcec6c97");
}

static void layout_names_and_light_do_not_count(void **state) {
    (void)state;
    assert_int_equal(
        hash_of("{\"version\": 1, " ROAD "}"),
        hash_of(
            "\xEF\xBB\xBF{\"road\": {\"points\": [\r\n{\"width\": 12.0, \"at\": [0, -0.0, 0]},\r\n"
            "{\"at\": [1.6e2, 4, 20]}]}, \"name\": \"New\", \"sky\": {\"haze\": 2}, "
            "\"time\": \"09:00\", \"version\": 1}"));
}

static void the_road_and_what_stands_on_it_count(void **state) {
    (void)state;
    const char *texts[] = {
        "{\"version\": 1, " ROAD "}",
        "{\"version\": 1, " ROAD ", \"props\": [{\"at\": [1, 2]}]}",
        "{\"version\": 1, " ROAD ", \"props\": [{\"at\": [2, 1]}]}",
        "{\"version\": 1, " ROAD ", \"props\": [{\"at\": [2, 1.01]}]}",
        "{\"version\": 1, " ROAD ", \"wetness\": 1}",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        for (size_t other = 0; other < i; other++) {
            assert_int_not_equal(hash_of(texts[i]), hash_of(texts[other]));
        }
    }
}

static void the_height_map_counts(void **state) {
    (void)state;
    const char *track = "{\"version\": 1, \"terrain\": {\"height_map\": \"height.png\"}}";
    scratch_file("place/height.png", "low");
    uint64_t low = hash_of(track);
    scratch_file("place/height.png", "high");
    assert_int_not_equal(hash_of(track), low);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_is_the_one_that_saves_hold),
        cmocka_unit_test(layout_names_and_light_do_not_count),
        cmocka_unit_test(the_road_and_what_stands_on_it_count),
        cmocka_unit_test(the_height_map_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
