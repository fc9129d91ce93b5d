#include "ai/driver.h"

#include "ai/traffic.h"
#include "sim/vehicle/motion.h"

#define PACE_SPREAD 0.02f
#define LEAST_REACTION_S 0.1f
#define MOST_REACTION_S 0.35f
#define COOLING_DOWN_PACE 0.75f
#define REVVING_THROTTLE 0.3f
#define REVVING_FROM_S (-0.8f)

#define LEAST_AIM_M 6.0f
#define AIM_AHEAD_S 0.55f
#define YAW_GAIN_S 0.22f
#define SLIDE_CATCHING 0.75f /* of the tail's slip beyond the usual, given as opposite lock */
#define USUAL_SLIP_SHARE 0.55f
#define MOST_FRONT_SLIP_SHARE 1.15f
#define LANE_CHANGE_MPS 3.0f

#define SPEED_FORESIGHT_S 0.22f
#define THROTTLE_PER_MPS 0.55f
#define CRUISING_THROTTLE 0.35f
#define BRAKE_PER_MPS 0.45f
#define LEAST_TURNING_MPS 6.0f

/* A car that is off its line takes corners this much more slowly for each metre. */
#define SLOWING_PER_M 0.02f
#define MOST_OFF_LINE_SLOWING 0.3f
#define CORNER_CURVATURE_IPM 0.01f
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

/* From the car to a point ahead on its chosen path, level. */
static Vec3 aim(const Driver *driver, const Situation *now) {
    float ahead_m = now->car->progress.place.distance_m +
                    greater(LEAST_AIM_M, AIM_AHEAD_S * now->motion.speed_mps + LEAST_AIM_M / 2);
    LineNode node = racing_line_at(now->line, ahead_m);
    RoadSample road = road_sample_at(&now->sim->track->road, ahead_m);

    /* A car that has moved over for another holds its place on the road, whatever the line does. */
    float line_here_m = racing_line_at(now->line, now->car->progress.place.distance_m).offset_m;
    float line_m = lerp(node.offset_m, line_here_m, saturate(fabsf(driver->aside_m)) / 2);
    float offset_m = clamp(line_m + driver->aside_m, -node.most_offset_m, node.most_offset_m);
    return v3_flat(v3_sub(road_point(&road, offset_m), now->car->vehicle.body.pose.position));
}

static float bearing_rad(const Situation *now, Vec3 direction) {
    return angle_wrap(v3_heading_rad(direction) - v3_heading_rad(now->motion.axes.forward));
}

/* Steers for the arc that joins the way the car is going to the aim, and catches the tail. */
static float steering_rad(const Situation *now, Vec3 to_aim) {
    const VehicleMotion *motion = &now->motion;
    if (!motion->on_ground) {
        return motion->slip_rad;
    }
    float off_course_rad = clamp(bearing_rad(now, to_aim) - motion->slip_rad, -PI / 2, PI / 2);
    float curvature_ipm =
        2 * sinf(off_course_rad) / clamp(v3_length(to_aim), 1, 4 * LEAST_AIM_M + motion->speed_mps);
    float most_radps = motion->grip * GRAVITY_MPS2 / greater(motion->speed_mps, 1);
    float wanted_radps = clamp(curvature_ipm * motion->speed_mps, -most_radps, most_radps);

    float usual_rad = USUAL_SLIP_SHARE * motion->peak_slip_rad;
    float slide_rad = motion->rear_slip_rad - clamp(motion->rear_slip_rad, -usual_rad, usual_rad);
    float angle_rad = atanf(now->vehicle->shape->wheelbase_m * curvature_ipm) +
                      YAW_GAIN_S * (wanted_radps - motion->yaw_radps) + SLIDE_CATCHING * slide_rad;

    /* Past the peak of their grip, more lock on the front wheels only scrubs. */
    float most_rad = motion->peak_slip_rad * MOST_FRONT_SLIP_SHARE +
                     ramp(2 * LEAST_TURNING_MPS, 0, motion->forward_mps);
    return clamp(angle_rad, motion->front_slip_rad - most_rad, motion->front_slip_rad + most_rad);
}

