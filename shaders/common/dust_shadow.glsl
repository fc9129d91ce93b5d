// dust_shadow.glsl: how much dust lies between a place and the light. See passes/dust_shadow.h.
#ifndef DUST_SHADOW_GLSL
#define DUST_SHADOW_GLSL

#include "common/maths.glsl"

// The map runs from -1 to 1 along each axis, with +Z towards the light.
layout(std140, binding = 9) uniform DustShadow {
    mat4 to_map;
    float reach_m;
} dust_shadow;

layout(binding = 7) uniform sampler2D dust_shadow_map;

// An optical depth. The dust is taken to lie in one heap, this many deviations to each side.
float dust_before(vec3 place) {
    const float DEVIATIONS = 2.0;
    vec3 in_map = (dust_shadow.to_map * vec4(place, 1.0)).xyz;
    vec3 sums = textureLod(dust_shadow_map, 0.5 + 0.5 * in_map.xy, 0.0).xyz;
    vec2 means = sums.yz / max(sums.x, 1e-5);
    float spread = DEVIATIONS * sqrt(max(means.y - square(means.x), 1e-7));
    return sums.x * smooth_ramp(spread, -spread, in_map.z - means.x);
}

#endif
