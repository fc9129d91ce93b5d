// road_wear.glsl: what racing does to a road: ruts, washboard, and stones laid bare.
#ifndef ROAD_WEAR_GLSL
#define ROAD_WEAR_GLSL

#include "common/maths.glsl"

// The first six are as in render/ground/road_images.[ch].
const vec2 RUTS_TILE_M = vec2(14.0, 80.0);
const vec2 RUTS_TEXELS = vec2(512.0, 2048.0);
const float RUTS_HEIGHT_RANGE_M = 0.24;
const float STONES_TILE_M = 8.0;
const float STONES_GROUND = 0.25; // the height at which a stone meets the soil
const float MOST_SLOPE = 1.5;

const float ALONG_SHARPEN = 0.22; // ruts are long, so they bear less filtering along the road
const float MOST_PARALLAX = 2.2;  // metres across for each of depth
const float WASHBOARD_PITCH_M = 0.8;
const float WASHBOARD_SLOPE = 0.17;

layout(binding = 8) uniform sampler2D ruts_map;
layout(binding = 9) uniform sampler2D stones_map;

struct Ruts {
    vec2 slope;   // to the left, and forwards
    float height; // from about -1 to 1
    float packing;
};

struct Stones {
    vec2 slope; // along X and Z
    float cover;
    float shadow; // on the soil round them
    float shade;  // from -1 to 1
};

// `leaning` is how far the sight line runs to the left for each metre that it falls. Nothing
// narrower than `blur_texels` shows.
Ruts ruts_at(vec2 uv, float depth, float leaning, float blur_texels) {
    vec2 step_x = dFdx(uv) * vec2(0.8, ALONG_SHARPEN);
    vec2 step_y = dFdy(uv) * vec2(0.5, ALONG_SHARPEN);
    vec2 least_step = blur_texels / RUTS_TEXELS;
    step_x.x = max(abs(step_x.x), least_step.x);
    step_y.y = max(abs(step_y.y), least_step.y);
#if defined(PLAIN) || defined(VERGES)
    vec4 texel = textureGrad(ruts_map, uv, step_x, step_y);
#else
    // The second time round is for parallax, which paving has none of.
    vec4 texel;
    float shift = depth * leaning * (RUTS_HEIGHT_RANGE_M / RUTS_TILE_M.x);
    bool again;
    do {
        texel = textureGrad(ruts_map, uv, step_x, step_y);
        uv.x -= (texel.b - 0.5) * shift;
        again = abs(shift) > 0.0;
        shift = 0.0;
    } while (again);
#endif
    vec3 relief = texel.rgb * 2.0 - 1.0;
    return Ruts(relief.xy * MOST_SLOPE * depth, relief.z * 2.0 * depth, texel.a);
}

// Its slope along the road. It fades before its ripples are finer than the pixels.
float washboard_at(float along_m) {
    float turns = along_m / WASHBOARD_PITCH_M;
    return WASHBOARD_SLOPE * sin(2.0 * PI * turns) * ramp(0.45, 0.2, fwidth(turns));
}

// Two texels of the stones, each at a place and a scale. The second is read only if it is `wanted`.
mat2x4 stone_texels(mat2 at_m, mat2 steps_m, vec2 tiles_pm, bool wanted) {
    mat2x4 texels = mat2x4(0.0);
    bool first = true;
    bool again;
    do {
        float scale = first ? tiles_pm.x : tiles_pm.y;
        vec4 texel = textureGrad(stones_map, (first ? at_m[0] : at_m[1]) * scale,
                                 steps_m[0] * scale, steps_m[1] * scale);
        texels = mat2x4(first ? texel : texels[0], texel);
        again = first && wanted;
        first = false;
    } while (again);
    return texels;
}

// The deeper the soil, from 0 to 1, the larger a stone must be to show through it.
Stones stones_of(vec4 texel, float burial) {
    float above = texel.b - mix(STONES_GROUND, 1.0, burial);
    float cover = ramp(-0.02, 0.05, above);
    return Stones((texel.xy * 2.0 - 1.0) * MOST_SLOPE, cover,
                  ramp(-0.16, 0.0, above) * (1.0 - cover), texel.a * 2.0 - 1.0);
}

#endif
