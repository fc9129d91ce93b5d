#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in float beyond_m;

layout(location = 0) out vec3 place;
layout(location = 1) out vec4 normal_and_beyond;
layout(location = 2) out vec3 previous_clip;

void main() {
    place = position - view.eye;
    normal_and_beyond = vec4(normal, beyond_m);
    previous_clip = previous_clip_of(place);
    gl_Position = view.to_clip * vec4(place, 1.0);
}
