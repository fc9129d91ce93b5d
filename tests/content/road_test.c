#include "content/road_mesh.h"
#include "support/testing.h"

#define RADIUS_M 50.0f
#define CIRCLE_POINTS 16

static Road build(const Vec3 *places, int count, bool closed, float bank_deg) {
    RoadPoint *points = ARENA_ARRAY(test_arena(), RoadPoint, count);
    for (int i = 0; i < count; i++) {
        points[i] = (RoadPoint){.at = places[i], .width_m = 12, .bank_deg = bank_deg};
    }
    Road road = {0};
    Error error;
    assert_succeeds(road_build(test_arena(), points, count, closed, &road, &error), &error);
    return road;
}

/* It leaves the origin along +Z and turns left, towards its centre on +X. */
static Vec3 on_circle(float angle_rad, float radius_m) {
    return v3(RADIUS_M - radius_m * cosf(angle_rad), 0, radius_m * sinf(angle_rad));
}

static Road circle(float bank_deg) {
    Vec3 places[CIRCLE_POINTS];
    for (int i = 0; i < CIRCLE_POINTS; i++) {
        places[i] = on_circle(2 * PI * (float)i / CIRCLE_POINTS, RADIUS_M);
    }
    return build(places, CIRCLE_POINTS, true, bank_deg);
}

static void a_circle_has_its_length_and_curvature_and_even_samples(void **state) {
    (void)state;
    Road road = circle(0);
    assert_near(road.length_m, 2 * PI * RADIUS_M, 0.1);
    for (int i = 0; i < road.count; i++) {
        Vec3 expected = on_circle(2 * PI * (float)i / (float)road.count, RADIUS_M);
        assert_near(v3_distance(road.samples[i].centre, expected), 0, 0.02);
        assert_near(road.samples[i].curvature_ipm * RADIUS_M, 1, 0.02);
    }
}

static void the_road_passes_through_its_points_and_never_overshoots_their_heights(void **state) {
    (void)state;
    Vec3 places[] = {v3(0, 0, 0), v3(100, 0, 10), v3(112, 6, 14), v3(190, 6, 140), v3(-50, 0, 130)};
    Road road = build(places, COUNT_OF(places), true, 0);
    for (int i = 0; i < COUNT_OF(places); i++) {
        RoadSample sample = road_sample_at(&road, road_nearest(&road, places[i]).distance_m);
        assert_near(v3_distance(sample.centre, places[i]), 0, 0.03);
    }
    for (int i = 0; i < road.count; i++) {
        assert_between(road.samples[i].centre.y, -1e-4, 6.0001);
    }
}

static void positive_bank_raises_the_left_edge(void **state) {
    (void)state;
    Road road = circle(10);
    Vec3 left_edge = road_point(&road.samples[0], 6);
    assert_near(left_edge.x, 6, 0.01);
    assert_near(left_edge.y, 6 * tanf(radians(10)), 0.01);
    assert_near(road_normal(&road.samples[0]).x, -sinf(radians(10)), 0.001);
}

static void a_reversed_road_is_the_same_ground_from_the_same_line(void **state) {
    (void)state;
    Road road = circle(10);
    Road reversed = circle(10);
    road_reverse(&reversed);
    for (int metre = 0; metre < 300; metre += 7) {
        RoadSample there = road_sample_at(&road, (float)metre);
        RoadSample back = road_sample_at(&reversed, (float)-metre);
        assert_near(v3_distance(road_point(&there, 5), road_point(&back, -5)), 0, 0.01);
        assert_near(back.curvature_ipm * RADIUS_M, -1, 0.02);
    }
}

static void following_counts_on_past_the_line_with_left_positive(void **state) {
    (void)state;
    Road road = circle(0);
    RoadPlace place = {0};
    for (int angle_deg = 0; angle_deg < 800; angle_deg += 5) {
        float angle_rad = radians((float)angle_deg);
        place = road_follow(&road, place.distance_m, on_circle(angle_rad, RADIUS_M - 4));
        assert_near(place.distance_m, angle_rad * RADIUS_M, 0.2);
        assert_near(place.offset_m, 4, 0.02);
    }
    assert_near(road_gap_m(&road, road.length_m - 3, 4), 7, 0.001);
}

