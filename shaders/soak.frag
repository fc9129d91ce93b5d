#version 450 core
#extension GL_GOOGLE_include_directive : require
// Wets what stands in the G-buffer, in place: a film and small pools on what faces up, runs down
// the sides, and nothing underneath.

#define HANDED_VIEW

#include "common/texel.glsl"
#include "common/wet.glsl"

const vec2 RUNS_TILE_M = vec2(7.0, 110.0); // across, and down
const float POOLS_TILE_M = 23.0;
const float TOP_ROUGHNESS = 0.2;
const float RUN_ROUGHNESS = 0.24;
const float TYRE_WETNESS = 0.9;
const float CAR_FILM = 0.8; // water is a clear coat, over rubber and dirt too
const vec2 COCKPIT_M = vec2(0.85, 1.05); // as much of a car as is this near the eye is under its roof

layout(binding = 0) uniform sampler2D gbuffer_colour;
layout(binding = 1) uniform sampler2D gbuffer_normal;
layout(binding = 2) uniform sampler2D gbuffer_finish;
layout(binding = 5) uniform sampler2D gbuffer_depth;

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec2 out_normal;
layout(location = 2) out vec4 out_finish;

// The level is chosen from the distance, as derivatives would jump at every edge.
vec4 noise_on(vec3 place, vec3 normal) {
    vec3 point = place + view.eye;
    vec2 side = vec2(abs(normal.x) > abs(normal.z) ? point.z : point.x, point.y) / RUNS_TILE_M;
    bool is_top = normal.y > 0.8;
    float pixel_m =
        view.pixel.y * (view.ortho_height_m > 0.0 ? view.ortho_height_m : length(place));
    float texels = pixel_m * float(textureSize(noise_map, 0).x) / RUNS_TILE_M.x;
    float level = max(round(log2(texels)), 0.0);
    return textureLod(noise_map, is_top ? point.xz / POOLS_TILE_M : side, level) * 2.0 - 1.0;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    vec4 colour = pixel_at(gbuffer_colour, pixel);
    vec3 normal = unpack_normal(pixel_at(gbuffer_normal, pixel).xy);
    vec4 finish = pixel_at(gbuffer_finish, pixel);
    vec4 place = place_of_pixel(pixel, pixel_at(gbuffer_depth, pixel).r);
    vec4 noise = noise_on(place.xyz / place.w, normal);

    // A pattern that is fixed to the world would slide over a car.
    int material = int(finish.b * 255.0 + 0.5);
    bool is_car = material == MATERIAL_BODY || material == MATERIAL_WHEEL;
    float top = ramp(0.3, 0.8, normal.y);
    float runs = ramp(-0.25, 0.3, noise.b + noise.g) * ramp(-0.6, -0.1, normal.y);
    float rained_on = ramp(COCKPIT_M.x, COCKPIT_M.y, length(place.xyz / place.w));
    float wet = wetness.amount *
                (is_car ? TYRE_WETNESS * rained_on : mix(0.25 + 0.7 * runs, 1.0, top));
    float pool = is_car || material == MATERIAL_FOLIAGE
                     ? 0.0
                     : ramp(0.985, 0.997, normal.y) *
                           ramp(0.0, SHORE_DEPTH, wetness.level + noise.g + 0.3 * noise.b);

    float porous = ramp(0.3, 0.8, finish.r) * (1.0 - finish.g);
    float film = mix(RUN_ROUGHNESS, TOP_ROUGHNESS, top) + 0.12 * porous;
    float roughness = mix(finish.r, min(finish.r, film), wet);
    vec3 darkened = soaked(colour.rgb * colour.rgb, wet * mix(0.25, 1.0, porous));
    float coat = max(finish.a, is_car ? CAR_FILM * wetness.amount * rained_on : 0.0);
    out_colour = vec4(sqrt(darkened), colour.a);
    out_normal = pack_normal(mix(normal, vec3(0.0, 1.0, 0.0), pool));
    out_finish = vec4(mix(roughness, PUDDLE_ROUGHNESS, pool), finish.gb, coat);
}
