#include "content/land/strokes.h"

#include "content/land/grid.h"
#include "content/library.h"
#include "content/track.h"
#include "support/testing.h"

static HeightField level_land(void) {
    return grid_like(test_arena(), &(HeightField){NULL, 101, 101, 1, -50, -50}, 0);
}

static void apply(HeightField *land, LandStroke stroke) {
    land_strokes_sculpt(land, (LandStrokes){&stroke, 1});
}

static void a_stroke_raises_a_ridge_once_even_where_it_doubles_back(void **state) {
    (void)state;
    HeightField land = level_land();
    const Vec2 path[] = {{{-20, 0}}, {{900, 0}}, {{0, 0}}};
    apply(&land, (LandStroke){BRUSH_RAISE, 10, 4, 1, .point_count = 3, .points = path});
    assert_near(height_field_height_m(&land, 30, 0), 4, 1e-4);
    assert_near(height_field_height_m(&land, 30, 5), 2, 1e-4);
    assert_near(height_field_height_m(&land, -25, 0), 2, 1e-4);
    assert_near(height_field_height_m(&land, 30, 10), 0, 0);

    apply(&land, (LandStroke){BRUSH_LEVEL, 10, -1, 1, .point_count = 1, .points = &path[1]});
    apply(&land, (LandStroke){BRUSH_LEVEL, 10, -1, 1, .point_count = 1, .points = &path[2]});
    assert_near(height_field_height_m(&land, 3, 3), -1, 1e-4);
}

static void smoothing_flattens_a_spike_and_keeps_a_slope(void **state) {
    (void)state;
    HeightField land = level_land();
    for (int i = 0; i < grid_count(&land); i++) {
        land.heights_m[i] = (float)(i % land.columns - 50);
    }
    *height_field_vertex(&land, 50, 50) = 20;
    apply(&land, (LandStroke){BRUSH_SMOOTH, 20, 0, 1, .point_count = 1, .points = &(Vec2){{0, 0}}});
    assert_between(height_field_height_m(&land, 0, 0), 0, 0.5);
    assert_near(height_field_height_m(&land, 15, 0), 15, 0.01);
}

static bool load(const char *terrain, Track *out, Error *error) {
    Surfaces *surfaces = ARENA_NEW(test_arena(), Surfaces);
    assert_succeeds(library_surfaces(test_arena(), &(Library){0}, NULL, surfaces, error), error);
    const char *text = arena_printf(
        test_arena(),
        "{\"version\": 1, \"road\": {\"points\": [{\"at\": [0, 0, 0]}, {\"at\": [50, 0, 0]}, "
        "{\"at\": [50, 0, 50]}, {\"at\": [0, 0, 50]}]}, \"terrain\": {%s}}",
        terrain);
    return track_load(test_arena(), &(TrackDesc){"track.json", surfaces, .text = text}, out, error);
}

static void tyres_feel_paint_and_the_road_is_carved_through_a_hill(void **state) {
    (void)state;
    Track track;
    Error error;
    assert_succeeds(
        load("\"layers\": [{\"surface\": \"sand\"}], \"strokes\": ["
             "{\"brush\": \"level\", \"radius_m\": 100, \"height_m\": 9, \"points\": [[0, 0]]},"
             "{\"brush\": \"paint\", \"surface\": \"mud\", \"points\": [[-40, 0]]}]",
             &track, &error),
        &error);
    const Terrain *terrain = &track.terrain;
    assert_near(height_field_height_m(&terrain->levels[0], -40, -20), 9, 0.01);
    assert_between(height_field_height_m(&terrain->levels[0], 0, 0), -1, 0);
    assert_string_equal(track.surfaces->defs[terrain_surface_at(terrain, -40, 5)].name, "mud");
    assert_string_equal(track.surfaces->defs[terrain_surface_at(terrain, -40, 25)].name, "sand");
}

static void bad_strokes_are_refused_by_name(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"{}", "terrain.strokes must be a list"},
        {"[{\"points\": []}]", "terrain.strokes[0].points must be"},
        {"[{\"points\": [[0, 1e9]]}]", "terrain.strokes[0].points must be"},
        {"[{\"points\": [[0, \"1\"]]}]", "terrain.strokes[0].points must be"},
        {"[{\"brush\": \"paint\", \"surface\": \"mud\", \"points\": [[0, 0]]}]",
         "8 layers already"},
        {"[{\"points\": [[-1e4, -1e4], [1e4, 1e4], [-1e4, -1e4], [1e4, 1e4], [-1e4, -1e4]]}]",
         "square km"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Track track;
        Error error;
        assert_false(
            load(arena_printf(test_arena(), "\"strokes\": %s", cases[i][0]), &track, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_raises_a_ridge_once_even_where_it_doubles_back),
        cmocka_unit_test(smoothing_flattens_a_spike_and_keeps_a_slope),
        cmocka_unit_test(tyres_feel_paint_and_the_road_is_carved_through_a_hill),
        cmocka_unit_test(bad_strokes_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
