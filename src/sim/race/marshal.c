#include "sim/race/marshal.h"

#include "sim/race/placing.h"

#define UPTURNED_UP_Y 0.35f /* of the car's own up */
#define UPTURNED_MOST_MPS 4.0f

#define SUNK_M 0.15f /* of water over the car's centre */

#define WRONG_WAY_COSINE (-0.3f)
#define WRONG_WAY_LEAST_MPS 2.0f
#define WRONG_WAY_DELAY_S 1.0f

#define LEAST_GHOST_S 1.5f
#define GHOST_CLEARANCE_M 1.0f

/* A ghost also waits for any car that would reach it within this time. */
#define GHOST_WARNING_S 1.5f

#define LEAST_ROAMING_NORMAL_Y 0.92f
#define ROAMING_DROP_M 0.3f

/* How long each trouble may last before the car is reset. */
static const float PATIENCE_S[] = {
    [NOTICE_NONE] = INFINITY, [NOTICE_WRONG_WAY] = INFINITY, [NOTICE_CUT] = 3,
    [NOTICE_LOST] = 4,        [NOTICE_UPTURNED] = 2,         [NOTICE_SUNK] = 1.2f,
};

static void stand(Sim *sim, int index, Pose pose) {
    VehicleState *vehicle = &sim->state.cars[index].vehicle;
    CarInput input = vehicle->input;
    *vehicle = vehicle_standing(&sim->vehicles[index], pose);
    vehicle->input = input; /* or a button that is still down would count as pressed again */
}

void marshal_set_down(Sim *sim, int car, RoadPlace place) {
    stand(sim, car, placing_pose(&sim->track->road, place));
    sim->state.cars[car].progress = progress_at(place.distance_m);
    sim->state.cars[car].progress.place = place;
}

/* In free roam a car is righted where it is, if the land there is fit to stand on. */
static bool right_in_place(Sim *sim, int index) {
    Pose pose = sim->state.cars[index].vehicle.body.pose;
    GroundTouch touch;
    if (!height_field_covers(&sim->track->terrain.levels[0], pose.position.x, pose.position.z) ||
        !ground_touch_point(sim_ground(sim), pose.position, pose.position.y, INFINITY, &touch) ||
        touch.normal.y < LEAST_ROAMING_NORMAL_Y) {
        return false;
    }
    float rise_m = touch.depth_m / touch.normal.y;
    if (water_depth_m(&sim->track->water, v3_add_scaled(pose.position, V3_UP, rise_m)) >
        WATER_DEEP_M) {
        return false;
    }
    pose.position.y += rise_m + ROAMING_DROP_M;
    Vec3 forward = v3_from_heading(v3_heading_rad(axes_of(pose.rotation).forward));
    stand(sim, index, (Pose){pose.position, quat_facing(forward, touch.normal)});
    return true;
}

static void reset(Sim *sim, int index, SimEvents *events) {
    CarState *car = &sim->state.cars[index];
    if (sim->mode != MODE_FREE_ROAM || !right_in_place(sim, index)) {
        float distance_m = lesser(car->progress.earned_m, car->progress.left_at_m);
        marshal_set_down(sim, index, placing_reset_point(&sim->track->road, distance_m));
    }
    car->marshal = (MarshalState){.resets = car->marshal.resets + 1, .ghost_s = LEAST_GHOST_S};
    events_add(events, (SimEvent){.kind = EVENT_RESET, .car = index});
}

static bool goes_wrong_way(const Road *road, const CarState *car, Vec3 forward) {
    Vec3 way = road->samples[road_index_at(road, car->progress.place.distance_m)].forward;
    float least_mps = car->marshal.notice == NOTICE_WRONG_WAY ? -INFINITY : WRONG_WAY_LEAST_MPS;
    return v3_dot(forward, way) < WRONG_WAY_COSINE &&
           -v3_dot(car->vehicle.body.velocity_mps, way) > least_mps;
}

