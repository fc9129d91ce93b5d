#version 450 core
#extension GL_GOOGLE_include_directive : require
// One triangle that covers the viewport, on the far plane.

#ifdef SOFTWARE
#include "common/view.glsl"

flat out View handed_view;
noperspective out vec2 handed_pixel;
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner * 4.0 - 1.0, 0.0, 1.0);
#ifdef SOFTWARE
    handed_view = view;
    handed_pixel = corner * 2.0 * view.size;
#endif
}
