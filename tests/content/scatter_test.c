#include "content/scatter/place.h"
#include "core/problems.h"
#include "support/testing.h"
#include "support/tracks.h"

#include <string.h>

/* A level road 12 m wide, along Z at x = 0 and 200 m long with its extensions, on a map that is
 * 200 m square. */
#define ROAD                                                                                       \
    "\"road\": {\"closed\": false, \"points\": [{\"at\": [0, 0, -7.5]}, {\"at\": [0, 0, -2.5]}, "  \
    "{\"at\": [0, 0, 2.5]}, {\"at\": [0, 0, 7.5]}]}"
#define HALF_WIDTH_M 6
#define MAP_PIXELS 64

static void write_image(const char *name, uint8_t (*grey_at)(int x, int y)) {
    Image image = image_create(test_arena(), MAP_PIXELS, MAP_PIXELS);
    for (int i = 0; i < MAP_PIXELS * MAP_PIXELS; i++) {
        int x = i % MAP_PIXELS;
        int y = i / MAP_PIXELS;
        memset(image_texel(&image, x, y), grey_at(x, y), IMAGE_CHANNELS);
    }
    Error error;
    assert_succeeds(image_save_png(&image, scratch_path(name), &error), &error);
}

/* Level as far east as x = 52 m, and then rising by 8 grey levels a pixel. */
static uint8_t eastern_ramp(int x, int y) {
    (void)y;
    return (uint8_t)(8 * int_max(x - 48, 0));
}

static uint8_t north_west_quarter(int x, int y) {
    return x < MAP_PIXELS / 2 && y < MAP_PIXELS / 2 ? UINT8_MAX : 0;
}

static int write_images(void **state) {
    (void)state;
    write_image("ramp.png", eastern_ramp);
    write_image("quarter.png", north_west_quarter);
    return 0;
}

/* An even rule for a 1 m cube, with more keys. */
static const char *rule(const char *keys) {
    return arena_printf(test_arena(), "{\"models\": [\"%s\"], \"clumping\": 0, %s}",
                        model_file_box(1, 1, 1), keys);
}

/* With a height of 40 m for white, the ramp rises 1.25 m in 3.15 m: 22 degrees. */
static bool try_load(const char *rules, const char *props, bool reverse, Track *track,
                     Error *error) {
    const char *text = arena_printf(
        test_arena(),
        "{\"version\": 1, " ROAD ", \"terrain\": {\"height_map\": \"../ramp.png\", \"size_m\": "
        "[200, 200], \"height_range_m\": [0, 40]}, \"props\": [%s], \"scatter\": [%s]}",
        props, rules);
    Surfaces *surfaces = ARENA_NEW(test_arena(), Surfaces);
    TrackDesc desc = {scratch_file("track/track.json", text), surfaces, .reverse = reverse};
    return surfaces_load(test_arena(), asset_path(SURFACES_FILE), surfaces, error) &&
           track_load(test_arena(), &desc, track, error);
}

static Track load(const char *rules, const char *props, bool reverse) {
    Track track;
    Error error;
    assert_succeeds(try_load(rules, props, reverse, &track, &error), &error);
    return track;
}

static const Scattered *place_on(const Track *track) {
    Scattered *placed;
    Error error;
    assert_succeeds(scatter_place(test_arena(), track, false, &placed, &error), &error);
    return placed;
}

static Scattered place(const char *keys) {
    Track track = load(rule(keys), "", false);
    return place_on(&track)[0];
}

static Box bounds_of(Scattered placed) {
    Box bounds = box_empty();
    for (int i = 0; i < placed.count; i++) {
        bounds = box_grow(bounds, placed.spots[i].position);
    }
    return bounds;
}

static int count_within(Scattered placed, float x_m, float z_m, float reach_m) {
    int count = 0;
    for (int i = 0; i < placed.count; i++) {
        Vec3 at = placed.spots[i].position;
        count += fabsf(at.x - x_m) < reach_m && fabsf(at.z - z_m) < reach_m;
    }
    return count;
}

static void assert_same_places(Scattered a, Scattered b) {
    assert_true(a.count > 100);
    assert_int_equal(a.count, b.count);
    for (int i = 0; i < a.count; i++) {
        assert_near(v3_distance(a.spots[i].position, b.spots[i].position), 0, 0.05);
    }
}

static void a_quarter_hectare_holds_a_quarter_of_the_density(void **state) {
    (void)state;
    assert_near(count_within(place("\"per_hectare\": 2000"), -60, 0, 25), 500, 30);
}

