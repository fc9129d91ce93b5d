#include "content/modelled/facets.h"
#include "content/modelled/route_nodes.h"
#include "content/track.h"
#include "content/track/card.h"
#include "support/ground_model.h"
#include "support/testing.h"

static const Surfaces *surfaces(void) {
    static Surfaces loaded;
    Error error;
    assert_succeeds(loaded.count > 0 ||
                        surfaces_load(test_arena(), asset_path(SURFACES_FILE), &loaded, &error),
                    &error);
    return &loaded;
}

static bool try_outline(const char *path, Track *track, Error *error) {
    return track_load_outline(test_arena(), &(TrackDesc){.path = path, .surfaces = surfaces()},
                              track, error);
}

static Track outline(const char *path) {
    Track track;
    Error error;
    assert_succeeds(try_outline(path, &track, &error), &error);
    return track;
}

static const char *surface_named(const char *material) {
    int surface = facets_surface_named(surfaces(), material);
    return surface < 0 ? "" : surfaces()->defs[surface].name;
}

static void a_word_of_a_materials_name_gives_its_surface(void **state) {
    (void)state;
    assert_string_equal(surface_named("MUD"), "mud");
    assert_string_equal(surface_named("Wet_Gravel.003"), "gravel");
    assert_string_equal(surface_named("M_OldAsphalt2"), "tarmac");
    assert_string_equal(surface_named("road dirt"), "dirt");
    assert_string_equal(surface_named("slickrock"), "slickrock");
    assert_string_equal(surface_named("panel"), "");
    assert_string_equal(surface_named("thousand"), "");
}

static float from_true_middle_m(Vec3 point) {
    const int steps = 4000;
    float least_m = INFINITY;
    for (int i = 0; i < steps; i++) {
        least_m = lesser(least_m,
                         v3_distance(point, ground_model_eight_course((float)i / (float)steps, 0)));
    }
    return least_m;
}

static void a_few_rough_nodes_give_the_middle_and_width_of_the_road(void **state) {
    (void)state;
    GroundModel model = ground_model_eight();
    const char *path = ground_model_save(&model, "Old Airfield/eight");
    Track track = outline(path);
    assert_true(track.road.closed);
    for (int i = 0; i < track.road.count; i += 7) {
        const RoadSample *sample = &track.road.samples[i];
        assert_near(from_true_middle_m(sample->centre), 0, 0.4);
        assert_near(sample->half_width_m, 5, 0.3);
        assert_string_equal(surfaces()->defs[sample->surface].name, "tarmac");
        if (fabsf(sample->centre.y - 2) > 0.2f) {
            assert_int_equal(sample->support, sample->centre.y > 2 ? ROAD_ON_BRIDGE : ROAD_ON_LAND);
        }
    }
    TrackCard card;
    Error error;
    assert_succeeds(track_card_load(test_arena(), path, surfaces(), &card, &error), &error);
    assert_string_equal(card.name, "Old Airfield");
    assert_memory_equal(card.road.samples, track.road.samples,
                        (size_t)track.road.count * sizeof(RoadSample));
}

static Vec3 runway(float share, float left_m) {
    return v3(left_m, 0, 300 * share);
}

/* The nodes are named as Blender names copies, out of order, and float over the ground. */
static GroundModel field(float node_scale) {
    GroundModel model = {0};
    ground_model_strip(&model, runway, 1, v2(-100, 0), v2(100, 0));
    ground_model_end_mesh(&model, "Plane", "Material");
    ground_model_empty(&model, "Road_000.002", v3(0, 7, 290), node_scale);
    ground_model_empty(&model, "Road_000", v3(0, 3, 10), node_scale);
    ground_model_empty(&model, "Road_000.001", v3(0, -2, 150), node_scale);
    return model;
}

static void on_open_ground_a_nodes_scale_gives_the_width(void **state) {
    (void)state;
    GroundModel model = field(9);
    Track track = outline(ground_model_save(&model, "field"));
    assert_false(track.road.closed);
    assert_near(track.road.length_m, 280, 0.1);
    assert_near(track.start_m, 80, 0.1);
    RoadSample middle = road_sample_at(&track.road, 100);
    assert_near(v3_distance(middle.centre, v3(0, 0, 110)), 0, 0.01);
    assert_near(middle.half_width_m, 9, 0.01);

    model = field(1);
    track = outline(ground_model_save(&model, "field"));
    assert_near(road_sample_at(&track.road, 100).half_width_m, 6, 0.01);
}

