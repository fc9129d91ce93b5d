#version 450 core
#extension GL_GOOGLE_include_directive : require
// Paint, whole or in dashes, that has flaked off in patches. Its edges are averaged over the pixel,
// so a far line grows faint instead of breaking up.

#define HANDED_EYE

#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

const float FLAKES_TILE_M = 7.0;
const float GRIME = 0.22;

layout(binding = 6) uniform sampler2D flakes_map;

layout(location = 0) in vec4 across_along_at;
layout(location = 1) flat in vec4 style; // half the width, a dash, a gap, and the wear
layout(location = 2) flat in vec4 paint;

layout(location = 0) out vec4 out_colour;

// How much of the line is dashes, from its start to each of two distances.
vec2 painted_m(vec2 along_m) {
    float period_m = style.y + style.z;
    return floor(along_m / period_m) * style.y + min(mod(along_m, period_m), style.y);
}

void main() {
    vec2 pixel_m = fwidth(across_along_at.xy) + 0.004;
    const vec2 SIDES = vec2(-0.5, 0.5);
    vec2 across_m = clamp(across_along_at.x + SIDES * pixel_m.x, -style.x, style.x);
    vec2 along_m = painted_m(across_along_at.y + SIDES * pixel_m.y);
    float cover = (across_m.y - across_m.x) * (along_m.y - along_m.x) / (pixel_m.x * pixel_m.y);

    vec4 noise = texture(flakes_map, across_along_at.zw / FLAKES_TILE_M) * 2.0 - 1.0;
    float grain = read_texel(gbuffer_normal).x - 0.5;
    float flaking = 0.5 + 0.6 * (noise.r + noise.g + noise.b) + 2.0 * grain;
    float kept = mix(1.0, ramp(-0.3, 0.3, flaking - style.w), saturate(10.0 * style.w));

    cover = saturate(cover) * kept * paint.a * float(read_material() <= MATERIAL_ROAD);
    out_colour = vec4(paint.rgb * (1.0 - GRIME * style.w * (1.0 + 3.0 * noise.a)), cover);
}
