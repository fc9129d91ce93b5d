#version 450 core
#extension GL_GOOGLE_include_directive : require
// Starts the dust's small picture with what lies behind it: its distance, and the dust's shadow.

#define HANDED_VIEW

#include "common/daylight.glsl"
#include "common/dust_distance.glsl"
#include "common/dust_shadow.glsl"
#include "common/gbuffer_read.glsl"
#include "common/shadow.glsl"

// Much of the light that dust stops still goes on forwards.
const float SHADING = 1.0;
const float DARKEST = 0.6;
const float LIFT_M = 0.15;

layout(location = 0) out vec4 out_dust;
layout(location = 1) out float out_distance_m;

// The share of a surface's light that the dust takes, which is none if it is in shadow already.
float darkening(vec2 pixel, float depth) {
    vec4 far = place_of_pixel(pixel, max(depth, FARTHEST_DEPTH));
    vec3 place = far.xyz / far.w;
    float stopped = depth > 0.0 ? DARKEST * (1.0 - exp(-SHADING * dust_before(place))) : 0.0;

    ivec2 texel = min(ivec2(pixel), ivec2(view.size) - 1);
    vec3 normal = unpack_normal(texelFetch(gbuffer_normal, texel, 0).xy);
    float sun = luminance(daylight.light) * saturate(dot(normal, daylight.to_light)) *
                light_past_land(place).sun * sun_past_instances_roughly(place + normal * LIFT_M);
    return stopped * sun / (sun + luminance(daylight.from_sky) + 1e-12);
}

void main() {
    // The nearest and the farthest take turns, so that both sides of an edge are close at hand.
    vec2 pixel = gl_FragCoord.xy * float(shrink);
    vec4 depths = textureGather(gbuffer_depth, floor(pixel) * view.pixel);
    ivec2 cell = ivec2(gl_FragCoord.xy);
    float nearest = max(largest(depths.xyz), depths.w);
    float farthest = min(-largest(-depths.xyz), depths.w);
    float depth = ((cell.x ^ cell.y) & 1) == 0 ? nearest : farthest;

    gl_FragDepth = depth;
    out_distance_m = distance_of_depth(depth);
#ifdef SHADES_GROUND
    out_dust = vec4(0.0, 0.0, 0.0, darkening(pixel, depth));
#else
    out_dust = vec4(0.0);
#endif
}
