#include "ai/line/speed_profile.h"

#include "ai/line/flight.h"

#define CURVATURE_NODES 2
#define CREST_NODES 3

/* A car can always scrub off some speed in a corner. */
#define LEAST_BRAKING_SHARE 0.12f

#define MOST_FLIGHT_MISS_M 1.0f
#define MOST_FLIGHT_ROLL_RAD 0.25f
#define TRIAL_STEP_MPS 0.5f

/* No braking is planned for this long before a take-off, where it would drop the nose, or after a
 * landing, while the car settles. */
#define LEVEL_S 0.3f

/* Where no speed lands softly, those that land within this of the softest will do. */
#define IMPACT_SLACK_MPS 0.5f

/* The least speed for a gap has this to spare, and its run-up asks this share of the engine. */
#define GAP_MARGIN_MPS 1.5f
#define RUN_UP_SHARE 0.75f
#define LIP_NODES 6

/* A car is down to a crawl this far before the end of a stage's road. */
#define END_CLEARANCE_M 12.0f

/* A sweep round a loop goes on this far into a second lap, to close it. */
#define OVERLAP_NODES 500

/* A jump's speed is chosen from what the car can reach, which other jumps' speeds change. */
#define ROUNDS 3

typedef struct {
    RacingLine *line;
    const CarLimits *limits;
    const Going *goings;
    Relief relief;
} Profiler;

static float step_m(const Profiler *profiler, int index) {
    return v3_distance(profiler->line->nodes[index].position,
                       racing_line_node(profiler->line, index + 1)->position);
}

static float speed_after_mps(float speed_mps, float gaining_mps2, float distance_m) {
    return sqrtf(greater(square(speed_mps) + 2 * gaining_mps2 * distance_m, 0));
}

static Reach reach_at(const Profiler *profiler, int index, float speed_mps) {
    return car_limits_reach(profiler->limits, &profiler->goings[index], speed_mps,
                            profiler->line->nodes[index].curvature_ipm);
}

static float braking_mps2(const Profiler *profiler, int index, float speed_mps) {
    Reach straight = car_limits_reach(profiler->limits, &profiler->goings[index], speed_mps, 0);
    float scrubbing_mps2 =
        lesser(LEAST_BRAKING_SHARE * straight.tyre_braking_mps2, reach_braking_mps2(straight));
    return greater(reach_braking_mps2(reach_at(profiler, index, speed_mps)), scrubbing_mps2);
}

static bool is_on_grid(const RacingLine *line, int index) {
    return !line->closed && (float)index * line->spacing_m <= line->start_m;
}

static bool is_at_end(const RacingLine *line, int index) {
    return !line->closed && (float)(line->count - 1 - index) * line->spacing_m < END_CLEARANCE_M;
}

static int sweep_length(const RacingLine *line) {
    return line->closed ? line->count + int_min(line->count, OVERLAP_NODES) : line->count - 1;
}

/* The limit for a car that keeps its wheels on the ground. */
static float rolling_limit_mps(const Profiler *profiler, int index, bool may_brake) {
    if (is_at_end(profiler->line, index)) {
        return PROFILE_CRAWL_MPS;
    }
    int next = racing_line_index(profiler->line, index + 1);
    float next_mps = profiler->line->nodes[next].limit_mps;
    float slowing_mps2 = braking_mps2(profiler, next, next_mps);
    if (!may_brake) {
        slowing_mps2 =
            lesser(slowing_mps2, greater(GRAVITY_MPS2 * profiler->goings[next].slope_sine, 0));
    }
    float braked_mps = speed_after_mps(next_mps, slowing_mps2, step_m(profiler, index));
    float cornering_mps = car_limits_cornering_mps(profiler->limits, &profiler->goings[index],
                                                   profiler->line->nodes[index].curvature_ipm);
    float most_mps = lesser(cornering_mps, relief_dip_limit_mps(&profiler->relief, index));
    return greater(lesser(braked_mps, most_mps), PROFILE_CRAWL_MPS);
}

/* One node's choice of speed, where it may throw the car. */
typedef struct {
    int index;
    float rolling_mps;
    float most_impact_mps;
} TakeOff;

