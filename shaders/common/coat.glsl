// coat.glsl: paint, a number, dirt and lamps, laid over a model's surface. See render/coats.h.
#ifndef COAT_GLSL
#define COAT_GLSL

#include "common/gbuffer.glsl"
#include "common/maths.glsl"

const float HIGHEST_ROOF_M = 8.0;

const vec3 INK = vec3(0.012);
const float DIGITS = 10.0;
const float PLATE_MARGIN = 0.03;

const vec3 DIRT_TILES_IPM = vec3(0.9, 0.9, 0.42); // drawn out along the car, as the air does
const float DROP_SCALE = 3.1;
const float THICKEST_DUST = 0.8;
const float WHEEL_DUST_SHARE = 0.4; // the rest is flung and scrubbed off
const float DUST_ROUGHNESS = 0.9;
const float WET_MUD_ROUGHNESS = 0.42;
const float DRY_MUD_BRIGHTNESS = 1.9;

struct Coat {
    vec3 paint;
    float number;
    vec3 key;
    float roof_m;
    vec3 dust_colour;
    float dust;
    vec3 mud_colour;
    float mud_root;
};

layout(binding = 4) uniform sampler2D digits_map;
layout(binding = 5) uniform sampler2D spatter_map;

Coat unpack_coat(uvec4 bytes) {
    vec4 paint = shares_in_bytes(bytes.x);
    vec4 key = shares_in_bytes(bytes.y);
    vec4 dust = shares_in_bytes(bytes.z);
    vec4 mud = shares_in_bytes(bytes.w);
    return Coat(paint.rgb * paint.rgb, float(bytes.x >> 24), key.rgb * key.rgb,
                key.a * HIGHEST_ROOF_M, dust.rgb * dust.rgb, dust.a, mud.rgb * mud.rgb, mud.a);
}

vec3 without_grey(vec3 colour) {
    return colour + largest(-colour);
}

// How much of the key went into `base`. Filtering mixes texels in linear light, so grey, white and
// black that are mixed with the key come out of this exactly, at every mip level.
float amount_of_key(vec3 base, vec3 key) {
    vec3 hue = without_grey(base);
    vec3 key_hue = without_grey(key);
    float key_chroma = max(largest(key_hue), 1e-4);
    float chroma = largest(hue);
    float astray = dot(abs(hue - key_hue * (chroma / key_chroma)), vec3(1.0));
    float sure = max(chroma - astray, 0.0);

    // Where there surely is paint, a stray hue is brown dirt or an orange decal. Those hold less
    // of the key than the yellow that `sure` alone would leave, which shows as an olive rim.
    return (sure + min(2.0 * sure, 0.5 * astray)) / key_chroma;
}

// The team's paint has a clear coat, whatever its material says.
float lacquer_on(vec3 base, Coat coat) {
    return largest(coat.key) > 0.0 ? ramp(0.05, 0.3, amount_of_key(base, coat.key)) : 0.0;
}

vec3 repaint(vec3 base, Coat coat) {
    float amount = largest(coat.key) > 0.0 ? amount_of_key(base, coat.key) : 0.0;
    return max(base - amount * coat.key, 0.0) + amount * coat.paint;
}

// The plate has room for two digits, and a single one stands in its middle. Off the plate the
// footprint is nothing, so that only one mip is read.
float ink_at(vec2 uv, float number, float plate) {
    float count = number < 10.0 ? 1.0 : 2.0;
    vec2 cells = (uv - 0.5) * vec2(2.0, 1.0) / (1.0 - 2.0 * PLATE_MARGIN) + 0.5 * vec2(count, 1.0);
    float tens = floor((number + 0.5) / 10.0); // a card's 30 / 10 may be just under 3
    float digit = cells.x < count - 1.0 ? tens : number - 10.0 * tens;
    vec2 scale = vec2(1.0 / DIGITS, 1.0);
    float ink = textureGrad(digits_map, vec2(digit + fract(cells.x), cells.y) * scale,
                            dFdx(cells) * scale * plate, dFdy(cells) * scale * plate).a;
    return number > 0.0 && cells.x > 0.0 && cells.x < count ? ink * plate : 0.0;
}

