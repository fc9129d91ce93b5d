#include "content/library.h"
#include "support/testing.h"

static const char *find_track(const char *extra_folder, const char *name) {
    const char *path = "";
    Error error;
    assert_succeeds(
        library_find(test_arena(), &(Library){extra_folder}, "track", name, &path, &error), &error);
    return path;
}

static void the_extra_folder_is_searched_before_the_games_own(void **state) {
    (void)state;
    const char *own = asset_path("tracks/gorge/track.json");
    scratch_file("first/tracks/dune/track.json", "");
    assert_string_equal(find_track(scratch_path("first"), "gorge"), own);
    const char *copy = scratch_file("first/tracks/gorge/track.json", "");
    assert_string_equal(find_track(scratch_path("first"), "gorge"), copy);
}

static void a_track_is_found_by_its_folder_or_its_file(void **state) {
    (void)state;
    const char *path = scratch_file("my track/track.json", "");
    assert_string_equal(find_track(NULL, scratch_path("my track")), path);
    assert_string_equal(find_track(NULL, path), path);
}

static void an_unknown_name_lists_the_known_ones(void **state) {
    (void)state;
    scratch_file("second/cars/mule/car.json", "");
    const char *path;
    Error error;
    assert_false(
        library_find(test_arena(), &(Library){scratch_path("second")}, "car", "ox", &path, &error));
    assert_contains(error.message, "mule");
    assert_contains(error.message, "jackal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_extra_folder_is_searched_before_the_games_own),
        cmocka_unit_test(a_track_is_found_by_its_folder_or_its_file),
        cmocka_unit_test(an_unknown_name_lists_the_known_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
