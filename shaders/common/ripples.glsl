// ripples.glsl: the shape of water under wind. One patch of waves (render/water/ripples.h) is laid
// at three sizes and headings that never line up, each moving at its own speed, and gusts roughen
// some stretches more than others. PLAIN leaves out the gusts and the smallest size.
#ifndef RIPPLES_GLSL
#define RIPPLES_GLSL

#include "common/water.glsl"

const float RIPPLES_TEXELS = 256.0;
const float RIPPLES_DEVIATION = 0.125;
const vec2 RIPPLES_LOST_MIPS = vec2(1.5, 5.0); // over which a patch's waves are averaged away

const vec3 PATCH_SIZES_M = vec3(47.0, 13.7, 3.9);
const vec3 PATCH_SPEEDS_MPS = vec3(1.15, 0.62, 0.34);
const vec3 PATCH_TURNS_RAD = vec3(0.0, 0.62, -0.83);
const vec3 PATCH_SLOPES = vec3(0.42, 0.62, 0.66); // their squares add up to 1
const float FINEST_SLOPE_SHARE = 0.25; // of ripples that are smaller than any patch's
const vec2 ACROSS_WIND = vec2(1.0, 0.8);

const float GUST_TILE_M = 610.0;
const vec2 GUST_STRENGTHS = vec2(0.5, 1.35);
const float GUST_WIND_SHARE = 0.6;

layout(binding = 6) uniform sampler2D noise_map;
layout(binding = 10) uniform sampler2D ripples_map;

struct Ripples {
    vec2 slope;
    float height;    // of the small ones, in standard deviations
    float roughness; // the standard deviation of the slopes that are too fine to see
};

// Adds to the square of the roughness.
void add_patch(inout Ripples ripples, int size, vec2 at_m, float pixel_m, float slope) {
    vec2 wind = normalize(view.wind_mps.xz + vec2(1e-4, 0.0));
    vec2 turn = vec2(cos(PATCH_TURNS_RAD[size]), sin(PATCH_TURNS_RAD[size]));
    vec2 along = mat2(turn.x, turn.y, -turn.y, turn.x) * wind;
    mat2 axes = mat2(along.x, along.y, -along.y, along.x);

    vec2 uv = (at_m * axes - vec2(PATCH_SPEEDS_MPS[size] * view.time_s, 0.0)) / PATCH_SIZES_M[size];
    float mip = log2(pixel_m * RIPPLES_TEXELS / PATCH_SIZES_M[size]);
    vec3 texel = (textureLod(ripples_map, uv, mip).rgb - 0.5) / RIPPLES_DEVIATION;

    float lost = ramp(RIPPLES_LOST_MIPS.x, RIPPLES_LOST_MIPS.y, mip);
    slope *= PATCH_SLOPES[size];
    ripples.slope += axes * (texel.xy * ACROSS_WIND) * (slope * (1.0 - square(lost)));
    ripples.height = texel.z;
    ripples.roughness += square(slope) * lost;
}

// `pixel_m` is the size of a pixel on the water, and `slope` the waves' standard deviation.
Ripples ripples_at(vec2 at_m, float pixel_m, float slope) {
    Ripples ripples = Ripples(vec2(0.0), 0.0, 0.0);
    add_patch(ripples, 0, at_m, pixel_m, slope);
#ifdef PLAIN
    add_patch(ripples, 1, at_m, pixel_m, slope);
    ripples.roughness += square(slope * PATCH_SLOPES[2]);
#else
    vec2 gust_uv = (at_m - view.wind_mps.xz * (GUST_WIND_SHARE * view.time_s)) / GUST_TILE_M;
    vec4 noise = textureLod(noise_map, gust_uv, 0.0);
    float gust = mix(GUST_STRENGTHS.x, GUST_STRENGTHS.y, ramp(0.6, 1.4, noise.r + noise.a));

    // The longer waves and the gusts bend the shorter ones, which hides their repeats.
    at_m += PATCH_SIZES_M[1] * (noise.ag - 0.5) + 0.25 * ripples.height;
    add_patch(ripples, 1, at_m, pixel_m, slope * sqrt(gust));
    add_patch(ripples, 2, at_m + 0.08 * ripples.height, pixel_m, slope * gust);
#endif
    ripples.roughness = sqrt(ripples.roughness + square(FINEST_SLOPE_SHARE * slope));
    return ripples;
}

#endif
