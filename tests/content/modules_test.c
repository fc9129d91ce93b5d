#include "content/identity.h"
#include "content/track.h"
#include "support/ground_model.h"
#include "support/testing.h"

#define KIT "../../scenery/modules/"

static Vec3 straight(float share, float left_m) {
    return v3(left_m, 0, 10 * share - 5);
}

/* From -X round to +Z, in a tile 10 m square. */
static Vec3 corner(float share, float left_m) {
    return v3_add_scaled(v3(-5, 0, 5), v3_from_heading(PI - share * PI / 2), 5 + left_m);
}

/* An eighth of a circle to the left, which climbs 2 m, and lies along no axis. */
static Vec3 climbing_bend(float share, float left_m) {
    Vec3 out = v3_from_heading(radians(20 + 45 * share));
    return v3_add_scaled(v3(7, 2 * share, -3), out, 40 - left_m);
}

/* Walls stand on a plate that fills the tile, so a corner's two grassy sides match as well. */
static const char *tile(const char *name, GroundCourse *course) {
    GroundModel model = {0};
    ground_model_strip(&model, straight, 1, v2(-5, 0), v2(5, 0));
    const Vec2 wall[] = {v2(4.5f, 0), v2(4.6f, 0.8f), v2(4.9f, 0.8f), v2(5, 0)};
    for (int i = 1; i < COUNT_OF(wall); i++) {
        ground_model_strip(&model, course, 8, wall[i - 1], wall[i]);
        ground_model_strip(&model, course, 8, v2(-wall[i].x, wall[i].y),
                           v2(-wall[i - 1].x, wall[i - 1].y));
    }
    ground_model_end_mesh(&model, name, "colormap");
    return ground_model_save(&model, name);
}

static Model loaded(const char *path) {
    Model model;
    Error error;
    assert_succeeds(model_load(test_arena(), path, &model, &error), &error);
    return model;
}

static Module module_of(const Model *model, float scale) {
    Module module = {.scale = scale};
    Error error;
    assert_succeeds(module_shape_find(test_arena(), model, scale, &module.shape, &error), &error);
    return module;
}

static void assert_has_end(const Module *module, Vec3 at, float heading_deg) {
    const ModuleEnd *ends = module->shape.ends;
    ModuleEnd end = ends[v3_distance(ends[0].at, at) > v3_distance(ends[1].at, at)];
    assert_near(v3_distance(end.at, at), 0, 0.005);
    assert_near(angle_wrap(end.heading_rad - radians(heading_deg)), 0, 0.001);
}

static void the_ends_of_a_tile_are_found_between_its_walls(void **state) {
    (void)state;
    Model model = loaded(tile("straight", straight));
    Module module = module_of(&model, 1);
    assert_has_end(&module, v3(0, 0, -5), 180);
    assert_has_end(&module, v3(0, 0, 5), 0);
    assert_near(module.shape.ends[MODULE_ENTRY].width_m, 9.1, 0.2);

    model = loaded(tile("corner", corner));
    module = module_of(&model, 2);
    assert_has_end(&module, v3(-10, 0, 0), -90);
    assert_has_end(&module, v3(0, 0, 10), 0);
    for (int i = 0; i < module.shape.route_count; i++) {
        assert_near(v3_distance(module.shape.route[i].at, v3(-10, 0, 10)), 10, 0.15);
    }
}

static void the_ends_of_a_bare_ribbon_are_found_at_any_angle_and_height(void **state) {
    (void)state;
    GroundModel ribbon = {0};
    ground_model_strip(&ribbon, climbing_bend, 6, v2(-4, 0), v2(4, 0));
    ground_model_end_mesh(&ribbon, "ribbon", "plain");
    Model model = loaded(ground_model_save(&ribbon, "ribbon"));
    Module module = module_of(&model, 1);
    assert_has_end(&module, climbing_bend(0, 0), 20 - 90);
    assert_has_end(&module, climbing_bend(1, 0), 65 + 90);
}

static PointCloud placed_points(const Model *model, const Module *module) {
    PointCloud cloud = model_node_points(test_arena(), model, model->node_count - 1);
    for (int i = 0; i < cloud.count; i++) {
        cloud.points[i] = mat4_point(module_transform(module), cloud.points[i]);
    }
    return cloud;
}

static float nearest_m(PointCloud cloud, Vec3 point) {
    float least_m = INFINITY;
    for (int i = 0; i < cloud.count; i++) {
        least_m = lesser(least_m, v3_distance(cloud.points[i], point));
    }
    return least_m;
}

