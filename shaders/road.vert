#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 left;
layout(location = 3) in vec4 on_road;
layout(location = 4) in vec3 change;

layout(location = 0) out vec3 out_place;
layout(location = 1) out vec3 out_normal;
layout(location = 2) out vec2 out_left;
layout(location = 3) out vec4 out_on_road;
layout(location = 4) flat out vec3 out_change;

void main() {
    out_place = position - view.eye;
    out_normal = normal;
    out_left = left;
    out_on_road = on_road;
    out_change = change;
    gl_Position = view.to_clip * vec4(out_place, 1.0);
}
