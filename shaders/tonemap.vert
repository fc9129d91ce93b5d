#version 450 core
#extension GL_GOOGLE_include_directive : require
// One triangle that covers the viewport, and hands on what is the same all over it: see view.glsl.

#include "common/exposure.glsl"

layout(location = 0) uniform vec3 grade_lens_filter;
layout(location = 1) uniform vec3 grade_shadow_tint;
layout(location = 2) uniform vec3 grade_highlight_tint;
layout(location = 3) uniform float grade_contrast;
layout(location = 4) uniform float grade_saturation;
layout(location = 5) uniform float grade_vignette;

noperspective out vec2 handed_pixel;
flat out vec3 lens_filter; // with the exposure in it
flat out vec3 shadow_tint;
flat out vec3 highlight_tint;
flat out float contrast;
flat out float saturation;
flat out float vignette;
#ifdef SOFTWARE
flat out View handed_view;
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner * 4.0 - 1.0, 0.0, 1.0);
    handed_pixel = corner * 2.0 * view.size;
    lens_filter = grade_lens_filter * adapted_exposure();
    shadow_tint = grade_shadow_tint;
    highlight_tint = grade_highlight_tint;
    contrast = grade_contrast;
    saturation = grade_saturation;
    vignette = grade_vignette;
#ifdef SOFTWARE
    handed_view = view;
#endif
}
