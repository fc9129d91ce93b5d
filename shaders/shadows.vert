#version 450 core

layout(location = 0) in vec3 position;
layout(location = 1) in mat3x4 rows;

layout(location = 0) uniform mat4 to_clip;
layout(location = 1) uniform vec3 eye;

void main() {
    gl_Position = to_clip * vec4(vec4(position, 1.0) * rows - eye, 1.0);
}
