#include "ai/pilot/pilot.h"

#include "ai/pilot/flight.h"
#include "ai/pilot/pedals.h"

#define COOLING_DOWN_PACE 0.75f
#define REVVING_THROTTLE 0.3f
#define REVVING_FROM_S (-0.8f)

#define HANDS_LAG_S 0.05f
#define FULL_THROTTLE_S 0.15f
#define FULL_BRAKE_S 0.1f

#define SPEED_FORESIGHT_S 0.25f
#define SPEED_HZ 3.0f
#define TRAFFIC_HZ 5.0f
#define DRIFT_LATER_M 1.4f

/* Shares of the surface's grip. Asked to corner with more than the most, the driver slows down. */
#define MOST_CORNERING 1.05f
#define MOST_CROWDED_CORNERING 0.95f
#define MOST_DRIFT_CORNERING 1.35f
#define SLOWING_PER_CORNERING 1.2f
#define MOST_SLOWING 0.3f
#define HARD_CORNERING 0.4f
#define HARD_PEDAL 0.25f

#define SLIDING_TAIL 1.6f /* of its peak slip angle */
#define FEATHERED_THROTTLE 0.6f
#define STRAYING_M 0.4f
#define MISTAKE_ROOM_S 2.0f
#define MISTAKE_ROOM_LOOKS 4

#define OFF_ROAD_FROM_M 1.0f /* past the racing line's margin */
#define OFF_ROAD_FULL_M 4.0f
#define OFF_ROAD_PACE 0.65f

#define LEAST_TURNING_MPS 6.0f
#define TURNING_ROUND_RAD 0.9f
#define STOPPED_MPS 0.8f
#define CRAWLING_MPS 2.0f

Pilot pilot_create(Random random) {
    return (Pilot){.mistakes.random = random, .lapse.most_mps2 = INFINITY};
}

/* A drift scrubs off speed, so the driver comes into one as if the bend lay a little further on. */
static float daring_mps(const Pilot *pilot, const Situation *now, const LineNode *node,
                        float pace) {
    float later_m2ps2 = 2 * DRIFT_LATER_M * pilot->drift.daring * now->motion.grip * GRAVITY_MPS2;
    return greater(pace * sqrtf(square(node->limit_mps) + later_m2ps2), node->least_mps);
}

static float follow_profile_mps2(Pilot *pilot, const Character *character, const Situation *now,
                                 const Path *path) {
    RoadPlace place = now->place;
    float speed_mps = now->motion.speed_mps;
    LineNode here = path_at(path, now->guide, place.distance_m);
    LineNode soon = path_at(path, now->guide, place.distance_m + SPEED_FORESIGHT_S * speed_mps);

    float outside_m = greater(place.offset_m - here.leftmost_m, here.rightmost_m - place.offset_m);
    float pace = (character->pace + pilot->lapse.extra_pace) *
                 lerp(sim_finished(now->sim, now->index) ? COOLING_DOWN_PACE : 1, OFF_ROAD_PACE,
                      ramp(OFF_ROAD_FROM_M, OFF_ROAD_FULL_M, outside_m));

    /* On the lip of a jump it keeps whatever speed it has: braking would drop the nose. */
    if (here.airborne || soon.airborne) {
        here.least_mps = greater(here.least_mps, lesser(speed_mps, soon.limit_mps));
    }
    soon.least_mps = greater(soon.least_mps, here.least_mps);
    pilot->wanted_mps = daring_mps(pilot, now, &here, pace);
    return (daring_mps(pilot, now, &soon, pace) - pilot->wanted_mps) / SPEED_FORESIGHT_S +
           SPEED_HZ * (pilot->wanted_mps - speed_mps);
}

/* Whatever has put it off its path, a car that is asked for more than its grip is too fast. */
static float cornering_limit_mps2(const Pilot *pilot, const Situation *now, const Orders *orders,
                                  Steering steering) {
    if (now->motion.speed_mps < LEAST_TURNING_MPS) {
        return INFINITY;
    }
    /* Much lock turns the front tyres' force backwards, where it does not corner the car. */
    float gripping = (orders->crowded ? MOST_CROWDED_CORNERING : MOST_CORNERING) *
                     cosf(now->car->vehicle.steer_rad);
    float spare = lerp(gripping, MOST_DRIFT_CORNERING, pilot->drift.daring) - steering.cornering;
    return greater(SLOWING_PER_CORNERING * spare, -MOST_SLOWING) * now->motion.grip * GRAVITY_MPS2;
}

static const LineNode *line_ahead(const Situation *now, float ahead_m) {
    const RacingLine *line = &now->guide->lanes[LANE_BEST];
    return racing_line_node(line, (int)((now->place.distance_m + ahead_m) / line->spacing_m));
}

/* Not among cars, nor with a bridge or a jump coming. */
static bool has_room_to_err(const Situation *now, const Orders *orders) {
    if (orders->crowded || orders->most_mps < now->motion.speed_mps || !now->motion.on_ground) {
        return false;
    }
    for (int look = 0; look <= MISTAKE_ROOM_LOOKS; look++) {
        float ahead_m = MISTAKE_ROOM_S * now->motion.speed_mps * (float)look / MISTAKE_ROOM_LOOKS;
        int index = road_index_at(now->road, now->place.distance_m + ahead_m);
        if (now->road->samples[index].support != ROAD_ON_LAND ||
            line_ahead(now, ahead_m)->airborne) {
            return false;
        }
    }
    return true;
}

