#include "content/track.h"
#include "core/random.h"
#include "support/testing.h"
#include "support/tracks.h"

#define QUARRY                                                                                     \
    "\"road\": {\"points\": [{\"at\": [0, 0, 0], \"width\": 16}, {\"at\": [160, 4, 20]}, "         \
    "{\"at\": [190, 9, 140], \"width\": 8}, {\"at\": [60, 2, 110], \"surface\": \"mud\"}, "        \
    "{\"at\": [-50, 0, 130]}]}"
#define POINTS(a, b, c, d)                                                                         \
    "\"road\": {\"points\": [{\"at\": " a "}, {\"at\": " b "}, {\"at\": " c "}, {\"at\": " d "}]}"

#define PROBES_A_TRIANGLE 6

static bool try_load(const char *path, bool reverse, Track *track, Error *error) {
    Surfaces *surfaces = ARENA_NEW(test_arena(), Surfaces);
    return surfaces_load(test_arena(), asset_path("surfaces/surfaces.json"), surfaces, error) &&
           track_load(test_arena(),
                      &(TrackDesc){.path = path, .surfaces = surfaces, .reverse = reverse}, track,
                      error);
}

static Track load(const char *path, bool reverse) {
    Track track = {0};
    Error error;
    assert_succeeds(try_load(path, reverse, &track, &error), &error);
    return track;
}

static const char *track_file(const char *keys) {
    return scratch_file("track.json", arena_printf(test_arena(), "{\"version\": 1, %s}", keys));
}

static RoadSample sample_near(const Track *track, Vec3 at) {
    return road_sample_at(&track->road, road_nearest(&track->road, at).distance_m);
}

/* The most that the land rises through the road and its verges, at random places on their
 * triangles. */
static float worst_poke_m(const RoadMesh *mesh, const HeightField *land) {
    Random random = random_seeded(1, 0);
    float worst_m = -INFINITY;
    for (int i = 0; i < mesh->index_count; i += 3) {
        int strip = i / 6 % (ROAD_MESH_COLUMNS - 1);
        bool skirt = strip == 0 || strip == ROAD_MESH_COLUMNS - 2;
        for (int probe = 0; probe < PROBES_A_TRIANGLE && !skirt; probe++) {
            Vec3 on_edge = v3_lerp(mesh->vertices[mesh->indices[i + 1]].position,
                                   mesh->vertices[mesh->indices[i + 2]].position,
                                   random_between(&random, 0, 1));
            Vec3 at = v3_lerp(mesh->vertices[mesh->indices[i]].position, on_edge,
                              sqrtf(random_between(&random, 0, 1)));
            worst_m = greater(worst_m, height_field_height_m(land, at.x, at.z) - at.y);
        }
    }
    return worst_m;
}

/* It must come close somewhere too, or land far below would pass. */
static void assert_land_lies_under_road(const char *path, bool reverse) {
    Track track = load(path, reverse);
    for (int level = 0; level < TERRAIN_LEVELS; level++) {
        assert_between(worst_poke_m(&track.road_mesh, &track.terrain.levels[level]), -0.2, 0);
    }
}

static void at_every_level_of_detail_the_gorge_lies_under_its_road(void **state) {
    (void)state;
    assert_land_lies_under_road(asset_path("tracks/gorge/track.json"), false);
    assert_land_lies_under_road(asset_path("tracks/gorge/track.json"), true);
}

static void at_every_level_of_detail_fitted_land_lies_under_the_road(void **state) {
    (void)state;
    assert_land_lies_under_road(track_file(QUARRY), false);
}

static void at_every_level_of_detail_the_land_leaves_an_underpass_open(void **state) {
    (void)state;
    assert_land_lies_under_road(track_file_eight(8), false);
}

static void at_every_level_of_detail_the_land_lies_under_hilly_banked_roads(void **state) {
    (void)state;
    const int count = 14;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Random random = random_seeded(seed, 0);
        const char *points = "";
        for (int i = 0; i < count; i++) {
            Vec3 at = v3_scale(v3_from_heading(2 * PI * (float)i / (float)count),
                               random_between(&random, 80, 150));
            at.y = random_between(&random, 0, 20);
            float width_m = random_between(&random, 5, 24);
            float bank_deg = random_between(&random, -35, 35);
            points = arena_printf(test_arena(),
                                  "%s%s{\"at\": [%g, %g, %g], \"width\": %g, \"bank\": %g}", points,
                                  i ? ", " : "", at.x, at.y, at.z, width_m, bank_deg);
        }
        assert_land_lies_under_road(
            track_file(arena_printf(test_arena(), "\"road\": {\"points\": [%s]}", points)), false);
    }
}

