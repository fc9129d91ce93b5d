#version 450 core
#extension GL_GOOGLE_include_directive : require
// Gives the mist's own light, and in alpha the share that it lets through.

#define HANDED_DAYLIGHT

#include "common/daylight.glsl"
#include "common/gbuffer_read.glsl"
#include "common/mist.glsl"
#include "common/small_picture.glsl"

// Droplets throw most light onwards (Henyey and Greenstein), and some all round.
const float FORWARDS = 0.55;
const float SUN_ONWARDS = 0.15;
const float SUN_ALL_ROUND = 0.17;
const vec3 SUN_TINT = vec3(1.08, 0.97, 0.8); // it has come a long way through the same mist

// What hides the sun from mist hides much of the sky from it too.
const vec2 SKYLIT = vec2(0.3, 0.5); // in shade, and in the sun

// The share of it that is taken to be sunlit where no shadows are looked for.
const float USUALLY_SUNLIT = 0.5;
const vec2 UNSEARCHED_M = vec2(60.0, 400.0);
const float MOST_UNSEARCHED = 0.75;

layout(binding = 8) uniform sampler2D shafts_map;

noperspective in vec3 first_place; // where the mist begins
noperspective in vec2 uv;
flat in MistLayer layer;

layout(location = 0) out vec4 out_light;

float sunlit_share(float distance_m) {
#if STEPS > 0
    vec2 at = gl_FragCoord.xy / float(SHRINK) + 0.5;
    vec2 corner = floor(at);
    vec2 middle = corner / vec2(textureSize(shafts_map, 0));
    vec4 shares = shares_of_texels(at - corner, textureGather(shafts_map, middle, 1), distance_m);
    float unsearched = MOST_UNSEARCHED * ramp(UNSEARCHED_M.x, UNSEARCHED_M.y, distance_m);
    return mix(dot(shares, textureGather(shafts_map, middle, 0)), USUALLY_SUNLIT, unsearched);
#else
    return USUALLY_SUNLIT;
#endif
}

void main() {
    float depth = max(textureLod(gbuffer_depth, uv, 0.0).r, FARTHEST_DEPTH);
    float nearness = depth * layer.per_first_depth;
    float first_m = length(first_place);
    float scale = 1.0 / nearness;
    float distance_m = first_m * scale;
    float sunlit = sunlit_share(distance_m);

    float onwards = dot(first_place, daylight.to_light) / first_m;
    float spread = inversesqrt(1.0 + square(FORWARDS) - 2.0 * FORWARDS * onwards);
    float phase = SUN_ALL_ROUND + SUN_ONWARDS * (1.0 - square(FORWARDS)) * spread * square(spread);
    vec3 light = daylight.light * SUN_TINT * (phase * sunlit) +
                 daylight.from_sky * mix(SKYLIT.x, SKYLIT.y, saturate(sunlit));
    float begun = 1.0 - square(square(nearness));
    float through = exp(-begun * mist_along(layer, distance_m, first_place.y * scale));
    out_light = vec4(light * (1.0 - through), through);
}
