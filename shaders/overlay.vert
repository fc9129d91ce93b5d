#version 450 core

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;

layout(location = 0) uniform vec2 window_size;
layout(binding = 0) uniform sampler2D atlas;

layout(location = 0) out vec2 out_uv;
layout(location = 1) out vec4 out_colour;

void main() {
    out_uv = texel / vec2(textureSize(atlas, 0));
    out_colour = colour;
    gl_Position = vec4((position / window_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
