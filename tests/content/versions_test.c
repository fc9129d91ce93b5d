/* Each sample in versions/ is a file as its version was released. They are never edited, and all
 * of one kind say the same. */

#include "content/car_tuning.h"
#include "content/track.h"
#include "content/versions.h"
#include "core/json_text.h"
#include "core/problems.h"
#include "support/testing.h"

static const char *sample_path(const char *kind, int version) {
    return asset_path(
        arena_printf(test_arena(), "../tests/content/versions/%s_%d.json", kind, version));
}

static void assert_no_warning(Problems *problems) {
    problems_gather(NULL);
    assert_string_equal(problems->first ? problems->first->message : "", "");
    arena_free(&problems->arena);
}

static void every_version_of_a_car_still_opens(void **state) {
    (void)state;
    for (int version = 1; version <= CAR_FORMAT.newest; version++) {
        Problems problems = {0};
        problems_gather(&problems);
        CarTuning car;
        Error error;
        assert_succeeds(car_tuning_load(sample_path("car", version), &car, &error), &error);
        assert_no_warning(&problems);
        assert_string_equal(car.name, "Sample");
        assert_near(car.mass_kg, 920, 0);
        assert_near(car.steering.lock_deg, 36, 0);
        assert_near(car.axles[AXLE_REAR].suspension.spring_npm, 11000, 0);
    }
}

static void every_version_of_a_track_still_opens(void **state) {
    (void)state;
    static Surfaces surfaces;
    Error error;
    assert_succeeds(surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, &error),
                    &error);
    for (int version = 1; version <= TRACK_FORMAT.newest; version++) {
        Problems problems = {0};
        problems_gather(&problems);
        Track track;
        TrackDesc desc = {.path = sample_path("track", version), .surfaces = &surfaces};
        assert_succeeds(track_load(test_arena(), &desc, &track, &error), &error);
        assert_no_warning(&problems);
        assert_near(track.daytime.time_h, 7.5, 1e-4);
        assert_near(track.road.samples[0].half_width_m, 7, 0.01);
        RoadSample far =
            road_sample_at(&track.road, road_nearest(&track.road, v3(90, 2, 40)).distance_m + 2);
        assert_near(far.centre.y, 2, 0.1);
        assert_string_equal(surfaces.defs[far.surface].name, "mud");
        assert_near(track.modules[0].pose.yaw_deg, 5, 0);
        assert_near(track.props[track.first_listed_prop].mass_kg, 3, 0);
        assert_near(track.lamps[0].position.y, 8, 0);
        assert_int_equal(track.scatter.rule_count, 1);
    }
}

static const char *rename_weight(Arena *arena, const char *text) {
    const char *weight = json_text_get(arena, text, "weight");
    return json_text_remove(arena, json_text_set(arena, text, "mass", weight), "weight");
}

static const char *nest_mass(Arena *arena, const char *text) {
    const char *mass = json_text_get(arena, text, "mass");
    return json_text_remove(arena, json_text_set(arena, text, "body.mass_kg", mass), "mass");
}

static const char *migrated(const char *text, Error *error) {
    const FileFormat format = {3, (Migration *const[]){rename_weight, nest_mass}};
    return format_load(test_arena(), &format, scratch_file("old.json", text), &text, error) ? text
                                                                                            : NULL;
}

static void a_file_takes_each_step_from_its_own_version_on(void **state) {
    (void)state;
    Error error;
    const char *from_first = migrated("{\"version\": 1, \"mine\":  [1,2], \"weight\": 7}", &error);
    assert_string_equal(json_text_get(test_arena(), from_first, "version"), "3");
    assert_string_equal(json_text_get(test_arena(), from_first, "body.mass_kg"), "7");
    assert_contains(from_first, "\"mine\":  [1,2]");
    assert_string_equal(migrated("{\"version\": 2, \"mine\":  [1,2], \"mass\": 7}", &error),
                        from_first);
    assert_string_equal(migrated(from_first, &error), from_first);
    assert_null(migrated("{\"version\": 4}", &error));
    assert_contains(error.message, "get a newer Roost");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_version_of_a_car_still_opens),
        cmocka_unit_test(every_version_of_a_track_still_opens),
        cmocka_unit_test(a_file_takes_each_step_from_its_own_version_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
