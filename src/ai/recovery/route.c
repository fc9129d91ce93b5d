#include "ai/recovery/route.h"

#include "ai/recovery/way_back.h"
#include "core/hash.h"

#include <stdlib.h>

#define MOST_NODES 6000
#define BIN_M 0.75f
#define BIN_HEADINGS 32
#define BIN_SLOTS 16384

/* Above 1 the search is quicker, and its route may cost that many times the least. */
#define HASTE 1.5f

/* Costs, in metres of open land. */
#define REVERSING_COST 0.8f
#define GEAR_CHANGE_COST 5.0f
#define STEERING_COST 0.15f
#define STEERING_CHANGE_COST 0.6f
#define INTRUSION_COST_IPM 8.0f
#define ASTRAY_COST 3.0f

#define LEAST_SPARE_M 0.15f
#define ASTRAY_STEPS 4 /* for which a wedged car may be where no way back is known */

#define ALIGNED_RAD 0.3f
#define CLEAR_AHEAD_STEPS 4
#define DECK_LEVEL_M 2.5f
#define DECK_OVERLAP_SAMPLES 2

#define CORNERING_SHARE 0.5f /* of the grip */
#define BRAKING_MPS2 2.5f
#define CRAWL_MPS 2.0f
#define CRUISING_MPS 14.0f
#define REVERSING_MPS 3.0f
#define ROUGH_MPS 3.5f
#define JOLT_MPS2 7.0f
#define SWERVE_SHARE 0.8f
#define SPEED_SPAN_POINTS 2

/* As shares of the tightest turn. */
static const float STEERS[] = {0, 0.3f, -0.3f, 1, -1};
#define OFF_ROAD_STEER 0.75f /* the front tyres push wide on loose slopes */

typedef struct {
    Vec3 axle;
    float heading_rad;
    float steer;
    RoadPlace place;   /* of the car's middle */
    float cost;        /* so far */
    float way_cost;    /* from here on, were it facing the right way */
    float intrusion_m; /* of its discs into the margin round things, summed */
    float ease;        /* 1 for open land, and less where it is rough, steep or tight */
    int16_t parent;
    uint8_t depth;
    bool backwards;
    bool on_road;
} Node;

typedef struct {
    const Going *going;
    const Situation *now;
    int retreat_steps;
    WayBack way;
    Frontier frontier;
    Node nodes[MOST_NODES];
    int node_count;
    float bin_costs[BIN_SLOTS];
} Search;

static const RoadSample *sample_at(const Search *search, float distance_m) {
    return &search->now->road->samples[road_index_at(search->now->road, distance_m)];
}

static bool is_near_deck(const Search *search, float distance_m) {
    float overlap_m = DECK_OVERLAP_SAMPLES * search->now->road->spacing_m;
    return sample_at(search, distance_m - overlap_m)->support == ROAD_ON_BRIDGE ||
           sample_at(search, distance_m + overlap_m)->support == ROAD_ON_BRIDGE;
}

/* Beside one of the car's discs. On a bridge the rails count, and the land below does not. */
static float spare_m(const Search *search, const Node *node, Vec3 point) {
    const Going *going = search->going;
    float room_m = off_road_room_m(going->grid, point);
    if (node->on_road) {
        RoadPlace place = road_follow(search->now->road, node->place.distance_m, point);
        if (is_near_deck(search, place.distance_m)) {
            room_m = sample_at(search, place.distance_m)->half_width_m - fabsf(place.offset_m);
        }
    }
    return lesser(room_m, going_obstacle_room_m(going, point)) - going->half_width_m;
}

static Vec3 disc_centre(const Going *going, const Node *node, Vec3 forward, int disc) {
    return v3_add_scaled(node->axle, forward, going->discs_ahead_m[disc]);
}

/* Sets the node's intrusion, and gives the least that it has to spare. */
static float feel_round(const Search *search, Node *node, Vec3 forward) {
    float least_m = INFINITY;
    node->intrusion_m = 0;
    for (int disc = 0; disc < GOING_DISCS; disc++) {
        float spare = spare_m(search, node, disc_centre(search->going, node, forward, disc));
        node->intrusion_m += greater(LEAST_SPARE_M - spare, 0);
        least_m = lesser(least_m, spare);
    }
    return least_m;
}

