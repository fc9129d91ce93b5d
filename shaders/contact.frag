#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/contact.glsl"
#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

const float STRENGTH = 0.75;

layout(location = 0) flat in mat4 to_sphere;
layout(location = 4) flat in float nearness;

layout(location = 0) out vec4 out_factor;

void main() {
    if (read_material() > MATERIAL_ROAD) {
        discard;
    }
    vec4 in_sphere = to_sphere * vec4(gl_FragCoord.xy, read_depth(), 1.0);
    float radii = length(in_sphere.xyz / in_sphere.w);
    float hidden = smooth_ramp(REACH, 0.85, radii) * nearness;
    out_factor = vec4(1.0, 1.0, 1.0, 1.0 - STRENGTH * hidden);
}
