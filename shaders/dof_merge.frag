#version 450 core
#extension GL_GOOGLE_include_directive : require
// Lays what is out of focus over the sharp picture.

#define HANDED_VIEW

#include "common/blur_layer.glsl"

layout(binding = 0) uniform sampler2D light_map;
layout(binding = 1) uniform sampler2D layer_map;

layout(location = 0) out vec4 out_light;

void main() {
    vec4 sharp = texelFetch(light_map, ivec2(gl_FragCoord.xy), 0);
    out_light = vec4(under_layer(sharp.rgb, layer_map), sharp.a);
}
