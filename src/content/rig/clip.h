/* clip.h: keyframes that move a model's nodes, and their value at any time. */
#pragma once

#include "core/maths.h"

/* A node within its parent: scaled, then rotated, then moved. */
typedef struct {
    Vec3 position;
    Quat rotation;
    Vec3 scale;
} Transform;

/* Keys may be any distance apart. The first and last hold before and after them. */
typedef struct {
    float *times_s; /* rising */
    Vec4 *values;   /* a vector, or a quaternion */
    int count;
} Keys;

typedef struct {
    int node;
    Keys positions;
    Keys rotations;
    Keys scales;
} ClipChannel;

typedef struct {
    const char *name; /* without the "object|" that FBX puts in front */
    ClipChannel *channels;
    int channel_count;
    float start_s; /* of its first key */
    float end_s;   /* of its last */
} Clip;

Mat4 transform_matrix(const Transform *transform);

/* What the channel has no keys for is taken from `rest`. */
Transform clip_sample(const ClipChannel *channel, const Transform *rest, float time_s);

/* A place in a list of numbers: `share` of the way from one of them to the next. */
typedef struct {
    int before;
    int after;
    float share;
} Between;

/* Where `value` lies among numbers that never fall. Beyond them it is at the nearer end. */
Between between_of(const float *numbers, int count, float value);
