// shadow.glsl: how much of the sun reaches a place. See shadows.h and land_shade.h.
#ifndef SHADOW_GLSL
#define SHADOW_GLSL

#include "common/maths.glsl"
#include "common/view.glsl"

const int MOST_CASCADES = 4;
const float HALF_DEPTH_M = 1000.0;
const float BLEND_FROM = 0.85;
const float BLEND_TO = 0.99;
const float NORMAL_OFFSET_TEXELS = 1.6;

// The land's shadow is blurred over this much height, which grows as the sun's disc would make it.
const float LAND_SOFTNESS_M = 0.12;
const float LAND_SPREAD = 0.012;
const float LAND_BIAS_M = 0.1;

layout(std140, binding = 3) uniform Cascades {
    mat4 to_light;
    vec4 squares[MOST_CASCADES]; // centre, radius and the size of a texel
    int count;
} cascades;

layout(std140, binding = 5) uniform LandShade {
    vec4 land_to_map;
    vec3 land_scales_m; // the lowest height, their span, the longest throw
};

layout(binding = 24) uniform sampler2DArrayShadow cascade_maps;
layout(binding = 25) uniform sampler2D land_shade_map;

// 0 at a cascade's centre, and 1 at its edge.
float share_out(vec2 in_light, vec4 square) {
    vec2 offset = abs(in_light - square.xy);
    return max(offset.x, offset.y) / square.z;
}

// Four bilinear comparisons, half a texel to each side, make a tent three texels wide.
float filter_cascade(int index, vec3 in_light, vec3 normal_in_light) {
    vec4 square = cascades.squares[index];
    in_light += normal_in_light * square.w * NORMAL_OFFSET_TEXELS;
    vec2 uv = 0.5 + 0.5 * (in_light.xy - square.xy) / square.z;
    float depth = saturate(0.5 + 0.5 * in_light.z / HALF_DEPTH_M);
    vec4 centre = vec4(uv, index, depth);
    vec3 half_texel = vec3(1.0, -1.0, 0.0) * 0.25 * square.w / square.z;
    return 0.25 * (texture(cascade_maps, centre + half_texel.xxzz) +
                   texture(cascade_maps, centre + half_texel.xyzz) +
                   texture(cascade_maps, centre + half_texel.yxzz) +
                   texture(cascade_maps, centre + half_texel.yyzz));
}

float sun_past_instances(vec3 place, vec3 normal) {
    vec3 in_light = mat3(cascades.to_light) * place;
    vec3 normal_in_light = mat3(cascades.to_light) * normal;
    int last = cascades.count - 1;
    int index = last;
    for (int i = MOST_CASCADES - 2; i >= 0; i--) {
        index = i < last && share_out(in_light.xy, cascades.squares[i]) < BLEND_TO ? i : index;
    }

    // It goes round twice only at a cascade's rim.
    float lit = 0.0;
    float left = 1.0;
    do {
        float out_share = share_out(in_light.xy, cascades.squares[index]);
        float weight = left * ramp(BLEND_TO, BLEND_FROM, out_share);
        lit += weight * filter_cascade(index, in_light, normal_in_light);
        left -= weight;
        index++;
    } while (left > 0.0 && index <= last);
    return lit + left;
}

// One tap, for what has no surface, such as dust.
float sun_past_instances_roughly(vec3 place) {
    vec3 in_light = mat3(cascades.to_light) * place;
    int index = -1;
    for (int i = MOST_CASCADES - 1; i >= 0; i--) {
        bool holds = i < cascades.count && share_out(in_light.xy, cascades.squares[i]) < BLEND_FROM;
        index = holds ? i : index;
    }
    vec4 square = cascades.squares[max(index, 0)];
    vec2 uv = 0.5 + 0.5 * (in_light.xy - square.xy) / square.z;
    float depth = saturate(0.5 + 0.5 * in_light.z / HALF_DEPTH_M);
    float lit = texture(cascade_maps, vec4(uv, index, depth));
    return index < 0 ? 1.0 : lit;
}

struct LandLight {
    float sun;
    float open_sky;
};

LandLight light_past_land(vec3 place) {
    vec3 point = place + view.eye;
    vec2 uv = point.xz * land_to_map.xy + land_to_map.zw;
    vec4 texel = textureLod(land_shade_map, uv, 0.0);
    vec2 heights_m = land_scales_m.x + texel.rg * land_scales_m.y;

    // A coarse level of the terrain may lie under the true ground, and is lit as that is.
    float clearance_m = max(point.y, heights_m.y) + LAND_BIAS_M - heights_m.x;
    float softness_m = LAND_SOFTNESS_M + LAND_SPREAD * texel.b * land_scales_m.z;
    float sun = smoothstep(-softness_m, softness_m, clearance_m);

    vec2 from_middle = abs(uv - 0.5);
    float outside = ramp(0.5, 0.52, max(from_middle.x, from_middle.y));
    return LandLight(mix(sun, 1.0, outside), mix(texel.a, 1.0, outside));
}

#endif