static void width_and_surface_carry_on_from_the_last_point_that_gave_them(void **state) {
    (void)state;
    Track track = load(track_file(QUARRY), false);
    RoadSample second = sample_near(&track, v3(160, 4, 20));
    RoadSample last = sample_near(&track, v3(-50, 0, 130));
    assert_near(second.half_width_m, 8, 0.01);
    assert_near(last.half_width_m, 4, 0.01);
    assert_between(sample_near(&track, v3(200, 7, 80)).half_width_m, 5, 7);
    assert_string_equal(track.surfaces->defs[second.surface].name, "dirt");
    assert_string_equal(track.surfaces->defs[last.surface].name, "mud");
}

static void a_stage_runs_between_its_end_points_either_way(void **state) {
    (void)state;
    for (int reverse = 0; reverse < 2; reverse++) {
        Track track = load(track_file_runway("dirt", ""), reverse);
        assert_near(road_sample_at(&track.road, track.start_m).centre.z, reverse ? 3000 : 0, 0.1);
        assert_near(road_sample_at(&track.road, track.finish_m).centre.z, reverse ? 0 : 3000, 0.1);
        assert_near(track.start_m, 90, 0.1);
    }
}

static void an_oblong_8_bit_height_map_lies_with_its_top_row_to_the_north(void **state) {
    (void)state;
    uint8_t greys[] = {0, 51, 102, 153, 204, 255};
    Image image = {ARENA_ARRAY(test_arena(), uint8_t, 4 * COUNT_OF(greys)), 3, 2};
    for (int i = 0; i < 4 * COUNT_OF(greys); i++) {
        image.pixels[i] = greys[i / 4];
    }
    Error error;
    assert_succeeds(image_save_png(&image, scratch_path("height.png"), &error), &error);
    Track track =
        load(track_file(QUARRY ", \"terrain\": {\"height_map\": \"height.png\", \"centre_m\": "
                               "[100, 50], \"size_m\": [800, 400], \"height_range_m\": [-10, 40]}"),
             false);
    const HeightField *land = &track.terrain.levels[0];
    assert_near(height_field_height_m(land, -300, -150), -10, 0.1);
    assert_near(height_field_height_m(land, 500, -150), 10, 0.1);
    assert_near(height_field_height_m(land, -300, 250), 20, 0.1);
    assert_near(height_field_height_m(land, 400, 50), 22.5, 0.1);
}

static void an_impossible_track_is_refused_with_its_cure(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"\"road\": [1]", "road.points must be a list of 4 to 5000"},
        {POINTS("[0, 0, 0]", "[99, 0, 0]", "[99, 99]", "[0, 0, 99]"),
         "road.points[2].at must be three"},
        {POINTS("[0, 0, 0]", "[99, 0, 0]", "[99, 0, 0]", "[0, 0, 99]"), "two points in a row"},
        {POINTS("[0, 0, 0]", "[1, 0, 0]", "[1, 0, 1]", "[0, 0, 1]"), "in metres?"},
        {POINTS("[0, 0, 0]", "[100, 0, 0]", "[200, 0, 0]", "[300, 0, 0]"), "doubles back"},
        {POINTS("[0, 0, 0]", "[160, 20, 4]", "[170, 140, 9]", "[-50, 130, 20]"), "y is its height"},
        {QUARRY ", \"terrain\": {\"layers\": [{\"surface\": \"cheese\"}]}",
         "terrain.layers[0].surface: the surface must be tarmac, dirt"},
        {QUARRY ", \"props\": [{\"model\": \"a.glb\", \"at\": [0, 0]}]",
         "a.glb: there is no such model"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Track track;
        Error error;
        assert_false(try_load(track_file(cases[i][0]), false, &track, &error));
        assert_contains(error.message, "track.json: ");
        assert_contains(error.message, cases[i][1]);
    }
}

static void two_surfaces_may_not_share_a_name(void **state) {
    (void)state;
    const char *path = scratch_file(
        "surfaces.json",
        "{\"version\": 1, \"surfaces\": [{\"name\": \"ice\", \"colour\": \"a\", \"relief\": "
        "\"b\"}, {\"name\": \"Ice\", \"colour\": \"a\", \"relief\": \"b\"}]}");
    Surfaces surfaces;
    Error error;
    assert_false(surfaces_load(test_arena(), path, &surfaces, &error));
    assert_contains(error.message, "surfaces[1].name");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_every_level_of_detail_the_gorge_lies_under_its_road),
        cmocka_unit_test(at_every_level_of_detail_fitted_land_lies_under_the_road),
        cmocka_unit_test(at_every_level_of_detail_the_land_leaves_an_underpass_open),
        cmocka_unit_test(at_every_level_of_detail_the_land_lies_under_hilly_banked_roads),
        cmocka_unit_test(width_and_surface_carry_on_from_the_last_point_that_gave_them),
        cmocka_unit_test(a_stage_runs_between_its_end_points_either_way),
        cmocka_unit_test(an_oblong_8_bit_height_map_lies_with_its_top_row_to_the_north),
        cmocka_unit_test(an_impossible_track_is_refused_with_its_cure),
        cmocka_unit_test(two_surfaces_may_not_share_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