static Notice find_trouble(const Sim *sim, CarState *car, Course course) {
    const BodyState *body = &car->vehicle.body;
    Axes axes = axes_of(body->pose.rotation);
    Vec3 position = body->pose.position;
    if (water_depth_m(&sim->track->water, position) > SUNK_M) {
        return NOTICE_SUNK;
    }
    if (axes.up.y < UPTURNED_UP_Y && v3_length(body->velocity_mps) < UPTURNED_MOST_MPS) {
        return NOTICE_UPTURNED;
    }
    if (!height_field_covers(&sim->track->terrain.levels[0], position.x, position.z)) {
        return NOTICE_LOST;
    }
    if (sim->mode == MODE_FREE_ROAM) {
        return NOTICE_NONE;
    }
    if (course == COURSE_CUT || course == COURSE_LOST) {
        return course == COURSE_CUT ? NOTICE_CUT : NOTICE_LOST;
    }
    bool wrong_way = goes_wrong_way(&sim->track->road, car, axes.forward);
    car->marshal.wrong_way_s = wrong_way ? car->marshal.wrong_way_s + TICK_S : 0;
    return car->marshal.wrong_way_s > WRONG_WAY_DELAY_S ? NOTICE_WRONG_WAY : NOTICE_NONE;
}

static float reach_m(const Vehicle *vehicle) {
    Box bounds = vehicle->shape->bounds;
    return v3_length(glms_vec3_maxv(bounds.high, glms_vec3_negate(bounds.low)));
}

static bool is_cleared_wreck(const Sim *sim, int car) {
    return sim_wrecked(sim, car) && sim_is_ghost(sim, car);
}

static bool is_clear_of_traffic(const Sim *sim, int index) {
    const BodyState *body = &sim->state.cars[index].vehicle.body;
    for (int i = 0; i < sim->car_count; i++) {
        const BodyState *other = &sim->state.cars[i].vehicle.body;
        Vec3 apart = v3_sub(body->pose.position, other->pose.position);
        float closing_mps = v3_dot(v3_sub(other->velocity_mps, body->velocity_mps), v3_unit(apart));
        float needed_m = reach_m(&sim->vehicles[index]) + reach_m(&sim->vehicles[i]) +
                         GHOST_CLEARANCE_M + GHOST_WARNING_S * greater(closing_mps, 0);
        if (i != index && !is_cleared_wreck(sim, i) && v3_length(apart) < needed_m) {
            return false;
        }
    }
    return true;
}

bool marshal_shows_ghost(const Sim *sim, int car) {
    if (sim_wrecked(sim, car)) {
        return is_cleared_wreck(sim, car) && !is_clear_of_traffic(sim, car);
    }
    return sim->state.cars[car].marshal.ghost_s > 0;
}

void marshal_watch(Sim *sim, int index, Vec3 from, unsigned pressed, SimEvents *events) {
    CarState *car = &sim->state.cars[index];
    MarshalState *marshal = &car->marshal;
    if (sim_wrecked(sim, index)) {
        marshal->notice = NOTICE_NONE;
        return;
    }
    Vec3 position = car->vehicle.body.pose.position;
    Course course = progress_step(&car->progress, &sim->track->road, position,
                                  v3_length(v3_flat(v3_sub(position, from))));

    Notice notice = find_trouble(sim, car, course);
    marshal->notice_s = notice == marshal->notice ? marshal->notice_s + TICK_S : 0;
    marshal->notice = notice;

    if (marshal->ghost_s > TICK_S) {
        marshal->ghost_s -= TICK_S;
    } else if (marshal->ghost_s > 0 && is_clear_of_traffic(sim, index)) {
        marshal->ghost_s = 0;
    }

    bool asked = pressed & BUTTON_RESET && sim->state.tick > 0;
    if (asked || marshal->notice_s > PATIENCE_S[notice]) {
        reset(sim, index, events);
    }
}
