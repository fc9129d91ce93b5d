#version 450 core
// A cage. Two programs draw it, and must agree exactly on its depth.

layout(location = 0) uniform mat4 cage_to_clip;

layout(location = 0) in vec3 position;

layout(location = 0) out vec3 point;

invariant gl_Position;

void main() {
    point = position;
    gl_Position = cage_to_clip * vec4(position, 1.0);
}