static void a_file_may_name_the_model_and_give_its_scale_surface_and_route(void **state) {
    (void)state;
    GroundModel model = field(1);
    ground_model_save(&model, "field");
    Track track = outline(scratch_file(
        "named.json", "{\"version\": 1, \"model\": \"field.gltf\", \"model_scale\": 2, "
                      "\"model_surface\": \"sand\", \"road\": {\"points\": [{\"at\": [-150, 5, "
                      "300], \"width\": 20}, "
                      "{\"at\": [0, 5, 450]}, {\"at\": [150, 5, 300]}, {\"at\": [0, 5, 150]}]}}"));
    assert_true(track.road.closed);
    assert_near(v3_distance(track.road.samples[0].centre, v3(-150, 0, 300)), 0, 0.01);
    assert_near(track.road.samples[0].half_width_m, 10, 0.01);
    assert_string_equal(surfaces()->defs[track.road.samples[0].surface].name, "sand");
}

static void collision_meshes_add_walls_or_stand_in_for_all(void **state) {
    (void)state;
    GroundModel model = field(1);
    ground_model_strip(&model, runway, 1, v2(4, 0), v2(4, 3));
    ground_model_end_mesh(&model, "collision_fence", "Material");
    Track track = outline(ground_model_save(&model, "field"));
    assert_int_equal(track.modelled.count, 4);
    RoadSample middle = road_sample_at(&track.road, 100);
    assert_near(middle.centre.x + middle.half_width_m, 4, 0.1);

    ground_model_strip(&model, runway, 1, v2(-4, -0.5f), v2(4, -0.5f));
    ground_model_end_mesh(&model, "Collision.001", "gravel");
    track = outline(ground_model_save(&model, "field"));
    middle = road_sample_at(&track.road, 100);
    assert_near(middle.centre.y, -0.5, 0.001);
    assert_string_equal(surfaces()->defs[middle.surface].name, "gravel");
}

static void assert_refused(const GroundModel *model, const char *part) {
    Track track;
    Error error;
    assert_false(try_outline(ground_model_save(model, "bad"), &track, &error));
    assert_contains(error.message, "bad.gltf: ");
    assert_contains(error.message, part);
}

static void a_model_with_no_good_route_is_refused_with_the_cure(void **state) {
    (void)state;
    GroundModel model = {0};
    ground_model_strip(&model, runway, 1, v2(-9, 0), v2(9, 0));
    ground_model_end_mesh(&model, "Road.001", "tarmac");
    assert_refused(&model, "has 0 nodes named road_000 onward");
    ground_model_empty(&model, "road_000", v3(0, 0, 0), 1);
    ground_model_empty(&model, "road_001", v3(0, 0, 150), 1);
    assert_refused(&model, "a stage on a model needs 200 m");
    ground_model_empty(&model, "road_002", v3(0, 0, 400), 1);
    assert_refused(&model, "node road_001: after it the road has no mesh under it");
    ground_model_empty(&model, "road_2", v3(0, 0, 500), 1);
    assert_refused(&model, "have the same number");
}

static void a_model_is_meant_for_a_track_if_its_nodes_give_a_route(void **state) {
    (void)state;
    const struct {
        const char *nodes[2];
        bool is_track;
    } cases[] = {{{"road_000", "road_001"}, true},
                 {{"Road.1", "Road.2"}, true},
                 {{"road_000", "sign"}, false},
                 {{"road_01_sign", "road_02_sign"}, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ModelNode nodes[] = {{.name = cases[i].nodes[0]}, {.name = cases[i].nodes[1]}};
        Model model = {.nodes = nodes, .node_count = COUNT_OF(nodes)};
        assert_int_equal(route_is_named(&model), cases[i].is_track);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_of_a_materials_name_gives_its_surface),
        cmocka_unit_test(a_few_rough_nodes_give_the_middle_and_width_of_the_road),
        cmocka_unit_test(on_open_ground_a_nodes_scale_gives_the_width),
        cmocka_unit_test(a_file_may_name_the_model_and_give_its_scale_surface_and_route),
        cmocka_unit_test(collision_meshes_add_walls_or_stand_in_for_all),
        cmocka_unit_test(a_model_with_no_good_route_is_refused_with_the_cure),
        cmocka_unit_test(a_model_is_meant_for_a_track_if_its_nodes_give_a_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
