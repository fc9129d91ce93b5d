#include "ai/traffic.h"

#define SIGHT_M 110.0f
#define SIDE_GAP_M 1.0f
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
    float across = fabsf(v3_dot(axes_of(car->vehicle.body.pose.rotation).forward, sample->left));
    float other_width_m = lerp(box_size(other).x, box_size(other).z, across);
    return (Neighbour){
        .gap_m = fabsf(ahead_m) - (box_size(own).z + box_size(other).z) / 2,
        .ahead_m = ahead_m,
        .offset_m = car->progress.place.offset_m,
        .coming_offset_m =
            car->progress.place.offset_m + DRIFT_FORESIGHT_S * v3_dot(velocity, sample->left),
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

/* The side of a slower car with room to pass that is nearer, or `offset_m` if there is no need. */
static float passing_offset_m(const Neighbour *self, const Neighbour *other, float offset_m,
                              float most_offset_m) {
    float left_m = other->offset_m + other->width_m + SIDE_GAP_M;
    float right_m = other->offset_m - other->width_m - SIDE_GAP_M;
    bool left_open = left_m < most_offset_m + SIDE_GAP_M / 2;
    bool right_open = right_m > -most_offset_m - SIDE_GAP_M / 2;
    if (left_open && (!right_open || self->offset_m > other->offset_m)) {
        return greater(offset_m, left_m);
    }
    return right_open ? lesser(offset_m, right_m) : offset_m;
}

TrafficPlan traffic_plan(const Sim *sim, const RacingLine *line, int car, float wanted_mps) {
    float distance_m = sim->state.cars[car].progress.place.distance_m;
    LineNode here = racing_line_at(line, distance_m);
    Neighbour self = see(sim, car, car, 0);
    TrafficPlan plan = {here.offset_m, INFINITY};
    float rightmost_m = -here.most_offset_m;
    float leftmost_m = here.most_offset_m;
    float nearest_m = INFINITY;

    for (int i = 0; i < sim->car_count; i++) {
        float ahead_m =
            road_gap_m(&sim->track->road, distance_m, sim->state.cars[i].progress.place.distance_m);
        if (i == car || ahead_m > SIGHT_M || ahead_m < -PASSING_RANGE_M || sim_is_ghost(sim, i)) {
            continue;
        }
        Neighbour other = see(sim, car, i, ahead_m);
        bool blocks = ahead_m > 0 && is_in_the_way(&self, &other);
        if (blocks) {
            plan.most_mps = lesser(plan.most_mps, following_speed_mps(&self, &other));
        }

        float closing_mps = (self.speed_mps - other.speed_mps) * (ahead_m > 0 ? 1.0f : -1.0f);
        bool alongside =
            other.gap_m < LEAST_FOLLOWING_GAP_M + DRIFT_FORESIGHT_S * greater(closing_mps, 0) &&
            (other.gap_m < 0 || fabsf(other.offset_m - self.offset_m) > other.width_m);
        float catching_mps = lesser(wanted_mps, self.speed_mps + 2 * CREEP_MPS) - other.speed_mps;
        if (alongside && other.offset_m > self.offset_m) {
            leftmost_m = lesser(leftmost_m, other.offset_m - other.width_m - SIDE_GAP_M);
        } else if (alongside) {
            rightmost_m = greater(rightmost_m, other.offset_m + other.width_m + SIDE_GAP_M);
        } else if (ahead_m > 0 && ahead_m < nearest_m && catching_mps > 0 &&
                   other.gap_m < PASSING_RANGE_M + PASSING_FORESIGHT_S * catching_mps) {
            nearest_m = ahead_m;
            plan.offset_m = passing_offset_m(&self, &other, here.offset_m, here.most_offset_m);
        }
    }

    plan.offset_m = rightmost_m < leftmost_m ? clamp(plan.offset_m, rightmost_m, leftmost_m)
                                             : (rightmost_m + leftmost_m) / 2;
    return plan;
}
