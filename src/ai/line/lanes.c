#include "ai/line/lanes.h"

#include "ai/line/line_search.h"
#include "ai/line/speed_profile.h"
#include "core/hash.h"

#define SIDE_BAND_SHARE 0.25f
#define LEAST_BAND_M 0.3f
#define PASSING_ROOM_M 1.15f

/* A side lane's band leans in this gently before the corridor narrows, and out after. */
#define TAPER 0.05f

/* The car takes the length of this many nodes, each way, to lean into a bank. */
#define BANK_NODES 2

/* A car keeps its yaw in the air, so the line is straight for this many nodes before take-off. */
#define STRAIGHT_NODES 4

/* The search aims this far inside the corridor, as its penalties let it stray a little. */
#define INSET_M 0.08f

/* The search is shown the line's flights and crests afresh at the start of each round. */
#define ROUNDS 4
#define SWEEPS_PER_ROUND 9
#define SETTLING_SWEEPS 9

/* Lets no side of the corridor close in, or open out, more steeply than the taper. */
static void taper(const RacingLine *line, Band *bands) {
    float step_m = TAPER * line->spacing_m;
    for (int direction = -1; direction <= 1; direction += 2) {
        for (int i = 0; i < 2 * line->count; i++) {
            int index = racing_line_index(line, direction > 0 ? i : line->count - 1 - i);
            const Band *before = &bands[racing_line_index(line, index - direction)];
            bands[index].left_m = lesser(bands[index].left_m, before->left_m + step_m);
            bands[index].right_m = greater(bands[index].right_m, before->right_m - step_m);
        }
    }
}

/* Sets each node's band, and the offset that the search starts from. */
static void set_bands(Arena *arena, const RacingLine *line, float car_width_m, Lane lane,
                      CostNode *out) {
    Band *bands = ARENA_ARRAY(arena, Band, line->count);
    for (int i = 0; i < line->count; i++) {
        bands[i] = (Band){line->nodes[i].rightmost_m, line->nodes[i].leftmost_m};
    }
    taper(line, bands);
    for (int i = 0; i < line->count; i++) {
        const LineNode *node = &line->nodes[i];
        float width_m = bands[i].left_m - bands[i].right_m;
        float spare_m = (width_m - car_width_m - PASSING_ROOM_M) / 2;
        float side_m = greater(lesser(SIDE_BAND_SHARE * width_m, spare_m), LEAST_BAND_M);
        float inset_m = lesser(INSET_M, (node->leftmost_m - node->rightmost_m) / 2);
        Band band = {node->rightmost_m + inset_m, node->leftmost_m - inset_m};
        if (lane == LANE_LEFT) {
            band.right_m = greater(band.right_m, bands[i].left_m - side_m);
        } else if (lane == LANE_RIGHT) {
            band.left_m = lesser(band.left_m, bands[i].right_m + side_m);
        }
        float middle_m = lane == LANE_BEST   ? (bands[i].right_m + bands[i].left_m) / 2
                         : lane == LANE_LEFT ? bands[i].left_m - side_m / 2
                                             : bands[i].right_m + side_m / 2;
        out[i].band = band;
        out[i].offset_m = middle_m;
    }
}

static float bank_at(const Corridor *corridor, int index) {
    return corridor->roads[racing_line_index(&corridor->line, index)].bank;
}

static Going going_at(const LaneDesc *desc, int index) {
    float bank = 0;
    for (int i = -BANK_NODES; i <= BANK_NODES; i++) {
        bank += bank_at(&desc->corridor, index + i) / (2 * BANK_NODES + 1);
    }
    return going_of(&desc->surfaces->defs[desc->corridor.roads[index].surface], bank);
}

static float warp_ipm2(const Corridor *corridor, int index) {
    float bow = bank_at(corridor, index - BANK_NODES) + bank_at(corridor, index + BANK_NODES) -
                2 * bank_at(corridor, index);
    return bow / square(BANK_NODES * corridor->line.spacing_m);
}

typedef struct {
    const LaneDesc *desc;
    RacingLine line;
    CostLine search;
    Going *goings;
} Baker;