static bool can_leave_at(const Profiler *profiler, TakeOff take_off, float speed_mps) {
    Flight flight = flight_from(&profiler->relief, take_off.index, speed_mps);
    if (flight.nodes == 0) {
        return speed_mps <= take_off.rolling_mps;
    }
    int settled = flight.nodes + (int)(LEVEL_S * flight.onward_mps / profiler->line->spacing_m);
    for (int i = flight.nodes; i <= settled; i++) {
        if (flight.onward_mps > racing_line_node(profiler->line, take_off.index + i)->limit_mps) {
            return false;
        }
    }
    return flight.impact_mps <= take_off.most_impact_mps && flight.miss_m <= MOST_FLIGHT_MISS_M &&
           flight.roll_rad <= MOST_FLIGHT_ROLL_RAD;
}

static float most_impact_mps(const Profiler *profiler, int index, float reached_mps) {
    float softest_mps = INFINITY;
    for (int trial = 0; softest_mps > profiler->limits->landing_mps; trial++) {
        float speed_mps = PROFILE_CRAWL_MPS + (float)trial * TRIAL_STEP_MPS;
        if (speed_mps > reached_mps) {
            return softest_mps + IMPACT_SLACK_MPS;
        }
        softest_mps =
            lesser(softest_mps, flight_from(&profiler->relief, index, speed_mps).impact_mps);
    }
    return profiler->limits->landing_mps;
}

/* Good speeds for a jump come in bands: one may land on the table and another on the far slope.
 * This is the top of the best band that the car can reach. */
static float take_off_limit_mps(const Profiler *profiler, int index, float rolling_mps) {
    float speed_mps = profiler->line->nodes[index].speed_mps;
    TakeOff take_off = {index, rolling_mps, most_impact_mps(profiler, index, speed_mps)};
    while (speed_mps > PROFILE_CRAWL_MPS && !can_leave_at(profiler, take_off, speed_mps)) {
        speed_mps -= TRIAL_STEP_MPS;
    }
    while (speed_mps + TRIAL_STEP_MPS <= profiler->limits->top_mps &&
           can_leave_at(profiler, take_off, speed_mps + TRIAL_STEP_MPS)) {
        speed_mps += TRIAL_STEP_MPS;
    }
    bool only_rolling = fabsf(rolling_mps - speed_mps) < TRIAL_STEP_MPS &&
                        can_leave_at(profiler, take_off, rolling_mps);
    return only_rolling ? rolling_mps : greater(speed_mps, PROFILE_CRAWL_MPS);
}

static float flying_mps(Flight flight, float take_off_mps, int flown) {
    float speed_mps = lerp(take_off_mps, flight.onward_mps, (float)flown / (float)flight.nodes);
    return greater(speed_mps, PROFILE_CRAWL_MPS);
}

/* Gives whether a car at the limit takes off. */
static bool set_limit(const Profiler *profiler, int index, bool may_brake) {
    float limit_mps = rolling_limit_mps(profiler, index, may_brake);
    Flight flight = {0};
    if (flight_from(&profiler->relief, index, profiler->limits->top_mps).nodes > 0) {
        limit_mps = take_off_limit_mps(profiler, index, limit_mps);
        flight = flight_from(&profiler->relief, index, limit_mps);
    }
    for (int i = 1; i < flight.nodes; i++) {
        racing_line_node(profiler->line, index + i)->limit_mps = flying_mps(flight, limit_mps, i);
    }
    profiler->line->nodes[index].limit_mps = limit_mps;
    return flight.nodes > 0;
}

static void brake_back(const Profiler *profiler) {
    RacingLine *line = profiler->line;
    for (int i = 0; i < line->count; i++) {
        line->nodes[i].limit_mps = profiler->limits->top_mps;
    }
    float to_take_off_s = INFINITY;
    for (int i = sweep_length(line); i >= 0; i--) {
        int index = racing_line_index(line, i);
        bool takes_off = set_limit(profiler, index, to_take_off_s > LEVEL_S);
        to_take_off_s =
            takes_off ? 0 : to_take_off_s + line->spacing_m / line->nodes[index].limit_mps;
    }
}

static void arrive(RacingLine *line, int index, float speed_mps, bool airborne) {
    LineNode *node = racing_line_node(line, index);
    node->speed_mps = clamp(speed_mps, PROFILE_CRAWL_MPS, node->limit_mps);
    node->airborne = airborne;
}

