#include "racing.h"
#include "session/lane_cook.h"
#include "support/testing.h"
#include "support/tracks.h"

static float lap_s(const LaneCookDesc *desc) {
    RacingLine lanes[LANE_COUNT];
    Error error;
    assert_succeeds(lane_cook_all(test_arena(), desc, lanes, &error), &error);
    return racing_line_time_s(&lanes[LANE_BEST]);
}

static void a_cached_line_serves_only_the_same_car_surface_and_direction(void **state) {
    (void)state;
    const RaceContent *content = racing_load(track_file_square(), false);
    Track track = content->track;
    Car car = content->cars[0].car;
    LaneCookDesc desc = {&track, content->track_path, content->hulls, &car};
    float first_s = racing_line_time_s(&content->cars[0].guide.lanes[LANE_BEST]);
    assert_near(lap_s(&desc), first_s, 0);

    car.tuning.axles[AXLE_FRONT].tyre.grip /= 2;
    assert_between(lap_s(&desc) / first_s, 1.3, 1.5);
    car = content->cars[0].car;

    Surfaces surfaces = content->surfaces;
    surfaces.defs[track.road.samples[0].surface].grip /= 2;
    track.surfaces = &surfaces;
    assert_between(lap_s(&desc) / first_s, 1.3, 1.5);

    const RaceContent *reversed = racing_load(track_file_square(), true);
    assert_true(content->cars[0].guide.lanes[LANE_BEST].nodes[0].curvature_ipm *
                    reversed->cars[0].guide.lanes[LANE_BEST].nodes[0].curvature_ipm <
                0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cached_line_serves_only_the_same_car_surface_and_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
