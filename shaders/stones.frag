#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/gbuffer_write.glsl"

layout(location = 0) in vec3 previous_clip;
layout(location = 1) in vec3 normal;
layout(location = 2) flat in vec4 colour_and_roughness;

layout(location = 4) out vec4 out_emissive;

void main() {
    vec4 look = colour_and_roughness;
    write_surface(Surface(look.rgb, normalize(normal), look.a, 0.0, 1.0, MATERIAL_SCENERY, 0.0),
                  previous_clip);
    out_emissive = vec4(0.0);
}
