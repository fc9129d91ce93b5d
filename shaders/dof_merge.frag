#version 450 core
#extension GL_GOOGLE_include_directive : require
// Lays what is out of focus over the sharp picture.

#define HANDED_VIEW

#include "common/blur_layer.glsl"

layout(binding = 1) uniform sampler2D layer_map;
layout(binding = NEAREST_UNIT) uniform sampler2D light_map;
layout(binding = NEAREST_UNIT + 1) uniform sampler2D layer_texels;

layout(location = 0) out vec4 out_light;

void main() {
    vec4 sharp = pixel_at(light_map, gl_FragCoord.xy);
    vec4 layer = layer_here(layer_map, layer_texels);
    out_light = vec4(sharp.rgb * (1.0 - layer.a) + layer.rgb, sharp.a);
}
