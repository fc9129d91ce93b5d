#version 450 core
// Halves a level of the bloom. The four taps weigh sixteen texels by 1, 3, 3 and 1 each way.

const float TAP_OFFSET_TEXELS = 0.75;

layout(binding = 0) uniform sampler2D larger;

layout(location = 0) out vec4 out_light;

vec4 tap(float x, float y) {
    vec2 at = 2.0 * gl_FragCoord.xy + TAP_OFFSET_TEXELS * vec2(x, y);
    return textureLod(larger, at / vec2(textureSize(larger, 0)), 0.0);
}

void main() {
    out_light = (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0)) / 4.0;
}
