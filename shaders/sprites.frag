#version 450 core
#extension GL_GOOGLE_include_directive : require
// Two frames of the atlas, blended, and thinned by how much of the ball lies behind a surface.

#define HANDED_VIEW

#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

// The sky's depth is 0, which is nowhere.
const float FARTHEST_DEPTH = 1e-7;

layout(binding = 6) uniform sampler2DArray frames;

layout(location = 0) in vec3 uv_and_frame;
layout(location = 1) flat in vec4 tint;
layout(location = 2) flat in vec2 front_and_back_m;

layout(location = 0, index = 0) out vec4 out_light;

// Its alpha is how much the sprite changes the picture, whether by hiding it or by glowing.
layout(location = 0, index = 1) out vec4 out_change;

float surface_distance_m() {
    vec4 far = place_of_pixel(gl_FragCoord.xy, max(read_depth(), FARTHEST_DEPTH));
    vec3 place = far.xyz / far.w;
    return dot(place, sight_line(place));
}

void main() {
    float first = floor(uv_and_frame.z);
    vec4 texel = mix(texture(frames, vec3(uv_and_frame.xy, first)),
                     texture(frames, vec3(uv_and_frame.xy, first + 1.0)), uv_and_frame.z - first);
    float in_front = smooth_ramp(front_and_back_m.x, front_and_back_m.y, surface_distance_m());
    out_light = texel * tint * in_front;
    out_change = vec4(saturate(max(out_light.a, largest(out_light.rgb) * view.exposure)));
}
