#version 450 core

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 colour;

// Or a picture. The atlas reads as white, with its coverage for alpha.
layout(binding = 0) uniform sampler2D atlas;

layout(location = 0) out vec4 out_colour;

void main() {
    out_colour = colour * texture(atlas, uv);
}