static void drive_forward(const Profiler *profiler) {
    RacingLine *line = profiler->line;
    arrive(line, 0, line->closed ? line->nodes[0].speed_mps : 0, false);
    for (int i = 0; i < sweep_length(line);) {
        int index = racing_line_index(line, i);
        float speed_mps = line->nodes[index].speed_mps;
        Flight flight = flight_from(&profiler->relief, index, speed_mps);
        for (int flown = 1; flown <= flight.nodes; flown++) {
            arrive(line, ++i, flying_mps(flight, speed_mps, flown), flown < flight.nodes);
        }
        if (flight.nodes == 0) {
            float gaining_mps2 = greater(reach_gaining_mps2(reach_at(profiler, index, speed_mps)),
                                         -reach_braking_mps2(reach_at(profiler, index, 0)));
            speed_mps = speed_after_mps(is_on_grid(line, i) ? 0 : speed_mps, gaining_mps2,
                                        step_m(profiler, index));
            i++;
            arrive(line, i, is_on_grid(line, i) ? 0 : speed_mps, false);
        }
    }
}

/* A slower car leaves a rounded lip later. */
static float impact_from_lip_mps(const Profiler *profiler, int index, float speed_mps) {
    Flight flight = {0};
    for (int i = index; i < index + LIP_NODES && flight.nodes == 0; i++) {
        flight = flight_from(&profiler->relief, i, speed_mps);
    }
    return flight.impact_mps;
}

static float least_take_off_mps(const Profiler *profiler, int index) {
    float planned_mps = profiler->line->nodes[index].speed_mps;
    float most_mps =
        greater(impact_from_lip_mps(profiler, index, planned_mps), profiler->limits->landing_mps) +
        IMPACT_SLACK_MPS;
    float speed_mps = planned_mps;
    while (speed_mps > PROFILE_CRAWL_MPS &&
           impact_from_lip_mps(profiler, index, speed_mps) <= most_mps) {
        speed_mps -= TRIAL_STEP_MPS;
    }
    return speed_mps > PROFILE_CRAWL_MPS ? lesser(speed_mps + GAP_MARGIN_MPS, planned_mps) : 0;
}

static void set_run_ups(const Profiler *profiler) {
    RacingLine *line = profiler->line;
    float least_mps = 0;
    for (int i = sweep_length(line); i >= 0; i--) {
        int index = racing_line_index(line, i);
        LineNode *node = &line->nodes[index];
        if (least_mps > 0 && !node->airborne) {
            float gaining_mps2 = reach_gaining_mps2(reach_at(profiler, index, least_mps));
            least_mps =
                speed_after_mps(least_mps, -lesser(RUN_UP_SHARE * gaining_mps2, gaining_mps2),
                                step_m(profiler, index));
        }
        if (!node->airborne && racing_line_node(line, i + 1)->airborne) {
            least_mps = greater(least_mps, least_take_off_mps(profiler, index));
        }
        least_mps = lesser(least_mps, node->speed_mps);
        node->least_mps = least_mps;
    }
}

static void survey(const Relief *relief, int index, Going *going) {
    const RacingLine *line = relief->line;
    LineNode *node = &line->nodes[index];
    int reach = line->closed ? CURVATURE_NODES
                             : int_min(CURVATURE_NODES, int_min(index, line->count - 1 - index));
    node->curvature_ipm =
        reach == 0
            ? 0
            : v3_curvature_ipm(racing_line_node(line, index - reach)->position, node->position,
                               racing_line_node(line, index + reach)->position);

    float grade = relief_grade(relief, index, index + 1);
    float fall_rad = atanf(relief_grade(relief, index - CREST_NODES, index)) -
                     atanf(relief_grade(relief, index, index + CREST_NODES));
    going->slope_sine = grade / hypotf(1, grade);
    going->upright = sqrtf((1 - square(going->slope_sine)) * (1 - square(going->bank_sine)));
    going->crest_ipm = greater(fall_rad / (CREST_NODES * line->spacing_m), 0);
}

void speed_profile_bake(RacingLine *line, const CarLimits *limits, Going *goings) {
    Arena scratch = {0};
    Profiler profiler = {line, limits, goings, relief_of(&scratch, line, limits, goings)};
    for (int i = 0; i < line->count; i++) {
        survey(&profiler.relief, i, &goings[i]);
        line->nodes[i].speed_mps = limits->top_mps;
    }
    for (int round = 0; round < ROUNDS; round++) {
        brake_back(&profiler);
        drive_forward(&profiler);
    }
    set_run_ups(&profiler);
    arena_free(&scratch);
}

bool speed_profile_is_held(const RacingLine *line, int index) {
    return is_on_grid(line, index) || is_at_end(line, index) ||
           racing_line_node(line, index + 1)->airborne;
}
