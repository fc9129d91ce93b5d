#include "ai/driver.h"

#include "ai/steering.h"

#define PACE_SPREAD 0.02f
#define LEAST_REACTION_S 0.1f
#define MOST_REACTION_S 0.35f
#define COOLING_DOWN_PACE 0.75f
#define REVVING_THROTTLE 0.3f
#define REVVING_FROM_S (-0.8f)

#define CURVE_FORESIGHT_S 0.35f
#define LEAST_CURVE_SPAN_M 4.5f
#define HANDS_LAG_S 0.03f
#define FULL_THROTTLE_S 0.25f
#define LANE_CHANGE_MPS 2.0f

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

#define OFF_LINE_M 0.2f
#define OFF_LINE_GRIP_SHARE 0.7f
#define OFF_LINE_LOOKS 9
#define OFF_LINE_LOOK_S 0.3f
#define OFF_LINE_SETTLING_S 0.7f /* it has done its braking this long before */

#define OFF_ROAD_FROM_M 1.0f /* past the racing line's margin */
#define OFF_ROAD_FULL_M 4.0f
#define OFF_ROAD_PACE 0.65f

#define CORNER_CURVATURE_IPM 0.01f
#define WIDE_NOTICED_M 0.15f
#define WIDE_LIFTED_M 0.7f
#define TURNING_ROUND_RAD 0.9f

#define STUCK_MPS 0.8f
#define STUCK_PATIENCE_S 1.5f
#define BACKING_S 2.2f
#define GIVING_UP_S 14.0f
#define WORTHWHILE_M 2.0f

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1] = {"easy", "medium", "hard", "pro", NULL};

static const struct {
    float pace;
    float power;
} SKILLS[DIFFICULTY_COUNT] = {{0.8f, 0.6f}, {0.89f, 0.8f}, {0.945f, 0.95f}, {0.985f, 1}};

/* One driver's view of one tick. */
typedef struct {
    const Sim *sim;
    const RacingLine *line;
    const Vehicle *vehicle;
    const CarState *car;
    VehicleMotion motion;
} Situation;

Driver driver_create(Difficulty difficulty, uint64_t seed, int car) {
    Random random = random_seeded(seed, (uint64_t)car);
    Driver driver = {.power = SKILLS[difficulty].power, .resets = -1};
    driver.pace = SKILLS[difficulty].pace + random_between(&random, -PACE_SPREAD, PACE_SPREAD);
    driver.reaction_s = random_between(&random, LEAST_REACTION_S, MOST_REACTION_S);
    return driver;
}

static float path_offset_m(const Driver *driver, const Situation *now, float distance_m) {
    return clamp(racing_line_at(now->line, distance_m).offset_m, driver->lane.rightmost_m,
                 driver->lane.leftmost_m);
}

static Vec3 path_point(const Driver *driver, const Situation *now, float distance_m) {
    RoadSample road = road_sample_at(&now->sim->track->road, distance_m);
    return road_point(&road, path_offset_m(driver, now, distance_m));
}

static PathSense sense_path(const Driver *driver, const Situation *now) {
    const Road *road = &now->sim->track->road;
    float here_m = now->car->progress.place.distance_m;
    float span_m = greater(CURVE_FORESIGHT_S * now->motion.speed_mps, LEAST_CURVE_SPAN_M);
    Vec3 here = path_point(driver, now, here_m);
    Vec3 soon = path_point(driver, now, here_m + span_m);
    float curvature_ipm =
        v3_curvature_ipm(here, soon, path_point(driver, now, here_m + 2 * span_m));

    /* A chord is turned from the tangent at its start by half of the arc. */
    float heading_rad =
        v3_heading_rad(v3_sub(soon, here)) - curvature_ipm * v3_distance(here, soon) / 2;
    return (PathSense){
        .miss_m = path_offset_m(driver, now, here_m) - now->car->progress.place.offset_m,
        .bearing_rad = heading_rad - v3_heading_rad(now->motion.axes.forward),
        .curvature_ipm = curvature_ipm,
        .bank = road->samples[road_index_at(road, here_m + span_m)].bank,
    };
}

