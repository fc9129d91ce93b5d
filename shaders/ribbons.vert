#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/view.glsl"

// It clears a bridge's planks, and what the road rises by between two points.
const float LIFT_M = 0.05;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 pattern;
layout(location = 2) in vec4 colour;

layout(location = 0) uniform vec2 jitter_pixels;

layout(location = 0) out vec3 place;
layout(location = 1) out vec3 out_pattern;
layout(location = 2) out vec4 out_colour;

void main() {
    place = position + vec3(0.0, LIFT_M, 0.0) - view.eye;
    out_pattern = pattern;
    out_colour = colour;
    gl_Position = view.to_clip * vec4(place, 1.0);
    gl_Position.xy -= 2.0 * jitter_pixels * view.pixel * gl_Position.w;
}
