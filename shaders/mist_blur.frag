#version 450 core
#extension GL_GOOGLE_include_directive : require
// Averages the nine offsets of the mist's steps, among texels whose surfaces are as far away.

#include "common/small_picture.glsl"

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
    out_sunlit_and_distance_m = vec2(sum.x / sum.y, distance_m);
}
