#version 450 core
#extension GL_GOOGLE_include_directive : require
// Blurs the sky by GGX's lobe, as seen head on, with a layer for each roughness.

#include "common/daylight.glsl"

const int SAMPLES = 24;
const float GOLDEN_ANGLE_RAD = 2.39996;

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform writeonly image2DArray blurred_sky;

vec3 direction_of_texel(vec2 texel) {
    float around = 4.0 * (texel.x + 0.5) / SKY_MAP_SIZE.x - 2.0;
    float z = 1.0 - abs(around);
    vec2 level = normalize(vec2(sign(around) * (1.0 - abs(z)), z));
    float height = min(square(texel.y / (SKY_MAP_SIZE.y - 1.0)), 0.9999);
    return vec3(level * sqrt(1.0 - square(height)), height).xzy;
}

void main() {
    vec3 normal = direction_of_texel(vec2(gl_GlobalInvocationID.xy));
    vec3 right = normalize(vec3(normal.z, 0.0, -normal.x));
    mat3 frame = mat3(right, cross(normal, right), normal);
    float alpha = square(float(gl_WorkGroupID.z) / float(gl_NumWorkGroups.z - 1));

    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        float share = (float(i) + 0.5) / float(SAMPLES);
        float slope = alpha * sqrt(share / (1.0 - share));
        float turn_rad = GOLDEN_ANGLE_RAD * float(i);
        vec3 facet = frame * normalize(vec3(slope * cos(turn_rad), slope * sin(turn_rad), 1.0));
        vec3 direction = reflect(-normal, facet);

        // The land is added where the sky is mirrored, so it has no weight here.
        float weight = saturate(dot(direction, normal)) * ramp(-0.1, 0.0, direction.y);
        sum += vec4(clear_sky(direction), 1.0) * weight;
    }
    vec3 sky = mix(sum.rgb / max(sum.a, 1e-6), daylight.cloud_colour, daylight.cloud_share);
    imageStore(blurred_sky, ivec3(gl_GlobalInvocationID), vec4(sky, 1.0));
}