/* Only a car that was on the road can be on a deck; any other is under it. */
static void place_on_road(const Search *search, Node *node, Vec3 middle) {
    node->place = road_follow(search->now->road, node->place.distance_m, middle);
    const RoadSample *sample = sample_at(search, node->place.distance_m);
    node->on_road =
        fabsf(node->place.offset_m) < sample->half_width_m + search->going->half_width_m &&
        (node->on_road || sample->support == ROAD_ON_LAND);
}

/* Whether the marshal would call it a cut, or a worse one than it calls now. */
static bool is_cut(const Search *search, const Node *node) {
    const Progress *progress = &search->now->car->progress;
    float gained_m = fabsf(node->place.distance_m - progress->left_at_m);
    float allowed_m = greater(progress->detour_m + PROGRESS_ALLOWED_SAVING_M - ROUTE_STEP_M,
                              fabsf(progress->place.distance_m - progress->left_at_m));
    return gained_m > allowed_m + (float)node->depth * ROUTE_STEP_M;
}

static float road_turn_rad(const Search *search, const Node *node) {
    Vec3 along = sample_at(search, node->place.distance_m)->forward;
    return fabsf(angle_wrap(v3_heading_rad(along) - node->heading_rad));
}

/* Sets the node's way cost, and gives that with the cost of turning to face the way. */
static float cost_to_go(const Search *search, Node *node, Vec3 middle) {
    const Going *going = search->going;
    float turn_rad = 0;
    if (node->on_road) {
        float edge_m = sample_at(search, node->place.distance_m)->half_width_m;
        node->way_cost = way_back_road_cost(search->now, node->place.distance_m) +
                         greater(fabsf(node->place.offset_m) + going->half_width_m - edge_m, 0);
        turn_rad = road_turn_rad(search, node);
    } else {
        WayOn on = way_back_from(&search->way, middle);
        bool excused = on.cost == INFINITY && node->depth <= ASTRAY_STEPS;
        node->way_cost = excused ? node->way_cost + ASTRAY_COST : on.cost;
        turn_rad = excused ? PI / 2 : fabsf(angle_wrap(on.heading_rad - node->heading_rad));
    }
    return node->way_cost + square(turn_rad) / (2 * going->tightest_ipm);
}

/* False if another node has come to much the same pose as cheaply. Two poses that share a slot
 * are taken for one, which loses a node now and then, and never makes a route wrong. */
static bool claim_bin(Search *search, const Node *node) {
    uint32_t column = (uint32_t)(int)floorf(node->axle.x / BIN_M);
    uint32_t row = (uint32_t)(int)floorf(node->axle.z / BIN_M);
    uint32_t heading =
        (uint32_t)int_wrap((int)floorf(node->heading_rad / (2 * PI) * BIN_HEADINGS), BIN_HEADINGS);
    uint64_t key = (uint64_t)(column & UINT16_MAX) << 32 | (row & UINT16_MAX) << 16 | heading << 1 |
                   node->backwards;
    float *best = &search->bin_costs[hash_bytes(HASH_START, &key, sizeof key) % BIN_SLOTS];
    if (node->cost >= *best) {
        return false;
    }
    *best = node->cost;
    return true;
}

static Node drive_on(const Search *search, int parent, float steer, bool backwards) {
    Node node = search->nodes[parent];
    float step_m = backwards ? -ROUTE_STEP_M : ROUTE_STEP_M;
    float turn_rad = step_m * steer * search->going->tightest_ipm;
    node.axle = v3_add_scaled(node.axle, v3_from_heading(node.heading_rad + turn_rad / 2), step_m);
    node.heading_rad += turn_rad;
    node.cost += backwards != node.backwards ? GEAR_CHANGE_COST
                                             : STEERING_CHANGE_COST * fabsf(steer - node.steer);
    node.steer = steer;
    node.backwards = backwards;
    node.parent = (int16_t)parent;
    node.depth++;
    return node;
}

static float ground_cost(const Search *search, const Node *node, Vec3 middle, Vec3 forward) {
    const Going *going = search->going;
    if (node->on_road) {
        return 1;
    }
    const OffRoadCell *cell = off_road_cell(going->grid, off_road_spot(going->grid, middle));
    return cell ? going_cost(going, cell, v3_scale(forward, node->backwards ? -1 : 1)) : INFINITY;
}

