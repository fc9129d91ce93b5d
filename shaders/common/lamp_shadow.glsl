// lamp_shadow.glsl: how much of a lamp reaches a place. See render/passes/lamp_shadows.h.
#ifndef LAMP_SHADOW_GLSL
#define LAMP_SHADOW_GLSL

#include "common/spiral.glsl"

const int MOST_SHADOW_SLOTS = 8;
const float LAMP_MAP_NEAR_M = 0.6;
const float LAMP_MAP_FADES_FROM = 0.9; // of the way from its middle to its edge
const float LAMP_BLUR_TEXELS = 1.7;
const float LAMP_LIFT_TEXELS = 2.2;
const float LAMP_BIAS_TEXELS = 2.0;

struct LampMap {
    mat3x4 to_clip; // x, y and w
    float strength;
    float texel_per_m;
};

layout(std140, binding = 12) uniform LampShadowsBlock {
    LampMap lamp_maps[MOST_SHADOW_SLOTS];
    int lamp_map_count;
    int lamp_map_taps;
    float lamp_map_uv_per_texel;
};

// See view.glsl. HANDED_MAPS is how many there may be.
#if defined(SOFTWARE) && defined(HANDED_MAPS)
flat in LampMap handed_maps[HANDED_MAPS];
flat in vec3 handed_count_taps_and_texel;
#define lamp_map_count int(handed_count_taps_and_texel.x)
#define lamp_map_taps int(handed_count_taps_and_texel.y)
#define lamp_map_uv_per_texel handed_count_taps_and_texel.z

LampMap lamp_map_of(int slot) {
    LampMap map = handed_maps[0];
    for (int i = 1; i < HANDED_MAPS; i++) {
        map = slot == i ? handed_maps[i] : map;
    }
    return map;
}
#else
LampMap lamp_map_of(int slot) {
    return lamp_maps[slot];
}
#endif

layout(binding = 29) uniform sampler2DArrayShadow lamp_depths;

// How dark a shadow may be there, which is not at all outside the map.
float shadow_strength(LampMap map, vec3 clip) {
    float out_m = max(abs(clip.x), abs(clip.y));
    return map.strength * ramp(1.0, LAMP_MAP_FADES_FROM, out_m / max(clip.z, 1e-4));
}

vec4 lamp_map_tap(LampMap map, int slot, vec3 clip) {
    float per_m = 1.0 / max(clip.z, LAMP_MAP_NEAR_M);
    float depth = LAMP_MAP_NEAR_M * per_m * (1.0 + LAMP_BIAS_TEXELS * map.texel_per_m);
    return vec4(0.5 + 0.5 * clip.xy * per_m, slot, depth);
}

// One tap, for what has no surface. `clip` is the place times the map's `to_clip`.
float lamp_past_things_roughly(LampMap map, int slot, vec3 clip) {
    float hidden = 1.0 - texture(lamp_depths, lamp_map_tap(map, slot, clip));
    return 1.0 - hidden * shadow_strength(map, clip);
}

// The slot may be -1.
float lamp_past_things_roughly(int slot, vec3 place) {
    LampMap map = lamp_maps[max(slot, 0)];
    float lit = lamp_past_things_roughly(map, max(slot, 0), vec4(place, 1.0) * map.to_clip);
    return slot < 0 ? 1.0 : lit;
}

float shade_in_map(int slot, vec3 place, vec3 normal, vec2 way) {
    LampMap map = lamp_map_of(slot);
    float texel_m = map.texel_per_m * dot(vec4(place, 1.0), map.to_clip[2]);
    vec3 clip = vec4(place + normal * (LAMP_LIFT_TEXELS * texel_m), 1.0) * map.to_clip;
    float strength = shadow_strength(map, clip);
    if (strength == 0.0) {
        return 0.0;
    }
    vec4 middle = lamp_map_tap(map, slot, clip);
    float lit = 0.0;
    int i = 0;
    do {
        float texels = LAMP_BLUR_TEXELS * sqrt((float(i) + 0.5) / float(lamp_map_taps));
        vec2 aside = way * (texels * lamp_map_uv_per_texel);
        lit += texture(lamp_depths, middle + vec4(aside, 0.0, 0.0));
        way = GOLDEN_TURN * way;
    } while (++i < lamp_map_taps);
    return strength * (1.0 - lit / float(lamp_map_taps));
}

// A byte of shade for each slot. They are found before the lamps are gone through, so that the
// many lamps that have no shadow take no taps even where a branch skips nothing.
uvec2 lamp_shades_at(vec3 place, vec3 normal, float dither) {
    vec2 way = spiral_start(dither);
    uvec2 shades = uvec2(0u);
    int slot = 0;
    do {
        uint bits = uint(255.0 * shade_in_map(slot, place, normal, way) + 0.5) << (8 * (slot & 3));
        shades |= slot < 4 ? uvec2(bits, 0u) : uvec2(0u, bits);
    } while (++slot < lamp_map_count);
    return shades;
}

// The slot may be -1.
float lamp_past_shades(uvec2 shades, int slot) {
    uint shade = ((slot < 4 ? shades.x : shades.y) >> (8 * (slot & 3))) & 0xffu;
    return slot < 0 ? 1.0 : 1.0 - float(int(shade)) * (1.0 / 255.0);
}

#endif
