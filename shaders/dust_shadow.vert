#version 450 core
#extension GL_GOOGLE_include_directive : require
// A square that faces the light, for each puff.

#include "common/billboard.glsl"
#include "common/dust_shadow.glsl"
#include "common/puff.glsl"

const int CORNERS[6] = int[](0, 1, 2, 2, 1, 3);

// The deviation of a puff's dust from its middle, in radii.
const float DEVIATION = 0.33;

layout(location = 0) out vec2 uv;
layout(location = 1) flat out vec4 sums_and_frame;

void main() {
    Puff puff = puffs[gl_VertexID / 6];
    int number = CORNERS[gl_VertexID % 6];
    uv = vec2(number & 1, number >> 1);

    vec3 centre = (dust_shadow.to_map * vec4(puff.centre - view.eye, 1.0)).xyz;
    vec3 stretch = mat3(dust_shadow.to_map) * puff.stretch_m;
    float radius = puff.radius_m / dust_shadow.reach_m;
    vec2 corner = stretched(turn_by(puff.turn_rad) * (2.0 * uv - 1.0), stretch.xy, radius);
    gl_Position = vec4(centre.xy + corner, 0.5, 1.0);

    vec3 powers = vec3(1.0, centre.z, square(centre.z) + square(DEVIATION * radius));
    sums_and_frame = vec4(powers * puff.thickness, puff.frame);
}
