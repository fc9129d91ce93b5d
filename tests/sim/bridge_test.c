#include "sim/yard.h"

/* A level plain at y = 0, with a sheer trench across it from z = 150 to z = 230. */
#define PIXELS 201
#define PIXEL_M 2.5f
#define NORTH_M (-60.0f)
#define NEAR_RIM_M 150.0f
#define FAR_RIM_M 230.0f
#define MIDDLE_M 190.0f
#define RAIL_X_M 6.6f

static const CarControls COASTING = {.clutch = 1};

static void write_height_map(void) {
    Image image = {ARENA_ARRAY(test_arena(), uint8_t, 4 * PIXELS * PIXELS), PIXELS, PIXELS};
    for (int i = 0; i < 4 * PIXELS * PIXELS; i++) {
        int row = i / 4 / PIXELS;
        float z_m = NORTH_M + (float)row * PIXEL_M;
        image.pixels[i] = z_m > NEAR_RIM_M && z_m < FAR_RIM_M ? 0 : UINT8_MAX;
    }
    Error error;
    assert_succeeds(image_save_png(&image, scratch_path("trench.png"), &error), &error);
}

/* A stage along +Z. `point_json` goes in the point before the trench. */
static const char *trench_file(int depth_m, const char *point_json, const char *bridges_json) {
    write_height_map();
    return scratch_file(
        "trench.json",
        arena_printf(test_arena(),
                     "{\"version\": 1, \"road\": {\"closed\": false, \"points\": ["
                     "{\"at\": [0, 0, 50]}, {\"at\": [0, 0, 130]%s}, {\"at\": [0, 0, 250]}, "
                     "{\"at\": [0, 0, 330]}]}, \"bridges\": {%s}, \"terrain\": {\"height_map\": "
                     "\"trench.png\", \"centre_m\": [0, 190], \"size_m\": [500, 500], "
                     "\"height_range_m\": [%d, 0]}}",
                     point_json, bridges_json, -depth_m));
}

static RoadSample sample_at(const Track *track, float z_m) {
    return road_sample_at(&track->road, road_nearest(&track->road, v3(0, 0, z_m)).distance_m);
}

static float land_m(const Track *track, float z_m) {
    return height_field_height_m(&track->terrain.levels[0], 0, z_m);
}

static bool is_clear(const Sim *sim, Vec3 from, Vec3 to) {
    return ground_cast_ray(sim_ground(sim), from, to) >= 1;
}

static void a_deep_trench_keeps_its_walls_and_gets_a_wooden_deck(void **state) {
    (void)state;
    const Track *track = yard_track(trench_file(30, "", ""));
    assert_near(land_m(track, MIDDLE_M), -30, 0.5);
    assert_near(land_m(track, NEAR_RIM_M + 10), -30, 0.5);
    for (int z_m = 100; z_m < 280; z_m++) {
        RoadSample sample = sample_at(track, (float)z_m);
        float from_middle_m = fabsf((float)z_m - MIDDLE_M);
        if (from_middle_m < 40 || from_middle_m > 48) {
            assert_int_equal(sample.support, from_middle_m < 40 ? ROAD_ON_BRIDGE : ROAD_ON_LAND);
            assert_string_equal(track->surfaces->defs[sample.surface].name,
                                from_middle_m < 40 ? "wood" : "dirt");
        }
    }
}

static void a_trestle_reaches_from_its_rails_down_to_the_land(void **state) {
    (void)state;
    const Track *track = yard_track(trench_file(30, "", ""));
    Box bounds = box_empty();
    for (int i = 0; i < track->model_count; i++) {
        bounds =
            box_grow(box_grow(bounds, track->models[i].bounds.low), track->models[i].bounds.high);
    }
    assert_between(bounds.low.y, -34, -30);
    assert_between(bounds.high.y, 1, 3);

    /* The outer posts lean out by one in five. */
    assert_near(bounds.high.x, RAIL_X_M + 30.0 / 5, 1.5);
}

