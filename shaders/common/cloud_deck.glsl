// cloud_deck.glsl: a layer of low cloud at night, lit from below by a city.
#ifndef CLOUD_DECK_GLSL
#define CLOUD_DECK_GLSL

#include "common/daylight.glsl"

const float DECK_ALTITUDE_M = 700.0;
const float DECK_TILE_M = 11000.0;
const float DECK_CURVE = 0.1;     // bends the layer down to the horizon
const float DECK_GAP_GLOW = 0.3;  // what is left of the glow where only haze catches it
const float DECK_SKY_SHARE = 0.6; // of the moonlit sky, which thick cloud lets through
const float DECK_STAR_SHARE = 0.45; // of the stars' light, which is not lost in the glow

// The part of clear_sky_map that is the city's: see render/sky/glow.h.
layout(binding = 20) uniform sampler2D glow_map;

float deck_depth(vec4 broad, vec4 fine) {
    return 0.5 * broad.r + 0.32 * broad.a + 0.18 * fine.g;
}

// `beyond` is the light of moon and stars.
vec3 under_cloud_deck(sampler2D noise_map, vec3 direction, vec3 beyond) {
    vec2 at = direction.xz / (max(direction.y, 0.0) + DECK_CURVE) * (DECK_ALTITUDE_M / DECK_TILE_M);
    vec2 drift = view.wind_mps.xz * (CLOUD_WIND_GAIN * view.time_s / DECK_TILE_M);
    vec4 fine = texture(noise_map, (at - drift) * 3.0);
    vec2 uv = at - drift + 0.012 * (fine.ra - 0.5);
    float depth = deck_depth(texture(noise_map, uv), fine);

    // The light comes from low and far off, so it catches the lumps that hang below what is behind.
    float behind = deck_depth(texture(noise_map, uv + 0.045 * at), fine);
    float relief = smooth_ramp(-0.11, 0.11, depth - behind);

    float edge = 0.66 - 0.33 * daylight.cloud_cover;
    float cover = smooth_ramp(edge - 0.05, edge + 0.1, depth);
    float lit = mix(0.55, 1.7, relief) * mix(0.75, 1.3, ramp(edge, edge + 0.3, depth));

    // Haze evens it out at the horizon, where it must match the haze over the land.
    float clear = smooth_ramp(0.0, 0.11, direction.y) * daylight.night;
    vec3 glow = textureLod(glow_map, sky_map_uv(direction), 0.0).rgb;
    vec3 moonlit = max(clear_sky(direction) - glow, 0.0);
    float hidden = mix(daylight.night, cover, clear);
    return glow * mix(1.0, mix(DECK_GAP_GLOW, lit, cover), clear) +
           moonlit * mix(1.0, DECK_SKY_SHARE, cover * clear) +
           beyond * (square(1.0 - hidden) * mix(1.0, DECK_STAR_SHARE, daylight.night));
}

#endif
