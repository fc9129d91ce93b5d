#version 450 core
#extension GL_GOOGLE_include_directive : require
// One triangle that covers the viewport, with the lines of sight through it.

#include "common/daylight.glsl"
#include "common/hand_eye.glsl"
#include "common/shadow.glsl"

// A homogeneous place is the first, and the second times its depth.
out vec4 farthest_place;
flat out vec4 place_per_depth;

#ifdef SOFTWARE
flat out Daylight handed_daylight;
flat out Cascades handed_cascades;
flat out LandShade handed_land_shade;
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner * 4.0 - 1.0, 0.0, 1.0);
    farthest_place = view.from_clip * gl_Position;
    place_per_depth = view.from_clip[2];
    hand_eye();
#ifdef SOFTWARE
    handed_daylight = daylight;
    handed_cascades = cascades;
    handed_land_shade = land_shade;
#endif
}
