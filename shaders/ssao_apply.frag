#version 450 core
#extension GL_GOOGLE_include_directive : require
// Smooths the half-size measurement over sixteen of its texels, leaving out those that lie on
// something nearer or further. It is multiplied into the G-buffer's occlusion.

#define HANDED_PIXEL
#define HANDED_VIEW

#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"
#include "common/quad.glsl"

const float SAME_DISTANCE_SHARE = 0.02;

// Each pixel of a quad takes one tap, this many texels out from the quad's middle. It counts its
// own side's for more, or the result would come in blocks.
const float TAP_TEXELS = 0.9;
const float OTHER_SIDE_WEIGHT = 0.57;

layout(binding = 6) uniform sampler2D measured_map;

layout(location = 0) out vec4 out_factor;

// Its openness times its weight, and its weight.
vec2 weighed(vec2 tap, float ahead_m) {
    float astray = square((tap.y - ahead_m) / (SAME_DISTANCE_SHARE * ahead_m));
    return vec2(tap.x, 1.0) / square(1.0 + astray);
}

void main() {
    vec2 away = quad_outwards();
    vec2 middle = 0.5 * (this_pixel - 0.5 * away) + 0.25;
    vec2 uv = (middle + TAP_TEXELS * away) / vec2(textureSize(measured_map, 0));
    vec2 own = textureLod(measured_map, uv, 0.0).rg;
    vec2 beside = from_row(own);

    float ahead_m = dot(read_place(), view.forward);
    vec2 in_row = weighed(own, ahead_m) + OTHER_SIDE_WEIGHT * weighed(beside, ahead_m);
    vec2 in_other_row = weighed(from_column(own), ahead_m) +
                        OTHER_SIDE_WEIGHT * weighed(from_column(beside), ahead_m);
    vec2 sum = in_row + OTHER_SIDE_WEIGHT * in_other_row + 1e-3; // what matches no tap is open
    out_factor = vec4(1.0, 1.0, 1.0, sum.x / sum.y);
}
