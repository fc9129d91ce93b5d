#include "ai/recovery/going.h"

#define LOCK_SHARE 0.85f /* the rest is kept for corrections */
#define TRAVEL_MPS 8.0f

#define STANDING_MPS 2.5f
#define NEAR_M 40.0f
#define SAME_LEVEL_M 3.0f
#define SAME_LEVEL_GRADE 0.3f
#define SNAG_RADIUS_M 0.4f

/* As shares of the steepest grade that it can pull away on. A run-up carries it over more. */
#define EASY_CLIMB 0.55f
#define HOPELESS_CLIMB 1.35f
#define CLIMB_COST 30.0f

/* A tilt in any direction, as a share of the ground's grip. */
#define EASY_TILT 0.35f
#define TILT_COST 70.0f

#define EASY_BUMP_M 0.1f
#define BUMP_COST_IPM2 120.0f
#define DRAG_COST 3.0f

bool going_can_hit(const Situation *now, int other) {
    Vec3 apart = v3_sub(now->sim->state.cars[other].vehicle.body.pose.position,
                        now->car->vehicle.body.pose.position);
    return other != now->index && !sim_is_ghost(now->sim, other) &&
           !sim_is_ghost(now->sim, now->index) &&
           fabsf(apart.y) < SAME_LEVEL_M + SAME_LEVEL_GRADE * v3_length(v3_flat(apart));
}

Vec3 going_rear_axle(const Situation *now) {
    return v3_flat(v3_add_scaled(now->car->vehicle.body.pose.position, now->motion.axes.forward,
                                 now->vehicle->shape->hubs[WHEEL_RL].z));
}

static float half_width_m(const CarShape *shape) {
    return greater(shape->bounds.high.x, fabsf(shape->hubs[WHEEL_FL].x) + shape->wheel_width_m / 2);
}

/* Ahead of the centre of mass. The end discs stand a little proud, to cover more of the corners. */
static float disc_ahead_m(const CarShape *shape, int disc) {
    const float inset = 0.8f;
    float tail_m = lesser(shape->bounds.low.z, shape->hubs[WHEEL_RL].z - shape->wheel_radius_m);
    float nose_m = greater(shape->bounds.high.z, shape->hubs[WHEEL_FL].z + shape->wheel_radius_m);
    float inset_m = inset * half_width_m(shape);
    return lerp(tail_m + inset_m, nose_m - inset_m, (float)disc / (GOING_DISCS - 1));
}

static void add_standing_cars(Going *going) {
    const Situation *now = going->now;
    for (int i = 0; i < now->sim->car_count; i++) {
        const BodyState *body = &now->sim->state.cars[i].vehicle.body;
        const CarShape *shape = now->sim->vehicles[i].shape;
        if (!going_can_hit(now, i) || v3_length(body->velocity_mps) > STANDING_MPS ||
            v3_distance(body->pose.position, now->car->vehicle.body.pose.position) > NEAR_M) {
            continue;
        }
        Vec3 forward = axes_of(body->pose.rotation).forward;
        for (int disc = 0; disc < GOING_DISCS; disc++) {
            Vec3 centre = v3_add_scaled(body->pose.position, forward, disc_ahead_m(shape, disc));
            going->obstacles[going->obstacle_count++] =
                (Disc){v3_flat(centre), half_width_m(shape)};
        }
    }
}

Going going_now(const Situation *now, const Snags *snags) {
    const CarTuning *tuning = now->vehicle->tuning;
    const CarShape *shape = now->vehicle->shape;
    Going going = {
        .now = now,
        .grid = &now->guide->off_road,
        .half_width_m = half_width_m(shape),
        .tightest_ipm = tanf(LOCK_SHARE * (1 - now->car->vehicle.lock_loss) *
                             radians(tuning->steering.lock_deg)) /
                        shape->wheelbase_m,
    };
    for (int disc = 0; disc < GOING_DISCS; disc++) {
        going.discs_ahead_m[disc] = disc_ahead_m(shape, disc) - shape->hubs[WHEEL_RL].z;
    }
    float driven_share =
        tuning->drive.layout == DRIVE_FOUR_WHEEL ? 1 : 1 - tuning->front_weight_share;
    const Surfaces *surfaces = now->sim->track->surfaces;
    for (int i = 0; i < surfaces->count; i++) {
        const SurfaceDef *surface = &surfaces->defs[i];
        float pull = surface->grip * tuning->axles[AXLE_REAR].tyre.grip * driven_share;
        going.climbs[i] = greater(pull - surface->rolling_drag, FLT_EPSILON);
        going.drags[i] = surface->rolling_drag + surface->ploughing_drag_spm * TRAVEL_MPS;
    }
    for (int i = 0; i < int_min(snags->count, MOST_SNAGS); i++) {
        going.obstacles[going.obstacle_count++] = (Disc){snags->places[i], SNAG_RADIUS_M};
    }
    add_standing_cars(&going);
    return going;
}

float going_cost(const Going *going, const OffRoadCell *cell, Vec3 direction) {
    Vec3 grade = v3_scale(v3(cell->grade_x, 0, cell->grade_z), OFF_ROAD_GRADE_UNIT);
    float climb = v3_dot(grade, direction) / going->climbs[cell->surface];
    if (climb > HOPELESS_CLIMB) {
        return INFINITY;
    }
    float tilt = v3_length(grade) / going->now->sim->track->surfaces->defs[cell->surface].grip;
    float bump_m = (float)cell->bump * OFF_ROAD_LENGTH_UNIT_M;
    return 1 + DRAG_COST * going->drags[cell->surface] +
           CLIMB_COST * square(greater(climb - EASY_CLIMB, 0)) +
           TILT_COST * square(greater(tilt - EASY_TILT, 0)) +
           BUMP_COST_IPM2 * square(greater(bump_m - EASY_BUMP_M, 0));
}

float going_obstacle_room_m(const Going *going, Vec3 point) {
    float room_m = INFINITY;
    for (int i = 0; i < going->obstacle_count; i++) {
        const Disc *disc = &going->obstacles[i];
        room_m = lesser(room_m, v3_distance(point, disc->centre) - disc->radius_m);
    }
    return room_m;
}
