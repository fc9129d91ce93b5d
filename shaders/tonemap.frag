#version 450 core
#extension GL_GOOGLE_include_directive : require
// From light to a picture: sharpening, motion blur, the lens, the track's grade and the film.

#define HANDED_PIXEL
#define HANDED_VIEW

#include "common/blur_layer.glsl"
#include "common/maths.glsl"
#include "common/quad.glsl"

const float SHARPENING = 0.8;
const float MOST_SHARPENING = 0.2; // of a pixel's light, which keeps haloes off hard edges

const vec2 EDGE_CONTRASTS = vec2(0.12, 0.3); // between which softening fades in

const int SHORT_STREAK_TAPS = 4;
const vec2 SHORT_STREAK_FADE_PIXELS = vec2(1.0, 2.5);
const float OPAQUE_LAYER = 0.998;

const float BLOOM_SHARE = 0.04;

const float MID_GREY = 0.18;
const float FILM_SPEED = 1.22; // sunlight looks its part a little overexposed
const float CONTRAST = 1.65;
const float TOE = 0.03; // a straight part, without which shadows would be crushed
const float OVERLAP = 0.02;

// How much of its own hue and saturation a colour keeps, if it is ordinary and if it is pure.
const float ORDINARY_HOLD = 0.16;
const float PURE_HOLD = 0.97;
const vec2 PURE_SATURATIONS = vec2(0.8, 0.97);
const float BURNING_LUMINANCE = 16.0; // where half of that is lost

const float TINT_BALANCE = 0.14; // the luminance that takes as much of one tint as of the other
const float DARKEST = 1e-6;

flat in vec3 lens_filter;
flat in vec3 shadow_tint;
flat in vec3 highlight_tint;
flat in float contrast;
flat in float saturation;
flat in float vignette;

layout(binding = 0) uniform sampler2D light_map;
layout(binding = 1) uniform sampler2D bloom_map;
layout(binding = 2) uniform sampler2D motion_blur_map;
layout(binding = NEAREST_UNIT) uniform sampler2D motion_blur_texels;
layout(binding = NEAREST_UNIT + 1) uniform sampler2D short_streak_map;
WHOLE_IMAGE(3, rgba16f) light_texels;

layout(location = 0) out vec4 out_colour;

vec3 light_at(ivec2 pixel) {
    return load_pixel(light_texels, pixel).rgb;
}

// Of the two neighbours outside this pixel's quad: that in its row, and that in its column.
mat2x3 light_outside() {
    ivec2 pixel = ivec2(this_pixel);
    ivec2 outside = clamp(pixel + ivec2(quad_outwards()), ivec2(0), ivec2(view.size) - 1);
    return mat2x3(light_at(ivec2(outside.x, pixel.y)), light_at(ivec2(pixel.x, outside.y)));
}

vec3 sharpened(vec3 light) {
    float here = luminance(light);
    float outside = luminance(light_outside() * vec2(1.0));
    float around = (from_row(here) + from_column(here) + outside) / 4.0;
    float gain = SHARPENING * (here - around) / (here + around + DARKEST);
    return light * (1.0 + clamp(gain, -MOST_SHARPENING, MOST_SHARPENING));
}

// Blurs along an edge and not across it, which rounds its steps and leaves it sharp. The bright
// count for less, as they will once the film has them.
vec3 softened(vec3 light) {
    mat2x3 outside = light_outside();
    mat2x3 row = mat2x3(max(from_row(light), 0.0), outside[0]);
    mat2x3 column = mat2x3(max(from_column(light), 0.0), outside[1]);
    float here = luminance(light);
    vec4 around = vec4(luminance(row[0]), luminance(row[1]), luminance(column[0]),
                       luminance(column[1]));
    vec4 gaps = abs(around - here);
    vec2 contrasts = gaps.xz + gaps.yw;
    bool level = contrasts.y > contrasts.x;
    float contrast = max(contrasts.x, contrasts.y) / (dot(around, vec4(0.5)) + here + DARKEST);

    float grey = MID_GREY / lens_filter.g;
    vec2 weights = ramp(EDGE_CONTRASTS.x, EDGE_CONTRASTS.y, contrast) * (grey + here) /
                   (grey + (level ? around.xy : around.zw));
    return (light + (level ? row * weights : column * weights)) *
           (1.0 / (1.0 + weights.x + weights.y));
}

// Within three steps of the true curve.
vec3 roughly_to_srgb(vec3 colour) {
    return 1.2437 * (sqrt(max(colour, 0.0) + 0.0006) - 0.0245) - 0.2136 * colour;
}

