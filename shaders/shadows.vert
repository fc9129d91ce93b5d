#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/bones.glsl"
#include "common/dents.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in mat3x4 rows;
layout(location = 4) in vec4 material_bone_coat_and_dents;

#ifdef HOLED
layout(location = 12) in vec2 uv;
layout(location = 15) in float alpha_cutoff;

layout(location = 0) out vec3 uv_and_cutoff;
#endif

layout(location = 0) uniform mat4 to_clip;
layout(location = 1) uniform vec3 eye;

void main() {
    vec4 point = vec4(position, 1.0);
#ifdef HOLED
    uv_and_cutoff = vec3(uv, alpha_cutoff);
    if (weights.x > 0.0) {
        point.xyz = point * blend_bones(material_bone_coat_and_dents.y, BONE_NOW);
    }
#elif defined(BONED)
    point.xyz = point * blend_bones(material_bone_coat_and_dents.y, BONE_NOW);
#endif
#ifdef DENTED
    point.xyz += dented_vertex(material_bone_coat_and_dents.w).shift_m;
#endif
    gl_Position = to_clip * vec4(point * rows - eye, 1.0);
}
