// finest_noise.glsl: the noise of render/noise.h, with no mips. See texel.glsl for why.
#ifndef FINEST_NOISE_GLSL
#define FINEST_NOISE_GLSL

layout(binding = 39) uniform sampler2D finest_noise_map; // FINEST_NOISE_UNIT of render/samplers.h

vec4 finest_noise_at(vec2 uv) {
    return textureLod(finest_noise_map, uv, 0.0);
}

#endif
