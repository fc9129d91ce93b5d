#include "ai/line/speed_profile.h"

/* A real car, with its load shifting about, gets only this much of its tyres' grip. */
#define CORNERING_SHARE 0.8f
#define BRAKING_SHARE 0.75f
#define LEAST_BRAKING_SHARE 0.15f /* a car can always scrub off some speed in a corner */

#define LEAST_SPEED_MPS 5.0f

/* Crests shorter than this many nodes are taken by the suspension, and not felt by the body. */
#define CREST_NODES 5
#define LEAST_CREST_LOAD 0.15f

#define FLIGHT_CLEARANCE_M 0.25f /* the wheels droop by this much before they leave the ground */
#define MOST_FLIGHT_NODES 120
#define MOST_LANDING_MPS 6.0f
#define MOST_FLIGHT_DRIFT_M 1.5f
#define FLIGHT_SLOWING 0.96f

typedef struct {
    RacingLine *line;
    const RoadSample *roads;
    const Surfaces *surfaces;
    const Vehicle *vehicle;
} Profiler;

static const SurfaceDef *surface_at(const Profiler *profiler, int index) {
    return &profiler->surfaces->defs[profiler->roads[index].surface];
}

static float grip_at(const Profiler *profiler, int index) {
    const AxleDef *axles = profiler->vehicle->tuning->axles;
    return surface_at(profiler, index)->grip *
           lesser(axles[AXLE_FRONT].tyre.grip, axles[AXLE_REAR].tyre.grip);
}

static float gap_m(const RacingLine *line, int from, int to) {
    Vec3 apart =
        v3_sub(racing_line_node(line, to)->position, racing_line_node(line, from)->position);
    return greater(v3_length(v3_flat(apart)), FLT_EPSILON);
}

static float grade_between(const RacingLine *line, int from, int to) {
    return (racing_line_node(line, to)->position.y - racing_line_node(line, from)->position.y) /
           gap_m(line, from, to);
}

/* How sharply the line bends downwards; 0 in a dip, whose extra load is too brief to count on. */
static float crest_ipm(const RacingLine *line, int index) {
    float fall = grade_between(line, index - CREST_NODES, index) -
                 grade_between(line, index, index + CREST_NODES);
    return greater(fall / (CREST_NODES * line->spacing_m), 0);
}

static float engine_rpm(const Vehicle *vehicle, int gear, float speed_mps) {
    return speed_mps / vehicle->shape->wheel_radius_m *
           gearbox_ratio(&vehicle->tuning->gearbox, gear) * RPM_PER_RADPS;
}

static float top_speed_mps(const Vehicle *vehicle) {
    const CarTuning *tuning = vehicle->tuning;
    return tuning->engine.limit_rpm / engine_rpm(vehicle, tuning->gearbox.ratios.count, 1);
}

static float engine_push_mps2(const Vehicle *vehicle, float speed_mps) {
    const CarTuning *tuning = vehicle->tuning;
    int gear = gearbox_gear_for(&tuning->gearbox, speed_mps / vehicle->shape->wheel_radius_m);
    float rpm = greater(engine_rpm(vehicle, gear, speed_mps), tuning->gearbox.launch_rpm);
    float per_m = gearbox_ratio(&tuning->gearbox, gear) / vehicle->shape->wheel_radius_m;
    float felt_kg = tuning->mass_kg + tuning->engine.inertia_kgm2 * square(per_m);
    return engine_peak_nm(&tuning->engine, rpm) * tuning->gearbox.efficiency * per_m / felt_kg;
}

static float cornering_speed_mps(const Profiler *profiler, int index) {
    float curvature = profiler->line->nodes[index].curvature_ipm;
    float grip = CORNERING_SHARE * grip_at(profiler, index);
    float bank = curvature > 0 ? -profiler->roads[index].bank : profiler->roads[index].bank;
    float holding_mps2 = GRAVITY_MPS2 * greater(grip + bank, grip / 4);

    /* A crest takes grip away, but on a straight it is the landing that sets the speed. */
    float over_crest =
        holding_mps2 / (fabsf(curvature) + grip * crest_ipm(profiler->line, index) + FLT_EPSILON);
    float when_light = LEAST_CREST_LOAD * holding_mps2 / (fabsf(curvature) + FLT_EPSILON);
    return sqrtf(greater(over_crest, when_light));
}

