#include "ai/line/lap_cost.h"

#include <string.h>

/* Steering costs the square of the rate at which it changes the sideways acceleration, with the
 * speed taken as this much more so that slow corners count too. */
#define STEERING_COST 0.0012f
#define STEERING_SPEED_MPS 10.0f

/* Heaving up and down this hard, on the edge of a warped road, costs this share of the time. */
#define HEAVE_MPS2 10.0f
#define HEAVE_COST 0.05f

#define NUDGE_MPS2 0.25f
#define NUDGE_SHARE 0.01f

/* A penalty is half its stiffness times the square of the excess, rounded off over `reach`. */
typedef struct {
    float stiffness;
    float reach;
} Penalty;

/* Each is given soft and then firm. */
static const Penalty OFFSET_M[] = {{0.004f, 0.6f}, {10.0f, 0.03f}};
static const Penalty ACCELERATION_MPS2[] = {{0.1f, 2.0f}, {1.0f, 0.3f}}; /* for each second */
static const Penalty SHARE[] = {{3.0f, 0.2f}, {60.0f, 0.03f}};           /* for each second */

/* A quantity, with its slope for each unknown that a node's cost depends on. */
typedef struct {
    float value;
    float slopes[BAND_WIDTH];
} Sloped;

/* The cost so far, and its model if that is wanted. */
typedef struct {
    double cost_s;
    CostModel *model;
    float firmness;
} Tally;

/* `node` counts from the one whose cost is being found. */
static int slot(int node, int unknown) {
    return (node + COST_NODES_BEFORE) * UNKNOWNS_PER_NODE + unknown;
}

static Sloped unknown_of(const CostNode *node, int index, int unknown) {
    Sloped sloped = {.value = unknown == UNKNOWN_OFFSET ? node[index].offset_m
                                                        : node[index].squared_speed};
    sloped.slopes[slot(index, unknown)] = 1;
    return sloped;
}

/* A value that changes by `per_a` for each unit of `a`, and by `per_b` for each of `b`. */
static Sloped chained(float value, float per_a, const Sloped *a, float per_b, const Sloped *b) {
    Sloped sloped = {.value = value};
    for (int i = 0; i < BAND_WIDTH; i++) {
        sloped.slopes[i] = per_a * a->slopes[i] + per_b * b->slopes[i];
    }
    return sloped;
}

static Sloped scaled(const Sloped *sloped, float scale, float plus) {
    return chained(scale * sloped->value + plus, scale, sloped, 0, sloped);
}

/* Adds a cost whose first and second derivatives by a quantity are given. */
static void add(Tally *tally, const Sloped *by, float cost_s, float slope, float bend) {
    tally->cost_s += cost_s;
    for (int i = 0; tally->model && i < BAND_WIDTH; i++) {
        if (by->slopes[i] != 0) {
            tally->model->slopes[i] += (double)slope * by->slopes[i];
            for (int j = i; j < BAND_WIDTH; j++) {
                tally->model->bends[i][j] += (double)bend * by->slopes[i] * by->slopes[j];
            }
        }
    }
}

static void add_square(Tally *tally, const Sloped *by, float weight) {
    add(tally, by, weight * square(by->value), 2 * weight * by->value, 2 * weight);
}

/* Gives the penalty's slope. */
static float penalise(Tally *tally, const Penalty range[2], float weight, const Sloped *excess) {
    float eased = square(square(tally->firmness));
    float stiffness = weight * lerp(range[0].stiffness, range[1].stiffness, eased);
    float reach = lerp(range[1].reach, range[0].reach, square(1 - tally->firmness));
    float root = sqrtf(square(excess->value) + square(reach));
    float over = (excess->value + root) / 2;
    float slope = stiffness * square(over) / root;
    add(tally, excess, stiffness * square(over) / 2, slope,
        slope * (2 * root - excess->value) / square(root));
    return slope;
}

static Vec2 chord_m(const CostNode *node) {
    Vec2 chord = glms_vec2_muladds(node[1].left, node[1].offset_m, node->to_next_m);
    return glms_vec2_muladds(node->left, -node->offset_m, chord);
}

