#version 450 core
#extension GL_GOOGLE_include_directive : require
// Steps along each line of sight of the small picture, to find how much of its mist is sunlit.

#define HANDED_EYE
#define HANDED_LIGHT

#include "common/gbuffer_read.glsl"
#include "common/mist.glsl"
#include "common/shadow.glsl"

const float MARCH_M = 90.0;

// Shafts further off than this count for little, as they would blur the near ones.
const float NEAR_M = 30.0;

in vec4 farthest_place;
flat in vec4 place_per_depth;

layout(location = 0) out vec2 out_sunlit_and_distance_m;

// Each three by three texels have nine evenly spread offsets, which the blur then averages.
float offset_of(ivec2 texel) {
    ivec2 cell = texel % 3;
    return fract(float((3 * cell.x + 4 * cell.y) % 9) / 9.0 + view.dither_shift);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec2 pixel = vec2(texel * SHRINK + SHRINK / 2) + 0.5;
    float depth = max(pixel_at(gbuffer_depth, pixel).r, FARTHEST_DEPTH);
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
        float share = along * (0.15 + 0.85 * along);
        float weight = (0.15 + 1.7 * along) / (1.0 + square(share * marched_m / NEAR_M));
        sum += weight * vec2(sun_past_instances_roughly(marched * share), 1.0);
    } while (++i < STEPS);

    vec3 somewhere = marched * mix(0.1, 0.6, fract(3.0 * offset));
    out_sunlit_and_distance_m = vec2(sum.x / sum.y * light_past_land(somewhere).sun, distance_m);
}
