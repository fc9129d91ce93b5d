#include "ai/line/flight.h"

/* The body follows the mean of the ground within this many nodes each way. */
#define RIDE_NODES 3

/* With the body this share of its droop up, the tyres have too little load to count on. */
#define CLEAR_DROOPS 0.6f

#define MOST_FLIGHT_S 6.0f
#define LIP_ROUNDING_GRADE 0.03f

/* The front wheels leave first, so the nose drops at about this many radians a second, divided by
 * the speed. Landing further nose down than the most adds to the impact, for each radian. */
#define DIVING_MPS 10.0f
#define MOST_NOSE_DOWN_RAD 0.45f
#define NOSE_IMPACT_MPS 12.0f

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

static float bank_sine(const Relief *relief, int node) {
    return relief->goings[racing_line_index(relief->line, node)].bank_sine;
}

typedef struct {
    int node;
    float height_m;
    float grade;
    float speed_mps;
} Launch;

typedef struct {
    int node;
    Vec2 velocity_mps; /* forward and up */
    float time_s;
    float miss_m;
    bool flew; /* or else the wheels kept hold of the ground */
    bool down;
} Fall;

static Fall fall_from(const Relief *relief, Launch launch) {
    Vec2 velocity_mps = glms_vec2_scale(glms_vec2_normalize(v2(1, launch.grade)), launch.speed_mps);
    Fall fall = {.node = launch.node};
    float flying_m = launch.height_m;
    float turn_rad = 0;
    while (!fall.down && fall.time_s < MOST_FLIGHT_S) {
        float step_m = gap_m(relief, fall.node++);
        float step_s = step_m / velocity_mps.x;
        flying_m += (velocity_mps.y - GRAVITY_MPS2 * step_s / 2) * step_s;
        velocity_mps.y -= GRAVITY_MPS2 * step_s;
        velocity_mps = glms_vec2_scale(velocity_mps, 1 - relief->limits->air_drag_ipm * step_m);
        fall.time_s += step_s;
        fall.miss_m += turn_rad * step_m;
        turn_rad += racing_line_node(relief->line, fall.node)->curvature_ipm * step_m;

        float above_m = flying_m - height_m(relief, fall.node);
        fall.flew = fall.flew || above_m > CLEAR_DROOPS * relief->limits->droop_m;
        fall.down = above_m <= 0;
    }
    fall.velocity_mps = velocity_mps;
    return fall;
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

/* Once a ramp is too much for the springs, they give back all that they took of it. So the car
 * leaves from the ramp's very end, and as steeply as the ground itself. */
static Launch launch_from_lip(const Relief *relief, Launch launch) {
    int first = launch.node;
    for (int i = first - 1; i <= first + 1; i++) {
        launch.grade = greater(launch.grade, ground_grade(relief, i));
    }
    for (int i = first; i < first + RIDE_NODES; i++) {
        float next_m = racing_line_node(relief->line, i + 1)->position.y;
        float rise_m = next_m - racing_line_node(relief->line, i)->position.y;
        if (rise_m / gap_m(relief, i) > launch.grade - LIP_ROUNDING_GRADE) {
            launch.node = i + 1;
            launch.height_m = next_m;
        }
    }
    return launch;
}

static float impact_mps(const Relief *relief, Launch launch, Fall fall, Vec2 along) {
    float nose_down_rad = DIVING_MPS / launch.speed_mps * fall.time_s - atanf(launch.grade) +
                          atan2f(along.y, along.x);
    return glms_vec2_cross(fall.velocity_mps, along) +
           NOSE_IMPACT_MPS * greater(nose_down_rad - MOST_NOSE_DOWN_RAD, 0) +
           (!fall.down || faces_wall(relief, fall.node) ? WALL_IMPACT_MPS : 0);
}

Flight flight_from(const Relief *relief, int node, float speed_mps) {
    Launch launch = {node, height_m(relief, node), relief_grade(relief, node - 1, node), speed_mps};
    if (!fall_from(relief, launch).flew) {
        return (Flight){0};
    }
    launch = launch_from_lip(relief, launch);
    Fall fall = fall_from(relief, launch);
    Vec2 along = glms_vec2_normalize(v2(1, relief_grade(relief, fall.node - 1, fall.node + 1)));
    float rolling = (bank_sine(relief, node + 1) - bank_sine(relief, node - 1)) / 2;
    float rolled = bank_sine(relief, node) + rolling * (float)(fall.node - node);
    return (Flight){
        .nodes = fall.node - node,
        .impact_mps = impact_mps(relief, launch, fall, along),
        .onward_mps = glms_vec2_dot(fall.velocity_mps, along),
        .miss_m = fabsf(fall.miss_m),
        .roll_rad = fabsf(rolled - bank_sine(relief, fall.node)),
    };
}