// Within a tenth of a step, up to white.
vec3 closely_to_srgb(vec3 colour) {
    vec3 root = sqrt(max(colour, 0.0));
    vec3 curve = 0.83359 * root + 0.29826 * sqrt(root) - 0.05528 * colour - 0.07694;
    return mix(12.92 * colour, curve, greaterThan(colour, vec3(0.0031308)));
}

// The loop goes round only once where no short streak would show.
vec3 streaked(vec3 light, vec2 uv) {
    vec4 layer = layer_here(motion_blur_map, motion_blur_texels);
    vec2 streak = textureLod(short_streak_map, uv_in_layer(), 0.0).xy;
    float pixels = length(streak * view.size);
    float share = ramp(SHORT_STREAK_FADE_PIXELS.x, SHORT_STREAK_FADE_PIXELS.y, pixels);
    share = layer.a < OPAQUE_LAYER ? share : 0.0;

    const float GAP = 1.0 / float(SHORT_STREAK_TAPS);
    vec3 sum = vec3(0.0);
    float along = 0.5 * GAP - 0.5;
    do {
        sum += textureLod(light_map, uv + along * streak, 0.0).rgb;
        along += GAP;
    } while (along < 0.5 && share > 0.0);
    return mix(light, sum * GAP, share) * (1.0 - layer.a) + layer.rgb;
}

vec3 graded(vec3 light) {
    light *= lens_filter;
    float level = luminance(light);
    light = mix(vec3(level), light, saturation);
    return light * mix(shadow_tint, highlight_tint, level / (level + TINT_BALANCE));
}

// To within 2%, and with no steps. A float's bits are nearly its logarithm, and a parabola makes up
// the difference.
vec3 roughly_raised(vec3 value, float power) {
    const float DOUBLING = float(1 << 23);
    const float BIAS = 127.0;
    const vec2 BULGES = vec2(0.3466, 0.3397);
    vec3 doublings = vec3(floatBitsToInt(value)) * (1.0 / DOUBLING) - BIAS;
    vec3 part = fract(doublings);
    doublings = clamp(power * (doublings + BULGES.x * part * (1.0 - part)), -0.5 * BIAS, 0.5 * BIAS);
    part = fract(doublings);
    return intBitsToFloat(ivec3((doublings - BULGES.y * part * (1.0 - part) + BIAS) * DOUBLING));
}

// An S-shaped curve on each of three layers, which pivots on mid grey. That alone washes a bright
// red out to salmon, so the purer a colour, the more it is scaled as a whole instead.
vec3 film(vec3 light) {
    float level = luminance(light);
    vec3 layers = max(mix(light, vec3(level), OVERLAP), DARKEST) * (FILM_SPEED / MID_GREY);
#ifdef PLAIN
    vec3 response = mix(roughly_raised(layers, CONTRAST * contrast), layers, TOE);
#else
    vec3 response = mix(pow(layers, vec3(CONTRAST * contrast)), layers, TOE);
#endif
    vec3 apart = response / (response + (1.0 / MID_GREY - 1.0));

    vec3 hue = max(light, DARKEST) * (1.0 / max(largest(light), DARKEST));
    float middle = max(min(hue.r, hue.g), min(max(hue.r, hue.g), hue.b));
    float purity = smooth_ramp(PURE_SATURATIONS.x, PURE_SATURATIONS.y, 1.0 - middle);
    float hold =
        mix(ORDINARY_HOLD, PURE_HOLD, purity) / (1.0 + square(level * (1.0 / BURNING_LUMINANCE)));
    return mix(apart, hue * largest(apart), hold);
}

void main() {
    vec2 uv = this_pixel * view.pixel;
    vec3 light = light_at(min(ivec2(this_pixel), ivec2(view.size) - 1));
#ifdef SHARPEN
    light = sharpened(light);
#endif
#ifdef SOFTEN
    light = softened(light);
#endif
#ifdef MOTION_BLUR
    light = streaked(light, uv);
#endif
#ifdef BLOOM
    light = mix(light, textureLod(bloom_map, uv, 0.0).rgb, BLOOM_SHARE);
#endif
    float to_corner = 2.0 * dot(uv - 0.5, uv - 0.5);
    light *= 1.0 - vignette * to_corner;
#ifdef PLAIN
    vec3 colour = roughly_to_srgb(film(graded(light)));
#else
    vec3 colour = closely_to_srgb(film(graded(light)));
#endif

    // Noise of one step hides the bands in the sky.
    colour += (dither_of(dither_phase_at(this_pixel), 0.0) - 0.5) * (1.0 / 255.0);
    out_colour = vec4(colour, luminance(colour));
}
