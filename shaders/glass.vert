#version 450 core
#extension GL_GOOGLE_include_directive : require

#define DENTED

#include "common/bones.glsl"
#include "common/coats.glsl"
#include "common/dents.glsl"
#include "common/normals.glsl"
#include "common/view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in mat3x4 rows;
layout(location = 4) in vec3 bone_coat_and_dents;
layout(location = 7) in vec3 normal;
layout(location = 8) in vec4 uv_and_finish;
layout(location = 9) in vec3 colour;
layout(location = 10) in vec4 emissive_and_part;
layout(location = 11) in float opacity;

layout(location = 0) out vec4 place_and_roughness;
layout(location = 1) out vec3 out_normal;
layout(location = 2) out vec4 tint_and_opacity;
layout(location = 3) flat out vec3 emissive;

void main() {
    vec4 point = vec4(position, 1.0);
    Dented dented = dented_vertex(bone_coat_and_dents.z);
    vec3 facing = normal + dented.turn;
    if (weights.x > 0.0) {
        mat3x4 bone = blend_bones(bone_coat_and_dents.x, BONE_NOW);
        point.xyz = point * bone;
        facing = facing * cofactors(mat3(bone));
    }
    point.xyz += dented.shift_m;
    vec3 place = point * rows - view.eye;
    place_and_roughness = vec4(place, uv_and_finish.z);
    out_normal = unit_or_zero(facing * cofactors(mat3(rows)));
    tint_and_opacity = vec4(colour, opacity);
    emissive = (1.0 - dented.dark) * emissive_and_part.rgb *
               lamp_gain(int(bone_coat_and_dents.y), floor(emissive_and_part.w));
    gl_Position = view.to_clip * vec4(place, 1.0);
}
