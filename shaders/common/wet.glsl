// wet.glsl: what rain leaves on the ground: dark pores, a film, and puddles. RIPPLES lets the wind
// stir them. See render/ground/wetness.h.
#ifndef WET_GLSL
#define WET_GLSL

#include "common/gbuffer.glsl"
#include "common/ground_noise.glsl"
#include "common/maths.glsl"
#include "common/view.glsl"
#include "common/wetness_block.glsl"

layout(binding = 10) uniform sampler2D hollows_map;

const float SOAKED_SHARE = 0.4; // of its light that a porous surface still gives back
const float SOAKED_DEEPENING = 0.3;
const vec2 PAVED_FILM_ROUGHNESS = vec2(0.36, 0.13); // where it is thinnest, and thickest
const vec2 LOOSE_FILM_ROUGHNESS = vec2(0.6, 0.26);
const float PUDDLE_ROUGHNESS = 0.02;
const vec3 CHURNED_TINT = vec3(0.6, 0.43, 0.29);

// Depths are in the units of the noise.
const float SHORE_DEPTH = 0.05;
const float RIM_DEPTH = 0.16;
const float FILM_DEPTH = 0.75;
const vec2 DRAINING_NORMAL_Y = vec2(0.9992, 0.985);

const float DEEPEST_SHELTER_M = 24.0;
const vec2 BLOWN_IN_M = vec2(1.0, 4.5); // where rain under a roof starts to give out, and ends

const float RIPPLE_TILE_M = 9.0;
const float RIPPLE_DRIFT = 0.07; // of the wind's speed
const float RIPPLE_SLOPE = 0.022;
const float HALF_RIPPLING_MPS = 4.0;

// How a spot of ground holds water.
struct Lie {
    vec2 at; // X and Z
    vec3 normal; // without its fine relief
    float depth; // under water above 0
    float paved;
    float dried; // by traffic
    float gust;
    float sheltered_m; // in from the open end of a roof
    float reached;     // by any water at all
    float churned;     // into slick mud
};

// `noise` is from -1 to 1. `height` is that of the fine relief, about a half.
Lie lie_at(vec2 at, vec3 normal, vec4 noise, float height) {
    vec3 map = textureLod(hollows_map, at * wetness.to_map.xy + wetness.to_map.zw, 0.0).xyz;
    float draining = ramp(DRAINING_NORMAL_Y.x, DRAINING_NORMAL_Y.y, normal.y);
    float depth = wetness.level + (2.0 * map.x - 1.0) + 0.8 * noise.g + 0.2 * noise.b -
                  mix(0.3, 0.12, map.y) * (height - 0.5) - 0.8 * draining;
    float sheltered_m = DEEPEST_SHELTER_M * map.z;
    float rained_on = ramp(BLOWN_IN_M.y, BLOWN_IN_M.x, sheltered_m * (1.0 + noise.b));
    return Lie(at, normal, depth - 2.0 * (1.0 - rained_on), map.y, 0.0,
               saturate(0.45 + 2.0 * noise.a), sheltered_m, rained_on, 0.0);
}

// Light that water has led into the pores bounces there longer, so less comes out, and purer.
vec3 soaked(vec3 colour, float soak) {
    vec3 deepened = colour * mix(vec3(1.0), colour / (largest(colour) + 1e-4), SOAKED_DEEPENING);
    return mix(colour, deepened * mix(vec3(SOAKED_SHARE), vec3(1.0), colour), soak);
}

vec3 puddle_normal(Lie lie) {
#ifdef RIPPLES
    vec2 at = lie.at - view.wind_mps.xz * (RIPPLE_DRIFT * view.time_s);
    vec2 waves = texture(noise_map, at / RIPPLE_TILE_M).ba * 2.0 - 1.0;
    float wind_mps = length(view.wind_mps);
    vec2 slope = mat2(0.8, 0.6, -0.4, 0.5) * waves *
                 (RIPPLE_SLOPE * lie.gust * wind_mps / (wind_mps + HALF_RIPPLING_MPS));
    return vec3(slope.x, 1.0, slope.y);
#else
    return vec3(0.0, 1.0, 0.0);
#endif
}

// The film thickens towards a puddle, and drowns more and more of the relief.
void wet_ground(inout Surface surface, Lie lie) {
    float puddle = smooth_ramp(0.0, SHORE_DEPTH, lie.depth);
    float rim = ramp(-RIM_DEPTH, 0.0, lie.depth);
    float wet = max(wetness.amount * (2.0 - wetness.amount) * (1.0 - 0.25 * lie.dried), rim);
    wet *= lie.reached;
    float film = max(ramp(-FILM_DEPTH, 0.0, lie.depth) * (1.0 - 0.7 * lie.dried), lie.churned);

    vec2 range = mix(LOOSE_FILM_ROUGHNESS, PAVED_FILM_ROUGHNESS, lie.paved);
    float filmed = min(mix(range.x, range.y, film), surface.roughness);
    surface.roughness = mix(surface.roughness, filmed, smooth_ramp(0.0, 0.6, wet));
    surface.roughness = mix(surface.roughness, PUDDLE_ROUGHNESS, puddle);
    surface.colour = soaked(surface.colour, wet) * (1.0 - 0.25 * rim * rim - 0.15 * puddle) *
                     mix(vec3(1.0), CHURNED_TINT, lie.churned);
    surface.occlusion = mix(surface.occlusion, 1.0, puddle);

    float drowned = wet * mix(0.15, 0.55, lie.paved) + 0.3 * film * rim;
    vec3 normal = mix(surface.normal, lie.normal, drowned);
    surface.normal = normalize(mix(normal, puddle_normal(lie), puddle));
}

#endif
