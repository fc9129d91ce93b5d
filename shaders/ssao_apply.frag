#version 450 core
#extension GL_GOOGLE_include_directive : require
// Smooths the half-size measurement over sixteen of its texels, leaving out those that lie on
// something nearer or further. It is multiplied into the G-buffer's occlusion.

#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

const float SAME_DISTANCE_SHARE = 0.02;

layout(binding = 6) uniform sampler2D measured_map;

layout(location = 0) out vec4 out_factor;

void main() {
    float ahead_m = dot(read_place(), view.forward);
    vec2 texel = 1.0 / vec2(textureSize(measured_map, 0));
    vec2 middle = 0.5 * gl_FragCoord.xy + 0.25;

    vec2 sum = vec2(1e-3); // what matches no texel is open
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1) * 1.8 - 0.9;
        vec2 tap = textureLod(measured_map, (middle + corner) * texel, 0.0).rg;
        float astray = square((tap.y - ahead_m) / (SAME_DISTANCE_SHARE * ahead_m));
        sum += vec2(tap.x, 1.0) / square(1.0 + astray);
    }
    out_factor = vec4(1.0, 1.0, 1.0, sum.x / sum.y);
}