static MistakeMoment sum_up(const Pilot *pilot, const Situation *now, const Orders *orders,
                            PathSense path, Steering steering, float gaining_mps2) {
    float grip_mps2 = now->motion.grip * GRAVITY_MPS2;
    bool turned_in = steering.cornering > HARD_CORNERING;
    return (MistakeMoment){
        .braking = gaining_mps2 < -HARD_PEDAL * grip_mps2,
        .turned_in = turned_in,
        .exiting = turned_in && gaining_mps2 > HARD_PEDAL * grip_mps2,
        .feathering = FEATHERED_THROTTLE > pilot->throttle,
        .alarming = steering.tail > SLIDING_TAIL || fabsf(path.miss_m) > STRAYING_M,
        .has_room = has_room_to_err(now, orders),
        .pressed = orders->pressed,
    };
}

static CarControls work_pedals(const Pilot *pilot, const Situation *now, const Orders *orders,
                               Steering steering, PedalWish wish) {
    const VehicleMotion *motion = &now->motion;
    CarControls controls;

    /* In reverse, the throttle stops the car and then takes first gear. */
    if (now->car->vehicle.drivetrain.gearbox.gear == GEAR_REVERSE || pilot->lapse.flooring) {
        return (CarControls){.throttle = 1};
    }
    if (orders->most_mps < STOPPED_MPS && motion->speed_mps < CRAWLING_MPS) {
        return (CarControls){.brake = 1, .handbrake = 1};
    }
    if (!motion->on_ground && flight_pedals(now, orders->path, &controls)) {
        return controls;
    }
    if (pilot->drift.stage == DRIFT_FLICKING) {
        return pedals_flick(now, &pilot->feel, steering);
    }
    return pedals_for(now, &pilot->feel, steering, wish);
}

static CarControls race(Pilot *pilot, const Character *character, const Situation *now,
                        const Orders *orders) {
    const VehicleMotion *motion = &now->motion;
    float gaining_mps2 = follow_profile_mps2(pilot, character, now, orders->path);
    PathSense path = steering_sense(orders->path, now, pilot->lapse.wide_m);
    float hanging = pilot->lapse.flooring ? 1 : pilot->drift.amount;
    Steering steering = steering_plan(now, &pilot->feel, path, hanging);
    bool may_drift = character->drifts && !orders->crowded && orders->most_mps > motion->speed_mps;
    drift_step(&pilot->drift, now, orders->path, may_drift, steering.tail);
    pilot->lapse = mistakes_step(&pilot->mistakes, character->mistakes_per_min,
                                 sum_up(pilot, now, orders, path, steering, gaining_mps2));

    bool turning_round = fabsf(angle_wrap(path.aim_rad - motion->slip_rad)) > TURNING_ROUND_RAD;
    float most_mps = lesser(orders->most_mps, turning_round ? LEAST_TURNING_MPS : INFINITY);
    pilot->wanted_mps = lesser(pilot->wanted_mps, most_mps);
    gaining_mps2 = lesser(gaining_mps2, TRAFFIC_HZ * (most_mps - motion->speed_mps));
    gaining_mps2 = lesser(gaining_mps2, cornering_limit_mps2(pilot, now, orders, steering));

    /* Neither a lapse nor a light foot may leave it short of a gap, or at a standstill. */
    bool needs_speed =
        motion->speed_mps < greater(line_ahead(now, 0)->least_mps, LEAST_TURNING_MPS);
    if (!needs_speed) {
        gaining_mps2 = lesser(gaining_mps2, pilot->lapse.most_mps2);
    }

    PedalWish wish = {gaining_mps2, needs_speed ? 1 : character->power};
    CarControls controls = work_pedals(pilot, now, orders, steering, wish);
    controls.steer =
        pilot->lapse.flooring ? pilot->steer : vehicle_steer_for(now->vehicle, steering.angle_rad);
    return controls;
}

/* A driver's hands and feet are quick, but do not twitch from one tick to the next. */
static CarControls smoothed(Pilot *pilot, CarControls controls) {
    pilot->steer = lerp(pilot->steer, controls.steer, TICK_S / HANDS_LAG_S);
    pilot->throttle = lesser(controls.throttle, pilot->throttle + TICK_S / FULL_THROTTLE_S);
    pilot->brake = lesser(controls.brake, pilot->brake + TICK_S / FULL_BRAKE_S);
    controls.steer = pilot->steer;
    controls.throttle = pilot->throttle;
    controls.brake = pilot->brake;
    return controls;
}

CarControls pilot_step(Pilot *pilot, const Character *character, const Situation *now,
                       const Orders *orders) {
    feel_step(&pilot->feel, now);
    float time_s = sim_time_s(now->sim);
    if (time_s < character->reaction_s) {
        pilot->throttle = time_s > REVVING_FROM_S ? REVVING_THROTTLE : 0;
        return (CarControls){.throttle = pilot->throttle, .handbrake = 1};
    }
    return smoothed(pilot, race(pilot, character, now, orders));
}
