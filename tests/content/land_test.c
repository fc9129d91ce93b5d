#include "content/land/drainage.h"
#include "content/land/grid.h"
#include "content/track.h"
#include "support/testing.h"
#include "support/tracks.h"

#include <string.h>

#define SIDE 65

/* The paperclip's road lies between x = 0 and 40, and z = -120 and 320. */
#define MAPS "\"centre_m\": [0, 100], \"size_m\": [512, 512], "
#define SAND_AND(more) "\"layers\": [{\"surface\": \"sand\"}, " more "]"

static Surfaces surfaces;

static bool try_load(const char *terrain_json, Track *track, Error *error) {
    const char *more = arena_printf(test_arena(), ", \"terrain\": {%s}", terrain_json);
    TrackDesc desc = {.path = track_file_paperclip(more), .surfaces = &surfaces};
    return surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, error) &&
           track_load(test_arena(), &desc, track, error);
}

static Terrain load(const char *terrain_json) {
    Track track;
    Error error;
    assert_succeeds(try_load(terrain_json, &track, &error), &error);
    return track.terrain;
}

static const char *surface_at(const Terrain *terrain, float x_m, float z_m) {
    return surfaces.defs[terrain_surface_at(terrain, x_m, z_m)].name;
}

/* Two rows alike, so that it varies only from west to east. */
static void save_strip(const char *name, int width, Vec4 (*colour_at)(int x)) {
    Image image = image_create(test_arena(), width, 2);
    for (int i = 0; i < 2 * width * IMAGE_CHANNELS; i++) {
        image.pixels[i] = (uint8_t)colour_at(i / IMAGE_CHANNELS % width).raw[i % IMAGE_CHANNELS];
    }
    Error error;
    assert_succeeds(image_save_png(&image, scratch_path(name), &error), &error);
}

static Vec4 grey(float level) {
    return v4(level, level, level, 255);
}

/* A valley along Z that falls towards row 0, with a pit half way down it. */
static HeightField valley(void) {
    HeightField land = grid_like(test_arena(), &(HeightField){NULL, SIDE, SIDE, 2, 0, 0}, 0);
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            *height_field_vertex(&land, column, row) =
                0.8f * fabsf((float)column - 32) + 0.05f * (float)row;
        }
    }
    *height_field_vertex(&land, 32, 32) -= 1;
    return land;
}

static void all_of_a_valley_drains_through_its_mouth_despite_a_pit(void **state) {
    (void)state;
    HeightField land = valley();
    Drainage drainage = drainage_of(test_arena(), &land);
    float inner_m2 = square(2 * (SIDE - 2));
    assert_between(*height_field_vertex(&drainage.area_m2, 32, 0), 0.8 * inner_m2, inner_m2);
    assert_between(*height_field_vertex(&drainage.area_m2, 2, 40), 4, 12);

    float left_m2 = 0;
    for (int i = 0; i < grid_count(&land); i++) {
        bool border = i / SIDE % (SIDE - 1) == 0 || i % SIDE % (SIDE - 1) == 0;
        left_m2 += border ? drainage.area_m2.heights_m[i] : 0;
    }
    assert_near(left_m2, square(2 * SIDE), 1);
}

/* A metre to a pixel, and to a step of grey: a plateau, a cliff from x = -200 to -180, a slope of
 * 26.6 degrees to x = -100, and a plain. */
static Vec4 escarpment(int x) {
    return grey(80 * ramp(76, 56, (float)x) + 40 * ramp(156, 76, (float)x));
}

#define ESCARPMENT MAPS "\"height_map\": \"../escarpment.png\", \"height_range_m\": [0, 255], "

static void layers_lie_where_their_rules_hold(void **state) {
    (void)state;
    save_strip("escarpment.png", 513, escarpment);
    Terrain terrain =
        load(ESCARPMENT SAND_AND("{\"surface\": \"gravel\", \"slope_deg\": [15, 90]},"
                                 "{\"surface\": \"scree\", \"under_cliff_m\": [0, 35]},"
                                 "{\"surface\": \"grass\", \"height_m\": [110, 500]},"
                                 "{\"surface\": \"slickrock\", \"curvature\": [0.5, 1]},"
                                 "{\"surface\": \"rock\", \"slope_deg\": [45, 90]}"));
    for (int z_m = -50; z_m < 250; z_m += 37) {
        assert_string_equal(surface_at(&terrain, -240, (float)z_m), "grass");
        assert_string_equal(surface_at(&terrain, -205, (float)z_m), "slickrock");
        assert_string_equal(surface_at(&terrain, -190, (float)z_m), "rock");
        assert_string_equal(surface_at(&terrain, -168, (float)z_m), "scree");
        assert_string_equal(surface_at(&terrain, -115, (float)z_m), "gravel");
        assert_string_equal(surface_at(&terrain, -70, (float)z_m), "sand");
    }
    assert_string_equal(surfaces.defs[terrain_cliff_surface(&terrain)].name, "rock");
}