static void a_snap_brings_two_modules_together_vertex_to_vertex(void **state) {
    (void)state;
    Model models[] = {loaded(tile("straight", straight)), loaded(tile("corner", corner))};
    Module modules[] = {module_of(&models[0], 1), module_of(&models[1], 1)};
    modules[0].pose = (ModulePose){v3(30, 2, -8), 37};
    modules[1].pose = (ModulePose){v3(60, 0, 30), -20};
    ModuleSnap snap;
    assert_false(module_snap(&modules[1], modules, 2, 1, 8, &snap));

    modules[1].pose.at = v3(38, 0, 1);
    assert_true(module_snap(&modules[1], modules, 2, 1, 8, &snap));
    modules[1].pose = snap.pose;
    assert_int_equal(module_neighbour(modules, 2, snap.to, -1).module, 1);
    ModuleEnd end = module_end(&modules[0], snap.to.side);
    PointCloud own = placed_points(&models[0], &modules[0]);
    PointCloud other = placed_points(&models[1], &modules[1]);
    int met = 0;
    for (int i = 0; i < own.count; i++) {
        if (fabsf(v3_dot(v3_sub(own.points[i], end.at), v3_from_heading(end.heading_rad))) < 0.1f) {
            assert_near(nearest_m(other, own.points[i]), 0, 0.005);
            met++;
        }
    }
    assert_between(met, 8, own.count);

    /* That end is taken now, and no other is so near. */
    Module third = modules[1];
    assert_false(module_snap(&third, modules, 2, -1, 0.5f, &snap) && snap.to.module == 0);
}

static bool try_outline(const char *keys, Track *track, Error *error) {
    static Surfaces surfaces;
    assert_succeeds(surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, error),
                    error);
    const char *path =
        scratch_file("track.json", arena_printf(test_arena(), "{\"version\": 1, %s}", keys));
    return track_load_outline(test_arena(), &(TrackDesc){.path = path, .surfaces = &surfaces},
                              track, error);
}

static Track outline(const char *keys) {
    Track track;
    Error error;
    assert_succeeds(try_outline(keys, &track, &error), &error);
    return track;
}

/* Each joins the one before. */
static const char *chain(const char *const *names) {
    const char *list = "";
    for (int i = 0; names[i]; i++) {
        list = arena_printf(test_arena(), "%s%s{\"model\": \"" KIT "%s.glb\"}", list, i ? ", " : "",
                            names[i]);
    }
    return arena_printf(test_arena(), "\"modules\": [%s]", list);
}

static void our_own_pieces_close_into_a_lap_that_starts_at_the_first(void **state) {
    (void)state;
    Track track = outline(chain((const char *[]){
        "start", "whoops", "kicker", "curve_45", "curve_45", "banked_90", "table_top", "straight",
        "straight_short", "straight", "curve_90", "straight", "curve_90", "straight", NULL}));
    assert_true(track.road.closed);
    assert_near(track.road.length_m, 264 + PI * (36 + 24), 0.5);
    assert_near(v3_length(track.road.samples[0].centre), 0, 0.01);
    for (int i = 0; i < track.road.count; i++) {
        assert_int_equal(track.road.samples[i].making, ROAD_OF_MODULE);
        assert_near(track.road.samples[i].half_width_m, 6, 0.01);
    }
    RoadSample banked = road_sample_at(&track.road, 96 + 1.5f * 18 * PI);
    assert_near(degrees(atanf(banked.bank)), -15, 1);
    assert_near(banked.curvature_ipm, 1.0 / 36, 0.003);
    assert_string_equal(track.surfaces->defs[banked.surface].name, "wood");
    RoadSample table = road_sample_at(&track.road, 96 + 36 * PI + 30);
    assert_near(table.centre.y, 2, 0.02);
    assert_near(road_bed(&table).centre.y, 0, 0.05);
    assert_string_equal(track.surfaces->defs[table.surface].name, "dirt");
}

static void a_run_that_goes_nowhere_near_its_start_is_a_stage(void **state) {
    (void)state;
    Track track = outline(chain((const char *[]){"ramp_up", "straight", NULL}));
    assert_false(track.road.closed);
    assert_near(track.finish_m - track.start_m, 60, 0.1);
    assert_near(road_sample_at(&track.road, track.finish_m).centre.y, 3, 0.01);
    assert_int_equal(road_sample_at(&track.road, track.start_m - 5).making, ROAD_LAID);
    assert_int_equal(road_sample_at(&track.road, track.finish_m + 5).making, ROAD_LAID);
}

