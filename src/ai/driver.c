#include "ai/driver.h"

#include "ai/steering.h"
#include "ai/traffic.h"

#define PACE_SPREAD 0.02f
#define LEAST_REACTION_S 0.1f
#define MOST_REACTION_S 0.35f
#define COOLING_DOWN_PACE 0.75f
#define REVVING_THROTTLE 0.3f
#define REVVING_FROM_S (-0.8f)

#define CURVE_FORESIGHT_S 0.35f
#define OFF_LINE_M 1.5f /* an aim this far from the racing line follows the road instead */
#define PASSING_OVERHANG_M 0.5f
#define LANE_CHANGE_MPS 2.0f

#define SPEED_FORESIGHT_S 0.22f
#define PEDAL_PER_MPS 0.5f
#define CRUISING_THROTTLE 0.35f
#define LAUNCH_THROTTLE 0.6f
#define LEAST_PEDAL 0.18f
#define LEAST_TURNING_MPS 6.0f

/* Slips, as shares of the peak, between which each pedal is eased off. */
#define SPIN_NOTICED 0.7f
#define SPIN_LIFTED 1.25f
#define LOCK_NOTICED 0.9f
#define LOCK_LIFTED 1.8f

/* A car that is off its line takes corners this much more slowly for each metre. */
#define SLOWING_PER_M 0.03f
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

/* 1 while the driver aims along the racing line, and 0 once it has moved over for another car. */
static float line_share(const Driver *driver, float line_offset_m) {
    return ramp(OFF_LINE_M, 0, fabsf(driver->aim_offset_m - line_offset_m));
}

static PathSense sense_path(const Driver *driver, const Situation *now) {
    const Road *road = &now->sim->track->road;
    RoadPlace place = now->car->progress.place;
    float soon_m = place.distance_m + CURVE_FORESIGHT_S * now->motion.speed_mps;
    const RoadSample *here = &road->samples[road_index_at(road, place.distance_m)];
    const RoadSample *soon = &road->samples[road_index_at(road, soon_m)];
    LineNode behind = racing_line_at(now->line, place.distance_m - 1);
    LineNode ahead = racing_line_at(now->line, place.distance_m + 1);

    float share = line_share(driver, (behind.offset_m + ahead.offset_m) / 2);
    Vec3 way = v3_lerp(here->forward, v3_unit(v3_sub(ahead.position, behind.position)), share);
    float lane_ipm =
        soon->curvature_ipm / greater(1 - soon->curvature_ipm * driver->aim_offset_m, 0.5f);
    return (PathSense){
        .miss_m = driver->aim_offset_m - place.offset_m,
        .bearing_rad = v3_heading_rad(way) - v3_heading_rad(now->motion.axes.forward),
        .curvature_ipm = lerp(lane_ipm, racing_line_at(now->line, soon_m).curvature_ipm, share),
        .bank = soon->bank,
    };
}

/* The aim drifts across the road with the line while it is on it, and eases over to the plan. */
static void move_aim(Driver *driver, const Situation *now, float planned_offset_m) {
    LineNode here = racing_line_at(now->line, now->car->progress.place.distance_m);
    float drift_m =
        line_share(driver, driver->line_offset_m) * (here.offset_m - driver->line_offset_m);
    float aim_m =
        move_towards(driver->aim_offset_m + drift_m, planned_offset_m, LANE_CHANGE_MPS * TICK_S);
    driver->aim_offset_m = clamp(aim_m, -here.most_offset_m - PASSING_OVERHANG_M,
                                 here.most_offset_m + PASSING_OVERHANG_M);
    driver->line_offset_m = here.offset_m;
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
    move_aim(driver, now, plan.offset_m);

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
    driver->aim_offset_m = place.offset_m;
    driver->line_offset_m = racing_line_at(now->line, place.distance_m).offset_m;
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
