// water.glsl: what the shaders of water share.
#ifndef WATER_GLSL
#define WATER_GLSL

#include "common/maths.glsl"
#include "common/view.glsl"

const float WATER_REFLECTANCE = 0.02;
const float WATER_INDEX = 1.33;

// The standard deviation of the surface's slope along the wind.
const float CALM_SLOPE = 0.004;
const float CHOPPY_SLOPE = 0.14;

struct Sheet {
    vec3 middle;
    float follows_eye; // 1 for the sea
    vec2 to_side_m;
    vec2 to_end_m;
    vec3 colour;
    float clarity_m;
    float waves;
};

float slope_of_waves(float waves) {
    return mix(CALM_SLOPE, CHOPPY_SLOPE, waves);
}

// Where a pixel's line of sight meets a level plane, at this height over the eye. A sheet's
// triangles are too large to find that by interpolation.
vec3 place_on_level(vec2 pixel, float height_m) {
    vec4 near = place_of_pixel(pixel, 1.0);
    vec3 from = near.xyz / near.w;
    vec3 sight = sight_line(from);
    return from + sight * ((height_m - from.y) / min(sight.y, -1e-5));
}

float water_fresnel(float facing) {
    float away = 1.0 - saturate(facing);
    return mix(WATER_REFLECTANCE, 1.0, square(square(away)) * away);
}

#endif
