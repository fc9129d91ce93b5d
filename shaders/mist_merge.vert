#version 450 core
#extension GL_GOOGLE_include_directive : require
// One triangle that covers the viewport where the mist begins, so that a depth test can leave out
// all that is nearer.

#include "common/daylight.glsl"
#include "common/mist.glsl"

// The light that a metre of it replaces at its floor; that height; and 1 over its depth.
layout(location = 0) uniform vec3 thickness_floor_and_thinning;

noperspective out vec3 first_place;
noperspective out vec2 uv;
flat out MistLayer layer;
#ifdef SOFTWARE
flat out Daylight handed_daylight;
#endif

void main() {
    uv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec4 first = view.to_clip * vec4(view.forward * MIST_FROM_M, 1.0);
    gl_Position = vec4(uv * 2.0 - 1.0, first.z / first.w, 1.0);
    vec4 seen = view.from_clip * gl_Position;
    first_place = seen.xyz / seen.w;

    vec3 given = thickness_floor_and_thinning;
    float eye_rise = (view.eye.y - given.y) * given.z;
    layer = MistLayer(given.x, given.z, eye_rise, exp(-max(eye_rise, 0.0)), 1.0 / gl_Position.z);
#ifdef SOFTWARE
    handed_daylight = daylight;
#endif
}
