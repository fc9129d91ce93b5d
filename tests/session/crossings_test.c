#include "session/racing.h"
#include "sim/race/placing.h"
#include "support/testing.h"
#include "support/tracks.h"

#define STEP_M 0.3f

/* Each crosses itself at the origin. */
static const RaceContent *bridged;
static const RaceContent *uneven;  /* squarely, with its stretches given 2 m apart in height */
static const RaceContent *shallow; /* at 15 degrees, and 1 m apart */

static int load_tracks(void **state) {
    (void)state;
    bridged = racing_load(track_file_eight(9), false);
    uneven = racing_load(track_file_eight(2), true);
    shallow = racing_load(
        scratch_file("shallow/track.json",
                     "{\"version\": 1, \"road\": {\"points\": [{\"at\": [150, 0, 24]}, "
                     "{\"at\": [180, 0, 0]}, {\"at\": [150, 0, -24]}, {\"at\": [75, 0, -10]}, "
                     "{\"at\": [0, 0, 0]}, {\"at\": [-75, 0, 10]}, {\"at\": [-150, 0, 24]}, "
                     "{\"at\": [-180, 0, 0]}, {\"at\": [-150, 0, -24]}, {\"at\": [-75, 0, -10]}, "
                     "{\"at\": [0, 1, 0]}, {\"at\": [75, 0, 10]}]}}"),
        false);
    return 0;
}

/* The distance at which the road first passes the origin, or passes it for the second time. */
static float crossing_m(const Road *road, int pass) {
    int half = road->count / 2;
    int index = pass * half;
    while (v3_length(v3_flat(road->samples[index].centre)) > 1) {
        assert_between(++index, 0, (pass + 1) * half - 1);
    }
    return (float)index * road->spacing_m;
}

static void each_kind_of_crossing_is_raced_in_whole_laps(void **state) {
    (void)state;
    const RaceContent *contents[] = {bridged, uneven, shallow};
    for (int i = 0; i < COUNT_OF(contents); i++) {
        Session *session = racing_start(contents[i], 1, 2, 1, DIFFICULTY_HARD);
        const CarState *car = &session->sim->state.cars[0];
        float lap_m = contents[i]->track.road.length_m;
        float driven_m = 0;
        while (!sim_finished(session->sim, 0)) {
            session_tick(session, NULL);
            driven_m += v3_length(car->vehicle.body.velocity_mps) * TICK_S;
            assert_int_equal(car->marshal.notice, NOTICE_NONE);
            assert_between(sim_time_s(session->sim), -COUNTDOWN_S, 150);
        }
        assert_near(driven_m / lap_m, 2, 0.12);
        assert_int_equal(car->marshal.resets, 0);
        session_destroy(session);
    }
}

static float ground_height_m(const Sim *sim, Vec3 at) {
    GroundTouch touch;
    assert_true(ground_touch_point(sim_ground(sim), at, at.y + 5, 10, &touch));
    return at.y + touch.depth_m / touch.normal.y;
}

static void no_berm_or_step_lies_across_a_level_crossing(void **state) {
    (void)state;
    const RaceContent *contents[] = {uneven, shallow};
    for (int i = 0; i < 2 * COUNT_OF(contents); i++) {
        Session *session = racing_start(contents[i / 2], 1, 1, 1, DIFFICULTY_HARD);
        const Road *road = &session->sim->track->road;
        for (int step = -250; step <= 250; step++) {
            RoadSample sample =
                road_sample_at(road, crossing_m(road, i % 2) + STEP_M * (float)step);
            assert_between(sample.grade, -0.05, 0.05);
            for (int across = -5; across <= 5; across++) {
                Vec3 at = road_point(&sample, 1.18f * (float)across);
                assert_near(ground_height_m(session->sim, at) - at.y, 0, 0.015);
            }
        }
        session_destroy(session);
    }
}

static void the_lowest_bridge_has_no_leg_on_the_road_under_it(void **state) {
    (void)state;
    const char *points = "";
    for (int i = 0; i < 24; i++) {
        float angle_rad = 2 * PI * (float)(i + 3) / 24;
        points = arena_printf(test_arena(), "%s%s{\"at\": [%g, %g, %g]}", points, i ? ", " : "",
                              140 * sinf(angle_rad), 4.55f * (1 + cosf(angle_rad)) / 2,
                              70 * sinf(2 * angle_rad));
    }
    const char *text =
        arena_printf(test_arena(), "{\"version\": 1, \"road\": {\"points\": [%s]}}", points);
    const Track *track = &racing_load(scratch_file("low/track.json", text), false)->track;
    float under_m = crossing_m(&track->road, 0);
    assert_int_equal(road_sample_at(&track->road, crossing_m(&track->road, 1)).support,
                     ROAD_ON_BRIDGE);

    for (int i = 0; i < track->prop_count; i++) {
        const ModelMesh *mesh = &track->models[track->props[i].model].meshes[0];
        for (int j = 0; j < mesh->vertex_count; j++) {
            Vec3 at = mesh->vertices[j].position;
            assert_true(at.y > 2.5f || fabsf(road_follow(&track->road, under_m, at).offset_m) > 6);
        }
    }
}

