#version 450 core
#extension GL_GOOGLE_include_directive : require
// Averages the nine offsets of the mist's steps, among texels whose surfaces are as far away.
// A mist that a driver can see through has faint shafts, so their contrast is raised.

#include "common/small_picture.glsl"

const float SURROUNDINGS_TEXELS = 5.0; // up the picture's height, in the mip that gives their mean
const vec2 CONTRASTS = vec2(7.0, 2.2); // before what is near, and what is far
const float CONTRAST_FALLS_M = 22.0;
const float BRIGHTEST = 3.0;
const float DARKEST_FAR = 0.75; // of the usual, or the shadow of a crown is a black patch upon it

layout(binding = 8) uniform sampler2D shafts_map;

layout(location = 0) out vec2 out_sunlit_and_distance_m;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(shafts_map, 0) - 1;
    float distance_m = texelFetch(shafts_map, texel, 0).g;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        ivec2 beside = clamp(texel + ivec2(i % 3, i / 3) - 1, ivec2(0), last);
        vec2 tap = texelFetch(shafts_map, beside, 0).rg;
        sum += sqrt(likeness(tap.gggg, distance_m).x) * vec2(tap.r, 1.0);
    }

    vec2 size = vec2(last + 1);
    float mean = textureLod(shafts_map, gl_FragCoord.xy / size, log2(size.y / SURROUNDINGS_TEXELS)).r;
    float near = 1.0 / (1.0 + distance_m / CONTRAST_FALLS_M);
    float contrast = mix(CONTRASTS.y, CONTRASTS.x, near);
    float sunlit = sqrt(mean) + contrast * (sum.x / sum.y - mean);
    out_sunlit_and_distance_m = vec2(clamp(sunlit, DARKEST_FAR * sqrt(mean) * (1.0 - near), BRIGHTEST), distance_m);
}