static void patches_take_the_share_that_is_asked(void **state) {
    (void)state;
    Terrain terrain = load(SAND_AND("{\"surface\": \"grass\", \"cover\": 0.3, \"patch_m\": 20}"));
    int grassy = 0;
    for (int row = 0; row < 100; row++) {
        for (int column = 0; column < 100; column++) {
            const char *name = surface_at(&terrain, 5 * (float)column - 250, 5 * (float)row - 150);
            grassy += strcmp(name, "grass") == 0;
        }
    }
    assert_in_range(grassy, 2500, 3500);
}

static Vec4 green_then_black(int x) {
    return v4(0, x < 3 ? 255 : 0, 0, 255);
}

static Vec4 black_then_green(int x) {
    return green_then_black(5 - x);
}

/* The second load differs only in the image's bytes, so a stale cache would show. */
static void a_splat_map_paints_over_the_rules_where_it_is_not_black(void **state) {
    (void)state;
    const char *json = MAPS "\"splat_maps\": [\"../splat.png\"], " SAND_AND(
        "{\"surface\": \"mud\", \"cover\": 0}, {\"surface\": \"clay\"}, "
        "{\"surface\": \"grass\", \"cover\": 0}");
    save_strip("splat.png", 6, green_then_black);
    Terrain terrain = load(json);
    assert_string_equal(surface_at(&terrain, -10, 100), "mud");
    assert_string_equal(surface_at(&terrain, 10, 100), "clay");

    save_strip("splat.png", 6, black_then_green);
    terrain = load(json);
    assert_string_equal(surface_at(&terrain, -10, 100), "clay");
    assert_string_equal(surface_at(&terrain, 10, 100), "mud");
}

static Vec4 gentle_ramp(int x) {
    return grey(roundf((float)x / 16));
}

/* As given, it has steps of 0.5 m with 16 m of level ground between them. */
static void an_eight_bit_slope_has_no_terraces(void **state) {
    (void)state;
    save_strip("ramp.png", 513, gentle_ramp);
    Terrain terrain = load(MAPS "\"height_map\": \"../ramp.png\", \"height_range_m\": [0, 127.5]");
    for (int x_m = -220; x_m < -60; x_m++) {
        HeightSample sample = height_field_sample(&terrain.levels[0], (float)x_m + 0.5f, 100.2f);
        assert_near(-sample.normal.x / sample.normal.y, 0.5 / 16, 0.003);
        assert_near(sample.height_m, (x_m + 256.5) * 0.5 / 16, 0.03);
    }
}

static void impossible_layers_and_maps_are_refused_with_their_cure(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"\"layers\": []", "terrain.layers must be a list of 1 to 8"},
        {SAND_AND("{}"), "terrain.layers[1].surface: the surface must be"},
        {SAND_AND("{\"surface\": \"rock\", \"slope_deg\": [60, 40]}"),
         "terrain.layers[1].slope_deg must be two numbers, the smaller first"},
        {"\"splat_maps\": \"a.png\"", "terrain.splat_maps must be a list"},
        {"\"splat_maps\": [\"absent.png\"]", "absent.png"},
        {"\"horizon\": \"ice\"", "mesas, mountains, plain, sea or dunes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Track track;
        Error error;
        assert_false(try_load(cases[i][0], &track, &error));
        assert_contains(error.message, "track.json: ");
        assert_contains(error.message, cases[i][1]);
    }
}

static void a_missing_colour_map_is_named_and_has_a_placeholder(void **state) {
    (void)state;
    Terrain terrain = load("\"colour_map\": \"absent.png\"");
    assert_contains(terrain.missing_colour_map, "absent.png");
    assert_memory_equal(terrain.colour_map.image.pixels, "\xff\x00\xff", 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_of_a_valley_drains_through_its_mouth_despite_a_pit),
        cmocka_unit_test(layers_lie_where_their_rules_hold),
        cmocka_unit_test(patches_take_the_share_that_is_asked),
        cmocka_unit_test(a_splat_map_paints_over_the_rules_where_it_is_not_black),
        cmocka_unit_test(an_eight_bit_slope_has_no_terraces),
        cmocka_unit_test(impossible_layers_and_maps_are_refused_with_their_cure),
        cmocka_unit_test(a_missing_colour_map_is_named_and_has_a_placeholder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
