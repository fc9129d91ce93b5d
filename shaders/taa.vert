#version 450 core
#extension GL_GOOGLE_include_directive : require
// One triangle that covers the viewport, and hands on what is the same all over it: see view.glsl.

#include "common/view.glsl"

layout(location = 0) uniform vec3 frame_column_weights;
layout(location = 1) uniform vec3 frame_row_weights;
layout(location = 2) uniform int frame_age;

flat out vec3 column_weights;
flat out vec3 row_weights;
flat out int age;
#ifdef SOFTWARE
flat out View handed_view;
noperspective out vec2 handed_pixel;
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner * 4.0 - 1.0, 0.0, 1.0);
    column_weights = frame_column_weights;
    row_weights = frame_row_weights;
    age = frame_age;
#ifdef SOFTWARE
    handed_view = view;
    handed_pixel = corner * 2.0 * view.size;
#endif
}
