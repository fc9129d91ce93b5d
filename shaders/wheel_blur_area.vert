#version 450 core
// The rectangle round one cage.

layout(location = 0) in vec4 low_and_high;

void main() {
    bvec2 high = bvec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(mix(low_and_high.xy, low_and_high.zw, high), 0.0, 1.0);
}
