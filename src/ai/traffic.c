#include "ai/traffic.h"

#define SIGHT_M 110.0f
#define SIDE_GAP_M 1.0f
#define OVERHANG_M 0.5f /* how far past the racing line's margin a driver goes to make room */
#define IN_THE_WAY_GAP_M 0.35f
#define LEAST_FOLLOWING_GAP_M 1.5f
#define FOLLOWING_GAP_S 0.22f
#define FOLLOWING_BRAKING_MPS2 3.2f
#define GAP_CLOSING_HZ 1.2f

/* How far ahead a car's drift across the road is taken into account. */
#define DRIFT_FORESIGHT_S 0.5f

/* A driver pulls out for a car that it would catch within this time. */
#define PASSING_FORESIGHT_S 3.0f
#define PASSING_RANGE_M 8.0f

/* Behind a car that has stopped, it keeps rolling for as long as there is room to steer round. */
#define CREEP_MPS 2.5f

/* A car in the road's terms. */
typedef struct {
    float gap_m; /* from the driver's nose to its tail; negative once they overlap */
    float ahead_m;
    float offset_m;
    float coming_offset_m;
    float pointing; /* the sine of its heading from the road's */
    float speed_mps;
    float width_m; /* the distance between the two cars' middles at which their sides touch */
} Neighbour;

static Neighbour see(const Sim *sim, int viewer, int index, float ahead_m) {
    const CarState *car = &sim->state.cars[index];
    const Road *road = &sim->track->road;
    const RoadSample *sample = &road->samples[road_index_at(road, car->progress.place.distance_m)];
    Vec3 velocity = car->vehicle.body.velocity_mps;
    Box own = sim->vehicles[viewer].shape->bounds;
    Box other = sim->vehicles[index].shape->bounds;

    /* A car that lies across the road takes up more of it. */
    float pointing = v3_dot(axes_of(car->vehicle.body.pose.rotation).forward, sample->left);
    float other_width_m = lerp(box_size(other).x, box_size(other).z, fabsf(pointing));
    return (Neighbour){
        .gap_m = fabsf(ahead_m) - (box_size(own).z + box_size(other).z) / 2,
        .ahead_m = ahead_m,
        .offset_m = car->progress.place.offset_m,
        .coming_offset_m =
            car->progress.place.offset_m + DRIFT_FORESIGHT_S * v3_dot(velocity, sample->left),
        .pointing = pointing,
        .speed_mps = v3_dot(velocity, sample->forward),
        .width_m = (box_size(own).x + other_width_m) / 2,
    };
}

static bool is_in_the_way(const Neighbour *self, const Neighbour *other) {
    float now_m = other->offset_m - self->offset_m;
    float coming_m = other->coming_offset_m - self->coming_offset_m;
    float least_m = now_m * coming_m < 0 ? 0 : lesser(fabsf(now_m), fabsf(coming_m));
    return least_m < other->width_m + IN_THE_WAY_GAP_M;
}

static float following_speed_mps(const Neighbour *self, const Neighbour *other) {
    float lead_mps = greater(other->speed_mps, 0);
    float spare_m = other->gap_m - LEAST_FOLLOWING_GAP_M - FOLLOWING_GAP_S * lead_mps;
    float closing_mps =
        lesser(GAP_CLOSING_HZ * spare_m, sqrtf(2 * FOLLOWING_BRAKING_MPS2 * greater(spare_m, 0)));
    bool can_creep = other->gap_m > LEAST_FOLLOWING_GAP_M / 2 && self->speed_mps < 2 * CREEP_MPS;
    return greater(lead_mps + closing_mps, can_creep ? CREEP_MPS : 0);
}

static Lane keep_clear(Lane lane, const Neighbour *other, bool to_its_left) {
    if (to_its_left) {
        lane.rightmost_m = greater(lane.rightmost_m, other->offset_m + other->width_m + SIDE_GAP_M);
    } else {
        lane.leftmost_m = lesser(lane.leftmost_m, other->offset_m - other->width_m - SIDE_GAP_M);
    }
    return lane;
}

/* A lane may be a little too narrow: the gap to each side then gives. */
static bool is_open(Lane lane) {
    return lane.rightmost_m < lane.leftmost_m + SIDE_GAP_M / 2;
}

/* It passes on the side that its nose points to, if there is room there, or else on the other. */
static Lane passing_lane(Lane lane, const Neighbour *self, const Neighbour *other) {
    float pointing_m = self->offset_m + self->pointing * lesser(other->ahead_m, PASSING_RANGE_M);
    Lane nearer = keep_clear(lane, other, pointing_m > other->offset_m);
    Lane further = keep_clear(lane, other, pointing_m <= other->offset_m);
    if (is_open(nearer)) {
        return nearer;
    }
    return is_open(further) ? further : lane;
}

static bool is_alongside(const Neighbour *self, const Neighbour *other) {
    float closing_mps = (self->speed_mps - other->speed_mps) * copysignf(1, other->ahead_m);
    bool near = other->gap_m < LEAST_FOLLOWING_GAP_M + DRIFT_FORESIGHT_S * greater(closing_mps, 0);
    return other->gap_m < 0 || (near && fabsf(other->offset_m - self->offset_m) > other->width_m);
}

static bool is_catching(const Neighbour *self, const Neighbour *other, float wanted_mps) {
    float catching_mps = lesser(wanted_mps, self->speed_mps + 2 * CREEP_MPS) - other->speed_mps;
    return other->ahead_m > 0 && catching_mps > 0 &&
           other->gap_m < PASSING_RANGE_M + PASSING_FORESIGHT_S * catching_mps;
}

TrafficPlan traffic_plan(const Sim *sim, const RacingLine *line, int car, float wanted_mps) {
    float distance_m = sim->state.cars[car].progress.place.distance_m;
    float edge_m = racing_line_at(line, distance_m).most_offset_m + OVERHANG_M;
    Neighbour self = see(sim, car, car, 0);
    Neighbour caught = {.ahead_m = INFINITY};
    TrafficPlan plan = {{-edge_m, edge_m}, INFINITY};

    for (int i = 0; i < sim->car_count; i++) {
        float ahead_m =
            road_gap_m(&sim->track->road, distance_m, sim->state.cars[i].progress.place.distance_m);
        if (i == car || ahead_m > SIGHT_M || ahead_m < -PASSING_RANGE_M || sim_is_ghost(sim, i)) {
            continue;
        }
        Neighbour other = see(sim, car, i, ahead_m);
        if (ahead_m > 0 && is_in_the_way(&self, &other)) {
            plan.most_mps = lesser(plan.most_mps, following_speed_mps(&self, &other));
        }
        if (is_alongside(&self, &other)) {
            plan.lane = keep_clear(plan.lane, &other, self.offset_m > other.offset_m);
        } else if (ahead_m < caught.ahead_m && is_catching(&self, &other, wanted_mps)) {
            caught = other;
        }
    }
    if (!isinf(caught.ahead_m)) {
        plan.lane = passing_lane(plan.lane, &self, &caught);
    }

    /* Squeezed, it takes the middle of what there is, and stays on the road. */
    if (plan.lane.rightmost_m > plan.lane.leftmost_m) {
        float middle_m = clamp((plan.lane.rightmost_m + plan.lane.leftmost_m) / 2, -edge_m, edge_m);
        plan.lane = (Lane){middle_m, middle_m};
    }
    return plan;
}
