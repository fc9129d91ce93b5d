#version 450 core
#extension GL_GOOGLE_include_directive : require
// A fan of water: a ribbed sheet, which tears into strands that run the way that it flies.
// PLAIN has the sheet alone.

#include "common/maths.glsl"

const vec2 SHEET_TILES = vec2(0.1, 0.03); // of the noise, across the fan and along it
const vec2 SHEET_COVER = vec2(0.34, 0.1);   // whole, and torn to mist
const vec2 RIBS = vec2(0.44, 0.68);          // the noise, where the sheet is open and thickest

const float STRANDS = 17.0; // from the middle of the fan to its edge
const float STRAND_HALF_LENGTH = 0.14;
const float STRAND_COVER = 1.5;

const float ROOT_FADE = 0.12; // these two are shares of the length
const float TIP_FADE = 0.55;

layout(binding = 6) uniform sampler2D noise_map;

layout(location = 0) in vec3 across_width_and_along; // the last from 0 at the root to 1
layout(location = 1) in vec3 light;
layout(location = 2) flat in vec3 torn_cover_pattern;

layout(location = 0) out vec4 out_light;

float sheet_cover(vec2 at, float torn, float pattern) {
    float noise = texture(noise_map, at * SHEET_TILES + pattern * vec2(37.0, 11.0)).b;
    return ramp(RIBS.x, RIBS.y, noise) * mix(SHEET_COVER.x, SHEET_COVER.y, torn);
}

// One to each lane, and most of them faint. Lanes narrower than a pixel give way to the sheet.
float strand_cover(vec2 at, float pattern) {
    float lane = at.x * STRANDS;
    float lanes_per_pixel = fwidth(lane);
    vec2 chance = fract(random_of(ivec3(floor(lane), 0, pattern * 4096.0)) * vec2(1.0, 61.0));
    float across = saturate(1.0 - abs(fract(lane) - 0.5) / clamp(1.3 * lanes_per_pixel, 0.2, 0.5));
    float along = saturate(1.0 - abs(at.y - chance.x) / STRAND_HALF_LENGTH);
    float resolved = ramp(1.5, 0.6, lanes_per_pixel);
    return STRAND_COVER * square(square(chance.y)) * across * along * resolved;
}

void main() {
    vec2 at = vec2(across_width_and_along.x / across_width_and_along.y, across_width_and_along.z);
    vec3 splash = torn_cover_pattern;
    float inside = saturate(1.0 - square(at.x)) * ramp(0.0, ROOT_FADE, at.y);
    float tip = ramp(0.0, TIP_FADE, 1.0 - at.y);
    float cover = sheet_cover(at, splash.x, splash.z) * square(inside * tip);
#ifndef PLAIN
    cover += strand_cover(at, splash.z) * inside * sqrt(tip);
#endif
    out_light = vec4(light, 1.0) * saturate(cover * splash.y);
}
