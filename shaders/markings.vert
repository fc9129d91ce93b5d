#version 450 core
#extension GL_GOOGLE_include_directive : require
// One edge of a marking, spread by about a pixel more than its width to leave room for a soft edge.

#include "common/decal.glsl"
#include "common/hand_eye.glsl"

const float MARGIN_FOR_EACH_M = 0.003;

layout(location = 0) in vec3 centre;
layout(location = 1) in vec4 to_edge_side_along;
layout(location = 2) in vec4 style;
layout(location = 3) in vec4 paint;

layout(location = 0) out vec4 across_along_at;
layout(location = 1) flat out vec4 out_style;
layout(location = 2) flat out vec4 out_paint;

void main() {
    hand_eye();
    float margin_m = MARGIN_FOR_EACH_M * distance(centre, view.eye);
    float across_m = to_edge_side_along.z * (style.x + margin_m);
    vec2 at = centre.xz + across_m * to_edge_side_along.xy;
    across_along_at = vec4(across_m, to_edge_side_along.w, at);
    out_style = style;
    out_paint = vec4(sqrt(paint.rgb), paint.a); // as the G-buffer keeps a colour
    gl_Position = decal_position(vec3(at.x, centre.y, at.y) - view.eye);
}
