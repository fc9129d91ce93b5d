#version 450 core
#extension GL_GOOGLE_include_directive : require
// The land beyond the border. The terrain's maps are mirrored there, and lend it their detail.

#include "common/gbuffer_write.glsl"
#include "common/ground.glsl"

const float OWN_SHAPE_FROM_M = 120.0;
const float BORROWED_DETAIL = 0.35;

layout(location = 0) in vec3 place;
layout(location = 1) in vec4 normal_and_beyond;

void main() {
    Land land = land_at(place);
    vec3 normal = normalize(normal_and_beyond.xyz + land.normal * vec3(1, 0, 1) * BORROWED_DETAIL);
    float cliffs = ramp(0.93, 0.82, normal.y);
    float slopes = ramp(0.985, 0.95, normal.y);
    vec4 by_slope = mix(mix(vec4(0.65, 0.35, 0, 0), vec4(0, 0, 1, 0), slopes), vec4(0, 0, 0, 1), cliffs);

    float own = ramp(0.0, OWN_SHAPE_FROM_M, normal_and_beyond.w);
    land.normal = normalize(mix(land.normal, normal, own));
    land.weights = mix(land.weights, by_slope, own);
    write_surface(shade_ground(land, MATERIAL_TERRAIN), place);
}