/* Throws the car from a node, and says whether it comes down gently and near the line. */
static bool lands_well(const RacingLine *line, int index, float speed_mps) {
    float grade = grade_between(line, index - 2, index);
    float start_y_m = line->nodes[index].position.y;
    float flown_m = 0;
    float turn_rad = 0;
    float drift_m = 0;
    bool flew = false;
    for (int i = index + 1; i < index + MOST_FLIGHT_NODES; i++) {
        const LineNode *node = racing_line_node(line, i);
        float step_m = gap_m(line, i - 1, i);
        flown_m += step_m;
        turn_rad += node->curvature_ipm * step_m;
        drift_m += turn_rad * step_m;

        float time_s = flown_m / speed_mps;
        float above_m =
            start_y_m + grade * flown_m - GRAVITY_MPS2 * square(time_s) / 2 - node->position.y;
        flew = flew || above_m > FLIGHT_CLEARANCE_M;
        if (above_m <= 0) {
            float landing_mps =
                GRAVITY_MPS2 * time_s + (grade_between(line, i - 2, i + 2) - grade) * speed_mps;
            return !flew ||
                   (landing_mps < MOST_LANDING_MPS && fabsf(drift_m) < MOST_FLIGHT_DRIFT_M);
        }
    }
    return false;
}

static void set_limits(const Profiler *profiler) {
    for (int i = 0; i < profiler->line->count; i++) {
        float speed_mps =
            lesser(cornering_speed_mps(profiler, i), top_speed_mps(profiler->vehicle));
        while (speed_mps > LEAST_SPEED_MPS && !lands_well(profiler->line, i, speed_mps)) {
            speed_mps *= FLIGHT_SLOWING;
        }
        profiler->line->nodes[i].speed_mps = greater(speed_mps, LEAST_SPEED_MPS);
    }
}

/* What is left of the grip at a node once the corner and the crest have had theirs. */
static float spare_grip_mps2(const Profiler *profiler, int index, float speed_mps) {
    float load = greater(1 - square(speed_mps) * crest_ipm(profiler->line, index) / GRAVITY_MPS2,
                         LEAST_CREST_LOAD);
    float cornering = square(speed_mps / cornering_speed_mps(profiler, index));
    float spare = greater(1 - square(cornering), LEAST_BRAKING_SHARE);
    return spare * load * grip_at(profiler, index) * GRAVITY_MPS2;
}

static float drag_mps2(const Profiler *profiler, int index, float speed_mps) {
    const CarTuning *tuning = profiler->vehicle->tuning;
    const SurfaceDef *surface = surface_at(profiler, index);
    float ground = surface->rolling_drag + surface->ploughing_drag_spm * speed_mps;
    return GRAVITY_MPS2 * (ground + profiler->roads[index].grade) +
           AIR_DENSITY_KGPM3 / 2 * tuning->drag_area_m2 * square(speed_mps) / tuning->mass_kg;
}

static float braking_mps2(const Profiler *profiler, int index, float speed_mps) {
    return BRAKING_SHARE * spare_grip_mps2(profiler, index, speed_mps) +
           drag_mps2(profiler, index, speed_mps);
}

static float gaining_mps2(const Profiler *profiler, int index, float speed_mps) {
    const CarTuning *tuning = profiler->vehicle->tuning;
    float shift =
        grip_at(profiler, index) * tuning->centre_height_m / profiler->vehicle->shape->wheelbase_m;
    float driven_share = tuning->drive.layout == DRIVE_REAR
                             ? lesser((1 - tuning->front_weight_share) * (1 + shift), 1)
                             : 1;
    float traction_mps2 = driven_share * spare_grip_mps2(profiler, index, speed_mps);
    return lesser(traction_mps2, engine_push_mps2(profiler->vehicle, speed_mps)) -
           drag_mps2(profiler, index, speed_mps);
}

/* Lowers each node to what can be reached from its neighbour. Twice round closes a loop. */
static void sweep(const Profiler *profiler, int direction,
                  float (*rate_mps2)(const Profiler *, int, float)) {
    RacingLine *line = profiler->line;
    int steps = line->closed ? 2 * line->count : line->count - 1;
    int index = direction > 0 ? 0 : line->count - 1;
    for (int step = 0; step < steps; step++) {
        int next = int_wrap(index + direction, line->count);
        float speed_mps = line->nodes[index].speed_mps;
        float squared = square(speed_mps) +
                        2 * rate_mps2(profiler, index, speed_mps) * gap_m(line, index, next);
        line->nodes[next].speed_mps =
            lesser(line->nodes[next].speed_mps, sqrtf(greater(squared, square(LEAST_SPEED_MPS))));
        index = next;
    }
}

void speed_profile_bake(RacingLine *line, const RoadSample *roads, const Surfaces *surfaces,
                        const Vehicle *vehicle) {
    Profiler profiler = {line, roads, surfaces, vehicle};
    set_limits(&profiler);
    if (!line->closed) {
        line->nodes[line->count - 1].speed_mps = LEAST_SPEED_MPS;
    }
    sweep(&profiler, -1, braking_mps2);
    for (int i = 0; i < line->count; i++) {
        line->nodes[i].limit_mps = line->nodes[i].speed_mps;
    }
    sweep(&profiler, 1, gaining_mps2);
}
