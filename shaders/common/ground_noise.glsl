// ground_noise.glsl: the noise that varies the ground. render/noise.h describes its channels.
#ifndef GROUND_NOISE_GLSL
#define GROUND_NOISE_GLSL

layout(binding = 4) uniform sampler2D noise_map;

const float NOISE_TILE_M = 61.0;

#endif
