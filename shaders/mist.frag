#version 450 core
#extension GL_GOOGLE_include_directive : require
// Steps along each line of sight of the small picture, to find how much of its mist is sunlit.

#define HANDED_LIGHT

#include "common/gbuffer_read.glsl"
#include "common/mist.glsl"
#include "common/shadow.glsl"

const float MARCH_M = 110.0;

// Near shafts count for more than in life, and a few of them for nearly as much as full sunlight.
// So they show in the shade of trees, and open ground is no whiter for it.
const float NEAR_M = 45.0;
const float SHAFT_GAIN = 3.6;
const float SHAFT_LEVELLING = 1.9;

// Banks of thicker mist drift with the wind, and lean as they rise.
const float BANKS_TILE_M = 260.0;
const vec2 BANKS_LEAN = vec2(2.3, 1.7);
const float BANKS_SWING = 1.4;

layout(binding = 6) uniform sampler2D noise_map;

in vec4 farthest_place;
flat in vec4 place_per_depth;

layout(location = 0) out vec2 out_sunlit_and_distance_m;

float bank_at(vec3 place) {
    vec3 point = place + view.eye - view.wind_mps * view.time_s;
    float noise = textureLod(noise_map, (point.xz + point.y * BANKS_LEAN) / BANKS_TILE_M, 0.0).r;
    return max(1.0 + BANKS_SWING * (noise - 0.5), 0.0);
}

// Each three by three texels have nine evenly spread offsets, which the blur then averages.
float offset_of(ivec2 texel) {
    ivec2 cell = texel % 3;
    return fract(float((3 * cell.x + 4 * cell.y) % 9) / 9.0 + view.dither_shift);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 pixel = min(texel * SHRINK + SHRINK / 2, textureSize(gbuffer_depth, 0) - 1);
    float depth = max(texelFetch(gbuffer_depth, pixel, 0).r, FARTHEST_DEPTH);
    vec4 seen = farthest_place + place_per_depth * depth;
    vec3 place = seen.xyz / seen.w;
    float distance_m = length(place);
    float marched_m = min(distance_m, MARCH_M);
    vec3 marched = place * (marched_m / distance_m);

    // Steps lengthen with distance, where shafts look narrower and count for less.
    float offset = offset_of(texel);
    vec2 sum = vec2(0.0, 1e-9);
    int i = 0;
    do {
        float along = (float(i) + offset) / float(STEPS);
        float share = along * (0.4 + 0.6 * along);
        float weight = (0.4 + 1.2 * along) / (1.0 + square(share * marched_m / NEAR_M));
        sum += weight * vec2(sun_past_instances_roughly(marched * share), 1.0);
    } while (++i < STEPS);

    vec3 somewhere = marched * mix(0.2, 0.9, fract(3.0 * offset));
    float lit = sum.x / sum.y * light_past_land(somewhere).sun;
    float near = SHAFT_GAIN * lit / (1.0 + SHAFT_LEVELLING * lit) * bank_at(somewhere);
    vec2 hidden = 1.0 - exp(-vec2(mist_before(marched), mist_before(place)));
    float near_share = hidden.x / max(hidden.y, 1e-6);
    out_sunlit_and_distance_m = vec2(mix(USUALLY_SUNLIT, near, saturate(near_share)), distance_m);
}
