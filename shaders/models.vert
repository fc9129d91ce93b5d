#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in mat3x4 rows;
layout(location = 4) in mat3x4 previous_rows;
layout(location = 7) in vec4 paint;
layout(location = 8) in float material;
layout(location = 9) in vec3 normal;
layout(location = 10) in vec4 tangent;
layout(location = 11) in vec2 uv;
layout(location = 12) in vec3 colour;
layout(location = 13) in vec3 emissive;
layout(location = 14) in vec2 finish;

// Packed four to a vector, as a software renderer pays for each at every triangle.
layout(location = 0) out vec4 previous_place_and_roughness;
layout(location = 1) out vec4 normal_and_metalness;
layout(location = 2) out vec3 out_colour;
layout(location = 3) flat out vec4 emissive_and_material;
layout(location = 4) flat out vec4 out_paint;
#ifdef TEXTURED
layout(location = 5) out vec4 out_tangent;
layout(location = 6) out vec2 out_uv;
#endif

void main() {
    // Cofactors keep normals square to a surface that is scaled or sheared.
    mat3 turn = mat3(rows);
    mat3 cofactors =
        mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]), cross(turn[0], turn[1]));

    previous_place_and_roughness = vec4(vec4(position, 1.0) * previous_rows - view.eye, finish.x);
    normal_and_metalness = vec4(normal * cofactors, finish.y);
    out_colour = colour;
    emissive_and_material = vec4(emissive, material);
    out_paint = paint;
#ifdef TEXTURED
    out_tangent = vec4(tangent.xyz * turn * inversesqrt(dot(turn[0], turn[0])), tangent.w);
    out_uv = uv;
#endif
    gl_Position = view.to_clip * vec4(vec4(position, 1.0) * rows - view.eye, 1.0);
}