/* Each side of the lane closes in at once as far as the path, and from there eases it over. */
static void change_lane(Driver *driver, const Situation *now, Lane wanted) {
    float path_m = path_offset_m(driver, now, now->car->progress.place.distance_m);
    Lane *lane = &driver->lane;
    lane->rightmost_m = move_towards(greater(lane->rightmost_m, lesser(wanted.rightmost_m, path_m)),
                                     wanted.rightmost_m, LANE_CHANGE_MPS * TICK_S);
    lane->leftmost_m = move_towards(lesser(lane->leftmost_m, greater(wanted.leftmost_m, path_m)),
                                    wanted.leftmost_m, LANE_CHANGE_MPS * TICK_S);
}

/* The line's speeds are too fast wherever the driver has had to leave it, and must follow the road.
 */
static float off_line_limit_mps(const Driver *driver, const Situation *now) {
    const Road *road = &now->sim->track->road;
    float grip_mps2 = OFF_LINE_GRIP_SHARE * now->motion.grip * GRAVITY_MPS2;
    float limit_m2ps2 = INFINITY;
    for (int look = 0; look < OFF_LINE_LOOKS; look++) {
        float ahead_m = (float)look * OFF_LINE_LOOK_S * now->motion.speed_mps;
        float distance_m = now->car->progress.place.distance_m + ahead_m;
        float line_m =
            racing_line_node(now->line, (int)floorf(distance_m / now->line->spacing_m))->offset_m;
        float offset_m = clamp(line_m, driver->lane.rightmost_m, driver->lane.leftmost_m);
        float road_ipm = road->samples[road_index_at(road, distance_m)].curvature_ipm;
        if (fabsf(offset_m - line_m) > OFF_LINE_M) {
            float radius_m =
                greater(1 - road_ipm * offset_m, 0) / greater(fabsf(road_ipm), FLT_EPSILON);
            float braking_m = greater(ahead_m - OFF_LINE_SETTLING_S * now->motion.speed_mps, 0);
            limit_m2ps2 = lesser(limit_m2ps2, grip_mps2 * (radius_m + braking_m));
        }
    }
    return greater(sqrtf(limit_m2ps2), LEAST_TURNING_MPS);
}

static float daring_mps(const Driver *driver, const Situation *now, bool finished) {
    RoadPlace place = now->car->progress.place;
    LineNode here = racing_line_at(now->line, place.distance_m);
    LineNode soon =
        racing_line_at(now->line, place.distance_m + SPEED_FORESIGHT_S * now->motion.speed_mps);
    float limit_mps =
        lesser(lesser(here.limit_mps, soon.limit_mps), off_line_limit_mps(driver, now));

    float off_road =
        ramp(OFF_ROAD_FROM_M, OFF_ROAD_FULL_M, fabsf(place.offset_m) - here.most_offset_m);
    return limit_mps * driver->pace *
           lerp(finished ? COOLING_DOWN_PACE : 1, OFF_ROAD_PACE, off_road);
}

/* Each pedal is eased off as the tyres that it works pass the peak of their grip. */
static CarControls pedals_for(const Driver *driver, const VehicleMotion *motion, float wanted_mps) {
    if (!motion->on_ground) {
        return (CarControls){.throttle = LEAST_PEDAL};
    }
    float pedal = CRUISING_THROTTLE + PEDAL_PER_MPS * (wanted_mps - motion->speed_mps);
    float launching =
        lerp(LAUNCH_THROTTLE, LEAST_PEDAL, ramp(0, LEAST_TURNING_MPS, motion->speed_mps));
    float traction = greater(ramp(SPIN_LIFTED, SPIN_NOTICED, motion->driven_slip), launching);
    float sliding = greater(motion->lock_up, motion->driven_slip);
    return (CarControls){
        .throttle = clamp(pedal, 0, lesser(driver->power, traction)),
        .brake = clamp(-pedal, 0, greater(ramp(LOCK_LIFTED, LOCK_NOTICED, sliding), LEAST_PEDAL)),
    };
}

static CarControls stand_still(const VehicleMotion *motion, float steer) {
    bool crawling = motion->speed_mps < LEAST_TURNING_MPS / 2;
    return (CarControls){.steer = steer, .brake = crawling ? 1 : 0.6f, .handbrake = crawling};
}

