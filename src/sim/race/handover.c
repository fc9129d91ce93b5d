#include "sim/race/handover.h"

#include "sim/race/marshal.h"

#include <string.h>

/* Of a car that is moved on to the road. */
#define MOST_RESTART_MPS 10.0f
#define RESTART_GHOST_S 1.5f

/* An edit must not carry a car over the line. */
#define SHORT_OF_LINE_M 0.5f

static bool is_on_road(const Road *road, RoadPlace place) {
    float half_width_m = road_sample_at(road, place.distance_m).half_width_m;
    return fabsf(place.offset_m) < half_width_m + PROGRESS_ROADSIDE_M;
}

static float road_height_m(const Road *road, RoadPlace place) {
    RoadSample sample = road_sample_at(road, place.distance_m);
    return road_point(&sample, clamp(place.offset_m, -sample.half_width_m, sample.half_width_m)).y;
}

static float ground_height_m(const Sim *sim, Vec3 position) {
    GroundTouch touch;
    bool found = ground_touch_point(sim_ground(sim), position, position.y, INFINITY, &touch);
    return found ? position.y + touch.depth_m / touch.normal.y : position.y;
}

/* It is sought from the same share of the race, so that it stays on its own lap. */
static RoadPlace find_place(const Road *road, const Road *old_road, const CarState *car) {
    Vec3 position = car->vehicle.body.pose.position;
    float guess_m = car->progress.place.distance_m * road->length_m / old_road->length_m;
    RoadPlace followed = road_follow(road, guess_m, position);
    RoadPlace nearest = road_nearest(road, position);
    nearest.distance_m = guess_m + road_gap_m(road, guess_m, nearest.distance_m);
    return is_on_road(road, followed) ? followed : nearest;
}

static void move_on_to_road(Sim *sim, int index, float distance_m) {
    CarState *car = &sim->state.cars[index];
    float speed_mps = lesser(v3_length(car->vehicle.body.velocity_mps), MOST_RESTART_MPS);
    marshal_set_down(sim, index, (RoadPlace){.distance_m = distance_m});
    vehicle_set_rolling(&sim->vehicles[index], &car->vehicle, speed_mps);
    car->marshal.ghost_s = RESTART_GHOST_S;
}

static void keep_on_ground(Sim *sim, const Sim *old, int index) {
    const Track *track = sim->track;
    const Road *old_road = &old->track->road;
    CarState *car = &sim->state.cars[index];
    Progress *progress = &car->progress;
    Vec3 *position = &car->vehicle.body.pose.position;
    RoadPlace place = find_place(&track->road, old_road, car);
    float lap_m = track->finish_m - track->start_m;
    if (car->standing.laps_done < sim->laps) {
        float line_m = track->start_m + lap_m * (float)(car->standing.laps_done + 1);
        place.distance_m = lesser(place.distance_m, line_m - SHORT_OF_LINE_M);
    }

    bool was_on_road = is_on_road(old_road, progress->place);
    if (was_on_road && !is_on_road(&track->road, place)) {
        move_on_to_road(sim, index, place.distance_m);
        return;
    }
    position->y +=
        was_on_road ? road_height_m(&track->road, place) - road_height_m(old_road, progress->place)
                    : ground_height_m(sim, *position) - ground_height_m(old, *position);
    float shift_m = place.distance_m - progress->place.distance_m;
    progress->earned_m += shift_m;
    progress->left_at_m += shift_m;
    progress->place = place;
}

static void refit(Sim *sim, const Sim *old, int index) {
    CarState *car = &sim->state.cars[index];
    const Vehicle *now = &sim->vehicles[index];
    const Vehicle *before = &old->vehicles[index];
    car->vehicle.body.pose.position.y +=
        now->tuning->centre_height_m - before->tuning->centre_height_m;
    for (WheelState *wheel = car->vehicle.wheels; wheel < car->vehicle.wheels + WHEEL_COUNT;
         wheel++) {
        wheel->surface = int_min(wheel->surface, sim->track->surfaces->count - 1);
    }
    if (now->shape->part_count != before->shape->part_count) {
        car->torn = 0;
        memset(car->parts, 0, sizeof car->parts);
    }
}

/* One that has been moved in the file goes to its new place. */
static void keep_loose_props(Sim *sim, const Sim *old) {
    for (int i = 0; i < int_min(sim->loose.count, old->loose.count); i++) {
        if (glms_vec3_eqv(sim->loose.props[i].home, old->loose.props[i].home)) {
            sim->state.props[i] = old->state.props[i];
        }
    }
}

bool handover(Sim *sim, const Sim *old) {
    if (sim->track->road.closed != old->track->road.closed) {
        return false;
    }
    sim->state.tick = old->state.tick;
    if (old->state.tick < 0) {
        return false;
    }
    memcpy(sim->state.cars, old->state.cars, sizeof sim->state.cars);
    sim_retune(sim);
    for (int i = 0; i < sim->car_count; i++) {
        keep_on_ground(sim, old, i);
        refit(sim, old, i);
    }
    keep_loose_props(sim, old);
    return true;
}
