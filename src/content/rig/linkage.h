/* linkage.h: a car's suspension and steering, posed from baked clips (docs/suspension.md).
 *
 * Each clip is played once to learn where it takes its hub, and is then read backwards: from a
 * travel or an angle to a time. A pose is the neutral one plus each clip's difference from it. */
#pragma once

#include "content/model.h"
#include "content/rig/take.h"

#define LINKAGE_HUBS RIG_STEER

/* The bone of every node that no clip moves. */
#define LINKAGE_STILL_BONE 0

/* A node that some clip moves. The nodes under it go with it, unless they are bones too. */
typedef struct {
    int node;
    int parent;           /* an earlier bone */
    Mat4 parent_to_model; /* of its parent node, at neutral */
    Mat4 from_model;      /* to its own space, at neutral */
} LinkageBone;

/* A clip, with what it does to its hub: travel in metres, or the front hubs' mean steering angle in
 * radians. Both are zero at neutral. */
typedef struct {
    Clip clip;       /* only its own span of time, and the channels that leave neutral in it */
    float direction; /* 1 if the amount rises with time, and -1 if it falls */
    float *times_s;
    float *progress; /* the amount times `direction` at each time, so that it never falls */
    int count;
    float least; /* the amounts at its ends */
    float most;
} LinkageSweep;

/* With no rig, it is all zero. */
typedef struct {
    const ModelNode *nodes;
    LinkageBone *bones;
    int bone_count;
    int *bone_of_node;
    int hub_nodes[LINKAGE_HUBS];
    LinkageSweep sweeps[RIG_CLIPS];
} Linkage;

/* Room for one pose. Each array has an entry for each bone. */
typedef struct {
    Transform *locals;
    Mat4 *motions; /* in the model's space, from neutral to this pose */
} LinkagePose;

/* Succeeds for a model with no rig too. With a take, the model must rest on its frame 0. */
bool linkage_create(Arena *arena, const Model *model, const Take *take, Linkage *out, Error *error);

static inline bool linkage_exists(const Linkage *linkage) {
    return linkage->bone_count > 0;
}

LinkagePose linkage_pose_create(Arena *arena, const Linkage *linkage);

/* `amounts` has one for each clip. Beyond a clip's reach, the pose stays at its end. */
void linkage_pose(const Linkage *linkage, const float amounts[RIG_CLIPS], LinkagePose *pose);

/* The pose of one clip alone, at a time. */
void linkage_play(const Linkage *linkage, int clip, float time_s, LinkagePose *pose);

/* How a hub has moved from neutral, in the model's space. */
Mat4 linkage_hub_motion(const Linkage *linkage, const LinkagePose *pose, int hub);

float linkage_hub_travel_m(const Linkage *linkage, const LinkagePose *pose, int hub);

/* Of its axle, seen from above; positive turns left. */
float linkage_hub_steer_rad(const Linkage *linkage, const LinkagePose *pose, int hub);

/* Where a node's origin is, in the model's space. */
Vec3 linkage_place(const Linkage *linkage, const LinkagePose *pose, int node);