static void the_thresholds_and_the_points_choose_between_bridge_and_embankment(void **state) {
    (void)state;
    const struct {
        int depth_m;
        const char *point;
        const char *bridges;
        bool bridged;
    } cases[] = {
        {6, "", "", false},
        {6, "", "\"least_depth_m\": 5", true},
        {30, "", "\"least_length_m\": 100", false},
        {30, ", \"bridge\": \"never\"", "", false},
        {0, ", \"bridge\": \"always\"", "", true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Track *track =
            yard_track(trench_file(cases[i].depth_m, cases[i].point, cases[i].bridges));
        assert_int_equal(sample_at(track, MIDDLE_M).support == ROAD_ON_BRIDGE, cases[i].bridged);
        assert_int_equal(land_m(track, MIDDLE_M) < -1, cases[i].bridged);
        assert_int_equal(track->prop_count > 0, cases[i].bridged);
        assert_int_equal(sample_at(track, 290).support, ROAD_ON_LAND);
    }
}

static void a_car_that_leans_on_a_rail_slides_along_it(void **state) {
    (void)state;
    Sim *sim = yard_sim(yard_track(trench_file(30, "", "")), MODE_FREE_ROAM, 1);
    for (int angle_deg = -12; angle_deg <= 12; angle_deg += 8) {
        float side = angle_deg > 0 ? 1 : -1;
        yard_place(sim, 0, v3(4.5f * side, 0, NEAR_RIM_M), radians((float)angle_deg), 35);
        const BodyState *body = yard_body(sim, 0);
        float furthest_m = 0;
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
            float before_mps = body->velocity_mps.z;
            yard_body(sim, 0)->velocity_mps.x += side * 15 * TICK_S;
            yard_run(sim, TICK_S, COASTING, EVENT_HIT);
            assert_between(before_mps - body->velocity_mps.z, -1, 2.5);
            furthest_m = greater(furthest_m, side * body->pose.position.x);
        }
        assert_between(furthest_m, RAIL_X_M - 1.4, RAIL_X_M - 0.8);
        assert_between(body->velocity_mps.z, 22, 35);
    }
    sim_destroy(sim);
}

static void a_car_that_falls_off_is_put_back_on_the_road(void **state) {
    (void)state;
    Sim *sim = yard_sim(yard_track(trench_file(30, "", "")), MODE_TIME_TRIAL, 1);
    yard_place(sim, 0, v3(20, 0, MIDDLE_M), 0, 0);
    yard_run(sim, 2, COASTING, EVENT_HIT);
    assert_between(yard_body(sim, 0)->pose.position.y, -30, -10);
    yard_run(sim, 5, COASTING, EVENT_HIT);
    assert_near(yard_body(sim, 0)->pose.position.x, 0, 6);
    assert_between(yard_body(sim, 0)->pose.position.y, 0, 2);
    sim_destroy(sim);
}

static void legs_are_solid(void **state) {
    (void)state;
    Sim *sim = yard_sim(yard_track(trench_file(30, "", "")), MODE_FREE_ROAM, 1);
    assert_false(is_clear(sim, v3(0, -29, MIDDLE_M - 5), v3(0, -29, MIDDLE_M + 5)));
    assert_true(is_clear(sim, v3(15, -29, MIDDLE_M - 5), v3(15, -29, MIDDLE_M + 5)));
    sim_destroy(sim);
}

static void a_road_under_a_bridge_is_clear_from_verge_to_verge(void **state) {
    (void)state;
    const Track *track = yard_track(track_file_eight(8));
    const Road *road = &track->road;
    Sim *sim = yard_sim(track, MODE_FREE_ROAM, 1);
    float over_m = road_nearest(road, v3(0, 8, 0)).distance_m;
    assert_int_equal(road_sample_at(road, over_m).support, ROAD_ON_BRIDGE);

    float under_m = road_nearest(road, v3(0, 0, 0)).distance_m;
    for (int along_m = -30; along_m < 30; along_m++) {
        RoadSample near = road_sample_at(road, under_m + (float)along_m);
        RoadSample far = road_sample_at(road, under_m + (float)along_m + 1);
        for (int offset_m = -8; offset_m <= 8; offset_m++) {
            assert_true(is_clear(sim, v3_add(road_point(&near, (float)offset_m), V3_UP),
                                 v3_add(road_point(&far, (float)offset_m), V3_UP)));
        }
    }
    sim_destroy(sim);
}

static void a_bad_kit_or_surface_is_refused_by_name(void **state) {
    (void)state;
    scratch_file("box.obj", "o plank\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n");
    const char *cases[][2] = {
        {"\"kit\": \"box.obj\"", "needs a node named \"board\""},
        {"\"kit\": \"lost.glb\"", "bridges.kit: "},
        {"\"surface\": \"ice\"", "bridges.surface: "},
        {"\"least_depth_m\": 0", "bridges.least_depth_m"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        TrackDesc desc = {.path = trench_file(30, "", cases[i][0]), .surfaces = yard_surfaces()};
        Track track;
        Error error;
        assert_false(track_load(test_arena(), &desc, &track, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deep_trench_keeps_its_walls_and_gets_a_wooden_deck),
        cmocka_unit_test(a_trestle_reaches_from_its_rails_down_to_the_land),
        cmocka_unit_test(the_thresholds_and_the_points_choose_between_bridge_and_embankment),
        cmocka_unit_test(a_car_that_leans_on_a_rail_slides_along_it),
        cmocka_unit_test(a_car_that_falls_off_is_put_back_on_the_road),
        cmocka_unit_test(legs_are_solid),
        cmocka_unit_test(a_road_under_a_bridge_is_clear_from_verge_to_verge),
        cmocka_unit_test(a_bad_kit_or_surface_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
