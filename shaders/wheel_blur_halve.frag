#version 450 core
// The wheels alone at half size, multiplied by their coverage, so that no filter mixes in the rest.

layout(binding = 6) uniform sampler2D sharp_map;

layout(location = 0) out vec4 out_wheels;

vec4 wheel_at(ivec2 offset) {
    ivec2 pixel = min(2 * ivec2(gl_FragCoord.xy) + offset, textureSize(sharp_map, 0) - 1);
    vec4 texel = texelFetch(sharp_map, pixel, 0);
    return texel * texel.a;
}

void main() {
    out_wheels = (wheel_at(ivec2(0, 0)) + wheel_at(ivec2(1, 0)) + wheel_at(ivec2(0, 1)) +
                  wheel_at(ivec2(1, 1))) / 4.0;
}
