#include "strays.h"

#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#define STEEPEST_DEG 20.0f
#define PASSING_ROOM_M 1.5f
#define STANDING_ROOM_M 2.6f
#define CAR_HEIGHT_M 2.0f

#define CELL_M 1.5f
#define SIDE_CELLS 141
#define SAME_STRETCH_M 60.0f

static HeightSample ground_under(const Sim *sim, Vec3 at) {
    GroundTouch touch;
    assert_true(ground_touch_point(sim_ground(sim), at, at.y, INFINITY, &touch));
    return (HeightSample){at.y + touch.depth_m / touch.normal.y, touch.normal};
}

void stray_set_down(Session *session, int car, Vec3 at, float heading_rad, float left_at_m) {
    const float drop_m = 0.1f;
    Sim *sim = session->sim;
    CarState *state = &sim->state.cars[car];
    HeightSample ground = ground_under(sim, at);
    at.y = ground.height_m + drop_m;
    state->vehicle = vehicle_standing(
        &sim->vehicles[car], (Pose){at, quat_facing(v3_from_heading(heading_rad), ground.normal)});
    state->marshal = (MarshalState){.resets = 0};
    state->progress = progress_at(left_at_m);
    state->progress.place = road_follow(&sim->track->road, left_at_m, at);
    state->progress.detour_m = v3_distance(at, road_sample_at(&sim->track->road, left_at_m).centre);
    session->drivers[car].resets = -1;
}

static void note_solid(void *found, const GroundTriangle *triangle) {
    *(bool *)found |= triangle->kind != GROUND_FLOOR;
}

/* Just above the land, and so above a road that lies on it, but under a bridge. */
static Vec3 over_land(const Sim *sim, Vec3 at) {
    return v3(at.x, height_field_height_m(&sim->track->terrain.levels[0], at.x, at.z) + 1, at.z);
}

static bool is_drivable(const Sim *sim, Vec3 at, float room_m) {
    HeightSample ground = ground_under(sim, over_land(sim, at));
    if (ground.normal.y < cosf(radians(STEEPEST_DEG))) {
        return false;
    }
    bool solid = false;
    Box box = {v3(at.x - room_m, ground.height_m, at.z - room_m),
               v3(at.x + room_m, ground.height_m + CAR_HEIGHT_M, at.z + room_m)};
    ground_visit(sim_ground(sim), box, note_solid, &solid);
    return !solid;
}

static bool can_stand(const Sim *sim, Vec3 at) {
    const int looks = 8;
    float height_m = ground_under(sim, at).height_m;
    for (int i = 0; i < looks; i++) {
        Vec3 way = v3_from_heading(2 * PI * (float)i / (float)looks);
        Vec3 edge = over_land(sim, v3_add_scaled(at, way, STANDING_ROOM_M));
        if (fabsf(ground_under(sim, edge).height_m - height_m) >
            STANDING_ROOM_M * tanf(radians(STEEPEST_DEG))) {
            return false;
        }
    }
    return is_drivable(sim, at, STANDING_ROOM_M);
}

/* How far outside the road's edge, of the stretch that is reached by sliding from `from_m`. */
static float beside_road_m(const Road *road, float from_m, Vec3 at, RoadPlace *place) {
    *place = road_follow(road, from_m, at);
    return fabsf(place->offset_m) - road_sample_at(road, place->distance_m).half_width_m;
}

/* A flood fill, which stops at the verge. */
static bool reaches_road(const Sim *sim, Vec3 from, float left_at_m) {
    static bool seen[SIDE_CELLS * SIDE_CELLS];
    static int queue[SIDE_CELLS * SIDE_CELLS];
    const Road *road = &sim->track->road;
    const int half = SIDE_CELLS / 2, steps[] = {1, -1, SIDE_CELLS, -SIDE_CELLS};
    memset(seen, 0, sizeof seen);
    queue[0] = half * SIDE_CELLS + half;
    for (int taken = 0, count = 1; taken < count; taken++) {
        int column = queue[taken] % SIDE_CELLS - half, row = queue[taken] / SIDE_CELLS - half;
        Vec3 at = v3_add_scaled(from, v3((float)column, 0, (float)row), CELL_M);
        if (abs(column) == half || abs(row) == half || !is_drivable(sim, at, PASSING_ROOM_M)) {
            continue;
        }
        RoadPlace place;
        if (beside_road_m(road, left_at_m, at, &place) < ROAD_VERGE_M &&
            fabsf(place.distance_m - left_at_m) < SAME_STRETCH_M &&
            road_sample_at(road, place.distance_m).support == ROAD_ON_LAND) {
            return true;
        }
        for (int i = 0; i < COUNT_OF(steps); i++) {
            int next = queue[taken] + steps[i];
            if (!seen[next]) {
                seen[next] = true;
                queue[count++] = next;
            }
        }
    }
    return false;
}

Vec3 stray_drivable_spot(const Sim *sim, Random *random, float beside_m, float *left_at_m) {
    const Road *road = &sim->track->road;
    for (int tries = 0;; tries++) {
        assert_between(tries, 0, 1000);
        *left_at_m = random_between(random, 0, road->length_m);
        RoadSample sample = road_sample_at(road, *left_at_m);
        float side = random_below(random, 2) ? 1 : -1;
        Vec3 at = over_land(sim, road_point(&sample, side * (sample.half_width_m + beside_m)));
        RoadPlace place;
        float nearest_m = beside_road_m(road, road_nearest(road, at).distance_m, at, &place);
        if (nearest_m > beside_m - 1 && can_stand(sim, at) && reaches_road(sim, at, *left_at_m)) {
            return at;
        }
    }
}
