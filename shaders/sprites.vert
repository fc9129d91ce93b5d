#version 450 core
#extension GL_GOOGLE_include_directive : require
// A quad that faces the eye, at the front of a sprite's ball and with its outline.

#include "common/billboard.glsl"
#include "common/maths.glsl"

// A sprite fades out as its front comes this close, and so never meets the near plane.
const float GONE_M = 0.15;
const float WHOLE_M = 0.6;

layout(location = 0) in vec4 centre_and_radius;
layout(location = 1) in vec4 stretch_and_turn;
layout(location = 2) in vec4 glow_and_opacity;
layout(location = 3) in float frame;

layout(location = 0) out vec3 uv_and_frame;
layout(location = 1) flat out vec4 tint;
layout(location = 2) flat out vec2 front_and_back_m;
#ifdef SOFTWARE
flat out View handed_view;
#endif

void main() {
    vec3 centre = centre_and_radius.xyz - view.eye;
    float radius_m = centre_and_radius.w;
    vec3 sight = sight_line(centre);
    mat2x3 across = axes_across(sight);

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 turned = turn_by(stretch_and_turn.w) * (2.0 * corner - 1.0);
    vec3 offset = across * stretched(turned, stretch_and_turn.xyz * across, radius_m);

    float middle_m = dot(centre, sight);
    float half_depth_m = length(vec2(dot(stretch_and_turn.xyz, sight), radius_m));
    float front_m = max(middle_m - half_depth_m, GONE_M);
    vec3 place = brought_forward(centre + offset, sight, middle_m, front_m);
    gl_Position = view.to_clip * vec4(place, 1.0);

    uv_and_frame = vec3(corner.x, 1.0 - corner.y, frame);
    tint = vec4(glow_and_opacity.rgb / view.exposure, glow_and_opacity.a) *
           smooth_ramp(GONE_M, WHOLE_M, front_m);
    front_and_back_m = vec2(middle_m - half_depth_m, middle_m + half_depth_m);
#ifdef SOFTWARE
    handed_view = view;
#endif
}
