// mist.glsl: what the shaders of the mist share. See render/passes/mist.h.
#ifndef MIST_GLSL
#define MIST_GLSL

#include "common/maths.glsl"
#include "common/view.glsl"

#ifndef STEPS
#define SHRINK 4
#define STEPS 12
#endif

// The sky's depth is 0, which is nowhere. This is 5 km away.
const float FARTHEST_DEPTH = 2e-5;

// It fades in up to this distance, so that what is near keeps its contrast.
const float CLEAR_M = 90.0;

// The light that a metre of it replaces at its floor; that height; and 1 over its depth.
layout(location = 0) uniform vec3 layer;

// It thins exponentially with height, so its optical depth along a line has a closed form.
float mist_before(vec3 place) {
    vec2 rises = max(view.eye.y + vec2(0.0, place.y) - layer.y, 0.0) * layer.z;
    float gap = max(abs(rises.y - rises.x), 1e-2);
    float through_m = length(place) * ramp(0.0, CLEAR_M, length(place));
    return layer.x * through_m * exp(-min(rises.x, rises.y)) * (1.0 - exp(-gap)) / gap;
}

#endif
