#include "ai/pilot/pilot.h"

#include "ai/pilot/steering.h"

#define COOLING_DOWN_PACE 0.75f
#define REVVING_THROTTLE 0.3f
#define REVVING_FROM_S (-0.8f)

#define CURVE_FORESIGHT_S 0.35f
#define LEAST_CURVE_SPAN_M 4.5f
#define HANDS_LAG_S 0.03f
#define FULL_THROTTLE_S 0.25f

#define SPEED_FORESIGHT_S 0.22f
#define PEDAL_PER_MPS 0.5f
#define CRUISING_THROTTLE 0.35f
#define LAUNCH_THROTTLE 0.3f
#define LEAST_PEDAL 0.18f
#define LEAST_TURNING_MPS 6.0f

/* Slips, as shares of the peak, between which each pedal is eased off. */
#define SPIN_NOTICED 0.7f
#define SPIN_LIFTED 1.25f
#define LOCK_NOTICED 0.9f
#define LOCK_LIFTED 1.8f

#define OFF_ROAD_FROM_M 1.0f /* past the racing line's margin */
#define OFF_ROAD_FULL_M 4.0f
#define OFF_ROAD_PACE 0.65f

#define CORNER_CURVATURE_IPM 0.01f
#define WIDE_NOTICED_M 0.15f
#define WIDE_LIFTED_M 0.7f
#define TURNING_ROUND_RAD 0.9f

#define STOPPED_MPS 0.8f

static PathSense sense_path(const Path *path, const Situation *now) {
    float here_m = now->place.distance_m;
    float span_m = greater(CURVE_FORESIGHT_S * now->motion.speed_mps, LEAST_CURVE_SPAN_M);
    LineNode here = path_at(path, now->guide, here_m);
    Vec3 soon = path_at(path, now->guide, here_m + span_m).position;
    float curvature_ipm = v3_curvature_ipm(here.position, soon,
                                           path_at(path, now->guide, here_m + 2 * span_m).position);

    /* A chord is turned from the tangent at its start by half of the arc. */
    float heading_rad = v3_heading_rad(v3_sub(soon, here.position)) -
                        curvature_ipm * v3_distance(here.position, soon) / 2;
    return (PathSense){
        .miss_m = here.offset_m - now->place.offset_m,
        .bearing_rad = heading_rad - v3_heading_rad(now->motion.axes.forward),
        .curvature_ipm = curvature_ipm,
        .bank = now->road->samples[road_index_at(now->road, here_m + span_m)].bank,
    };
}

static float daring_mps(const Character *character, const Situation *now, const Path *path) {
    RoadPlace place = now->place;
    LineNode here = path_at(path, now->guide, place.distance_m);
    LineNode soon =
        path_at(path, now->guide, place.distance_m + SPEED_FORESIGHT_S * now->motion.speed_mps);
    float outside_m = greater(place.offset_m - here.leftmost_m, here.rightmost_m - place.offset_m);
    float pace = sim_finished(now->sim, now->index) ? COOLING_DOWN_PACE : 1;
    return lesser(here.limit_mps, soon.limit_mps) * character->pace *
           lerp(pace, OFF_ROAD_PACE, ramp(OFF_ROAD_FROM_M, OFF_ROAD_FULL_M, outside_m));
}

/* Each pedal is eased off as the tyres that it works pass the peak of their grip. */
static CarControls pedals_for(const Character *character, const VehicleMotion *motion,
                              float wanted_mps) {
    if (!motion->on_ground) {
        return (CarControls){.throttle = LEAST_PEDAL};
    }
    float pedal = CRUISING_THROTTLE + PEDAL_PER_MPS * (wanted_mps - motion->speed_mps);
    float launching =
        lerp(LAUNCH_THROTTLE, LEAST_PEDAL, ramp(0, LEAST_TURNING_MPS, motion->speed_mps));
    float traction = greater(ramp(SPIN_LIFTED, SPIN_NOTICED, motion->driven_slip), launching);
    float sliding = greater(motion->lock_up, motion->driven_slip);
    return (CarControls){
        .throttle = clamp(pedal, 0, lesser(character->power, traction)),
        .brake = clamp(-pedal, 0, greater(ramp(LOCK_LIFTED, LOCK_NOTICED, sliding), LEAST_PEDAL)),
    };
}

static CarControls stand_still(const VehicleMotion *motion, float steer) {
    bool crawling = motion->speed_mps < LEAST_TURNING_MPS / 2;
    return (CarControls){.steer = steer, .brake = crawling ? 1 : 0.6f, .handbrake = crawling};
}

static CarControls race(Pilot *pilot, const Character *character, const Situation *now,
                        const Orders *orders) {
    PathSense path = sense_path(orders->path, now);
    float steer =
        vehicle_steer_for(now->vehicle, steering_angle_rad(now->vehicle, &now->motion, path));
    bool turning_round = fabsf(steering_aim_rad(&now->motion, path)) > TURNING_ROUND_RAD;
    pilot->wanted_mps =
        lesser(orders->most_mps,
               turning_round ? LEAST_TURNING_MPS : daring_mps(character, now, orders->path));
    if (orders->most_mps < STOPPED_MPS) {
        return stand_still(&now->motion, steer);
    }
    CarControls controls = pedals_for(character, &now->motion, pilot->wanted_mps);

    /* Power takes load off the front tyres, so a car that is running wide is given less. */
    float wide_m = path.miss_m * clamp(path.curvature_ipm / CORNER_CURVATURE_IPM, -1, 1);
    if (now->motion.speed_mps > LEAST_TURNING_MPS) {
        controls.throttle = lesser(
            controls.throttle, lerp(1, LEAST_PEDAL, ramp(WIDE_NOTICED_M, WIDE_LIFTED_M, wide_m)));
    }
    if (now->car->vehicle.drivetrain.gearbox.gear == GEAR_REVERSE) {
        controls = (CarControls){.throttle = character->power};
    }
    controls.steer = steer;
    return controls;
}

/* A driver's hands and right foot are quick, but do not twitch from one tick to the next. */
static CarControls smoothed(Pilot *pilot, CarControls controls) {
    pilot->steer = lerp(pilot->steer, controls.steer, lag_share(HANDS_LAG_S, TICK_S));
    pilot->throttle = lesser(controls.throttle, pilot->throttle + TICK_S / FULL_THROTTLE_S);
    controls.steer = pilot->steer;
    controls.throttle = pilot->throttle;
    return controls;
}

CarControls pilot_step(Pilot *pilot, const Character *character, const Situation *now,
                       const Orders *orders) {
    float time_s = sim_time_s(now->sim);
    if (time_s < character->reaction_s) {
        pilot->throttle = time_s > REVVING_FROM_S ? REVVING_THROTTLE : 0;
        return (CarControls){.throttle = pilot->throttle, .handbrake = 1};
    }
    return smoothed(pilot, race(pilot, character, now, orders));
}
