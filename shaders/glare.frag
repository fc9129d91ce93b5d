#version 450 core
#extension GL_GOOGLE_include_directive : require
// A lamp's hot core, in a halo that falls away as the square of the distance from it.

#include "common/maths.glsl"

const float HALO_CORES = 1.6; // where the halo has fallen by half

layout(location = 0) in vec2 offset;
layout(location = 1) flat in vec4 colour_and_core;
layout(location = 2) flat in vec2 core_and_halo_light;

layout(location = 0) out vec4 out_light;

void main() {
    float rims_squared = dot(offset, offset);
    float cores_squared = rims_squared / square(colour_and_core.w);
    float core = exp(-cores_squared);
    float halo = square(saturate(1.0 - rims_squared)) / (1.0 + cores_squared / square(HALO_CORES));
    vec3 light = colour_and_core.rgb * dot(vec2(core, halo), core_and_halo_light);

    // It does not move with what is behind it, so less history is kept there.
    out_light = vec4(light, min(core + halo, 1.0));
}
