/* place.h: where a track's scatter rules put things, through the cache.
 *
 * A rule's places follow from its own keys, the land, the road and the props that the track names.
 * They do not depend on other rules, nor on the order of the road's samples. */
#pragma once

#include "content/track.h"

typedef struct {
    Vec3 position;
    float scale;
    Quat rotation;
    int model;
    float reach_m; /* how far off it is still drawn: a few last to the rule's draw_m */
} Spot;

typedef struct {
    Spot *spots;
    int count;
} Scattered;

/* Places either the solid rules or the others. Gives a list for each of the track's rules, which is
 * empty for those of the other kind. Only a damaged mask makes it fail. */
bool scatter_place(Arena *arena, const Track *track, bool solid, Scattered **out, Error *error);

static inline Mat4 spot_matrix(const Spot *spot) {
    return glms_scale_uni(pose_matrix((Pose){spot->position, spot->rotation}), spot->scale);
}
