#include "ai/line/line_search.h"

#include "ai/line/speed_profile.h"

#define STRETCH_NODES 300
#define GOLDEN_SHARE 0.618034f /* steps of this never fall in the same place twice */

/* Nodes at each end of a stretch that stay still, so that every cost that it changes is counted. */
#define HELD_NODES (COST_NODES - 1)

#define MOST_HALVINGS 8

/* These keep a step short where the cost is nearly flat, as it is across a straight. */
#define OFFSET_DAMPING_SPM2 2e-6
#define SPEED_DAMPING 0.05

typedef struct {
    const CostRules *rules;
    CostNode *nodes;
    CostNode *trial;
    BandSystem system;
    int count;
} Stretch;

static bool has_cost(const Stretch *stretch, int node) {
    return node >= COST_NODES_BEFORE && node - COST_NODES_BEFORE + COST_NODES <= stretch->count;
}

static void add_model(BandSystem *system, int node, const CostModel *model) {
    int first = (node - COST_NODES_BEFORE - HELD_NODES) * UNKNOWNS_PER_NODE;
    for (int i = int_max(-first, 0); i < int_min(BAND_WIDTH, system->count - first); i++) {
        system->values[first + i] -= model->slopes[i];
        for (int j = i; j < BAND_WIDTH; j++) {
            system->rows[first + i][j - i] += model->bends[i][j];
        }
    }
}

/* Leaves the Newton step in the system, and gives the cost before it. */
static double find_step(Stretch *stretch) {
    BandSystem *system = &stretch->system;
    band_system_clear(system, (stretch->count - 2 * HELD_NODES) * UNKNOWNS_PER_NODE);
    double cost_s = 0;
    for (int i = COST_NODES_BEFORE; has_cost(stretch, i); i++) {
        CostModel model;
        lap_cost_weigh(&stretch->nodes[i]);
        lap_cost_model(stretch->rules, &stretch->nodes[i], &model);
        add_model(system, i, &model);
        cost_s += model.cost_s;
    }
    for (int i = 0; i < system->count; i += UNKNOWNS_PER_NODE) {
        const CostNode *node = &stretch->nodes[HELD_NODES + i / UNKNOWNS_PER_NODE];
        system->rows[i + UNKNOWN_OFFSET][0] += OFFSET_DAMPING_SPM2;
        system->rows[i + UNKNOWN_SQUARED_SPEED][0] +=
            SPEED_DAMPING * node->time_s / square(node->squared_speed);
    }
    band_system_solve(system);
    return cost_s;
}

static double try_step(const Stretch *stretch, float share) {
    for (int i = 0; i < stretch->count; i++) {
        stretch->trial[i] = stretch->nodes[i];
    }
    for (int i = 0; i < stretch->system.count; i += UNKNOWNS_PER_NODE) {
        CostNode *node = &stretch->trial[HELD_NODES + i / UNKNOWNS_PER_NODE];
        const double *step = &stretch->system.values[i];
        node->offset_m += share * (float)step[UNKNOWN_OFFSET];
        node->squared_speed =
            greater(node->squared_speed + share * (float)step[UNKNOWN_SQUARED_SPEED],
                    square(PROFILE_CRAWL_MPS / 2));
    }
    double cost_s = 0;
    for (int i = COST_NODES_BEFORE; has_cost(stretch, i); i++) {
        cost_s += lap_cost_s(stretch->rules, &stretch->trial[i]);
    }
    return cost_s;
}

/* Moves `count` nodes from `first`, by as much of the Newton step as lowers their cost. */
static void improve(Stretch *stretch, CostLine line, int first, int count) {
    stretch->count = count + 2 * HELD_NODES;
    for (int i = 0; i < stretch->count; i++) {
        stretch->nodes[i] = line.nodes[int_wrap(first - HELD_NODES + i, line.count)];
    }
    double cost_s = find_step(stretch);
    for (int halvings = 0; halvings <= MOST_HALVINGS; halvings++) {
        if (try_step(stretch, ldexpf(1, -halvings)) < cost_s) {
            for (int i = 0; i < count; i++) {
                line.nodes[int_wrap(first + i, line.count)] = stretch->trial[HELD_NODES + i];
            }
            return;
        }
    }
}

void line_search_sweep(CostLine line, const CostRules *rules, int sweep) {
    Arena scratch = {0};
    Stretch stretch = {
        .rules = rules,
        .nodes = ARENA_ARRAY(&scratch, CostNode, STRETCH_NODES + 2 * HELD_NODES),
        .trial = ARENA_ARRAY(&scratch, CostNode, STRETCH_NODES + 2 * HELD_NODES),
        .system = band_system_create(&scratch, STRETCH_NODES * UNKNOWNS_PER_NODE),
    };
    int length = int_min(STRETCH_NODES, line.count - HELD_NODES);
    int shift = (int)(fmodf((float)sweep * GOLDEN_SHARE, 1) * (float)length);
    int begin = line.closed ? shift : HELD_NODES;
    int end = line.closed ? shift + line.count : line.count - HELD_NODES;
    for (int join = shift - length; join < end; join += length) {
        int first = int_max(join, begin);
        int count = int_min(join + length, end) - first;
        if (count > 0) {
            improve(&stretch, line, first, count);
        }
    }
    arena_free(&scratch);
}