static float daring_mps(const Driver *driver, const Situation *now, bool finished) {
    RoadPlace place = now->car->progress.place;
    LineNode here = racing_line_at(now->line, place.distance_m);
    LineNode soon =
        racing_line_at(now->line, place.distance_m + SPEED_FORESIGHT_S * now->motion.speed_mps);
    LineNode next = racing_line_at(now->line, place.distance_m + now->motion.speed_mps);

    float bend = saturate(greater(fabsf(here.curvature_ipm), fabsf(next.curvature_ipm)) /
                          CORNER_CURVATURE_IPM);
    float off_road_m = greater(fabsf(place.offset_m) - here.most_offset_m - 1, 0);
    float slowing = SLOWING_PER_M * (bend * fabsf(place.offset_m - here.offset_m) + 3 * off_road_m);
    float pace = driver->pace * (finished ? COOLING_DOWN_PACE : 1);
    return lesser(here.limit_mps, soon.limit_mps) * pace *
           (1 - lesser(slowing, MOST_OFF_LINE_SLOWING));
}

/* Each pedal is eased off as the tyres that it works pass the peak of their grip. */
static CarControls pedals_for(const Driver *driver, const VehicleMotion *motion, float wanted_mps) {
    const float spin_from = 0.7f, spin_to = 1.25f, least_throttle = 0.15f;
    const float lock_from = 0.6f, lock_to = 1.5f, least_brake = 0.2f;
    if (!motion->on_ground) {
        return (CarControls){.throttle = least_throttle};
    }
    float short_mps = wanted_mps - motion->speed_mps;
    float throttle = CRUISING_THROTTLE + THROTTLE_PER_MPS * short_mps;
    float traction =
        greater(ramp(spin_to, spin_from, motion->driven_slip),
                greater(least_throttle, ramp(LEAST_TURNING_MPS, 0, motion->speed_mps) * 0.6f));
    float braking = greater(ramp(lock_to, lock_from, greater(motion->lock_up, motion->driven_slip)),
                            least_brake);
    return (CarControls){
        .throttle = clamp(throttle, 0, lesser(driver->power, traction)),
        .brake = clamp(-throttle / THROTTLE_PER_MPS * BRAKE_PER_MPS, 0, braking),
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
    float line_m = racing_line_at(now->line, now->car->progress.place.distance_m).offset_m;
    driver->aside_m =
        move_towards(driver->aside_m, plan.offset_m - line_m, LANE_CHANGE_MPS * TICK_S);

    Vec3 to_aim = aim(driver, now);
    float steer = vehicle_steer_for(now->vehicle, steering_rad(now, to_aim));
    if (fabsf(bearing_rad(now, to_aim)) > TURNING_ROUND_RAD) {
        wanted_mps = LEAST_TURNING_MPS;
    }
    if (plan.most_mps < STUCK_MPS || (finished && !now->line->closed)) {
        return stand_still(&now->motion, steer);
    }
    CarControls controls = pedals_for(driver, &now->motion, lesser(wanted_mps, plan.most_mps));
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
    return (CarControls){.steer = lock_per_rad * bearing_rad(now, aim(driver, now)),
                         .brake = pedal};
}

/* A driver that has just been set down eases over to the line from where it is. */
static void start_afresh(Driver *driver, const Situation *now) {
    RoadPlace place = now->car->progress.place;
    driver->aside_m = place.offset_m - racing_line_at(now->line, place.distance_m).offset_m;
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

CarInput driver_step(Driver *driver, const Sim *sim, const RacingLine *line, int car) {
    Situation now = {sim, line, &sim->vehicles[car], &sim->state.cars[car], {.on_ground = false}};
    now.motion = vehicle_motion(now.vehicle, &now.car->vehicle, sim->track->surfaces);
    if (driver->resets != now.car->marshal.resets) {
        start_afresh(driver, &now);
    }
    if (sim_time_s(sim) < driver->reaction_s) {
        float throttle = sim_time_s(sim) > REVVING_FROM_S ? REVVING_THROTTLE : 0;
        return input_pack((CarControls){.throttle = throttle, .handbrake = 1});
    }

    if (line->closed || !sim_finished(sim, car)) {
        watch_headway(driver, &now);
    }
    CarControls controls = driver->backing_s > 0 ? back_up(driver, &now) : race(driver, &now, car);
    controls.buttons = driver->futile_s > GIVING_UP_S ? BUTTON_RESET : 0;
    return input_pack(controls);
}