static CarControls race(Driver *driver, const Situation *now, int index) {
    bool finished = sim_finished(now->sim, index);
    float wanted_mps = daring_mps(driver, now, finished);
    TrafficPlan plan = traffic_plan(now->sim, now->line, index, wanted_mps);
    change_lane(driver, now, plan.lane);

    PathSense path = sense_path(driver, now);
    float steer =
        vehicle_steer_for(now->vehicle, steering_angle_rad(now->vehicle, &now->motion, path));
    if (fabsf(steering_aim_rad(&now->motion, path)) > TURNING_ROUND_RAD) {
        wanted_mps = LEAST_TURNING_MPS;
    }
    if (plan.most_mps < STUCK_MPS || (finished && !now->line->closed)) {
        return stand_still(&now->motion, steer);
    }
    CarControls controls = pedals_for(driver, &now->motion, lesser(wanted_mps, plan.most_mps));

    /* Power takes load off the front tyres, so a car that is running wide is given less. */
    float wide_m = path.miss_m * clamp(path.curvature_ipm / CORNER_CURVATURE_IPM, -1, 1);
    if (now->motion.speed_mps > LEAST_TURNING_MPS) {
        controls.throttle = lesser(
            controls.throttle, lerp(1, LEAST_PEDAL, ramp(WIDE_NOTICED_M, WIDE_LIFTED_M, wide_m)));
    }
    if (now->car->vehicle.drivetrain.gearbox.gear == GEAR_REVERSE) {
        controls = (CarControls){.throttle = driver->power};
    }
    controls.steer = steer;
    return controls;
}

/* With the automatic, the brake pedal backs the car up. The nose swings towards the aim. */
static CarControls back_up(Driver *driver, const Situation *now) {
    const float pedal = 0.5f, lock_per_rad = 3;
    driver->backing_s -= TICK_S;
    return (CarControls){.steer =
                             lock_per_rad * steering_aim_rad(&now->motion, sense_path(driver, now)),
                         .brake = pedal};
}

/* A driver that has just been set down eases over to the line from where it is. */
static void start_afresh(Driver *driver, const Situation *now) {
    RoadPlace place = now->car->progress.place;
    driver->lane = (Lane){place.offset_m, place.offset_m};
    driver->resets = now->car->marshal.resets;
    driver->furthest_m = now->car->progress.earned_m;
    driver->futile_s = 0;
    driver->stuck_s = 0;
    driver->backing_s = 0;
}

static void watch_headway(Driver *driver, const Situation *now) {
    driver->futile_s += TICK_S;
    if (now->car->progress.earned_m > driver->furthest_m + WORTHWHILE_M) {
        driver->furthest_m = now->car->progress.earned_m;
        driver->futile_s = 0;
    }
    bool standing = now->motion.speed_mps < STUCK_MPS && driver->backing_s <= 0;
    driver->stuck_s = standing ? driver->stuck_s + TICK_S : 0;
    if (driver->stuck_s > STUCK_PATIENCE_S) {
        driver->backing_s = BACKING_S;
    }
}

/* A driver's hands and right foot are quick, but do not twitch from one tick to the next. */
static CarControls smoothed(Driver *driver, CarControls controls) {
    driver->steer = lerp(driver->steer, controls.steer, lag_share(HANDS_LAG_S, TICK_S));
    driver->throttle = lesser(controls.throttle, driver->throttle + TICK_S / FULL_THROTTLE_S);
    controls.steer = driver->steer;
    controls.throttle = driver->throttle;
    return controls;
}

CarInput driver_step(Driver *driver, const Sim *sim, const RacingLine *line, int car) {
    Situation now = {sim, line, &sim->vehicles[car], &sim->state.cars[car], {.on_ground = false}};
    now.motion = vehicle_motion(now.vehicle, &now.car->vehicle, sim->track->surfaces);
    if (driver->resets != now.car->marshal.resets) {
        start_afresh(driver, &now);
    }
    if (sim_time_s(sim) < driver->reaction_s) {
        driver->throttle = sim_time_s(sim) > REVVING_FROM_S ? REVVING_THROTTLE : 0;
        return input_pack((CarControls){.throttle = driver->throttle, .handbrake = 1});
    }

    if (line->closed || !sim_finished(sim, car)) {
        watch_headway(driver, &now);
    }
    CarControls controls = driver->backing_s > 0 ? back_up(driver, &now) : race(driver, &now, car);
    controls = smoothed(driver, controls);
    controls.buttons = driver->futile_s > GIVING_UP_S ? BUTTON_RESET : 0;
    return input_pack(controls);
}
