#version 450 core
#extension GL_GOOGLE_include_directive : require
// One frame of the atlas, lit, and thinned by how much of the ball lies behind a surface.

#include "common/maths.glsl"
#include "common/texel.glsl"

layout(binding = 6) uniform sampler2DArray frames;
layout(binding = 8) uniform sampler2D distances;

layout(location = 0) in vec4 uv_height_front;
layout(location = 1) in vec3 sunlight;
layout(location = 2) in vec3 skylight;
layout(location = 3) flat in vec4 sun_weights;
layout(location = 4) flat in vec4 sun_base_thickness_depth_frame;

layout(location = 0) out vec4 out_dust;

void main() {
    vec4 puff = sun_base_thickness_depth_frame;
    vec4 texel = texture(frames, vec3(uv_height_front.xy, puff.w));
    float surface_m = texel_at(distances, gl_FragCoord.xy).r;
    float in_front = saturate((surface_m - uv_height_front.w) * puff.z);
    float depth = puff.y * texel.a * in_front * saturate(uv_height_front.z);

    // Close to 1 - exp(-depth), and cheaper.
    float cover = 1.0 - 1.0 / (1.0 + depth + 0.6 * depth * depth);
    float sun = max(dot(texel, sun_weights) + puff.x, 0.0);
    out_dust = vec4(sunlight * sun + skylight * (0.6 + 1.3 * texel.r), 1.0) * cover;
}