static void clumping_leaves_bare_ground_and_full_thickets(void **state) {
    (void)state;
    const char *clumped = arena_printf(
        test_arena(), "{\"models\": [\"%s\"], \"clumping\": 1, \"per_hectare\": 10000}",
        model_file_box(1, 1, 1));
    Track track = load(clumped, "", false);
    Scattered placed = place_on(&track)[0];
    int fewest = INT32_MAX;
    int most = 0;
    for (int z_m = -90; z_m < 90; z_m += 3) {
        int count = count_within(placed, -50, (float)z_m, 2);
        fewest = int_min(fewest, count);
        most = int_max(most, count);
    }
    assert_int_equal(fewest, 0);
    assert_between(most, 13, 25);
}

/* The cube's corners are 0.71 m from its middle. */
static void things_keep_their_whole_width_between_the_distances_from_the_road(void **state) {
    (void)state;
    Scattered placed = place("\"per_hectare\": 9000, \"road_m\": [3, 20], \"scale\": [1, 1]");
    float nearest_m = INFINITY;
    float farthest_m = 0;
    for (int i = 0; i < placed.count; i++) {
        Vec3 at = placed.spots[i].position;
        if (fabsf(at.z) < 90) {
            nearest_m = lesser(nearest_m, fabsf(at.x) - HALF_WIDTH_M);
            farthest_m = greater(farthest_m, fabsf(at.x) - HALF_WIDTH_M);
        }
    }
    assert_between(nearest_m, 3.68, 3.8);
    assert_between(farthest_m, 19, 20);
}

static void slope_and_height_keep_things_to_a_part_of_the_ramp(void **state) {
    (void)state;
    Box steep =
        bounds_of(place("\"per_hectare\": 3000, \"slope_deg\": [18, 26], \"road_m\": [35, 999]"));
    assert_between(steep.low.x, 49, 57);
    assert_between(steep.high.x, 90, 101);

    Box high =
        bounds_of(place("\"per_hectare\": 3000, \"height_m\": [5, 10], \"sink\": 0, \"lean\": 1"));
    assert_between(high.low.y, 5, 5.1);
    assert_between(high.high.y, 9.9, 10);
}

static void a_rule_keeps_to_its_surfaces(void **state) {
    (void)state;
    Track track = load(rule("\"per_hectare\": 1000, \"surfaces\": [\"sand\"]"), "", false);
    Scattered placed = place_on(&track)[0];
    assert_between(placed.count, 50, place("\"per_hectare\": 1000").count - 50);
    for (int i = 0; i < placed.count; i++) {
        Vec3 at = placed.spots[i].position;
        int surface = terrain_surface_at(&track.terrain, at.x, at.z);
        assert_string_equal(track.surfaces->defs[surface].name, "sand");
    }
}

static void a_mask_has_north_at_its_top(void **state) {
    (void)state;
    Box bounds = bounds_of(place("\"per_hectare\": 1000, \"mask\": \"../quarter.png\""));
    assert_near(bounds.high.x, 0, 3);
    assert_near(bounds.high.z, 0, 2);
}

static void things_lean_with_the_ground_and_sink_into_it(void **state) {
    (void)state;
    const char *keys = "\"height_m\": [5, 10], \"scale\": [2, 2], \"tilt_deg\": 0, \"sink\": 0.25";
    Track track = load(rule(arena_printf(test_arena(), "%s, \"lean\": 1", keys)), "", false);
    Spot leaning = place_on(&track)[0].spots[0];
    Vec3 at = leaning.position;
    assert_near(axes_of(leaning.rotation).up.x, -sinf(radians(21.7f)), 0.03);
    assert_near(height_field_height_m(&track.terrain.levels[0], at.x, at.z) - at.y, 0.5, 0.01);

    /* Its downhill corner is 1.41 m out, where the ground is 0.56 m lower. */
    Spot upright = place(arena_printf(test_arena(), "%s, \"lean\": 0", keys)).spots[0];
    assert_near(axes_of(upright.rotation).up.y, 1, 1e-4);
    assert_near(at.y - upright.position.y, 0.56, 0.06);
}

static void nothing_stands_inside_a_prop(void **state) {
    (void)state;
    const char *shed = arena_printf(test_arena(), "{\"model\": \"%s\", \"at\": [-50, 0]}",
                                    model_file_box(20, 5, 20));
    Track track = load(rule("\"per_hectare\": 10000"), shed, false);
    Scattered placed = place_on(&track)[0];
    assert_int_equal(count_within(placed, -50, 0, 10), 0);
    assert_near(count_within(placed, -50, 0, 12), 24 * 24 - 20 * 20, 20);
}