/* A car that is too close to something may move, so long as it gets no closer. */
static void try_arc(Search *search, int parent, float steer, bool backwards) {
    Node node = drive_on(search, parent, steer, backwards);
    Vec3 forward = v3_from_heading(node.heading_rad);
    Vec3 middle = disc_centre(search->going, &node, forward, GOING_DISCS / 2);
    place_on_road(search, &node, middle);
    float cost = going_squeeze_cost(feel_round(search, &node, forward)) +
                 ground_cost(search, &node, middle, forward);
    if (node.intrusion_m > search->nodes[parent].intrusion_m || is_cut(search, &node)) {
        return;
    }
    node.ease = 1 / cost;
    node.cost += ROUTE_STEP_M * (cost + INTRUSION_COST_IPM * node.intrusion_m +
                                 STEERING_COST * fabsf(steer) + (backwards ? REVERSING_COST : 0));
    float estimate = node.cost + HASTE * cost_to_go(search, &node, middle);
    if (estimate < INFINITY && search->node_count < MOST_NODES && claim_bin(search, &node)) {
        frontier_add(&search->frontier, (FrontierEntry){estimate, search->node_count});
        search->nodes[search->node_count++] = node;
    }
}

static float cornering_mps(const Situation *now, float curvature_ipm) {
    return sqrtf(CORNERING_SHARE * now->motion.grip * GRAVITY_MPS2 /
                 greater(fabsf(curvature_ipm), FLT_EPSILON));
}

/* A moving car needs some way in which to slow for a tight turn, or to stop and go back. */
static void expand(Search *search, int parent) {
    const Node *node = &search->nodes[parent];
    float rolling_mps = search->now->motion.forward_mps;
    float slowest_m2ps2 = square(rolling_mps) - 2 * BRAKING_MPS2 * node->depth * ROUTE_STEP_M;
    for (int gear = 0; gear < 2; gear++) {
        bool backwards = gear == 1;
        bool retreating = node->depth < abs(search->retreat_steps);
        if (retreating ? backwards != (search->retreat_steps < 0)
                       : backwards != (rolling_mps < 0) && slowest_m2ps2 > square(CRAWL_MPS)) {
            continue;
        }
        for (int i = 0; i < COUNT_OF(STEERS); i++) {
            float steer = STEERS[i] * (node->on_road ? 1 : OFF_ROAD_STEER);
            float most_mps = cornering_mps(search->now, steer * search->going->tightest_ipm);
            if (slowest_m2ps2 <= square(most_mps + CRAWL_MPS)) {
                try_arc(search, parent, steer, backwards);
            }
        }
    }
}

static bool has_rejoined(const Search *search, const Node *node) {
    const RoadSample *sample = sample_at(search, node->place.distance_m);
    if (!node->on_road || node->backwards || node->depth < 2 ||
        fabsf(node->place.offset_m) >
            greater(sample->half_width_m - search->going->half_width_m, sample->half_width_m / 2) ||
        road_turn_rad(search, node) > ALIGNED_RAD) {
        return false;
    }
    for (int step = 1; step <= CLEAR_AHEAD_STEPS; step++) {
        float ahead_m = node->place.distance_m + (float)step * ROUTE_STEP_M;
        Vec3 point = v3_flat(road_point(sample_at(search, ahead_m), node->place.offset_m));
        if (spare_m(search, node, point) < 0) {
            return false;
        }
    }
    return true;
}

static Node first_node(const Search *search) {
    const Situation *now = search->now;
    Vec3 position = now->car->vehicle.body.pose.position;
    bool level_with_road =
        position.y > sample_at(search, now->place.distance_m)->centre.y - DECK_LEVEL_M;
    Node node = {
        .axle = going_rear_axle(now),
        .heading_rad = v3_heading_rad(now->motion.axes.forward),
        .place = now->place,
        .ease = 1,
        .backwards = now->motion.forward_mps < -CRAWL_MPS / 2,
        .on_road = level_with_road,
    };
    place_on_road(search, &node, v3_flat(position));
    feel_round(search, &node, v3_from_heading(node.heading_rad));
    return node;
}

/* The search's arcs weave a little, so a bend is judged by the turn over several of them. A swerve
 * adds up to no turn at all, so each arc counts in part too. */
static float bend_ipm(const Route *route, int point) {
    int first = int_max(point - SPEED_SPAN_POINTS, 0);
    int last = int_min(point + SPEED_SPAN_POINTS - 1, route->count - 1);
    float turn_rad = route->points[last].heading_rad - route->points[first].heading_rad;
    return greater(fabsf(turn_rad) / (ROUTE_STEP_M * (float)int_max(last - first, 1)),
                   SWERVE_SHARE * fabsf(route->points[point].curvature_ipm));
}

