#version 450 core
#extension GL_GOOGLE_include_directive : require
// Blurs each texel along its own streak, and lays over that the streaks of nearer things, which it
// looks for along the longest in the tiles round it (after McGuire and others, 2012).

#define HANDED_VIEW

#include "common/blur_layer.glsl"

// The lengths of streak, in texels, over which the layer takes the place of the sharp picture. Half
// size would make a short streak a smudge, so away from edges the tonemap draws those at full size.
const vec2 FADE_TEXELS = vec2(1.0, 3.5);
const vec2 OPEN_FADE_TEXELS = vec2(4.0, 7.0);
const vec2 OPEN_SHARES = vec2(0.8, 0.97); // of the taps that count

// A tap is of another thing if its streak differs by this share of the longer one.
const vec2 PARTING_SHARES = vec2(0.3, 0.5);

layout(location = 0) uniform int tile_texels;
layout(location = 1) uniform float most_taps;

layout(binding = NEAREST_UNIT) uniform sampler2D light_map;
layout(binding = NEAREST_UNIT + 1) uniform sampler2D streak_map;
layout(binding = NEAREST_UNIT + 2) uniform sampler2D tile_map;

layout(location = 0) out vec4 out_layer;
layout(location = 1) out vec2 out_short_streak; // in shares of the view

vec2 uv_beside(vec2 offset) {
    return (gl_FragCoord.xy + offset) * (1.0 / ceil(0.5 * view.size));
}

float parting(vec2 streak, vec2 other) {
    vec2 gap = streak - other;
    float longer = max(max(dot(streak, streak), dot(other, other)), 1e-6);
    return ramp(square(PARTING_SHARES.x), square(PARTING_SHARES.y), dot(gap, gap) / longer);
}

// From 0 to 1: whether a tap is of another thing that is in front.
float hides(vec4 tap, vec4 own) {
    return tap.z < own.z ? parting(tap.xy, own.xy) : 0.0;
}

// What lies behind a moving thing was never drawn, so what lies beside it stands in.
vec4 own_blur(vec4 own, float dither, out float open) {
    float length_texels = length(own.xy);
    float gap = 1.0 / clamp(ceil(length_texels), 1.0, most_taps);
    vec4 sum = 1e-3 * textureLod(light_map, uv_beside(vec2(0.0)), 0.0);
    float along = dither * gap - 0.5;
    do {
        vec2 uv = uv_beside(along * own.xy);
        vec4 tap = textureLod(streak_map, uv, 0.0);
        sum += textureLod(light_map, uv, 0.0) * tap.w * (1.0 - hides(tap, own));
        along += gap;
    } while (along < 0.5);
    open = ramp(OPEN_SHARES.x, OPEN_SHARES.y, sum.a * gap);
    vec2 fade_texels = mix(FADE_TEXELS, OPEN_FADE_TEXELS, open);
    return vec4(sum.rgb / sum.a, ramp(fade_texels.x, fade_texels.y, length_texels));
}

// Each tap covers this texel for the share of the shutter time that it takes to pass.
vec4 cover_of(vec4 own, vec2 longest, float dither) {
    float length_texels = max(length(longest), 1e-3);
    vec2 way = longest / length_texels;
    float gap = length_texels / clamp(ceil(length_texels), 1.0, most_taps);
    bool wanted = own.w > 0.0 && length_texels > FADE_TEXELS.x && parting(own.xy, longest) > 0.0;
    float end = wanted ? 0.5 * length_texels : -length_texels;
    float along = dither * gap - 0.5 * length_texels;
    vec4 sum = vec4(0.0);
    do {
        vec2 uv = uv_beside(along * way);
        vec4 tap = textureLod(streak_map, uv, 0.0);
        float span = abs(dot(tap.xy, way));
        float reaches = step(abs(along), 0.5 * span);
        float passing = gap / max(span, gap) * ramp(FADE_TEXELS.x, FADE_TEXELS.y, span);
        sum += textureLod(light_map, uv, 0.0) * hides(tap, own) * reaches * passing;
        along += gap;
    } while (along < end);
    return wanted ? sum : vec4(0.0);
}

void main() {
    vec4 own = textureLod(streak_map, uv_beside(vec2(0.0)), 0.0);
    vec2 longest = texel_at(tile_map, gl_FragCoord.xy / float(tile_texels)).xy;

    // Nothing averages this pass over frames, so its dither stands still.
    float dither = fract(dither_at(gl_FragCoord.xy) - view.dither_shift);
    float open;
    out_layer = layer_texel(own_blur(own, dither, open), cover_of(own, longest, dither));
    out_short_streak = own.xy * 2.0 * view.pixel * open;
}