/* The straight from one node to the next: its length, and its heading less its present one. */
typedef struct {
    Vec2 direction;
    Sloped length_m;
    Sloped heading_rad;
} Chord;

static Chord chord_of(const CostNode *node, int index) {
    Vec2 chord = chord_m(&node[index]);
    float length_m = greater(glms_vec2_norm(chord), FLT_EPSILON);
    Chord out = {.direction = glms_vec2_scale(chord, 1 / length_m), .length_m.value = length_m};
    for (int end = 0; end <= 1; end++) {
        Vec2 move = glms_vec2_scale(node[index + end].left, end ? 1.0f : -1.0f);
        int unknown = slot(index + end, UNKNOWN_OFFSET);
        out.length_m.slopes[unknown] = glms_vec2_dot(move, out.direction);
        out.heading_rad.slopes[unknown] = glms_vec2_cross(move, out.direction) / length_m;
    }
    return out;
}

/* Twice the tangent of half the turn stands for the turn, so that a sharp one is never cheap. */
static Sloped curvature_between(const Chord *before, const Chord *after) {
    float opening = greater(1 + glms_vec2_dot(after->direction, before->direction), NUDGE_SHARE);
    float turn = 2 * glms_vec2_cross(after->direction, before->direction) / opening;
    float mean_m = (before->length_m.value + after->length_m.value) / 2;
    Sloped turns =
        chained(turn, 2 / opening, &after->heading_rad, -2 / opening, &before->heading_rad);
    Sloped means = chained(mean_m, 0.5f, &before->length_m, 0.5f, &after->length_m);
    return chained(turn / mean_m, 1 / mean_m, &turns, -turn / square(mean_m), &means);
}

void lap_cost_weigh(CostNode *node) {
    float speed_mps = sqrtf(node->squared_speed);
    node->time_s = greater(glms_vec2_norm(chord_m(node)), FLT_EPSILON) / speed_mps;
    node->steering_weight =
        STEERING_COST * square(node->squared_speed + square(STEERING_SPEED_MPS)) / node->time_s;
    node->heave_weight =
        HEAVE_COST * node->time_s * square(node->squared_speed * node->warp_ipm2 / HEAVE_MPS2);
}

static void add_time(Tally *tally, const Chord *chord, const Sloped *from, const Sloped *to) {
    Sloped squared = chained((from->value + to->value) / 2, 0.5f, from, 0.5f, to);
    float pace_spm = 1 / sqrtf(squared.value);
    float time_s = chord->length_m.value * pace_spm;
    add(tally, &squared, time_s, -time_s / (2 * squared.value),
        3 * time_s / (4 * square(squared.value)));
    add(tally, &chord->length_m, 0, pace_spm, 0);
    add(tally, &chord->heading_rad, 0, 0, time_s);
}

/* What the car can do at a node, and with a little more speed, and a little more and less turn. */
typedef struct {
    Reach here, faster, left, right;
    float faster_by;
    float turn_by_ipm;
} Reaches;

static Reaches reaches_at(const Tally *tally, const CarLimits *limits, const CostNode *node,
                          float curvature_ipm) {
    float speed_mps = sqrtf(node->squared_speed);
    Reach here = car_limits_reach(limits, &node->going, speed_mps, curvature_ipm);
    Reaches reaches = {here,
                       here,
                       here,
                       here,
                       NUDGE_SHARE * node->squared_speed,
                       NUDGE_MPS2 / node->squared_speed};
    if (tally->model) {
        float faster_mps = sqrtf(node->squared_speed + reaches.faster_by);
        reaches.faster = car_limits_reach(limits, &node->going, faster_mps, curvature_ipm);
        reaches.left =
            car_limits_reach(limits, &node->going, speed_mps, curvature_ipm + reaches.turn_by_ipm);
        reaches.right =
            car_limits_reach(limits, &node->going, speed_mps, curvature_ipm - reaches.turn_by_ipm);
    }
    return reaches;
}

static const struct {
    size_t member;
    float direction;
} PARTS[] = {
    {offsetof(Reach, traction_mps2), 1},
    {offsetof(Reach, engine_mps2), 1},
    {offsetof(Reach, tyre_braking_mps2), -1},
    {offsetof(Reach, brakes_mps2), -1},
};

