#version 450 core
#extension GL_GOOGLE_include_directive : require
// From light to a picture: sharpening, the lens, the track's grade and the film.

#define HANDED_VIEW

#include "common/blur_layer.glsl"
#include "common/exposure.glsl"
#include "common/maths.glsl"
#include "common/quad.glsl"

const float SHARPENING = 0.8;
const float MOST_SHARPENING = 0.2; // of a pixel's light, which keeps haloes off hard edges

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

layout(location = 0) uniform vec3 lens_filter;
layout(location = 1) uniform vec3 shadow_tint;
layout(location = 2) uniform vec3 highlight_tint;
layout(location = 3) uniform float contrast;
layout(location = 4) uniform float saturation;
layout(location = 5) uniform float vignette;

layout(binding = 0) uniform sampler2D light_map;
layout(binding = 1) uniform sampler2D bloom_map;
layout(binding = 2) uniform sampler2D motion_blur_map;

layout(location = 0) out vec4 out_colour;

vec3 light_beside(int x, int y) {
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), ivec2(view.size) - 1);
    return texelFetch(light_map, pixel, 0).rgb;
}

vec3 sharpened(vec3 light) {
    ivec2 away = ivec2(quad_outwards());
    float here = luminance(light);
    float outside = luminance(light_beside(away.x, 0) + light_beside(0, away.y));
    float around = (from_row(here) + from_column(here) + outside) / 4.0;
    float gain = SHARPENING * (here - around) / (here + around + DARKEST);
    return light * (1.0 + clamp(gain, -MOST_SHARPENING, MOST_SHARPENING));
}

vec3 graded(vec3 light) {
    light *= lens_filter;
    float level = luminance(light);
    light = mix(vec3(level), light, saturation);
    return light * mix(shadow_tint, highlight_tint, level / (level + TINT_BALANCE));
}

// An S-shaped curve on each of three layers, which pivots on mid grey. That alone washes a bright
// red out to salmon, so the purer a colour, the more it is scaled as a whole instead.
vec3 film(vec3 light) {
    float level = luminance(light);
    vec3 layers = max(mix(light, vec3(level), OVERLAP), DARKEST) * (FILM_SPEED / MID_GREY);
    vec3 response = mix(pow(layers, vec3(CONTRAST * contrast)), layers, TOE);
    vec3 apart = response / (response + 1.0 / MID_GREY - 1.0);

    vec3 hue = max(light, DARKEST) / max(largest(light), DARKEST);
    float middle = max(min(hue.r, hue.g), min(max(hue.r, hue.g), hue.b));
    float purity = smoothstep(PURE_SATURATIONS.x, PURE_SATURATIONS.y, 1.0 - middle);
    float hold = mix(ORDINARY_HOLD, PURE_HOLD, purity) / (1.0 + square(level / BURNING_LUMINANCE));
    return mix(apart, hue * largest(apart), hold);
}

void main() {
    vec2 uv = gl_FragCoord.xy * view.pixel;
    vec3 light = light_beside(0, 0);
#ifdef SHARPEN
    light = sharpened(light);
#endif
#ifdef MOTION_BLUR
    light = under_layer(light, motion_blur_map);
#endif
#ifdef BLOOM
    light = mix(light, textureLod(bloom_map, uv, 0.0).rgb, BLOOM_SHARE);
#endif
    float to_corner = 2.0 * dot(uv - 0.5, uv - 0.5);
    light *= adapted_exposure() * (1.0 - vignette * to_corner);
    vec3 colour = linear_to_srgb(film(graded(light)));

    // Noise of one step hides the bands in the sky.
    colour += (random_of(ivec3(gl_FragCoord.xy, 0)) - 0.5) / 255.0;
    out_colour = vec4(colour, luminance(colour));
}
