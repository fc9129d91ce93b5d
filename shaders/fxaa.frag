#version 450 core
#extension GL_GOOGLE_include_directive : require
// Fast approximate anti-aliasing, after Timothy Lottes' method: find the edge through a pixel, walk
// along it to the ends of its stair step, and blend across it by where the pixel lies on the step.

#define HANDED_VIEW

#include "common/maths.glsl"
#include "common/quad.glsl"
#include "common/view.glsl"

const float LEAST_CONTRAST = 0.06;
const float LEAST_RELATIVE_CONTRAST = 0.16;
const float SPECK_SOFTENING = 0.5;
const float FARTHEST_PIXELS = 20.0;
const float STRIDE_GROWTH = 1.35;

layout(binding = 0) uniform sampler2D picture;

layout(location = 0) out vec4 out_colour;

float luma_beside(float x, float y) {
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), ivec2(view.size) - 1);
    return texelFetch(picture, pixel, 0).a;
}

vec4 sample_at(vec2 pixel) {
    return textureLod(picture, pixel * view.pixel, 0.0);
}

// How far to blend across an edge between this pixel's luma and that on the other side.
float step_blend(vec2 along, vec2 across, float luma, float other_luma) {
    vec2 on_edge = gl_FragCoord.xy + across / 2.0;
    float edge_luma = (luma + other_luma) / 2.0;
    float threshold = abs(other_luma - luma) / 4.0;

    // x walks backwards and y forwards.
    vec2 walked = vec2(0.0);
    vec2 change = vec2(0.0);
    bvec2 walking = bvec2(true);
    float stride = 1.0;
    do {
        walked += vec2(walking) * stride;
        stride *= STRIDE_GROWTH;
        change.x = sample_at(on_edge - along * walked.x).a - edge_luma;
        change.y = sample_at(on_edge + along * walked.y).a - edge_luma;
        walking = lessThan(abs(change), vec2(threshold));
    } while (any(walking) && max(walked.x, walked.y) < FARTHEST_PIXELS);

    // Only the side of the edge that the nearer end steps into is blended.
    float nearer_change = walked.x < walked.y ? change.x : change.y;
    bool steps_here = (nearer_change < 0.0) != (luma < edge_luma);
    return steps_here ? 0.5 - min(walked.x, walked.y) / (walked.x + walked.y) : 0.0;
}

void main() {
    // Of each pair, the first lies towards the middle of the quad and the second away from it.
    vec2 away = quad_outwards();
    float luma = luma_beside(0.0, 0.0);
    vec2 row = vec2(from_row(luma), luma_beside(away.x, 0.0));
    vec2 column = vec2(from_column(luma), luma_beside(0.0, away.y));
    vec2 inner = from_column(row);
    vec2 outer = vec2(from_row(column.y), luma_beside(away.x, away.y));

    float brightest = max(luma, max(max(row.x, row.y), max(column.x, column.y)));
    float contrast = brightest - min(luma, min(min(row.x, row.y), min(column.x, column.y)));
    if (contrast < max(LEAST_CONTRAST, LEAST_RELATIVE_CONTRAST * brightest)) {
        discard;
    }

    vec2 bends_up = abs(inner + outer - 2.0 * row);
    vec2 bends_across = abs(vec2(inner.x + inner.y, outer.x + outer.y) - 2.0 * column);
    bool level = bends_up.x + bends_up.y + 2.0 * abs(column.x + column.y - 2.0 * luma) >=
                 bends_across.x + bends_across.y + 2.0 * abs(row.x + row.y - 2.0 * luma);

    vec2 sides = level ? column : row;
    bool forwards = abs(sides.y - luma) > abs(sides.x - luma);
    vec2 along = level ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    vec2 across = along.yx * away * (forwards ? 1.0 : -1.0);
    float blend = step_blend(along, across, luma, forwards ? sides.y : sides.x);

    // A speck has no edge to walk along, and is softened by how far it stands out.
    float around = dot(2.0 * (row + column) + inner + outer, vec2(1.0 / 12.0));
    float speck = square(smoothstep(0.0, 1.0, abs(around - luma) / contrast));
    out_colour = sample_at(gl_FragCoord.xy + across * max(blend, speck * SPECK_SOFTENING));
}
