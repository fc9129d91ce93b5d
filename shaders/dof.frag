#version 450 core
#extension GL_GOOGLE_include_directive : require
// Gathers the circles that fall on each texel. Taps lie on a grid and not at random, so a lamp
// makes an even disc with no noise.

#define HANDED_VIEW

#include "common/blur_layer.glsl"

// The radii, in texels, over which the blur takes the place of the sharp picture.
const vec2 FADE_TEXELS = vec2(0.4, 1.1);

// By how much less a tap's signed radius is than a texel's, if it lies in front.
const vec2 NEARER_TEXELS = vec2(0.5, 1.5);

layout(location = 0) uniform int tile_texels;
layout(location = 1) uniform float most_rings;

layout(binding = NEAREST_UNIT) uniform sampler2D light_map;
layout(binding = NEAREST_UNIT + 2) uniform sampler2D tile_map;

layout(location = 0) out vec4 out_layer;

struct Sums {
    vec4 own; // both have their weights in alpha
    vec4 cover;
};

void add_tap(inout Sums sums, float own_radius, vec2 offset, float gap) {
    vec4 tap = texel_at(light_map, gl_FragCoord.xy + offset);

    // What is behind is seen only through this texel's own circle.
    float radius = abs(min(tap.a, own_radius));
    float reaches = saturate((radius - length(offset)) / gap + 0.5);
    float area_taps = PI * square(max(radius / gap, 0.5));
    vec4 spread = vec4(tap.rgb, 1.0) * reaches / area_taps;
    float in_front = ramp(NEARER_TEXELS.x, NEARER_TEXELS.y, own_radius - tap.a);
    sums.own += spread * (1.0 - in_front);
    sums.cover += spread * in_front * ramp(FADE_TEXELS.x, FADE_TEXELS.y, radius);
}

void main() {
    vec4 own = texel_at(light_map, gl_FragCoord.xy);
    float near = texel_at(tile_map, gl_FragCoord.xy / float(tile_texels)).x;
    float reach = max(abs(own.a), near);
    float gap = max(reach / most_rings, 1.0);
    float rim = reach / gap + 0.5;

    Sums sums = Sums(vec4(0.0), vec4(0.0));
    float row = -floor(rim);
    do {
        float last = floor(sqrt(max(square(rim) - square(row), 0.0)));
        float column = -last;
        do {
            add_tap(sums, own.a, vec2(column, row) * gap, gap);
        } while (++column <= last);
    } while (++row < rim);

    float share = ramp(FADE_TEXELS.x, FADE_TEXELS.y, abs(own.a));
    out_layer = layer_texel(vec4(sums.own.rgb / sums.own.a, share), sums.cover);
}
