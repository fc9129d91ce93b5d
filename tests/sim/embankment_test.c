#include "sim/yard.h"

#define PIXELS 16
#define MIDDLE_M 150.0f
#define BED_EDGE_M 9.0f /* half of the road's 12 m, and 3 m more */

/* A level stage along +Z at y = 0, over a plain that lies `depth_m` lower. */
static const Track *causeway(int depth_m) {
    Image black = {ARENA_ARRAY(test_arena(), uint8_t, 4 * PIXELS * PIXELS), PIXELS, PIXELS};
    Error error;
    assert_succeeds(image_save_png(&black, scratch_path("plain.png"), &error), &error);
    return yard_track(scratch_file(
        "causeway.json",
        arena_printf(test_arena(),
                     "{\"version\": 1, \"road\": {\"closed\": false, \"points\": ["
                     "{\"at\": [0, 0, 50], \"bridge\": \"never\"}, "
                     "{\"at\": [0, 0, 120], \"bridge\": \"never\"}, "
                     "{\"at\": [0, 0, 180], \"bridge\": \"never\"}, {\"at\": [0, 0, 250]}]}, "
                     "\"terrain\": {\"height_map\": \"plain.png\", \"centre_m\": [0, 150], "
                     "\"size_m\": [400, 400], \"height_range_m\": [%d, 0]}}",
                     -depth_m)));
}

static float beside_bed_m(const Track *track, float gap_m) {
    return height_field_height_m(&track->terrain.levels[0], BED_EDGE_M + gap_m, MIDDLE_M);
}

static void a_low_embankment_slopes_down_to_the_land(void **state) {
    (void)state;
    const Track *track = causeway(6);
    assert_between(beside_bed_m(track, 5), -5, -2);
    assert_near(beside_bed_m(track, 12), -6, 0.1);
}

/* A slope like the low one's would be only 10 m down at 12 m from the bed. */
static void an_embankment_far_above_the_land_ends_in_a_cliff(void **state) {
    (void)state;
    const Track *track = causeway(30);
    assert_between(beside_bed_m(track, 1), -2, 0);
    assert_near(beside_bed_m(track, 12), -30, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_low_embankment_slopes_down_to_the_land),
        cmocka_unit_test(an_embankment_far_above_the_land_ends_in_a_cliff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
