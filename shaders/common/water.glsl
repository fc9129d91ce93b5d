// water.glsl: what the shaders of water share.
#ifndef WATER_GLSL
#define WATER_GLSL

#include "common/maths.glsl"
#include "common/view.glsl"

const float WATER_REFLECTANCE = 0.02;
const float WATER_INDEX = 1.33;

struct Sheet {
    vec3 middle;
    float follows_eye; // 1 for the sea
    vec2 to_side_m;
    vec2 to_end_m;
    vec3 colour;
    float clarity_m;
    float waves;
    float slope; // see water_slope
};

// Where a pixel's line of sight meets a level plane, at this height over the eye. A sheet's
// triangles are too large to find that by interpolation.
vec3 place_on_level(vec2 pixel, float height_m) {
    vec4 near = place_of_pixel(pixel, 1.0);
    vec3 from = near.xyz / near.w;
    vec3 sight = sight_line(from);
    return from + sight * ((height_m - from.y) / min(sight.y, -1e-5));
}

float water_fresnel(float facing) {
    return mix(WATER_REFLECTANCE, 1.0, glancing(saturate(facing)));
}

// Cox and Munk's glitter: what a light that shows as 1 on white is mirrored as, by slopes that are
// spread normally about one. The light's own size widens that spread, and at a grazing angle does
// so far more across the line of sight than along it.
float glitter(vec2 slope, float roughness, vec3 to_eye, vec3 to_light, float radius_rad) {
    vec3 sum = to_eye + to_light;
    float rise = max(sum.y, 1e-3);
    vec2 along = normalize(to_eye.xz + vec2(1e-6, 0.0));
    vec2 miss = (sum.xz / rise + slope) * mat2(along, -along.y, along.x);
    vec2 variances = square(roughness) + square(0.5 * radius_rad) * vec2(0.25, 1.0 / square(rise));
    float density = 0.5 * exp(-0.5 * dot(miss, miss / variances)) *
                    inversesqrt(variances.x * variances.y);
    return water_fresnel(0.5 * length(sum)) * density / (4.0 * (to_eye.y + roughness));
}

#endif
