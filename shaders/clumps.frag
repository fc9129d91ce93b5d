#version 450 core
#extension GL_GOOGLE_include_directive : require
// Earth is where a noise stands above a level, which rises as the clump empties: a sheet tears into
// ropes, and those into gobs. Dry earth has no edge, only fewer and fewer streaks.

#define HANDED_EYE

#include "common/finest_noise.glsl"
#include "common/gbuffer_write.glsl"
#include "common/maths.glsl"
#include "common/texel.glsl"

const vec2 DRY_TILES = vec2(0.16, 0.04); // of the noise, across half the card and along it
const vec2 WET_TILES = vec2(0.36, 0.24);
const float ROPES = 1.3; // how much the broad noise counts, next to the fine
const float TEARING = 3.0;
const float LANES = 56.0;   // across half the card
const float STREAKS = 10.0; // along half of it
const float LEAST_DRY = 0.3; // any thinner, and lone streaks would look like straw
const float GRAINS_SPREAD = 0.75;
const float GRAIN_CONTRAST = 0.2;
const float LUMP_CONTRAST = 2.2;
const float BULGING = 5.0;
const vec2 ROUGHNESS = vec2(0.95, 0.42); // dry and wet
const float THICK_SHADE = 0.72;

layout(location = 0) in vec3 previous_clip;
layout(location = 1) in vec2 on_card;
layout(location = 2) flat in vec4 colour_and_wetness;
layout(location = 3) flat in vec4 across_and_fullness;
layout(location = 4) flat in vec4 lean_and_pattern;

layout(location = 4) out vec4 out_emissive;

#if defined(PLAIN) && defined(SOFTWARE)
layout(binding = NEAREST_UNIT) uniform sampler2D noise_texels;

// A texel is seldom larger than a pixel, so it needs no filter.
vec4 noise_at(vec2 uv) {
    return textureLod(noise_texels, fract(uv), 0.0);
}
#else
#define noise_at finest_noise_at
#endif

void main() {
    float wet = colour_and_wetness.w;
    float pattern = lean_and_pattern.w;

    // Its mips would average the gobs away, and leave a distant clump as one smooth blot.
    vec2 uv = on_card * mix(DRY_TILES, WET_TILES, wet) + pattern * vec2(37.0, 11.0);
    vec4 noise = noise_at(uv) - 0.5;

    // A grain is seen as the streak that it draws along its flight.
    float lane = floor(on_card.x * LANES);
    float streak = floor(on_card.y * STREAKS + 0.618 * lane);
    float grain = random_of(ivec3(lane, streak, pattern * 4096.0));
    float inside = max(1.0 - square(abs(on_card.x) + abs(on_card.y)), 0.0);
    float thickness = inside * across_and_fullness.w;
    thickness += TEARING * (noise.b + ROPES * noise.r) * mix(thickness, sqrt(thickness), wet);
    if (thickness < mix(LEAST_DRY + GRAINS_SPREAD * grain, 0.6, wet)) {
        discard;
    }

    vec3 bulge = across_and_fullness.xyz * (0.5 * on_card.x + BULGING * wet * (noise.g + noise.b));
    float shade = mix(1.0, THICK_SHADE, ramp(0.5, 1.4, thickness)) *
                  (1.0 + GRAIN_CONTRAST * (fract(61.0 * grain) - 0.5) * (1.0 - wet) +
                   LUMP_CONTRAST * wet * (noise.g - noise.b));
    Surface surface =
        Surface(colour_and_wetness.rgb * sqrt(max(shade, 0.0)), lean_and_pattern.xyz + bulge,
                mix(ROUGHNESS.x, ROUGHNESS.y, wet), 0.0, 1.0,
                wet > 0.5 ? MATERIAL_SCENERY : MATERIAL_FOLIAGE, 0.0);
    write_root_surface(surface, previous_clip);
    out_emissive = vec4(0.0);
}
