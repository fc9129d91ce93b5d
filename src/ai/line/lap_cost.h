/* lap_cost.h: what a line and its speeds cost, in seconds, one node at a time.
 *
 * The cost is the time taken, with penalties for leaving a band of the road, for asking more of the
 * car than it has, for steering abruptly and for riding the edge of a warped road. It is smooth, so
 * Newton's method can lower it. */
#pragma once

#include "ai/line/band_system.h"
#include "ai/line/car_limits.h"

/* A node's cost depends on the one before it and the two after. Each has two unknowns. */
#define COST_NODES_BEFORE 1
#define COST_NODES 4

enum {
    UNKNOWN_OFFSET,
    UNKNOWN_SQUARED_SPEED,
    UNKNOWNS_PER_NODE
};

/* Offsets between which a line is to stay. */
typedef struct {
    float right_m;
    float left_m;
} Band;

typedef struct {
    /* What is given. Vectors are x and z, and are relative so that they keep their precision. */
    Vec2 to_next_m; /* along the middle of the road */
    Vec2 left;
    Band band;
    Going going;
    float most_squared_speed;
    float
        warp_ipm2; /* where the bank changes, the dip or crest met for each metre off the middle */

    /* What is sought. */
    float offset_m;
    float squared_speed;

    /* Weights, which are held still for one step of the search. */
    float time_s;
    float steering_weight;
    float heave_weight;
} CostNode;

typedef struct {
    const CarLimits *limits;
    float firmness; /* of the penalties: 0 is soft and far-reaching, and 1 close to a hard limit */
} CostRules;

/* A quadratic model of a node's cost, over the unknowns of all the nodes that it depends on. */
typedef struct {
    double cost_s;
    double slopes[BAND_WIDTH];
    double bends[BAND_WIDTH][BAND_WIDTH]; /* the upper triangle */
} CostModel;

/* Each takes a node in an array, which must hold the neighbours that its cost depends on. */
void lap_cost_weigh(CostNode *node);
double lap_cost_s(const CostRules *rules, const CostNode *node);
void lap_cost_model(const CostRules *rules, const CostNode *node, CostModel *out);
