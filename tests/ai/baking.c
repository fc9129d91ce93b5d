#include "baking.h"

#include "ai/line/road_check.h"
#include "support/testing.h"

#define APRON_M 90
#define BEND_POINTS 8
#define STRAIGHT_POINTS 40
#define CIRCLE_POINTS 24

static Surfaces surfaces;
static Car jackal;

static void load_once(void) {
    Error error;
    if (surfaces.count == 0) {
        assert_succeeds(
            surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, &error) &&
                car_load(test_arena(), asset_path("cars/jackal/car.json"), &jackal, &error),
            &error);
    }
}

int site_surface(const char *name) {
    load_once();
    int surface;
    Error error;
    assert_succeeds(surfaces_find(&surfaces, name, &surface, &error), &error);
    return surface;
}

Site *site_create(const RoadPoint *points, int count, bool closed) {
    load_once();
    Site *site = ARENA_NEW(test_arena(), Site);
    Track *track = &site->track;
    *track = (Track){.surfaces = &surfaces, .props = site->props, .models = site->models};
    site->car = jackal;
    Error error;
    assert_succeeds(road_build(test_arena(), points, count, closed, &track->road, &error), &error);
    track->start_m = closed ? 0 : APRON_M;
    track->finish_m = track->road.length_m - track->start_m;
    return site;
}

/* A straight's points crowd towards its ends, to be as close there as the bends' are. */
Site *site_paperclip(float straight_m, float radius_m, float width_m) {
    enum {
        HALF = STRAIGHT_POINTS + BEND_POINTS
    };
    RoadPoint points[2 * HALF];
    for (int i = 0; i < HALF; i++) {
        float angle_rad = PI * (float)(i - STRAIGHT_POINTS) / BEND_POINTS;
        float share = (float)i / STRAIGHT_POINTS;
        float crowding = saturate(1 - PI * radius_m / BEND_POINTS / (straight_m / STRAIGHT_POINTS));
        Vec3 at =
            i < STRAIGHT_POINTS
                ? v3(0, 0, straight_m * (lerp(share, smooth_ramp(0, 1, share), crowding) - 0.5f))
                : v3(radius_m * (1 - cosf(angle_rad)), 0,
                     straight_m / 2 + radius_m * sinf(angle_rad));
        RoadPoint point = {.at = at, .width_m = width_m, .surface = site_surface("dirt")};
        points[int_wrap(i - STRAIGHT_POINTS / 2, 2 * HALF)] = point;
        point.at = v3(2 * radius_m - at.x, 0, -at.z);
        points[i - STRAIGHT_POINTS / 2 + HALF] = point;
    }
    return site_create(points, 2 * HALF, true);
}

Site *site_circle(float radius_m, float width_m, float bank_deg, const char *surface) {
    RoadPoint points[CIRCLE_POINTS];
    for (int i = 0; i < CIRCLE_POINTS; i++) {
        Vec3 at = v3_scale(v3_from_heading(2 * PI * (float)i / CIRCLE_POINTS), radius_m);
        points[i] = (RoadPoint){at, width_m, bank_deg, .surface = site_surface(surface)};
    }
    return site_create(points, CIRCLE_POINTS, true);
}

Site *site_straight(const Vec2 *heights_m, int count, const char *surface) {
    RoadPoint *points = ARENA_ARRAY(test_arena(), RoadPoint, count);
    for (int i = 0; i < count; i++) {
        Vec3 at = v3(0, heights_m[i].y, heights_m[i].x);
        points[i] = (RoadPoint){at, 12, .surface = site_surface(surface)};
    }
    return site_create(points, count, false);
}

Prop *site_add_hull(Site *site, const Vec3 *corners, int count) {
    int index = site->track.prop_count++;
    assert_true(index < SITE_MOST_PROPS);
    Hull hull = hull_wrap(test_arena(), corners, count);
    site->hulls[index] = (ModelHulls){arena_copy(test_arena(), &hull, sizeof hull), 1};
    site->models[index].path = "block.glb";
    site->props[index] = (Prop){index, glms_mat4_identity(), .solid = true};
    return &site->props[index];
}

Prop *site_add_box(Site *site, Vec3 low, Vec3 high) {
    Vec3 corners[8];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = v3(i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z);
    }
    return site_add_hull(site, corners, COUNT_OF(corners));
}

bool site_try(const Site *site, Lane lane, RacingLine *out, Error *error) {
    const Track *track = &site->track;
    Vehicle vehicle = vehicle_from_car(&site->car);
    LaneDesc desc = {.surfaces = track->surfaces, .limits = car_limits_of(&vehicle)};
    if (!road_check_shape(track, &vehicle, error) ||
        !corridor_find(test_arena(), track, site->hulls, &vehicle, &desc.corridor, error)) {
        return false;
    }
    *out = lane_bake(test_arena(), &desc, lane);
    return road_check_slopes(track, &vehicle, out, error);
}

RacingLine site_bake(const Site *site, Lane lane) {
    RacingLine line;
    Error error;
    assert_succeeds(site_try(site, lane, &line, &error), &error);
    return line;
}
