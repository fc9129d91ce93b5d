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

// It begins this far ahead and fades in up to the second distance, so that what is near keeps its
// contrast.
const float MIST_FROM_M = 12.0;
const float CLEAR_M = 90.0;

const float LEAST_RISE = 1e-2;

// A rise is a height over the floor, times `thinning_ipm`.
struct MistLayer {
    float thickness_ipm; // the light that a metre of it replaces at its floor
    float thinning_ipm;
    float eye_rise;
    float eye_share; // of that thickness
    float per_first_depth;
};

// It thins exponentially with height, so its optical depth along a line has a closed form. The line
// climbs by `climb_m`.
float mist_along(MistLayer layer, float length_m, float climb_m) {
    float from = max(layer.eye_rise, 0.0);
    float gap = max(layer.eye_rise + climb_m * layer.thinning_ipm, 0.0) - from;
    gap = abs(gap) < LEAST_RISE ? LEAST_RISE : gap;
    float through_m = length_m * ramp(0.0, CLEAR_M, length_m);
    return layer.thickness_ipm * through_m * (layer.eye_share - exp(-from - gap)) / gap;
}

#endif
