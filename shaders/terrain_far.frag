#version 450 core
#extension GL_GOOGLE_include_directive : require
// The land beyond the border. The terrain's maps are mirrored there, so that the two match where
// they meet.

#include "common/gbuffer_write.glsl"
#include "common/ground.glsl"

const float OWN_SHAPE_FROM_M = 120.0;
const float GULLY_TILE_M = 900.0;
const float GULLY_SLOPE = 0.5;

layout(location = 0) in vec3 place;
layout(location = 1) in vec4 normal_and_beyond;

void main() {
    Land land = land_at(place);
    vec4 gullies = texture(noise_map, (place.xz + view.eye.xz) / GULLY_TILE_M) - 0.5;
    vec3 tilt = vec3(gullies.r + gullies.b, 0.0, gullies.g) * GULLY_SLOPE;
    vec3 normal = normalize(normal_and_beyond.xyz + tilt);
    float cliffs = ramp(0.93, 0.82, normal.y);
    float slopes = ramp(0.985, 0.95, normal.y);
    float patches = saturate(0.35 + gullies.a);
    vec4 by_slope = vec4(vec2(1.0 - patches, patches) * (1.0 - slopes), slopes - cliffs, cliffs);

    float own = ramp(0.0, OWN_SHAPE_FROM_M, normal_and_beyond.w);
    land.normal = normalize(mix(land.normal, normal, own));
    land.weights = mix(land.weights, by_slope, own);
    write_surface(shade_ground(land, MATERIAL_TERRAIN), place);
}
