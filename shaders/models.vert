#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/bones.glsl"
#include "common/coats.glsl"
#include "common/normals.glsl"
#include "common/view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in mat3x4 rows;
layout(location = 4) in vec3 material_bone_and_coat;
layout(location = 7) in mat3x4 previous_rows;
layout(location = 10) in vec3 normal;
layout(location = 11) in vec4 tangent;
layout(location = 12) in vec4 uv_and_finish;
layout(location = 13) in vec3 colour;
layout(location = 14) in vec4 emissive_and_part; // plus half of the clear coat

// Packed four to a vector, as a software renderer pays for each at every triangle.
layout(location = 0) out vec4 previous_clip_and_roughness;
layout(location = 1) out vec4 normal_and_metalness;
layout(location = 2) out vec4 colour_and_u;
layout(location = 3) flat out vec4 emissive_and_material;
#if defined(TEXTURED) || defined(COATED)
layout(location = 4) out vec4 rest_place_and_v;
#endif
#if defined(TEXTURED) && !defined(PLAIN)
layout(location = 5) out vec4 out_tangent;
#endif
#ifdef COATED
layout(location = 6) out vec4 rest_normal_and_plate;
layout(location = 7) flat out uvec4 coat_bytes;
#endif

void main() {
    vec4 point = vec4(position, 1.0);
    vec4 previous_point = point;
    vec3 facing = normal;
    vec3 along = tangent.xyz;
#ifdef BONED
    mat3x4 bone = blend_bones(material_bone_and_coat.y, BONE_NOW);
    point.xyz = point * bone;
#ifdef PLAIN
    previous_point = point; // the bones' own motion is left out of the velocity
#else
    previous_point.xyz = previous_point * blend_bones(material_bone_and_coat.y, BONE_PREVIOUS);
#endif
    facing = unit_or_zero(facing * cofactors(mat3(bone)));
    along = along * mat3(bone);
#endif

    vec3 previous_place = previous_point * previous_rows - view.eye;
    previous_clip_and_roughness = vec4(previous_clip_of(previous_place), uv_and_finish.z);
    normal_and_metalness = vec4(facing * cofactors(mat3(rows)), uv_and_finish.w);
    colour_and_u = vec4(colour, uv_and_finish.x);
    emissive_and_material =
        vec4(emissive_and_part.rgb, material_bone_and_coat.x + fract(emissive_and_part.w));
#if defined(TEXTURED) || defined(COATED)
    rest_place_and_v = vec4(position, uv_and_finish.y);
#endif
#if defined(TEXTURED) && !defined(PLAIN)
    out_tangent = vec4(unit_or_zero(along * mat3(rows)), tangent.w);
#endif
#ifdef COATED
    int coat = int(material_bone_and_coat.z);
    coat_bytes = coats[coat].bytes;
    rest_normal_and_plate = vec4(normal, floor(emissive_and_part.w) == PART_PLATE);
    emissive_and_material.rgb *= lamp_gain(coat, floor(emissive_and_part.w));
#endif
    gl_Position = view.to_clip * vec4(point * rows - view.eye, 1.0);
}
