#version 450 core
#extension GL_GOOGLE_include_directive : require
// A box round all that one ellipsoid can darken, turned inside out.

#include "common/contact.glsl"
#include "common/view.glsl"

// A strip of triangles that wraps a cube. Bits 0, 1 and 2 of a corner are its x, y and z.
const int STRIP[14] = int[](3, 2, 7, 6, 4, 2, 0, 3, 1, 7, 5, 4, 1, 0);

layout(location = 0) in mat3x4 rows;

layout(location = 0) flat out mat3 to_sphere;
layout(location = 3) flat out vec3 centre;

void main() {
    ivec3 bits = (ivec3(STRIP[gl_VertexID]) >> ivec3(0, 1, 2)) & 1;
    vec3 corner = (1.0 - vec3(bits) * 2.0) * REACH;
    to_sphere = inverse(transpose(mat3(rows)));
    centre = vec4(0.0, 0.0, 0.0, 1.0) * rows - view.eye;
    gl_Position = view.to_clip * vec4(centre + corner * mat3(rows), 1.0);
}
