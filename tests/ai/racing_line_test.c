#include "baking.h"
#include "support/testing.h"
#include "support/tracks.h"

/* The paperclip's first hairpin, which turns left, has a radius of 20 m about x = 20, z = 300. */
#define TURN_IN_M 270.0f
#define APEX_M (300 + 10 * PI)
#define EXIT_M (2 * APEX_M - TURN_IN_M)

static Site *site;

static RacingLine bake(const char *path) {
    site = site_load(path);
    return site_bake(site, LANE_BEST);
}

static void a_hairpin_is_taken_outside_apex_outside_within_the_road(void **state) {
    (void)state;
    RacingLine line = bake(track_file_paperclip(""));
    assert_between(racing_line_at(&line, TURN_IN_M).offset_m, -5, -3.5);
    assert_between(racing_line_at(&line, APEX_M).offset_m, 3.5, 5);
    assert_between(racing_line_at(&line, EXIT_M).offset_m, -5, -3.5);
    for (int i = 0; i < line.count; i++) {
        RoadPlace place = road_nearest(&site->track.road, line.nodes[i].position);
        assert_between(fabsf(place.offset_m), 0, 6 - box_size(site->car.shape.bounds).x / 2);
    }
}

static void speeds_ask_for_most_of_the_grip_and_never_more(void **state) {
    (void)state;
    RacingLine line = bake(track_file_paperclip(""));
    float grip_mps2 =
        site->track.surfaces->defs[site->track.road.samples[0].surface].grip * GRAVITY_MPS2;
    float most_cornering_mps2 = 0;
    for (int i = 0; i < line.count; i++) {
        const LineNode *node = &line.nodes[i];
        const LineNode *next = racing_line_node(&line, i + 1);
        float cornering_mps2 = square(node->speed_mps) * fabsf(node->curvature_ipm);
        float gaining_mps2 = (square(next->speed_mps) - square(node->speed_mps)) /
                             (2 * v3_distance(node->position, next->position));
        assert_between(hypotf(cornering_mps2, gaining_mps2), 0, 1.05 * grip_mps2);
        most_cornering_mps2 = greater(most_cornering_mps2, cornering_mps2);
    }
    assert_between(most_cornering_mps2 / grip_mps2, 0.65, 1);
    assert_between(racing_line_at(&line, 150).speed_mps / racing_line_at(&line, APEX_M).speed_mps,
                   2.5, 5);
}

static void soft_ground_makes_a_slower_line(void **state) {
    (void)state;
    RacingLine tarmac = bake(track_file_runway("tarmac", ""));
    RacingLine mud = bake(track_file_runway("mud", ""));
    assert_between(racing_line_time_s(&mud) / racing_line_time_s(&tarmac), 1.02, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hairpin_is_taken_outside_apex_outside_within_the_road),
        cmocka_unit_test(speeds_ask_for_most_of_the_grip_and_never_more),
        cmocka_unit_test(soft_ground_makes_a_slower_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