static void following_stays_on_its_own_leg_of_a_hairpin(void **state) {
    (void)state;
    Vec3 places[] = {v3(0, 0, 0),    v3(0, 0, 40),  v3(0, 0, 80),  v3(0, 0, 100), v3(10, 0, 110),
                     v3(20, 0, 100), v3(20, 0, 80), v3(20, 0, 40), v3(20, 0, 0)};
    Road road = build(places, COUNT_OF(places), false, 0);
    RoadPlace followed = road_follow(&road, 35, v3(17, 0, 40));
    assert_near(followed.distance_m, 40, 1);
    assert_near(followed.offset_m, 17, 0.1);

    RoadPlace nearest = road_nearest(&road, v3(17, 0, 40));
    assert_near(nearest.distance_m, road.length_m - 40, 1);
    assert_near(nearest.offset_m, 3, 0.1);
    assert_near(road_follow(&road, 10, v3(0, 0, -30)).distance_m, 0, 0);
}

static void at_a_crossing_the_nearest_stretch_is_the_one_at_that_height(void **state) {
    (void)state;
    Vec3 places[24];
    for (int i = 0; i < COUNT_OF(places); i++) {
        float angle_rad = 2 * PI * (float)(i + 6) / 24;
        places[i] = v3(140 * sinf(angle_rad), 4 + 4 * cosf(angle_rad), 70 * sinf(2 * angle_rad));
    }
    Road road = build(places, COUNT_OF(places), true, 0);
    float under_m = road.length_m / 4;
    float over_m = 3 * under_m;
    assert_near(road_nearest(&road, v3(3, 1, 3)).distance_m, under_m, 1);
    assert_near(road_nearest(&road, v3(3, 9, -3)).distance_m, over_m, 1);
    assert_near(road_follow(&road, under_m - 5, v3(3, 8, 3)).distance_m, under_m, 1);
}

/* Above the road's middle, on a level road. */
static float mean_crest_m(const RoadMesh *mesh, float side) {
    int rows = mesh->vertex_count / ROAD_MESH_COLUMNS;
    float sum_m = 0;
    for (int row = 0; row < rows; row++) {
        float crest_m = 0;
        for (int i = row * ROAD_MESH_COLUMNS; i < (row + 1) * ROAD_MESH_COLUMNS; i++) {
            if (side * mesh->vertices[i].offset_m > 0) {
                crest_m = greater(crest_m, mesh->vertices[i].position.y);
            }
        }
        sum_m += crest_m;
    }
    return sum_m / (float)rows;
}

static void only_a_loose_road_has_a_berm_and_it_is_gentle_and_outside_the_bend(void **state) {
    (void)state;
    Road road = circle(0);
    RoadMesh paved = road_mesh_build(test_arena(), &road);
    assert_near(mean_crest_m(&paved, -1), 0, 0);

    for (int i = 0; i < road.count; i++) {
        road.samples[i].looseness = 1;
    }
    RoadMesh loose = road_mesh_build(test_arena(), &road);
    assert_between(mean_crest_m(&loose, -1), 0.3, 0.5);
    assert_between(mean_crest_m(&loose, 1), 0.05, 0.2);
    for (int i = 0; i < loose.vertex_count; i++) {
        const RoadVertex *vertex = &loose.vertices[i];
        float past_edge_m = greater(fabsf(vertex->offset_m) - vertex->half_width_m, 0);
        assert_between(vertex->position.y, -1, past_edge_m * tanf(radians(27)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circle_has_its_length_and_curvature_and_even_samples),
        cmocka_unit_test(the_road_passes_through_its_points_and_never_overshoots_their_heights),
        cmocka_unit_test(positive_bank_raises_the_left_edge),
        cmocka_unit_test(a_reversed_road_is_the_same_ground_from_the_same_line),
        cmocka_unit_test(following_counts_on_past_the_line_with_left_positive),
        cmocka_unit_test(following_stays_on_its_own_leg_of_a_hairpin),
        cmocka_unit_test(only_a_loose_road_has_a_berm_and_it_is_gentle_and_outside_the_bend),
        cmocka_unit_test(at_a_crossing_the_nearest_stretch_is_the_one_at_that_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
