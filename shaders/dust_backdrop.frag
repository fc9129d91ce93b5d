#version 450 core
#extension GL_GOOGLE_include_directive : require
// Starts the dust's small picture with what lies behind it: its distance, and the dust's shadow.

#define HANDED_EYE
#define HANDED_LIGHT

#include "common/daylight.glsl"
#include "common/dust_distance.glsl"
#include "common/dust_shadow.glsl"
#include "common/gbuffer_read.glsl"
#include "common/shadow.glsl"

// Much of the light that dust stops still goes on forwards.
const float SHADING = 1.0;
const float DARKEST = 0.6;
const float LIFT_M = 0.15;

in vec4 farthest_place;
flat in vec4 place_per_depth;

layout(location = 0) out vec4 out_dust;
layout(location = 1) out float out_distance_m;

// The share of a surface's light that the dust takes, which is none if it is in shadow already.
float darkening(vec2 pixel, float depth, vec3 place) {
    float stopped = depth > 0.0 ? DARKEST * (1.0 - exp(-SHADING * dust_before(place))) : 0.0;

    vec3 normal = unpack_normal(pixel_at(gbuffer_normal, floor(pixel) + 0.5).xy);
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
    vec4 seen = farthest_place + place_per_depth * max(depth, FARTHEST_DEPTH);
    vec3 place = seen.xyz / seen.w;
    out_distance_m = dot(place, view.forward);
#ifdef SHADES_GROUND
    out_dust = vec4(0.0, 0.0, 0.0, darkening(pixel, depth, place));
#else
    out_dust = vec4(0.0);
#endif
}
