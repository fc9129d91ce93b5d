#version 450 core
#extension GL_GOOGLE_include_directive : require
// Makes a level of the live environment map by blurring the one before, across the cube's edges.

#include "common/cube.glsl"
#include "common/maths.glsl"

const int RING_TAPS = 6;
const float RING_TEXELS = 0.9;

layout(local_size_x = 4, local_size_y = 4) in;

layout(location = 0) uniform float finer_level;

layout(binding = 31) uniform samplerCube live_map;
layout(binding = 0, rgba16f) uniform writeonly imageCube live_image;

void main() {
    ivec3 texel = ivec3(gl_GlobalInvocationID);
    int size = imageSize(live_image).x;
    vec3 middle = cube_direction(texel, size);
    vec3 right = normalize(cross(middle, texel.z / 2 == 1 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    mat2x3 ring = mat2x3(right, cross(middle, right)) * (RING_TEXELS * 2.0 / float(size));

    vec4 sum = 2.0 * textureLod(live_map, middle, finer_level);
    for (int i = 0; i < RING_TAPS; i++) {
        float turn = 2.0 * PI * float(i) / float(RING_TAPS) + finer_level;
        sum += textureLod(live_map, middle + ring * vec2(cos(turn), sin(turn)), finer_level);
    }
    imageStore(live_image, texel, sum / float(RING_TAPS + 2));
}