static void places_are_the_same_in_reverse_and_whatever_the_other_rules(void **state) {
    (void)state;
    const char *grass = rule("\"per_hectare\": 800, \"road_m\": [1, 30]");
    Track alone = load(grass, "", false);
    Track reversed = load(grass, "", true);
    assert_same_places(place_on(&alone)[0], place_on(&reversed)[0]);

    const char *both = arena_printf(test_arena(), "%s, %s", rule("\"solid\": true"), grass);
    Track second = load(both, "", false);
    assert_same_places(place_on(&alone)[0], place_on(&second)[1]);
}

static void only_solid_rules_become_props(void **state) {
    (void)state;
    assert_int_equal(load(rule("\"per_hectare\": 50"), "", false).prop_count, 0);
    Track track = load(rule("\"per_hectare\": 50, \"solid\": true"), "", false);
    Scattered props = {.count = track.prop_count};
    props.spots = ARENA_ARRAY(test_arena(), Spot, props.count);
    for (int i = 0; i < props.count; i++) {
        props.spots[i].position = glms_vec3(track.props[i].transform.col[3]);
    }
    assert_near(count_within(props, -60, 0, 50), 50, 12);
    assert_true(track.props[0].solid);
    assert_int_equal(place_on(&track)[0].count, 0);
}

static void assert_refused(const char *rules, const char *message) {
    Track track;
    Error error;
    assert_false(try_load(rules, "", false, &track, &error));
    assert_contains(error.message, "track.json: scatter[");
    assert_contains(error.message, message);
}

static void a_bad_rule_is_named_with_its_cure(void **state) {
    (void)state;
    assert_refused("{}", "scatter[0].models must list");
    assert_refused("{\"models\": [\"none.glb\"]}", "none.glb: there is no such model");
    assert_refused(rule("\"scale\": [2, 1]"), "scale must be two numbers: [least, most]");
    assert_refused(rule("\"surfaces\": [\"lava\"]"), "lava");
    assert_refused(rule("\"mask\": \"none.png\""), "mask: ");
    assert_refused(rule("\"per_hectare\": 45000, \"solid\": true"),
                   "there may be 100000; lower it");

    const char *dense = rule("\"per_hectare\": 100000");
    const char *many = dense;
    for (int i = 0; i < 47; i++) {
        many = arena_printf(test_arena(), "%s, %s", many, dense);
    }
    assert_refused(many, "may ask for 16000000; lower it");
}

static void a_load_that_goes_on_keeps_no_rule_of_too_many_and_names_it_by_its_place(void **state) {
    (void)state;
    const char *dense = rule("\"per_hectare\": 100000");
    const char *rules = "{}";
    for (int i = 0; i < 48; i++) {
        rules = arena_printf(test_arena(), "%s, %s", rules, dense);
    }
    Problems problems = {.forgiving = true};
    problems_gather(&problems);
    Track track = load(rules, "", false);
    problems_gather(NULL);
    assert_int_equal(track.scatter.rule_count, 0);
    assert_contains(problems.first->message, "scatter[0].models");
    assert_contains(problems.first->next->message, "scatter[1].per_hectare");
    arena_free(&problems.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_hectare_holds_a_quarter_of_the_density),
        cmocka_unit_test(clumping_leaves_bare_ground_and_full_thickets),
        cmocka_unit_test(things_keep_their_whole_width_between_the_distances_from_the_road),
        cmocka_unit_test(slope_and_height_keep_things_to_a_part_of_the_ramp),
        cmocka_unit_test(a_rule_keeps_to_its_surfaces),
        cmocka_unit_test(a_mask_has_north_at_its_top),
        cmocka_unit_test(things_lean_with_the_ground_and_sink_into_it),
        cmocka_unit_test(nothing_stands_inside_a_prop),
        cmocka_unit_test(places_are_the_same_in_reverse_and_whatever_the_other_rules),
        cmocka_unit_test(only_solid_rules_become_props),
        cmocka_unit_test(a_bad_rule_is_named_with_its_cure),
        cmocka_unit_test(a_load_that_goes_on_keeps_no_rule_of_too_many_and_names_it_by_its_place),
    };
    return cmocka_run_group_tests(tests, write_images, NULL);
}