/* The run points against the road, is listed out of order, and covers the second point. */
static void a_run_is_set_into_the_spline_where_it_lies(void **state) {
    (void)state;
    Track track = outline(
        "\"modules\": [{\"model\": \"" KIT "straight.glb\", \"at\": [0, 0, 84], \"yaw_deg\": 180}, "
        "{\"model\": \"" KIT "kicker.glb\", \"at\": [0, 0, 120], \"yaw_deg\": 180}], "
        "\"road\": {\"points\": [{\"at\": [0, 0, 0], \"surface\": \"gravel\", \"width\": 8}, "
        "{\"at\": [3, 0, 90]}, {\"at\": [80, 0, 180]}, {\"at\": [120, 0, 20]}, {\"at\": [50, 0, "
        "-60]}]}");
    const Road *road = &track.road;
    assert_near(v3_length(road->samples[0].centre), 0, 0.01);
    int modelled = 0;
    for (const RoadSample *sample = road->samples; sample < road->samples + road->count; sample++) {
        assert_between(sample->curvature_ipm, -0.05, 0.05);
        if (sample->making == ROAD_LAID) {
            assert_string_equal(track.surfaces->defs[sample->surface].name, "gravel");
            continue;
        }
        modelled++;
        assert_near(sample->centre.x, 0, 0.03);
        assert_near(sample->forward.z, 1, 0.001);
        if (fabsf(sample->centre.z - 84) > 2) {
            assert_int_equal(road->points[sample->point].entry, sample->centre.z > 84);
        }
    }
    assert_near(modelled, 60, 1);
}

static void a_module_entered_backwards_turns_the_other_way(void **state) {
    (void)state;
    Track track = outline("\"modules\": [{\"model\": \"" KIT "straight.glb\"}, "
                          "{\"model\": \"" KIT "curve_90.glb\", \"backwards\": true}]");
    Vec3 finish = road_sample_at(&track.road, track.finish_m).centre;
    assert_near(v3_distance(finish, v3(-24, 0, 48)), 0, 0.05);
}

static void assert_refused(const char *keys, const char *part) {
    Track track;
    Error error;
    assert_false(try_outline(keys, &track, &error));
    assert_contains(error.message, part);
}

static void a_bad_module_is_named_with_its_cure(void **state) {
    (void)state;
    tile("straight", straight);
    assert_refused("\"modules\": {}", "modules must be a list");
    assert_refused("\"modules\": [{}]", "modules[0].model must name");
    assert_refused("\"modules\": [{\"model\": \"straight.gltf\", \"at\": [1, 2]}]",
                   "at must be three numbers");
    assert_refused("\"modules\": [{\"model\": \"straight.gltf\", \"surface\": \"lava\"}]",
                   "modules[0].surface: ");
    assert_refused("\"modules\": [{\"model\": \"straight.gltf\", \"scale\": 0.1}]",
                   "give a small model a scale");
    assert_refused("\"modules\": [{\"model\": \"straight.gltf\"}], \"road\": {\"closed\": true}",
                   "modules: the road is 20 m long");
}

static void records_do_not_outlive_a_change_to_a_module(void **state) {
    (void)state;
    const char *path =
        scratch_file("track.json", "{\"version\": 1, \"modules\": [{\"model\": \"piece.gltf\"}]}");
    scratch_file("piece.gltf", "one");
    uint64_t before = identity_track_hash(path);
    scratch_file("piece.gltf", "two");
    assert_int_not_equal(identity_track_hash(path), before);
}

static void the_markers_of_a_modules_route_are_neither_seen_nor_hit(void **state) {
    (void)state;
    GroundModel model = {0};
    ground_model_strip(&model, straight, 1, v2(-5, 0), v2(5, 0));
    ground_model_end_mesh(&model, "deck", "plain");
    ground_model_quad(&model, v3(-1, 0.2f, -1), v3(-1, 0.2f, 1), v3(1, 0.2f, 1), v3(1, 0.2f, -1));
    ground_model_end_mesh(&model, "road_001", "plain");
    ground_model_save(&model, "marked");
    Track track =
        outline("\"modules\": [{\"model\": \"marked.gltf\"}, {\"model\": \"marked.gltf\"}]");
    assert_int_equal(track.modelled.count, 4);
    assert_int_equal(model_triangle_count(&track.models[0]), 2);
    for (int i = 0; i < track.modules[0].shape.route_count; i++) {
        assert_near(track.modules[0].shape.route[i].at.y, 0, 0.001);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ends_of_a_tile_are_found_between_its_walls),
        cmocka_unit_test(the_ends_of_a_bare_ribbon_are_found_at_any_angle_and_height),
        cmocka_unit_test(a_snap_brings_two_modules_together_vertex_to_vertex),
        cmocka_unit_test(our_own_pieces_close_into_a_lap_that_starts_at_the_first),
        cmocka_unit_test(a_run_that_goes_nowhere_near_its_start_is_a_stage),
        cmocka_unit_test(a_run_is_set_into_the_spline_where_it_lies),
        cmocka_unit_test(a_module_entered_backwards_turns_the_other_way),
        cmocka_unit_test(a_bad_module_is_named_with_its_cure),
        cmocka_unit_test(records_do_not_outlive_a_change_to_a_module),
        cmocka_unit_test(the_markers_of_a_modules_route_are_neither_seen_nor_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
