#include "ai/line/flight.h"

/* The body follows the mean of the ground within this many nodes each way. */
#define RIDE_NODES 3

/* With the body this share of its droop up, the tyres have too little load to count on. */
#define CLEAR_DROOPS 0.6f

#define MOST_FLIGHT_M 250.0f

/* A car that lands within this many nodes of a rise this steep has fallen short. */
#define WALL_NODES 5
#define WALL_GRADE 0.45f
#define WALL_IMPACT_MPS 10.0f

static float body_height_m(const RacingLine *line, const CarLimits *limits, int node) {
    float ground_m = line->nodes[node].position.y;
    float above_m = 0;
    for (int i = 1 - RIDE_NODES; i < RIDE_NODES; i++) {
        float weight = (RIDE_NODES - fabsf((float)i)) / (RIDE_NODES * RIDE_NODES);
        above_m += weight * (racing_line_node(line, node + i)->position.y - ground_m);
    }
    return ground_m + clamp(above_m, -limits->bump_m, limits->droop_m);
}

Relief relief_of(Arena *arena, const RacingLine *line, const CarLimits *limits,
                 const Going *goings) {
    Relief relief = {line, limits, goings, ARENA_ARRAY(arena, float, line->count),
                     ARENA_ARRAY(arena, float, line->count)};
    for (int i = 0; i < line->count; i++) {
        Vec3 gap = v3_sub(racing_line_node(line, i + 1)->position, line->nodes[i].position);
        bool at_end = !line->closed && i == line->count - 1;
        relief.heights_m[i] = body_height_m(line, limits, i);
        relief.gaps_m[i] = at_end ? line->spacing_m : greater(v3_length(v3_flat(gap)), FLT_EPSILON);
    }
    return relief;
}

static float height_m(const Relief *relief, int node) {
    return relief->heights_m[racing_line_index(relief->line, node)];
}

static float gap_m(const Relief *relief, int node) {
    return relief->gaps_m[racing_line_index(relief->line, node)];
}

float relief_grade(const Relief *relief, int from, int to) {
    float run_m = 0;
    for (int i = from; i < to; i++) {
        run_m += gap_m(relief, i);
    }
    return (height_m(relief, to) - height_m(relief, from)) / run_m;
}

static bool faces_wall(const Relief *relief, int node) {
    for (int i = node - 1; i < node + WALL_NODES; i++) {
        if (relief_grade(relief, i, i + 1) > WALL_GRADE) {
            return true;
        }
    }
    return false;
}

static void land(const Relief *relief, int node, Vec2 velocity_mps, Flight *flight) {
    Vec2 along = glms_vec2_normalize(v2(1, relief_grade(relief, node - 1, node + 1)));
    flight->onward_mps = glms_vec2_dot(velocity_mps, along);
    flight->impact_mps = glms_vec2_cross(velocity_mps, along);
    flight->impact_mps += faces_wall(relief, node) ? WALL_IMPACT_MPS : 0;
}

static float bank_sine(const Relief *relief, int node) {
    return relief->goings[racing_line_index(relief->line, node)].bank_sine;
}

static Flight throw_at(const Relief *relief, int node, float speed_mps, float grade) {
    Vec2 velocity_mps = glms_vec2_scale(glms_vec2_normalize(v2(1, grade)), speed_mps);
    float flying_m = height_m(relief, node);
    float flown_m = 0;
    float turn_rad = 0;
    float miss_m = 0;
    bool flew = false;
    int next = node;
    while (flown_m < MOST_FLIGHT_M) {
        float step_m = gap_m(relief, next++);
        float step_s = step_m / velocity_mps.x;
        flying_m += (velocity_mps.y - GRAVITY_MPS2 * step_s / 2) * step_s;
        velocity_mps.y -= GRAVITY_MPS2 * step_s;
        velocity_mps = glms_vec2_scale(velocity_mps, 1 - relief->limits->air_drag_ipm * step_m);
        flown_m += step_m;
        miss_m += turn_rad * step_m;
        turn_rad += racing_line_node(relief->line, next)->curvature_ipm * step_m;

        float above_m = flying_m - height_m(relief, next);
        if (above_m <= 0) {
            break;
        }
        flew = flew || above_m > CLEAR_DROOPS * relief->limits->droop_m;
    }
    Flight flight = {0};
    if (flew) {
        flight = (Flight){.nodes = next - node, .miss_m = fabsf(miss_m)};
        land(relief, next, velocity_mps, &flight);
        flight.impact_mps += flown_m < MOST_FLIGHT_M ? 0 : WALL_IMPACT_MPS;
    }
    return flight;
}

/* Of the ground itself, over about a wheelbase. */
static float ground_grade(const Relief *relief, int node) {
    float rise_m = racing_line_node(relief->line, node + 1)->position.y -
                   racing_line_node(relief->line, node - 1)->position.y;
    return rise_m / (gap_m(relief, node - 1) + gap_m(relief, node));
}

float relief_dip_limit_mps(const Relief *relief, int node) {
    float rise = ground_grade(relief, node + 1) - ground_grade(relief, node - 1);
    return relief->limits->landing_mps / greater(rise, FLT_EPSILON);
}

static float lip_grade(const Relief *relief, int node) {
    return greater(ground_grade(relief, node),
                   greater(ground_grade(relief, node - 1), ground_grade(relief, node + 1)));
}

/* A ramp that is too much for the springs to take gets back all that they took of it. */
Flight flight_from(const Relief *relief, int node, float speed_mps) {
    float grade = relief_grade(relief, node - 1, node);
    Flight flight = throw_at(relief, node, speed_mps, grade);
    if (flight.nodes > 0) {
        flight = throw_at(relief, node, speed_mps, greater(lip_grade(relief, node), grade));
        float rolled = (bank_sine(relief, node + 1) - bank_sine(relief, node - 1)) / 2;
        flight.roll_rad = fabsf(bank_sine(relief, node) + rolled * (float)flight.nodes -
                                bank_sine(relief, node + flight.nodes));
    }
    return flight;
}
