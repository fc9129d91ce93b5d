// leaf.glsl: sunlight that has come through a leaf. It is deeper in colour, and goes mostly onwards.
#ifndef LEAF_GLSL
#define LEAF_GLSL

#include "common/daylight.glsl"
#include "common/gbuffer.glsl"

const float LEAF_TRANSMISSION = 0.55;
const float LEAF_FORWARD_GLOW = 0.65;
const vec3 LEAF_TINT = vec3(1.1, 1.0, 0.72);

// As a share of the leaf's colour times LEAF_TINT.
float through_leaf(Surface surface, vec3 to_eye) {
    float behind = saturate(-dot(surface.normal, daylight.to_light));
    float onwards = square(square(saturate(-dot(to_eye, daylight.to_light))));
    return (LEAF_TRANSMISSION * behind + LEAF_FORWARD_GLOW * onwards) * surface.occlusion;
}

#endif
