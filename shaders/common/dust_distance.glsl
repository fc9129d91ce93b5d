// dust_distance.glsl: the distance along the view's axis, by which dust is matched to surfaces.
#ifndef DUST_DISTANCE_GLSL
#define DUST_DISTANCE_GLSL

#include "common/view.glsl"

// How many pixels of the view lie along one of the dust's picture.
layout(location = 0) uniform int shrink;

// The sky's depth is 0, which is nowhere.
const float FARTHEST_DEPTH = 1e-5;

float distance_of_depth(float depth) {
    vec4 place = view.from_clip[2] * max(depth, FARTHEST_DEPTH) + view.from_clip[3];
    return dot(place.xyz, view.forward) / place.w;
}

#endif
