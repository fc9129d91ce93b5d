#include "baking.h"
#include "support/testing.h"

static float grip_of(const Site *site) {
    return site->track.surfaces->defs[site->track.road.samples[0].surface].grip;
}

static void speeds_ask_for_most_of_the_grip_and_never_more(void **state) {
    (void)state;
    Site *site = site_paperclip(300, 20, 12);
    RacingLine line = site_bake(site, LANE_BEST);
    float grip_mps2 = grip_of(site) * GRAVITY_MPS2;
    float most_cornering_mps2 = 0;
    float most_braking_mps2 = 0;
    for (int i = 0; i < line.count; i++) {
        const LineNode *node = &line.nodes[i];
        const LineNode *next = racing_line_node(&line, i + 1);
        float cornering_mps2 = square(node->speed_mps) * fabsf(node->curvature_ipm);
        float gaining_mps2 = (square(next->speed_mps) - square(node->speed_mps)) /
                             (2 * v3_distance(node->position, next->position));
        assert_between(hypotf(cornering_mps2, gaining_mps2), 0, 1.05 * grip_mps2);
        most_cornering_mps2 = greater(most_cornering_mps2, cornering_mps2);
        most_braking_mps2 = greater(most_braking_mps2, -gaining_mps2);
    }
    assert_between(most_cornering_mps2 / grip_mps2, 0.75, 1);
    assert_between(most_braking_mps2 / grip_mps2, 0.75, 1.05);
}

/* The friction that a steady circle uses: v^2 / (g r) = (friction + bank) / (1 - friction bank). */
static float friction_used(float bank_deg, const char *surface) {
    Site *site = site_circle(40, 6, -bank_deg, surface);
    RacingLine line = site_bake(site, LANE_BEST);
    const LineNode *node = &line.nodes[0];
    float pull = square(node->limit_mps) / (GRAVITY_MPS2 * v3_length(v3_flat(node->position)));
    float bank = tanf(radians(bank_deg));
    return (pull - bank) / (1 + pull * bank) / grip_of(site);
}

static void a_circle_uses_the_same_share_of_grip_on_any_bank_and_surface(void **state) {
    (void)state;
    float level = friction_used(0, "dirt");
    assert_between(level, 0.75, 0.95);
    assert_near(friction_used(0, "mud"), level, 0.02);
    assert_near(friction_used(15, "dirt"), level, 0.03);
    assert_near(friction_used(-10, "gravel"), level, 0.03);
}

static void a_tall_car_corners_no_faster_than_it_would_tip(void **state) {
    (void)state;
    Site *site = site_circle(40, 6, 0, "tarmac");
    site->car.tuning.centre_height_m = 1.6f;
    RacingLine line = site_bake(site, LANE_BEST);
    float tipping_mps2 = GRAVITY_MPS2 * site->car.shape.hubs[WHEEL_FL].x / 1.6f;
    assert_between(square(line.nodes[0].limit_mps) * line.nodes[0].curvature_ipm / tipping_mps2,
                   0.6, 0.9);
}

static void a_stage_starts_from_rest_and_can_stop_before_its_road_ends(void **state) {
    (void)state;
    const Vec2 heights_m[] = {v2(0, 0), v2(300, 0), v2(600, 0), v2(900, 0)};
    Site *site = site_straight(heights_m, COUNT_OF(heights_m), "dirt");
    RacingLine line = site_bake(site, LANE_BEST);
    float grip_mps2 = grip_of(site) * GRAVITY_MPS2;

    /* Pole position is 5 m before the line. The real car takes 5.1 s and 75 m to reach 100 km/h. */
    assert_between(racing_line_at(&line, 90).speed_mps, 4, sqrtf(2 * grip_mps2 * 6));
    assert_near(racing_line_at(&line, 85 + 75).speed_mps * KMH_PER_MPS, 100, 7);
    assert_between(square(racing_line_at(&line, 810).speed_mps) / (2 * grip_mps2), 55, 85);
}

static void a_climb_costs_the_speed_that_its_height_is_worth(void **state) {
    (void)state;
    const Vec2 level_m[] = {v2(0, 0), v2(200, 0), v2(260, 0), v2(600, 0)};
    const Vec2 climb_m[] = {v2(0, 0), v2(200, 0), v2(260, 3), v2(600, 3)};
    RacingLine level = site_bake(site_straight(level_m, 4, "tarmac"), LANE_BEST);
    RacingLine climb = site_bake(site_straight(climb_m, 4, "tarmac"), LANE_BEST);
    float lost_m = (square(racing_line_at(&level, 260).speed_mps) -
                    square(racing_line_at(&climb, 260).speed_mps)) /
                   (2 * GRAVITY_MPS2);

    /* A slower car has less drag and more pull, which wins a little back. */
    assert_between(lost_m, 2.2, 3.1);
}

#define LIP_M 320.0f
#define RAMP_GRADE 0.2f

/* How far past the lip a stone thrown from it comes down to a height. */
static float throw_m(float speed_mps, float drop_m) {
    float level_mps = speed_mps / hypotf(1, RAMP_GRADE);
    float up_mps = level_mps * RAMP_GRADE;
    return level_mps * (up_mps + sqrtf(square(up_mps) + 2 * GRAVITY_MPS2 * drop_m)) / GRAVITY_MPS2;
}

/* The ramp is 3 m high. The far lip is as high, 16 m on, and slopes to the flat in 24 m more. */
static void a_gap_is_jumped_neither_short_nor_long_and_with_no_braking_in_the_air(void **state) {
    (void)state;
    const Vec2 heights_m[] = {v2(0, 0),      v2(302, 0),    v2(308, 0.6f), v2(314, 1.8f),
                              v2(319, 2.8f), v2(LIP_M, 3),  v2(324, 0),    v2(332, 0),
                              v2(336, 3),    v2(342, 2.4f), v2(354, 0.5f), v2(360, 0),
                              v2(700, 0)};
    RacingLine line = site_bake(site_straight(heights_m, COUNT_OF(heights_m), "dirt"), LANE_BEST);
    LineNode lip = racing_line_at(&line, LIP_M - 5);
    assert_between(throw_m(lip.least_mps, 0), 15, 24);
    assert_between(lip.speed_mps, lip.least_mps, lip.limit_mps);
    assert_between(throw_m(lip.limit_mps, 3), 16, 42);
    assert_between(racing_line_at(&line, LIP_M - 40).least_mps, 5, lip.least_mps);
    assert_near(racing_line_at(&line, 100).least_mps, 0, 0);

    for (int past_m = 1; past_m < 16; past_m++) {
        LineNode node = racing_line_at(&line, LIP_M + (float)past_m);
        assert_true(node.airborne);
        assert_near(node.limit_mps, lip.limit_mps, 1.5);
    }
    assert_false(racing_line_at(&line, LIP_M - 10).airborne);
    assert_false(racing_line_at(&line, LIP_M + 45).airborne);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speeds_ask_for_most_of_the_grip_and_never_more),
        cmocka_unit_test(a_circle_uses_the_same_share_of_grip_on_any_bank_and_surface),
        cmocka_unit_test(a_tall_car_corners_no_faster_than_it_would_tip),
        cmocka_unit_test(a_stage_starts_from_rest_and_can_stop_before_its_road_ends),
        cmocka_unit_test(a_climb_costs_the_speed_that_its_height_is_worth),
        cmocka_unit_test(a_gap_is_jumped_neither_short_nor_long_and_with_no_braking_in_the_air),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
