#version 450 core
#extension GL_GOOGLE_include_directive : require
// Writes depth where something mirrors, so that the depth test keeps the other steps to there.
// HALF does it for the half-size pictures.

#define HANDED_VIEW

#include "common/ssr.glsl"

void main() {
#ifdef HALF
    ivec2 pixel = traced_pixel();
#else
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#endif
    if (texelFetch(gbuffer_depth, pixel, 0).r == 0.0 ||
        mirroring_of(texelFetch(gbuffer_finish, pixel, 0)) == 0.0) {
        discard;
    }
}
