// beam.glsl: what the shaders of the beams share. See render/lamps/beam_choice.h.
#ifndef BEAM_GLSL
#define BEAM_GLSL

#include "common/maths.glsl"

// How many pixels of the view lie along one of the beams' picture.
#ifndef SHRINK
#define SHRINK 4
#endif

const float VIEW_NEAR_M = 0.1;
const float DEEPEST_AIR_M = 1000.0;

struct Beam {
    vec3 place;
    float reach_m;
    vec3 axis;
    float outer_rad;
    vec3 up;
    float stretch;
    vec3 glow;
    float core_m;
    float inner_rad;
    float lens_m;
    int shadow;
    float shafting;
};

// A beam as its pixels need it. Its own space has the lamp at the origin, and a round cone along Z.
struct BeamShape {
    mat3 to_own;
    vec3 eye;      // in its own space
    vec3 to_lamp;  // from the eye, in the world
    vec3 glow;
    float reach_m;
    float core_m2;
    float lens_m;
    float edge;    // the cosine of its outer angle
    float per_fade; // 1 over the width of its fade, in cosines
    vec3 air;      // where the eye is in the drifting air
    float dither_shift;
    float shafting;
};

// Along the view's axis, which has perspective.
float air_before(float depth) {
    return VIEW_NEAR_M / max(depth, VIEW_NEAR_M / DEEPEST_AIR_M);
}

#endif
