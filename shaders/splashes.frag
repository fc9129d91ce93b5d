#version 450 core
#extension GL_GOOGLE_include_directive : require
// A clear film with bright, ragged edges. Holes open in it until only strings are left, and drops.

#include "common/maths.glsl"

const vec2 FILM_TILES = vec2(0.085, 0.035); // of the noise, across the card and along it
const float FILM_COVER = 0.07;
const float RIM_COVER = 0.36;
const float RIM_WIDTH = 0.06;

const vec2 DROP_CELLS = vec2(6.0, 4.5); // from the middle of the card to its edge
const vec2 DROP_RADII_M = vec2(0.002, 0.009);
const float MOST_DROP_CELLS = 0.3;

layout(binding = 6) uniform sampler2D noise_map;

layout(location = 0) in vec2 corner;
layout(location = 1) in vec3 light;
layout(location = 2) flat in vec4 torn_cover_pattern_radius;

layout(location = 0) out vec4 out_light;

float film_cover(float inside, float torn, float pattern) {
    vec2 uv = corner * FILM_TILES + pattern * vec2(37.0, 11.0);
    vec4 noise = texture(noise_map, uv);
    float left = 0.75 * noise.b + 0.25 * noise.r - mix(0.76, mix(0.44, 0.84, torn), inside);
    return ramp(0.0, 0.015, left) * mix(RIM_COVER, FILM_COVER, ramp(0.0, RIM_WIDTH, left));
}

// One to each cell. A drop under a pixel wide is spread over one, and thinned to match.
float drop_cover(float inside, float pattern, float card_m) {
    vec2 at = corner * DROP_CELLS;
    float pixel = length(vec2(dFdx(at.x), dFdy(at.x)));
    vec3 chance = fract(random_of(ivec3(floor(at), pattern * 4096.0)) * vec3(1.0, 61.0, 3721.0));
    float radius_m = mix(DROP_RADII_M.x, DROP_RADII_M.y, square(chance.z));
    float radius = min(radius_m * DROP_CELLS.x / card_m, MOST_DROP_CELLS);
    float drawn = max(radius, 0.7 * pixel);
    float away = distance(fract(at), MOST_DROP_CELLS + (1.0 - 2.0 * MOST_DROP_CELLS) * chance.xy);
    float there = step(fract(7.0 * chance.x), 1.6 * inside);
    return there * saturate((drawn - away) / pixel + 0.5) * square(radius / drawn);
}

void main() {
    vec4 splash = torn_cover_pattern_radius;
    float inside = saturate(1.0 - dot(corner, corner));
    float cover =
        max(film_cover(inside, splash.x, splash.z), drop_cover(inside, splash.z, splash.w));
    out_light = vec4(light, 1.0) * (cover * splash.y);
}
