#version 450 core
#extension GL_GOOGLE_include_directive : require

#define HANDED_EYE

#include "common/contact.glsl"
#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

// Occlusion spares sunlight, and a shadow map misses the last inches under a tyre, so there the
// ground's own colour is darkened.
const vec2 PRESSED_RADII = vec2(1.0, 1.65);
const float PRESSED_DARKNESS = 0.55; // of that colour's square root

layout(location = 0) flat in mat4 to_sphere;
layout(location = 4) flat in vec2 strength_and_core;

layout(location = 0) out vec4 out_factor;

void main() {
    if (read_material() > MATERIAL_ROAD) {
        discard;
    }
    vec4 in_sphere = to_sphere * vec4(gl_FragCoord.xy, read_depth(), 1.0);
    float radii = length(in_sphere.xyz) / abs(in_sphere.w);
    float hidden = smooth_ramp(REACH, strength_and_core.y, radii);
    float pressed = smooth_ramp(PRESSED_RADII.y, PRESSED_RADII.x, radii);
    out_factor = vec4(vec3(1.0 - PRESSED_DARKNESS * pressed), 1.0 - strength_and_core.x * hidden);
}