/* Gives the line the search's offsets, and the speeds that are truly possible there. */
static void profile(Baker *baker) {
    for (int i = 0; i < baker->line.count; i++) {
        LineNode *node = &baker->line.nodes[i];
        node->offset_m =
            clamp(baker->search.nodes[i].offset_m, node->rightmost_m, node->leftmost_m);
        node->position = road_point(&baker->desc->corridor.roads[i], node->offset_m);
    }
    speed_profile_bake(&baker->line, &baker->desc->limits, baker->goings);
}

/* A flight stands in the search as ground that bears none of the car's weight. */
static void brief_search(Baker *baker, bool first) {
    for (int i = 0; i < baker->line.count; i++) {
        const LineNode *node = &baker->line.nodes[i];
        CostNode *sought = &baker->search.nodes[i];
        bool held = speed_profile_is_held(&baker->line, i);
        float held_mps =
            racing_line_node(&baker->line, i + 1)->airborne ? node->limit_mps : PROFILE_CRAWL_MPS;
        bool light = node->airborne || racing_line_node(&baker->line, i + STRAIGHT_NODES)->airborne;
        sought->going = light ? (Going){.grip = baker->goings[i].grip} : baker->goings[i];
        sought->most_squared_speed = square(held ? held_mps : baker->desc->limits.top_mps);
        sought->squared_speed = first ? square(node->speed_mps) : sought->squared_speed;
    }
}

RacingLine lane_bake(Arena *arena, const LaneDesc *desc, Lane lane) {
    Arena scratch = {0};
    RacingLine line = desc->corridor.line;
    line.nodes = arena_copy(arena, line.nodes, (size_t)line.count * sizeof *line.nodes);
    Baker baker = {
        .desc = desc,
        .line = line,
        .search = {ARENA_ARRAY(&scratch, CostNode, line.count), line.count, line.closed},
        .goings = ARENA_ARRAY(&scratch, Going, line.count),
    };
    for (int i = 0; i < line.count; i++) {
        const RoadSample *road = &desc->corridor.roads[i];
        Vec3 to_next =
            v3_sub(desc->corridor.roads[racing_line_index(&line, i + 1)].centre, road->centre);
        baker.goings[i] = going_at(desc, i);
        baker.search.nodes[i] = (CostNode){
            .to_next_m = v2(to_next.x, to_next.z),
            .left = v2(road->left.x, road->left.z),
            .warp_ipm2 = warp_ipm2(&desc->corridor, i),
        };
    }
    set_bands(&scratch, &line, desc->limits.width_m, lane, baker.search.nodes);

    const int sweeps = ROUNDS * SWEEPS_PER_ROUND;
    for (int sweep = 0; sweep < sweeps; sweep++) {
        if (sweep % SWEEPS_PER_ROUND == 0) {
            profile(&baker);
            brief_search(&baker, sweep == 0);
        }
        CostRules rules = {&desc->limits, ramp(0, sweeps - SETTLING_SWEEPS, (float)sweep)};
        line_search_sweep(baker.search, &rules, sweep);
    }
    profile(&baker);
    arena_free(&scratch);
    return line;
}

uint64_t lane_hash(const LaneDesc *desc, Lane lane, uint64_t hash) {
    const RacingLine *line = &desc->corridor.line;
    float whole[] = {(float)lane, line->closed, line->spacing_m, line->start_m, line->finish_m};
    hash = hash_bulk(hash, whole, sizeof whole);
    hash = hash_bulk(hash, &desc->limits, sizeof desc->limits);
    for (int i = 0; i < line->count; i++) {
        const RoadSample *road = &desc->corridor.roads[i];
        Going going = going_at(desc, i);
        Band band = {line->nodes[i].rightmost_m, line->nodes[i].leftmost_m};
        hash = hash_bulk(hash, &road->centre, sizeof road->centre);
        hash = hash_bulk(hash, &road->left, sizeof road->left);
        hash = hash_bulk(hash, &road->bank, sizeof road->bank);
        hash = hash_bulk(hash, &going, sizeof going);
        hash = hash_bulk(hash, &band, sizeof band);
    }
    return hash;
}
