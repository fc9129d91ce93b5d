#include "content/library.h"
#include "support/testing.h"

#include <stdlib.h>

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

static void the_users_data_comes_between_and_a_lone_model_will_do(void **state) {
    (void)state;
    scratch_file("data/roost/tracks/gorge/notes.txt", "");
    assert_string_equal(find_track(NULL, "gorge"), asset_path("tracks/gorge/track.json"));
    scratch_file("data/roost/tracks/gorge/export.fbx", "");
    const char *model = scratch_file("data/roost/tracks/gorge/export.GLB", "");
    assert_string_equal(find_track(NULL, "gorge"), model);

    scratch_file("data/roost/tracks/gorge/rock.obj", "");
    const char *named = scratch_file("data/roost/tracks/gorge/Gorge.obj", "");
    assert_string_equal(find_track(NULL, "gorge"), named);
    const char *first = scratch_file("third/tracks/gorge/track.json", "");
    assert_string_equal(find_track(scratch_path("third"), "gorge"), first);
}

static const char *surface_file(const char *file, const char *name, double grip) {
    return scratch_file(file, arena_printf(test_arena(),
                                           "{\"version\": 1, \"surfaces\": [{\"name\": \"%s\", "
                                           "\"grip\": %g, \"colour\": \"a\", \"relief\": \"b\"}]}",
                                           name, grip));
}

static void an_artists_surfaces_join_the_games_or_replace_them_by_name(void **state) {
    (void)state;
    const char *extra = surface_file("mod/surfaces/surfaces.json", "ice", 0.2);
    surface_file("rink/surfaces.json", "Dirt", 2);
    Surfaces own = {0};
    Surfaces all = {0};
    int ice = 0;
    int dirt = 0;
    Error error;
    assert_succeeds(library_surfaces(test_arena(), &(Library){0}, NULL, &own, &error) &&
                        library_surfaces(test_arena(), &(Library){scratch_path("mod")},
                                         scratch_path("rink/track.json"), &all, &error) &&
                        surfaces_find(&all, "ice", &ice, &error) &&
                        surfaces_find(&own, "dirt", &dirt, &error),
                    &error);
    assert_int_equal(all.count, own.count + 1);
    assert_string_equal(all.defs[ice].path, extra);
    assert_near(all.defs[dirt].grip, 2, 0);
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_extra_folder_is_searched_before_the_games_own),
        cmocka_unit_test(a_track_is_found_by_its_folder_or_its_file),
        cmocka_unit_test(an_unknown_name_lists_the_known_ones),
        cmocka_unit_test(the_users_data_comes_between_and_a_lone_model_will_do),
        cmocka_unit_test(an_artists_surfaces_join_the_games_or_replace_them_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
