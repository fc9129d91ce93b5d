#version 450 core
#extension GL_GOOGLE_include_directive : require
// Writes depth where something mirrors, so that the depth test keeps the other steps to there.
// HALF does it for the half-size pictures.

#define HANDED_VIEW

#include "common/ssr.glsl"

void main() {
#ifdef HALF
    vec2 pixel = traced_pixel();
#else
    vec2 pixel = gl_FragCoord.xy;
#endif
    if (pixel_at(gbuffer_depth, pixel).r == 0.0 ||
        mirroring_of(pixel_at(gbuffer_finish, pixel)) == 0.0) {
        discard;
    }
}