/* It stops wherever it changes gear, and is ready for anything beyond an end that is not the road.
 */
static void set_speeds(const Situation *now, Route *route) {
    float after_mps = route->rejoins ? CRUISING_MPS : ROUGH_MPS;
    for (int i = route->count - 1; i >= 0; i--) {
        RoutePoint *point = &route->points[i];
        bool turns_back =
            i > 0 && i + 1 < route->count && route->points[i + 1].backwards != point->backwards;
        float most_mps = lesser(point->most_mps, cornering_mps(now, bend_ipm(route, i)));
        point->most_mps = turns_back ? 0 : lesser(most_mps, after_mps);
        after_mps = sqrtf(square(point->most_mps) + 2 * BRAKING_MPS2 * ROUTE_STEP_M);
    }
}

/* Slow enough for the suspension to follow the ground under either axle. */
static float ground_mps(const Search *search, const Node *node) {
    const OffRoadGrid *grid = search->going->grid;
    float most_mps = node->backwards ? REVERSING_MPS : lerp(ROUGH_MPS, CRUISING_MPS, node->ease);
    for (int disc = 0; disc < GOING_DISCS; disc++) {
        Vec3 point = disc_centre(search->going, node, v3_from_heading(node->heading_rad), disc);
        const OffRoadCell *cell = off_road_cell(grid, off_road_spot(grid, point));
        if (cell && cell->bump > 0 && !node->on_road) {
            float curvature_ipm =
                2 * (float)cell->bump * OFF_ROAD_LENGTH_UNIT_M / square(OFF_ROAD_CELL_M);
            most_mps = lesser(most_mps, greater(sqrtf(JOLT_MPS2 / curvature_ipm), ROUGH_MPS));
        }
    }
    return most_mps;
}

static Route trace_route(const Search *search, const Node *node, bool rejoins) {
    Route route = {.count = node->depth + 1, .next = 1, .rejoins = rejoins};
    for (int i = node->depth; i >= 0; i--, node = &search->nodes[node->parent]) {
        route.points[i] = (RoutePoint){
            .x_m = node->axle.x,
            .z_m = node->axle.z,
            .heading_rad = node->heading_rad,
            .curvature_ipm = node->steer * search->going->tightest_ipm,
            .most_mps = ground_mps(search, node),
            .backwards = node->backwards,
            .on_road = node->on_road,
        };
    }
    set_speeds(search->now, &route);
    return route;
}

/* Hybrid A*: poses are exact, and bins only keep it from trying the same one twice. If it runs out
 * of nodes, it takes the route that got furthest. */
static RouteResult search_arcs(Search *search, Route *out) {
    const Node *furthest = &search->nodes[0];
    FrontierEntry entry = {.item = 0};
    search->frontier.count = 0;
    do {
        const Node *node = &search->nodes[entry.item];
        bool rejoins = has_rejoined(search, node);
        if (rejoins || node->depth == ROUTE_MOST_POINTS - 1) {
            *out = trace_route(search, node, rejoins);
            return ROUTE_FOUND;
        }
        furthest = node->way_cost < furthest->way_cost ? node : furthest;
        if (search->node_count < MOST_NODES) {
            expand(search, entry.item);
        }
    } while (frontier_take(&search->frontier, &entry));

    if (furthest->way_cost > search->nodes[0].way_cost - GEAR_CHANGE_COST) {
        return ROUTE_HEMMED_IN;
    }
    *out = trace_route(search, furthest, false);
    return ROUTE_FOUND;
}

RouteResult route_plan(const Going *going, int retreat_steps, Route *out) {
    Search search; /* too large to clear, and each part is set before it is read */
    search.going = going;
    search.now = going->now;
    search.retreat_steps = retreat_steps;
    Node *first = &search.nodes[0];
    *first = first_node(&search);
    search.node_count = 1;
    if (!way_back_find(&search.way, going, first->on_road, &search.frontier)) {
        return ROUTE_NO_WAY_BACK;
    }
    cost_to_go(&search, first, v3_flat(going->now->car->vehicle.body.pose.position));
    for (int i = 0; i < BIN_SLOTS; i++) {
        search.bin_costs[i] = INFINITY;
    }
    return search_arcs(&search, out);
}
