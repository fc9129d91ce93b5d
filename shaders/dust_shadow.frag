#version 450 core

layout(binding = 6) uniform sampler2DArray frames;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec4 sums_and_frame;

layout(location = 0) out vec4 out_sums;

void main() {
    float share = texture(frames, vec3(uv, sums_and_frame.w)).a;
    out_sums = vec4(sums_and_frame.xyz * share, 0.0);
}
