#include "ai/path.h"

#include "ai/four_paths.h"
#include "ai/line/line_spot.h"

#define SLOPE_STEP_M 0.5f
#define LEAST_LANE_GAP_M 0.01f

float lane_mix_squeeze_m(LaneMix mix, float offset_m, float rightmost_m, float leftmost_m) {
    return four_squeeze_m(four_of(mix.edge), four_of(offset_m), rightmost_m, leftmost_m)[0];
}

Path path_through(const TrackGuide *guide, RoadPlace place) {
    float right_m = racing_line_at(&guide->lanes[LANE_RIGHT], place.distance_m).offset_m;
    float left_m = racing_line_at(&guide->lanes[LANE_LEFT], place.distance_m).offset_m;
    float left = ramp(right_m, greater(left_m, right_m + LEAST_LANE_GAP_M), place.offset_m);
    LaneMix mix = {left, 1 - left, 0};
    return (Path){.from = mix, .to = mix, .from_m = place.distance_m};
}

Path path_change(const Path *path, float from_m, float length_m, LaneMix to) {
    LaneMix from = path_mix_at(path, from_m);
    LaneMix soon = path_mix_at(path, from_m + SLOPE_STEP_M);
    LaneMix per_m = {(soon.left - from.left) / SLOPE_STEP_M,
                     (soon.right - from.right) / SLOPE_STEP_M,
                     (soon.edge - from.edge) / SLOPE_STEP_M};
    return (Path){from, per_m, to, from_m, length_m};
}

LaneMix path_mix_at(const Path *path, float distance_m) {
    if (distance_m - path->from_m >= path->length_m) {
        return path->to;
    }
    FourPaths paths = four_paths_of(path, path, path, path);
    FourMixes mixes = four_mixes_at(&paths, four_of(distance_m));
    return (LaneMix){mixes.left[0], mixes.right[0], mixes.edge[0]};
}

LineNode path_at(const Path *path, const TrackGuide *guide, float distance_m) {
    LaneMix mix = path_mix_at(path, distance_m);
    LineSpot spot = line_spot_at(&guide->lanes[LANE_BEST], distance_m);
    LineNode node = line_spot_node(&guide->lanes[LANE_BEST], spot);
    if (mix.left == 0 && mix.right == 0 && mix.edge == 0) {
        return node;
    }
    LineNode right = line_spot_node(&guide->lanes[LANE_RIGHT], spot);
    LineNode left = line_spot_node(&guide->lanes[LANE_LEFT], spot);
    Vec3 position = v3_add_scaled(node.position, v3_sub(left.position, node.position), mix.left);
    node.position = v3_add_scaled(position, v3_sub(right.position, node.position), mix.right);
    node.offset_m = lane_mix_of(mix, right.offset_m, node.offset_m, left.offset_m);
    node.curvature_ipm =
        lane_mix_of(mix, right.curvature_ipm, node.curvature_ipm, left.curvature_ipm);
    node.limit_mps = lane_mix_of(mix, right.limit_mps, node.limit_mps, left.limit_mps);
    node.speed_mps = lane_mix_of(mix, right.speed_mps, node.speed_mps, left.speed_mps);
    if (mix.edge == 0) {
        return node;
    }

    float squeeze_m = lane_mix_squeeze_m(mix, node.offset_m, node.rightmost_m, node.leftmost_m);
    Vec3 across = v3_sub(left.position, right.position);
    node.position =
        v3_add_scaled(node.position, across,
                      squeeze_m / greater(left.offset_m - right.offset_m, LEAST_LANE_GAP_M));
    node.offset_m += squeeze_m;
    return node;
}
