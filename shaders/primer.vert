#version 450 core
// A triangle with no area, from a shader that has many samplers. See render/passes/primer.h.

const int SAMPLERS = 8; // as in passes/primer.c

layout(binding = 0) uniform sampler2D images[SAMPLERS];

void main() {
    gl_Position = vec4(0.0);
    for (int i = 0; i < SAMPLERS; i++) {
        gl_Position += textureLod(images[i], vec2(0.0), 0.0);
    }
}
