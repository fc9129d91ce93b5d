#version 450 core
#extension GL_GOOGLE_include_directive : require
// A cage, as two instances. A dished cage faces the eye more than once in places, so the first
// only lays its depth, which leaves the second one layer. PLAIN has one instance, and lets the
// nearer layer cover the other.

#include "common/view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in mat4 to_clip;
layout(location = 5) in mat4 from_clip;
layout(location = 9) in mat4 to_previous_place;
layout(location = 13) in vec4 extent_and_arc;

layout(location = 0) out vec3 point;
layout(location = 1) out vec3 previous_clip;
layout(location = 2) flat out vec4 out_extent_and_arc;
layout(location = 3) flat out mat4 cage_to_clip;
layout(location = 7) flat out mat4 clip_to_cage;
layout(location = 11) flat out vec4 view_size;

void main() {
    point = position;
    previous_clip = previous_clip_of(to_previous_place * vec4(position, 1.0));
#ifdef PLAIN
    out_extent_and_arc = extent_and_arc;
#else
    out_extent_and_arc = extent_and_arc * float(gl_InstanceID);
#endif
    view_size = vec4(view.size, view.pixel);
    cage_to_clip = to_clip;
    clip_to_cage = from_clip;
    gl_Position = to_clip * vec4(position, 1.0);
}
