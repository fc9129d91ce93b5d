/* path.h: the way that a driver means to go: a mix of the guide's lanes that changes as it goes. */
#pragma once

#include "ai/guide.h"

/* The share of each side lane. What is left over is the racing line's, so zero is that line. */
typedef struct {
    float left;
    float right;
    float edge; /* to squeeze past something: the share of the way on to the left edge; -1 is the
                   right */
} LaneMix;

/* It eases from one mix to another over a stretch of road, and then keeps to that. */
typedef struct {
    LaneMix from;
    LaneMix from_per_m; /* how the mix was changing as it began */
    LaneMix to;
    float from_m;
    float length_m;
} Path;

static inline float lane_mix_of(LaneMix mix, float right, float best, float left) {
    return best + mix.left * (left - best) + mix.right * (right - best);
}

/* How far the mix's `edge` moves it from the offset that its lanes give. The edges lie a little
 * outside the room that a node leaves. */
float lane_mix_squeeze_m(LaneMix mix, float offset_m, float rightmost_m, float leftmost_m);

/* Parallel to the side lanes, through a place; or on the nearer one, for a place outside them. */
Path path_through(const TrackGuide *guide, RoadPlace place);

/* Leaves `path` smoothly at a distance. */
Path path_change(const Path *path, float from_m, float length_m, LaneMix to);

LaneMix path_mix_at(const Path *path, float distance_m);

/* Its curvature and speeds are the mixed lanes' own, without what a change of lane or a squeeze
 * adds. */
LineNode path_at(const Path *path, const TrackGuide *guide, float distance_m);
