/* four_paths.h: the sums of path.h, for four paths at once. */
#pragma once

#include "ai/path.h"
#include "core/four.h"

#define PATH_OVERHANG_M 0.6f

typedef struct {
    Four left;
    Four right;
    Four edge;
} FourMixes;

typedef struct {
    FourMixes from;
    FourMixes from_per_m;
    FourMixes to;
    Four from_m;
    Four length_m;
} FourPaths;

static inline FourMixes four_mixes_of(LaneMix a, LaneMix b, LaneMix c, LaneMix d) {
    return (FourMixes){{a.left, b.left, c.left, d.left},
                       {a.right, b.right, c.right, d.right},
                       {a.edge, b.edge, c.edge, d.edge}};
}

static inline FourPaths four_paths_of(const Path *a, const Path *b, const Path *c, const Path *d) {
    return (FourPaths){
        four_mixes_of(a->from, b->from, c->from, d->from),
        four_mixes_of(a->from_per_m, b->from_per_m, c->from_per_m, d->from_per_m),
        four_mixes_of(a->to, b->to, c->to, d->to),
        {a->from_m, b->from_m, c->from_m, d->from_m},
        {a->length_m, b->length_m, c->length_m, d->length_m},
    };
}

static inline Four four_mixed(FourMixes mixes, Four right, Four best, Four left) {
    return best + mixes.left * (left - best) + mixes.right * (right - best);
}

static inline Four four_squeeze_m(Four edge, Four offset_m, float rightmost_m, float leftmost_m) {
    Four edge_m = four_pick(edge > 0, four_of(leftmost_m + PATH_OVERHANG_M),
                            four_of(rightmost_m - PATH_OVERHANG_M));
    return four_abs(edge) * (edge_m - offset_m);
}

/* A cubic that keeps the slope that it began with, and ends level. */
static inline FourMixes four_mixes_at(const FourPaths *paths, Four distance_m) {
    Four gone_m = distance_m - paths->from_m;
    FourMask over = gone_m >= paths->length_m;
    if (four_all(over)) {
        return paths->to;
    }
    Four share = four_only(gone_m > 0, gone_m / paths->length_m);
    Four eased = four_smooth_ramp(0, 1, share);
    Four carried_m = paths->length_m * share * four_square(1 - share);
    const FourMixes *from = &paths->from;
    const FourMixes *per_m = &paths->from_per_m;
    const FourMixes *to = &paths->to;
    Four left = four_lerp(from->left, to->left, eased) + per_m->left * carried_m;
    Four right = four_lerp(from->right, to->right, eased) + per_m->right * carried_m;
    Four edge = four_lerp(from->edge, to->edge, eased) + per_m->edge * carried_m;
    return (FourMixes){
        four_pick(over, to->left, four_saturate(left)),
        four_pick(over, to->right, four_saturate(right)),
        four_pick(over, to->edge, four_clamp(edge, four_of(-1), four_of(1))),
    };
}
