#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/bones.glsl"
#include "common/coats.glsl"
#include "common/dents.glsl"
#include "common/normals.glsl"
#include "common/view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in mat3x4 rows;
layout(location = 4) in vec4 material_bone_coat_and_dents;
layout(location = 7) in mat3x4 previous_rows;
layout(location = 10) in vec3 normal;
layout(location = 11) in vec4 tangent;
layout(location = 12) in vec4 uv_and_finish;
layout(location = 13) in vec3 colour;
layout(location = 14) in vec4 emissive_and_part; // plus half of the clear coat
layout(location = 15) in float alpha_cutoff;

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
#ifdef DENTED
layout(location = 8) out vec4 place_and_hurt;
#endif
#ifdef ORNATE
layout(location = 9) flat out float out_alpha_cutoff;
#endif

// The phantom is drawn twice, and must have the very same depths both times.
#ifdef PHANTOM
invariant gl_Position;
#endif

const float DEAD_LENS = 0.3; // of its colour

void main() {
    vec4 point = vec4(position, 1.0);
    vec4 previous_point = point;
    vec3 facing = normal;
    vec3 along = tangent.xyz;
#ifdef DENTED
    Dented dented = dented_vertex(material_bone_coat_and_dents.w);
    facing += dented.turn;
#endif
#ifdef BONED
    mat3x4 bone = blend_bones(material_bone_coat_and_dents.y, BONE_NOW);
    point.xyz = point * bone;
#ifdef PLAIN
    previous_point = point; // the bones' own motion is left out of the velocity
#else
    previous_point.xyz =
        previous_point * blend_bones(material_bone_coat_and_dents.y, BONE_PREVIOUS);
#endif
    facing = unit_or_zero(facing * cofactors(mat3(bone)));
    along = along * mat3(bone);
#endif
#ifdef DENTED
    point.xyz += dented.shift_m;
    previous_point.xyz += dented.shift_m;
#endif

    vec3 previous_place = previous_point * previous_rows - view.eye;
    previous_clip_and_roughness = vec4(previous_clip_of(previous_place), uv_and_finish.z);
    normal_and_metalness = vec4(facing * cofactors(mat3(rows)), uv_and_finish.w);
    colour_and_u = vec4(colour, uv_and_finish.x);
    emissive_and_material =
        vec4(emissive_and_part.rgb, material_bone_coat_and_dents.x + fract(emissive_and_part.w));
#if defined(TEXTURED) || defined(COATED)
    rest_place_and_v = vec4(position, uv_and_finish.y);
#endif
#if defined(TEXTURED) && !defined(PLAIN)
    out_tangent = vec4(unit_or_zero(along * mat3(rows)), tangent.w);
#endif
#ifdef ORNATE
    out_alpha_cutoff = alpha_cutoff;
#endif
#ifdef COATED
    int coat = int(material_bone_coat_and_dents.z);
    coat_bytes = bytes_for(coat, floor(emissive_and_part.w));
    rest_normal_and_plate = vec4(normal, floor(emissive_and_part.w) == PART_PLATE);
    emissive_and_material.rgb *= lamp_gain(coat, floor(emissive_and_part.w));
#endif
    vec3 place = point * rows - view.eye;
#ifdef DENTED
    place_and_hurt = vec4(place, dented.hurt);
    colour_and_u.rgb *= emissive_and_part.rgb == vec3(0.0) ? 1.0 : mix(1.0, DEAD_LENS, dented.dark);
    emissive_and_material.rgb *= 1.0 - dented.dark;
#endif
    gl_Position = view.to_clip * vec4(place, 1.0);
}
