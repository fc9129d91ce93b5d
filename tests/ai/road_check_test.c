#include "baking.h"
#include "support/testing.h"

static const char *refusal(const Site *site) {
    RacingLine line;
    Error *error = ARENA_NEW(test_arena(), Error);
    assert_false(site_try(site, LANE_BEST, &line, error));
    return error->message;
}

/* The Jackal's outer front corner sweeps a circle of about 6 m in radius. */
static void a_hairpin_is_refused_only_if_the_turning_circle_does_not_fit(void **state) {
    (void)state;
    const char *message = refusal(site_paperclip(100, 2.5f, 4));
    assert_contains(message, "too tight for the Jackal");
    assert_contains(message, "widen the road");
    site_bake(site_paperclip(100, 5, 4), LANE_BEST);
    site_bake(site_paperclip(100, 2.5f, 10), LANE_BEST);
}

static void a_road_narrower_than_the_car_is_refused_at_its_narrowest_point(void **state) {
    (void)state;
    const RoadPoint points[] = {
        {v3(0, 0, 0), .width_m = 9},
        {v3(90, 0, 0), .width_m = 9, .entry = 1},
        {v3(90, 1, 90), .width_m = 4, .entry = 2},
        {v3(0, 0, 90), .width_m = 9, .entry = 3},
    };
    Site *site = site_create(points, COUNT_OF(points), true);
    site_bake(site, LANE_LEFT);
    site->car.shape.bounds.low.x = -2.1f;
    site->car.shape.bounds.high.x = 2.1f;
    assert_contains(refusal(site), "road.points[2] at [90, 1, 90]: the road is too narrow");
    road_reverse(&site->track.road);
    assert_contains(refusal(site), "road.points[2] at [90, 1, 90]: the road is too narrow");
}

static Site *hill(float grade, float height_m, const char *surface) {
    float run_m = height_m / grade;
    const Vec2 heights_m[] = {v2(0, 0),
                              v2(200, 0),
                              v2(215 + run_m / 4, height_m / 4),
                              v2(215 + run_m / 2, height_m / 2),
                              v2(215 + run_m * 3 / 4, height_m * 3 / 4),
                              v2(230 + run_m, height_m),
                              v2(400 + run_m, height_m)};
    return site_straight(heights_m, COUNT_OF(heights_m), surface);
}

/* Mud's grip is 0.58, and 58% of the Jackal's weight is on its driven wheels. */
static void a_climb_is_refused_only_if_neither_grip_nor_a_run_up_will_do(void **state) {
    (void)state;
    const char *message = refusal(hill(0.5f, 150, "mud"));
    assert_contains(message, "too steep for the Jackal, which cannot climb");
    assert_contains(message, "slope of mud");
    site_bake(hill(0.5f, 150, "tarmac"), LANE_BEST);
    site_bake(hill(0.5f, 8, "mud"), LANE_BEST);
    site_bake(hill(0.25f, 150, "mud"), LANE_BEST);

    Site *four_wheel_drive = hill(0.45f, 150, "mud");
    four_wheel_drive->car.tuning.drive.layout = DRIVE_FOUR_WHEEL;
    site_bake(four_wheel_drive, LANE_BEST);
}

static Site *descent_to_a_bend(const char *surface) {
    const Vec3 places[] = {v3(0, 120, 0),  v3(0, 120, 120), v3(0, 90, 160), v3(0, 60, 195),
                           v3(0, 30, 230), v3(0, 3, 265),   v3(4, 0, 275),  v3(14, 0, 279),
                           v3(30, 0, 279), v3(60, 0, 279),  v3(200, 0, 279)};
    RoadPoint points[COUNT_OF(places)];
    for (int i = 0; i < COUNT_OF(places); i++) {
        points[i] = (RoadPoint){places[i], 8, .surface = site_surface(surface)};
    }
    return site_create(points, COUNT_OF(points), false);
}

static void a_descent_that_the_brakes_cannot_hold_is_refused(void **state) {
    (void)state;
    assert_contains(refusal(descent_to_a_bend("mud")), "cannot slow down on");
    site_bake(descent_to_a_bend("tarmac"), LANE_BEST);
}

static void a_bank_is_refused_only_if_no_speed_holds_the_car_on_it(void **state) {
    (void)state;
    assert_contains(refusal(site_circle(60, 8, 34, "mud")), "the bank is too steep");
    site_bake(site_circle(60, 8, -34, "mud"), LANE_BEST);
    site_bake(site_circle(60, 8, 20, "dirt"), LANE_BEST);
}

static void a_wall_is_refused_but_a_gate_or_a_ramp_is_not(void **state) {
    (void)state;
    Site *site = site_paperclip(200, 15, 12);
    site_add_box(site, v3(-7, 0, 0), v3(-1.5f, 2, 1));
    site_add_box(site, v3(1.5f, 0, 0), v3(7, 2, 1));
    RacingLine line = site_bake(site, LANE_BEST);
    assert_near(racing_line_at(&line, 0).offset_m, 0, 0.3);

    const Vec3 ramp[] = {v3(-7, 0, 40), v3(7, 0, 40),  v3(-7, 0, 46),
                         v3(7, 0, 46),  v3(-7, 1, 46), v3(7, 1, 46)};
    site_add_hull(site, ramp, COUNT_OF(ramp));
    site_bake(site, LANE_BEST);
    road_reverse(&site->track.road);
    assert_contains(refusal(site), "at [0, 0, 50]: the road is blocked at x 0, z 4");
    assert_contains(refusal(site), "block.glb");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hairpin_is_refused_only_if_the_turning_circle_does_not_fit),
        cmocka_unit_test(a_road_narrower_than_the_car_is_refused_at_its_narrowest_point),
        cmocka_unit_test(a_climb_is_refused_only_if_neither_grip_nor_a_run_up_will_do),
        cmocka_unit_test(a_descent_that_the_brakes_cannot_hold_is_refused),
        cmocka_unit_test(a_bank_is_refused_only_if_no_speed_holds_the_car_on_it),
        cmocka_unit_test(a_wall_is_refused_but_a_gate_or_a_ramp_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
