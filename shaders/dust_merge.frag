#version 450 core
#extension GL_GOOGLE_include_directive : require
// Enlarges the dust's picture. At an edge it takes the neighbour whose surface is most like this.

#define HANDED_VIEW
#ifdef QUADS_AGREE
#define HANDED_PIXEL
#endif

#include "common/dust_distance.glsl"
#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"
#include "common/quad.glsl"

// A share of the distance.
const float SAME_SURFACE = 0.08;

const float SKY_GREENING = 1.2;

layout(binding = 8) uniform sampler2D distances;
layout(binding = 9) uniform sampler2D dust;
layout(binding = NEAREST_UNIT) uniform sampler2D dust_texels;

layout(location = 0) out vec4 out_light;

// Something too thin to be in the small picture has only its share of the dust beyond it.
float share_beyond(float distance_m, float gap_m) {
    return saturate((1.0 + SAME_SURFACE) * distance_m / (distance_m + gap_m));
}

// Real dust takes more of the blue from the sky behind it than of the red, which one alpha cannot
// do: a thin veil of tan would come out pink. Some green brings it back to a pale grey.
vec4 over_backdrop(vec4 veil, float depth) {
    float tan_light = max(min(veil.r - veil.g, veil.g - veil.b), 0.0);
    veil.g += depth == 0.0 ? SKY_GREENING * (1.0 - veil.a) * tan_light : 0.0;
    return veil;
}

#ifdef QUADS_AGREE
flat in vec3 texel_and_pixel; // a texel's UV, and a pixel's share of a texel

// The pixels of a quad all lie between the same four texels, so each reads one and shares it.
void main() {
    vec2 at = this_pixel * texel_and_pixel.z - 0.5;
    vec2 odd = vec2(ivec2(this_pixel) & 1);
    vec2 uv = (floor(at) + odd + 0.5) * texel_and_pixel.xy;
    mat4 texels = quad_values(textureLod(dust_texels, uv, 0.0));

    float depth = read_depth();
    float distance_m = distance_of_depth(depth);
    vec4 gaps_m = abs(quad_values(textureLod(distances, uv, 0.0).r) - distance_m);
    vec4 weights = quad_shares(mix(1.0 - fract(at), fract(at), odd));
    vec4 unlike = max(gaps_m, SAME_SURFACE * distance_m);
    weights /= unlike * unlike;

    float share = share_beyond(distance_m, min(min(gaps_m.x, gaps_m.y), min(gaps_m.z, gaps_m.w)));
    out_light =
        over_backdrop(max(texels * weights, 0.0) * (share / dot(weights, vec4(1.0))), depth);
}
#else
void main() {
    vec2 texel_size = 1.0 / vec2(textureSize(dust, 0));
    vec2 at = gl_FragCoord.xy / float(shrink);
    vec2 corner = floor(at + 0.5);
    float depth = read_depth();
    float distance_m = distance_of_depth(depth);
    vec4 gaps_m = abs(textureGather(distances, corner * texel_size) - distance_m);

    // They are gathered anticlockwise from the top left.
    vec2 sides_m = min(gaps_m.xy, gaps_m.wz);
    vec2 rows_m = sides_m.x < sides_m.y ? gaps_m.wx : gaps_m.zy;
    vec2 likest = corner - 0.5 + vec2(sides_m.x >= sides_m.y, rows_m.y < rows_m.x);
    bool is_edge = max(largest(gaps_m.xyz), gaps_m.w) > SAME_SURFACE * distance_m;

    float share = share_beyond(distance_m, min(sides_m.x, sides_m.y));
    out_light =
        over_backdrop(textureLod(dust, (is_edge ? likest : at) * texel_size, 0.0) * share, depth);
}
#endif