static void the_two_stretches_of_a_level_crossing_are_not_drawn_at_one_height(void **state) {
    (void)state;
    const RoadMesh *mesh = &shallow->track.road_mesh;
    const Road *road = &shallow->track.road;
    float heights_m[2];
    for (int pass = 0; pass < 2; pass++) {
        int row = road_index_at(road, crossing_m(road, pass));
        heights_m[pass] =
            mesh->vertices[row * ROAD_MESH_COLUMNS + ROAD_MESH_COLUMNS / 2].position.y;
    }
    assert_between(fabsf(heights_m[0] - heights_m[1]), 0.004, 0.015);
}

static void a_reset_at_a_crossing_keeps_its_stretch_and_is_clear_of_the_other(void **state) {
    (void)state;
    const RaceContent *contents[] = {uneven, shallow};
    for (int i = 0; i < 2 * COUNT_OF(contents); i++) {
        const Road *road = &contents[i / 2]->track.road;
        float own_m = crossing_m(road, i % 2);
        RoadPlace place = placing_reset_point(road, own_m + 5);
        Vec3 at = placing_pose(road, place).position;
        assert_between(own_m - place.distance_m, 5, 80);
        assert_between(fabsf(road_follow(road, crossing_m(road, 1 - i % 2), at).offset_m), 8, 30);
    }
}

/* Gives how the course stands at the end of a straight move. */
static Course carry(Progress *progress, const Road *road, float from_m, float to_m) {
    Vec3 from = road_sample_at(road, from_m).centre;
    Vec3 to = road_sample_at(road, to_m).centre;
    int steps = (int)(v3_distance(from, to) / STEP_M);
    Course course = COURSE_ON_ROAD;
    for (int step = 1; step <= steps; step++) {
        course =
            progress_step(progress, road, v3_lerp(from, to, (float)step / (float)steps), STEP_M);
    }
    return course;
}

static void taking_the_wrong_fork_earns_nothing_past_the_crossing(void **state) {
    (void)state;
    const Road *road = &shallow->track.road;
    for (int pass = 0; pass < 2; pass++) {
        float own_m = crossing_m(road, pass);
        float other_m = crossing_m(road, 1 - pass);
        Progress progress = progress_at(own_m - 60);
        assert_int_equal(carry(&progress, road, own_m - 60, own_m), COURSE_ON_ROAD);
        Course course = carry(&progress, road, other_m, other_m - 80);
        assert_true(course == COURSE_CUT || course == COURSE_LOST);
        assert_between(progress.earned_m, own_m, own_m + 45);
    }
}

static void straying_on_to_the_other_stretch_is_forgiven_where_they_meet(void **state) {
    (void)state;
    const Road *road = &shallow->track.road;
    float own_m = crossing_m(road, 0);
    float other_m = crossing_m(road, 1);
    Progress progress = progress_at(own_m - 90);
    assert_int_not_equal(carry(&progress, road, own_m - 90, other_m + 60), COURSE_ON_ROAD);
    assert_int_equal(carry(&progress, road, other_m + 60, other_m + 10), COURSE_ON_ROAD);
    assert_near(progress.earned_m, own_m - 10, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_crossing_is_raced_in_whole_laps),
        cmocka_unit_test(no_berm_or_step_lies_across_a_level_crossing),
        cmocka_unit_test(the_lowest_bridge_has_no_leg_on_the_road_under_it),
        cmocka_unit_test(the_two_stretches_of_a_level_crossing_are_not_drawn_at_one_height),
        cmocka_unit_test(a_reset_at_a_crossing_keeps_its_stretch_and_is_clear_of_the_other),
        cmocka_unit_test(taking_the_wrong_fork_earns_nothing_past_the_crossing),
        cmocka_unit_test(straying_on_to_the_other_stretch_is_forgiven_where_they_meet),
    };
    return cmocka_run_group_tests(tests, load_tracks, NULL);
}
