#version 450 core
#extension GL_GOOGLE_include_directive : require
// The light at half size, and the circle into which the lens spreads each texel.

#define HANDED_VIEW

#include "common/blur_layer.glsl"
#include "common/gbuffer_read.glsl"

// A circle's radius is linear in reversed depth: these are its value at the sky, and its slope.
layout(location = 0) uniform vec2 radius_line;
layout(location = 1) uniform float largest_texels;

layout(binding = 6) uniform sampler2D light_map;

layout(location = 0) out vec4 out_light;  // with the radius in alpha, below 0 before the focus
layout(location = 1) out float out_reach; // the radius, if it is before the focus

void main() {
    // A texel on the edge of a sharp thing counts as sharp, or it would spread as a halo.
    vec4 depths = textureGather(gbuffer_depth, layer_uv());
    float radius = radius_line.x + radius_line.y * max(largest(depths.xyz), depths.w);
    radius = clamp(radius, -largest_texels, largest_texels);
    out_light = vec4(layer_light(light_map), radius);
    out_reach = max(-radius, 0.0);
}
