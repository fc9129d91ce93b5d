#include "baking.h"

#include "support/testing.h"

Site *site_load(const char *track_path) {
    static Surfaces surfaces;
    static Car jackal;
    Error error;
    if (surfaces.count == 0) {
        assert_succeeds(
            surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, &error) &&
                car_load(test_arena(), asset_path("cars/jackal/car.json"), &jackal, &error),
            &error);
    }
    Site *site = ARENA_NEW(test_arena(), Site);
    TrackDesc desc = {.path = track_path, .surfaces = &surfaces};
    site->car = jackal;
    assert_succeeds(track_load(test_arena(), &desc, &site->track, &error), &error);
    return site;
}

RacingLine site_bake(const Site *site, Lane lane) {
    const Track *track = &site->track;
    ModelHulls *hulls = ARENA_ARRAY(test_arena(), ModelHulls, track->model_count);
    for (int i = 0; i < track->model_count; i++) {
        hulls[i] = prop_hulls_wrap(test_arena(), track, i);
    }
    Vehicle vehicle = vehicle_from_car(&site->car);
    LaneDesc desc = {.surfaces = track->surfaces, .limits = car_limits_of(&vehicle)};
    Error error;
    assert_succeeds(corridor_find(test_arena(), track, hulls, &vehicle, &desc.corridor, &error),
                    &error);
    return lane_bake(test_arena(), &desc, lane);
}
