#version 450 core
#extension GL_GOOGLE_include_directive : require
// Spreads what was traced over an ellipse. It runs twice: the second, smaller blur fills the gaps
// between the first one's taps.

#define HANDED_VIEW

#include "common/maths.glsl"
#include "common/texel.glsl"

#ifndef TAPS
#define TAPS 8
#endif

const float GOLDEN_SHARE = 0.618034;
const float SIZE_OVERLAP = 1.6;

layout(location = 0) uniform float scale;

layout(binding = NEAREST_UNIT + 1) uniform sampler2D traced_map;
layout(binding = NEAREST_UNIT + 2) uniform sampler2D spread_map;

layout(location = 0) out vec4 out_traced;

void main() {
    vec4 own = texel_at(traced_map, gl_FragCoord.xy);
    vec4 axes = texel_at(spread_map, gl_FragCoord.xy) * (scale * abs(own.a));
    float dither = dither_at(gl_FragCoord.xy + 17.0 * scale);
    float per_share = SIZE_OVERLAP / own.a;

    vec4 sum = own / float(TAPS);
    float weights = 1.0 / float(TAPS);
    for (int i = 0; i < TAPS; i++) {
        // Taps crowd to the middle, which gives the blur a peak and long tails.
        float even = 2.0 * (float(i) + dither) / float(TAPS) - 1.0;
        float along = even * (0.35 + 0.65 * even * even);
        float across = 2.0 * fract(GOLDEN_SHARE * float(i) + 5.0 * dither) - 1.0;
        across *= 0.3 + 0.4 * abs(across);
        vec2 at = gl_FragCoord.xy + axes.xy * along + axes.zw * across;
        vec4 tap = texel_at(traced_map, at);

        // A tap counts if it is of the same side, and its own blur would reach this far.
        float weight = saturate(8.0 * (tap.a * per_share - abs(along) * scale));
        sum += tap * weight;
        weights += weight;
    }
    out_traced = sum / weights;
}