static float part_mps2(const Reach *reach, int part) {
    return *(const float *)((const char *)reach + PARTS[part].member);
}

static void add_strain(Tally *tally, const CarLimits *limits, const CostNode *node,
                       const Sloped *curvature, const Sloped *gaining) {
    Sloped squared = unknown_of(node, 0, UNKNOWN_SQUARED_SPEED);
    Reaches reaches = reaches_at(tally, limits, node, curvature->value);
    float sideways_bend = 0;
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        float here = part_mps2(&reaches.here, part);
        float left = part_mps2(&reaches.left, part);
        float right = part_mps2(&reaches.right, part);
        Sloped most = chained(here, (part_mps2(&reaches.faster, part) - here) / reaches.faster_by,
                              &squared, (left - right) / (2 * reaches.turn_by_ipm), curvature);
        float direction = PARTS[part].direction;
        Sloped excess = chained(direction * gaining->value - here, direction, gaining, -1, &most);
        float slope = penalise(tally, ACCELERATION_MPS2, node->time_s, &excess);
        sideways_bend += slope * greater(2 * here - left - right, 0) / square(NUDGE_MPS2);
    }
    Sloped sideways = chained(0, squared.value, curvature, curvature->value, &squared);
    add(tally, &sideways, 0, 0, sideways_bend);
}

static void add_bounds(Tally *tally, const CarLimits *limits, const CostNode *node,
                       const Sloped *curvature) {
    Sloped offset = unknown_of(node, 0, UNKNOWN_OFFSET);
    Sloped squared = unknown_of(node, 0, UNKNOWN_SQUARED_SPEED);
    Sloped past_left = scaled(&offset, 1, -node->band.left_m);
    Sloped past_right = scaled(&offset, -1, node->band.right_m);
    Sloped too_fast = scaled(&squared, 1 / node->most_squared_speed, -1);
    Sloped too_tight = scaled(curvature, copysignf(1 / limits->turning_ipm, curvature->value), -1);
    penalise(tally, OFFSET_M, 1, &past_left);
    penalise(tally, OFFSET_M, 1, &past_right);
    penalise(tally, SHARE, node->time_s, &too_fast);
    penalise(tally, SHARE, node->time_s, &too_tight);
}

static double tally_node(const CostRules *rules, const CostNode *node, CostModel *model) {
    Tally tally = {.model = model, .firmness = rules->firmness};
    Chord before = chord_of(node, -1);
    Chord chord = chord_of(node, 0);
    Chord after = chord_of(node, 1);
    Sloped curvature = curvature_between(&before, &chord);
    Sloped next_curvature = curvature_between(&chord, &after);
    Sloped from = unknown_of(node, 0, UNKNOWN_SQUARED_SPEED);
    Sloped to = unknown_of(node, 1, UNKNOWN_SQUARED_SPEED);

    float length_m = chord.length_m.value;
    Sloped gain = chained((to.value - from.value) / 2, 0.5f, &to, -0.5f, &from);
    Sloped gaining = chained(gain.value / length_m, 1 / length_m, &gain,
                             -gain.value / square(length_m), &chord.length_m);
    Sloped steering =
        chained(next_curvature.value - curvature.value, 1, &next_curvature, -1, &curvature);
    Sloped offset = unknown_of(node, 0, UNKNOWN_OFFSET);

    add_time(&tally, &chord, &from, &to);
    add_square(&tally, &steering, node->steering_weight);
    add_square(&tally, &offset, node->heave_weight);
    add_strain(&tally, rules->limits, node, &curvature, &gaining);
    add_bounds(&tally, rules->limits, node, &curvature);
    return tally.cost_s;
}

double lap_cost_s(const CostRules *rules, const CostNode *node) {
    return tally_node(rules, node, NULL);
}

void lap_cost_model(const CostRules *rules, const CostNode *node, CostModel *out) {
    memset(out, 0, sizeof *out);
    out->cost_s = tally_node(rules, node, out);
}
