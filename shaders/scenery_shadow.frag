#version 450 core
// Only depth is wanted, and none in the holes of a cut-out.

layout(location = 0) in vec3 uv_and_cutoff;

// STIPPLE_UNIT of render/samplers.h. Blades finer than a texel of the shadow then cast a stipple,
// which the filter makes a half shadow.
layout(binding = 38) uniform sampler2D base_colour_map;

void main() {
    if (texture(base_colour_map, uv_and_cutoff.xy).a < uv_and_cutoff.z) {
        discard;
    }
}
