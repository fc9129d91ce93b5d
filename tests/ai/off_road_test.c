#include "ai/baking.h"
#include "ai/recovery/off_road.h"
#include "support/testing.h"

/* Level land, with a pond at 30 m to each side of a straight road. */
static Track *track_with_ponds(float left_depth_m, float right_depth_m) {
    const int side = 65;
    Track *track =
        &site_straight((Vec2[]){{{0, 0}}, {{80, 0}}, {{160, 0}}, {{240, 0}}}, 4, "dirt")->track;
    track->terrain.levels[0] =
        (HeightField){ARENA_ARRAY(test_arena(), float, side *side), side, side, 1.5f, -48, 52};
    track->terrain.mixes = ARENA_ARRAY(test_arena(), TerrainMix, side * side);
    track->water = (Water){.count = 2, .surface = site_surface("water")};
    for (int i = 0; i < 2; i++) {
        float depth_m = i == 0 ? left_depth_m : right_depth_m;
        track->water.sheets[i] = (WaterSheet){.level_m = depth_m,
                                              .bounded = true,
                                              .middle = v3(i == 0 ? 30 : -30, depth_m, 100),
                                              .along = v3(0, 0, 1),
                                              .half_width_m = 8,
                                              .half_length_m = 8};
    }
    return track;
}

static void deep_water_is_barred_and_shallow_water_is_only_slow(void **state) {
    (void)state;
    Track *track = track_with_ponds(2, 0.3f);
    OffRoadGrid grid = off_road_bake(test_arena(), track, NULL);
    assert_true(off_road_room_m(&grid, v3(30, 0, 100)) < 0);
    assert_true(off_road_room_m(&grid, v3(15, 0, 100)) > 3);
    assert_true(off_road_room_m(&grid, v3(-30, 0, 100)) > 3);
    assert_int_equal(off_road_cell(&grid, off_road_spot(&grid, v3(-30, 0, 100)))->surface,
                     site_surface("water"));

    uint64_t key = off_road_hash(track, NULL, 0);
    track->water = track_with_ponds(2, 1)->water;
    assert_int_not_equal(off_road_hash(track, NULL, 0), key);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deep_water_is_barred_and_shallow_water_is_only_slow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
