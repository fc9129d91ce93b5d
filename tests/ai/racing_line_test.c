#include "ai/line/speed_profile.h"
#include "baking.h"
#include "support/testing.h"

/* The paperclip's first bend begins at z = 100, which is also its distance along the road. */
#define STRAIGHT_M 200.0f
#define BEND_M (STRAIGHT_M / 2)

static float car_width_m(const Site *site) {
    return box_size(site->car.shape.bounds).x;
}

static void a_hairpin_is_taken_outside_apex_outside_within_the_road(void **state) {
    (void)state;
    const float radius_m = 12;
    Site *site = site_paperclip(STRAIGHT_M, radius_m, 12);
    RacingLine line = site_bake(site, LANE_BEST);
    assert_between(racing_line_at(&line, BEND_M - 45).offset_m, -5, -3.5);
    assert_between(racing_line_at(&line, BEND_M + PI * radius_m / 2).offset_m, 3, 5);
    assert_between(racing_line_at(&line, BEND_M + PI * radius_m + 45).offset_m, -5, -3.5);
    for (int i = 0; i < line.count; i++) {
        RoadPlace place = road_nearest(&site->track.road, line.nodes[i].position);
        assert_between(fabsf(place.offset_m), 0, 6 - car_width_m(site) / 2);
    }
}

static float time_on_s(const Site *site, RacingLine line) {
    Vehicle vehicle = vehicle_from_car(&site->car);
    CarLimits limits = car_limits_of(&vehicle);
    Going *goings = ARENA_ARRAY(test_arena(), Going, line.count);
    for (int i = 0; i < line.count; i++) {
        goings[i] = going_of(&site->track.surfaces->defs[site_surface("dirt")], 0);
    }
    speed_profile_bake(&line, &limits, goings);
    return racing_line_time_s(&line);
}

/* A line that knew only the road's shape would be the same for both. */
static void a_weak_car_and_a_strong_one_are_each_quicker_on_their_own_line(void **state) {
    (void)state;
    Site *strong = site_paperclip(STRAIGHT_M, 15, 16);
    Site *weak = site_paperclip(STRAIGHT_M, 15, 16);
    strong->car.tuning.drive.layout = DRIVE_FOUR_WHEEL;
    weak->car.tuning.gearbox.efficiency = 0.2f;
    RacingLine strongs = site_bake(strong, LANE_BEST);
    RacingLine weaks = site_bake(weak, LANE_BEST);
    assert_between(time_on_s(strong, weaks) - time_on_s(strong, strongs), 0.1, 2);
    assert_between(time_on_s(weak, strongs) - time_on_s(weak, weaks), 0.1, 2);
}

static void the_side_lanes_leave_a_metre_between_cars_and_are_slower(void **state) {
    (void)state;
    const float widths_m[] = {7, 14};
    for (int i = 0; i < COUNT_OF(widths_m); i++) {
        Site *site = site_paperclip(STRAIGHT_M, 15, widths_m[i]);
        RacingLine right = site_bake(site, LANE_RIGHT);
        RacingLine best = site_bake(site, LANE_BEST);
        RacingLine left = site_bake(site, LANE_LEFT);
        for (int j = 0; j < best.count; j++) {
            float apart_m = v3_distance(left.nodes[j].position, right.nodes[j].position);
            assert_between(apart_m - car_width_m(site), 1, widths_m[i] - 2 * car_width_m(site));
        }
        assert_between(racing_line_time_s(&right) / racing_line_time_s(&best), 1.005, 1.2);
        assert_between(racing_line_time_s(&left) / racing_line_time_s(&best), 1.005, 1.2);
    }
}

/* A jolt would show as a change of sideways acceleration that no steering could follow. */
static void every_lane_passes_a_rock_smoothly_and_on_the_same_side(void **state) {
    (void)state;
    Site *site = site_paperclip(STRAIGHT_M, 15, 14);
    site_add_box(site, v3(-1, 0, 19), v3(1, 1, 21));
    float side = 0;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        RacingLine line = site_bake(site, lane);
        side = lane == 0 ? copysignf(1, racing_line_at(&line, 20).offset_m) : side;
        for (int i = 0; i < line.count; i++) {
            const LineNode *node = &line.nodes[i];
            if (fabsf((float)i * line.spacing_m - 20) <
                1 + box_size(site->car.shape.bounds).z / 2) {
                assert_between(side * node->position.x, 1.3 + car_width_m(site) / 2, 7);
                assert_between(side * node->rightmost_m, 1.3 + car_width_m(site) / 2, 7);
                assert_between(side * node->leftmost_m, 1.3 + car_width_m(site) / 2, 7);
            }
            float change_ipm = racing_line_node(&line, i + 1)->curvature_ipm - node->curvature_ipm;
            assert_between(fabsf(change_ipm) * powf(node->speed_mps, 3) / line.spacing_m, 0, 20);
        }
    }
}

static void a_gap_that_leads_nowhere_is_not_taken(void **state) {
    (void)state;
    Site *site = site_paperclip(STRAIGHT_M, 15, 14);
    site_add_box(site, v3(-3, 0, 10), v3(-2, 1, 40));
    site_add_box(site, v3(-3, 0, 38), v3(8, 1, 40));
    RacingLine line = site_bake(site, LANE_LEFT);
    assert_between(racing_line_at(&line, 15).offset_m, -6, -3 - car_width_m(site) / 2);
}

static void what_a_car_passes_under_over_or_through_is_no_obstacle(void **state) {
    (void)state;
    Site *site = site_paperclip(STRAIGHT_M, 15, 12);
    site_add_box(site, v3(-9, 3, 10), v3(9, 5, 14));
    site_add_box(site, v3(-9, -4, 20), v3(9, 0.1f, 24));
    site_add_box(site, v3(-9, 0, 30), v3(9, 1, 31))->mass_kg = 20;
    site_add_box(site, v3(-9, 0, 40), v3(9, 1, 41))->solid = false;
    RacingLine line = site_bake(site, LANE_BEST);
    for (int distance_m = 0; distance_m < 50; distance_m++) {
        LineNode node = racing_line_at(&line, (float)distance_m);
        assert_between(node.leftmost_m - node.rightmost_m, 11 - car_width_m(site),
                       12 - car_width_m(site));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hairpin_is_taken_outside_apex_outside_within_the_road),
        cmocka_unit_test(a_weak_car_and_a_strong_one_are_each_quicker_on_their_own_line),
        cmocka_unit_test(the_side_lanes_leave_a_metre_between_cars_and_are_slower),
        cmocka_unit_test(every_lane_passes_a_rock_smoothly_and_on_the_same_side),
        cmocka_unit_test(a_gap_that_leads_nowhere_is_not_taken),
        cmocka_unit_test(what_a_car_passes_under_over_or_through_is_no_obstacle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
