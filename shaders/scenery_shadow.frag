#version 450 core
// Only depth is wanted, and none in the holes of a cut-out.

layout(location = 0) in vec3 uv_and_cutoff;

layout(binding = 0) uniform sampler2D base_colour_map;

// Blades finer than a texel then cast a stipple, which the filter makes a half shadow.
const float MIP_BIAS = -1.0;

void main() {
    int level = int(max(textureQueryLod(base_colour_map, uv_and_cutoff.xy).x + MIP_BIAS, 0.0));
    ivec2 size = max(textureSize(base_colour_map, 0) >> level, 1);
    ivec2 texel = min(ivec2(fract(uv_and_cutoff.xy) * vec2(size)), size - 1);
    if (texelFetch(base_colour_map, texel, level).a < uv_and_cutoff.z) {
        discard;
    }
}
