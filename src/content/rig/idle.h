/* idle.h: how a model moves by itself, as a prop does: its clips loop, each at its own length.
 *
 * Clips that move different nodes play together. Of those that compete for a node, one named
 * "idle" or "loop" wins, then one that is named after a node that it moves, and then the first. */
#pragma once

#include "content/rig/pose.h"

typedef struct {
    const Model *model;
    Clip *clips; /* those that play, with only the channels that move */
    int clip_count;

    /* Bone 0 stays still. Each other is a node that a clip moves, with what lies under it. */
    int *bone_of_node;
    int *node_of_bone;
    int bone_count;
    bool *moving;  /* for each node, whether its meshes move */
    float reach_m; /* how far they stray outside their bounds at rest */

    Mat4 *motions; /* of each bone, as of the last pose */

    ClipMoment *moments; /* these two are working room */
    Mat4 *node_motions;
} Idle;

/* Null if no clip moves anything that is drawn. */
Idle *idle_create(Arena *arena, const Model *model);

/* Sets `motions`. The time may be negative. */
void idle_pose(Idle *idle, float time_s);
