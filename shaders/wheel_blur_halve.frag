#version 450 core
#extension GL_GOOGLE_include_directive : require
// The wheels alone at half size, multiplied by their coverage, so that no filter mixes in the rest.

#include "common/texel.glsl"

layout(binding = NEAREST_UNIT) uniform sampler2D sharp_map;

layout(location = 0) out vec4 out_wheels;

vec4 wheel_at(vec2 offset) {
    vec4 texel = texel_at(sharp_map, 2.0 * gl_FragCoord.xy - 0.5 + offset);
    return texel * texel.a;
}

void main() {
    out_wheels = (wheel_at(vec2(0, 0)) + wheel_at(vec2(1, 0)) + wheel_at(vec2(0, 1)) +
                  wheel_at(vec2(1, 1))) / 4.0;
}