// Blotches, specks and fine drops, each averaging a half. They are fixed to the shape at rest, and
// cast along the axis that it faces most. The level is chosen here, as the axis may change.
vec3 spatter_at(vec3 rest_place, vec3 rest_normal) {
    vec3 at = rest_place * DIRT_TILES_IPM;
    vec3 facing = abs(rest_normal);
    vec2 uv = facing.x == largest(facing) ? at.zy : facing.y > facing.z ? at.xz : at.xy;
    float level = log2(largest(fwidth(at)) * float(textureSize(spatter_map, 0).x)) - 0.5;
#ifdef PLAIN
    return textureLod(spatter_map, uv, round(level)).rbg;
#else
    return vec3(textureLod(spatter_map, uv, round(level)).rb,
                textureLod(spatter_map, uv * DROP_SCALE, round(level + log2(DROP_SCALE))).b);
#endif
}

// A film of dust dulls a colour before it hides it. A plain blend would turn blue paint lilac.
void add_dust(inout Surface surface, vec3 colour, float cover) {
    vec3 dulled = mix(surface.colour, vec3(luminance(surface.colour)), cover);
    vec3 root = mix(sqrt(dulled), sqrt(colour), cover);
    surface.colour = root * root;
    surface.roughness = mix(surface.roughness, DUST_ROUGHNESS, sqrt(cover));
}

// Mud dries from its thin edges inwards. Gives how much it covers.
float add_mud(inout Surface surface, vec3 colour, float amount, float depth) {
    float cover = ramp(0.0, 0.03, depth) * ramp(0.0, 0.01, amount);
    float wet = ramp(0.03, 0.3, depth);
    surface.colour = mix(surface.colour, colour * mix(DRY_MUD_BRIGHTNESS, 1.0, wet), cover);
    surface.roughness = mix(surface.roughness, mix(DUST_ROUGHNESS, WET_MUD_ROUGHNESS, wet), cover);
    return cover;
}

// Dust settles on what faces up, and is sucked onto what faces back. Mud is flung from below.
// Gives how much of the surface is hidden.
float add_dirt(inout Surface surface, Coat coat, vec3 rest_place, vec3 rest_normal) {
    vec3 spatter = spatter_at(rest_place, rest_normal);
    bool is_wheel = surface.material == MATERIAL_WHEEL;
    float low = is_wheel ? 0.6 : square(ramp(coat.roof_m, 0.25 * coat.roof_m, rest_place.y));
    float caught = is_wheel ? 1.0 - abs(rest_normal.x) : max(rest_normal.y, -0.8 * rest_normal.z);

    float reach = 0.1 + 0.65 * low + 0.28 * saturate(caught) + 0.5 * (1.0 - surface.occlusion);
    reach *= is_wheel ? WHEEL_DUST_SHARE : 1.0;
    float patches = mix(-0.5, 2.3, dot(spatter.xy, vec2(0.6, 0.4)));
    float dust = THICKEST_DUST * saturate(coat.dust * reach * patches);
    add_dust(surface, coat.dust_colour, dust);

    // Spray leaves a film, and clods and fine drops land on that.
    float flung = coat.mud_root * (0.3 + 0.42 * low);
    float depth = dot(spatter, vec3(0.5, 0.45, 0.45)) + flung - 1.2;
    float film = THICKEST_DUST * coat.mud_root * square(ramp(-0.3, 0.1, depth));
    add_dust(surface, coat.mud_colour * DRY_MUD_BRIGHTNESS, film);
    float mud = max(film, add_mud(surface, coat.mud_colour, coat.mud_root, depth));

    float hidden = max(dust, mud);
    surface.metalness *= 1.0 - hidden;
    surface.clear_coat *= square(1.0 - hidden);
    return hidden;
}

#endif
