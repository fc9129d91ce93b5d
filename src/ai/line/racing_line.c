#include "ai/line/racing_line.h"

#include "ai/line/speed_profile.h"

#define MOST_SPACING_M 1.8f
#define EDGE_MARGIN_M 0.35f
#define LANE_BAND_SHARE 0.22f

/* The line is shaped first through every 16th node, then every 8th, and so on. */
#define COARSEST_STRIDE 16
#define SWEEPS 150
#define NUDGE_M 0.02f

typedef struct {
    RacingLine *line;
    const RoadSample *roads; /* beside each node */
    Lane lane;
} Shaper;

static float node_curvature_ipm(const RacingLine *line, int index, int stride) {
    return v3_curvature_ipm(racing_line_node(line, index - stride)->position,
                            racing_line_node(line, index)->position,
                            racing_line_node(line, index + stride)->position);
}

static void set_offset(const Shaper *shaper, int index, float offset_m) {
    LineNode *node = &shaper->line->nodes[index];
    float band_m = LANE_BAND_SHARE * (node->leftmost_m - node->rightmost_m);
    node->offset_m =
        clamp(offset_m, shaper->lane == LANE_LEFT ? node->leftmost_m - band_m : node->rightmost_m,
              shaper->lane == LANE_RIGHT ? node->rightmost_m + band_m : node->leftmost_m);
    node->position = road_point(&shaper->roads[index], node->offset_m);
}

/* Slides a node across the road until the line bends there by the mean of its bends at the nodes
 * `span` to each side, which are measured over `stride`. */
static void even_out(const Shaper *shaper, int index, int span, int stride) {
    const RacingLine *line = shaper->line;
    const LineNode *node = &line->nodes[index];
    Vec3 before = racing_line_node(line, index - span)->position;
    Vec3 after = racing_line_node(line, index + span)->position;
    float wanted_ipm =
        lerp(node_curvature_ipm(line, index + span, stride),
             node_curvature_ipm(line, index - span, stride),
             v3_distance(node->position, after) /
                 (v3_distance(node->position, after) + v3_distance(node->position, before)));

    /* Curvature is nearly proportional to how far the node is from the chord. */
    const RoadSample *road = &shaper->roads[index];
    Vec3 chord = v3_flat(v3_sub(after, before));
    float crossing = v3_cross(chord, road->left).y;
    if (crossing > FLT_EPSILON) {
        float on_chord_m = v3_cross(chord, v3_sub(before, road->centre)).y / crossing;
        Vec3 nudged = road_point(road, on_chord_m - NUDGE_M * (float)span);
        float per_m = v3_curvature_ipm(before, nudged, after) / (NUDGE_M * (float)span);
        set_offset(shaper, index, on_chord_m - wanted_ipm / greater(per_m, FLT_EPSILON));
    }
}

/* Spreading each bend evenly, within the road's edges, gives outside, apex, outside. The method is
 * the one that Remi Coulom's K1999 driver made known. */
static void shape(const Shaper *shaper) {
    const RacingLine *line = shaper->line;
    int end = line->closed ? line->count : line->count - 1;
    for (int stride = COARSEST_STRIDE; stride >= 1; stride /= 2) {
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int i = line->closed ? 0 : stride; i < end; i += stride) {
                even_out(shaper, i, stride, stride);
            }
        }
        for (int i = stride / 2; stride > 1 && i < end; i += stride) {
            even_out(shaper, i, stride / 2, stride);
        }
    }
}

RacingLine racing_line_bake(Arena *arena, const Track *track, const Vehicle *vehicle, Lane lane) {
    const Road *road = &track->road;
    int gaps = COARSEST_STRIDE * (int)ceilf(road->length_m / MOST_SPACING_M / COARSEST_STRIDE);
    RacingLine line = {
        .count = road->closed ? gaps : gaps + 1,
        .spacing_m = road->length_m / (float)gaps,
        .closed = road->closed,
    };
    line.nodes = ARENA_ARRAY(arena, LineNode, line.count);

    Arena scratch = {0};
    RoadSample *roads = ARENA_ARRAY(&scratch, RoadSample, line.count);
    Shaper shaper = {&line, roads, lane};
    float margin_m = box_size(vehicle->shape->bounds).x / 2 + EDGE_MARGIN_M;
    for (int i = 0; i < line.count; i++) {
        roads[i] = road_sample_at(road, (float)i * line.spacing_m);
        line.nodes[i].leftmost_m = greater(roads[i].half_width_m - margin_m, 0);
        line.nodes[i].rightmost_m = -line.nodes[i].leftmost_m;
        set_offset(&shaper, i, 0);
    }
    shape(&shaper);
    for (int i = 0; i < line.count; i++) {
        line.nodes[i].curvature_ipm = node_curvature_ipm(&line, i, 2);
    }
    speed_profile_bake(&line, roads, track->surfaces, vehicle);
    arena_free(&scratch);
    return line;
}

LineNode racing_line_at(const RacingLine *line, float distance_m) {
    float place = distance_m / line->spacing_m;
    int index = (int)floorf(place);
    float share = place - (float)index;
    const LineNode *from = racing_line_node(line, index);
    const LineNode *to = racing_line_node(line, index + 1);
    return (LineNode){
        .position = v3_lerp(from->position, to->position, share),
        .offset_m = lerp(from->offset_m, to->offset_m, share),
        .rightmost_m = lerp(from->rightmost_m, to->rightmost_m, share),
        .leftmost_m = lerp(from->leftmost_m, to->leftmost_m, share),
        .curvature_ipm = lerp(from->curvature_ipm, to->curvature_ipm, share),
        .limit_mps = lerp(from->limit_mps, to->limit_mps, share),
        .speed_mps = lerp(from->speed_mps, to->speed_mps, share),
    };
}

float racing_line_time_s(const RacingLine *line) {
    float time_s = 0;
    for (int i = 0; i < line->count; i++) {
        const LineNode *from = &line->nodes[i];
        const LineNode *to = racing_line_node(line, i + 1);
        time_s += 2 * v3_distance(from->position, to->position) / (from->speed_mps + to->speed_mps);
    }
    return time_s;
}
