#version 450 core
#extension GL_GOOGLE_include_directive : require
// Shrinks a view of any size to the bloom's first level, through a tent filter so that a moving
// lamp's glow does not step from texel to texel.

#define HANDED_VIEW

#include "common/maths.glsl"
#include "common/view.glsl"

// As exposed. A glint one pixel wide can be thousands of times white, and would flash as a ball.
const float BRIGHTEST = 48.0;

// Each tap averages four pixels.
const float TAP_GAP_PIXELS = 2.0;
const float TENT_RADIUS_TEXELS = 1.0;

layout(location = 0) uniform vec2 texel;

layout(binding = 0) uniform sampler2D light_map;

layout(location = 0) out vec4 out_light;

vec3 tamed(vec3 light) {
    light = finite(light);
    return light / max(largest(light) * view.exposure / BRIGHTEST, 1.0);
}

void main() {
    vec2 radius = TENT_RADIUS_TEXELS * texel;
    vec2 gap = 2.0 / max(ceil(2.0 * radius * view.size / TAP_GAP_PIXELS), 2.0);
    vec4 sum = vec4(0.0);
    vec2 offset = 0.5 * gap - 1.0;
    do {
        offset.x = 0.5 * gap.x - 1.0;
        do {
            vec3 light = textureLod(light_map, gl_FragCoord.xy * texel + offset * radius, 0.0).rgb;
            sum += vec4(tamed(light), 1.0) * (1.0 - abs(offset.x)) * (1.0 - abs(offset.y));
        } while ((offset.x += gap.x) < 1.0);
    } while ((offset.y += gap.y) < 1.0);
    out_light = sum / sum.a;
}
