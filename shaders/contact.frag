#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/contact.glsl"
#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

const float STRENGTH = 0.75;

layout(location = 0) flat in mat3 to_sphere;
layout(location = 3) flat in vec3 centre;

layout(location = 0) out vec4 out_factor;

void main() {
    if (read_material() > MATERIAL_ROAD) {
        discard;
    }
    float radii = length(to_sphere * (read_place() - centre));
    float hidden = smooth_ramp(REACH, 0.85, radii) * ramp(FAR_M, FAR_M / 2.0, length(centre));
    out_factor = vec4(1.0, 1.0, 1.0, 1.0 - STRENGTH * hidden);
}
