// lamps.glsl: the lamps that reach a place in view, for any shader. render/lamps/clusters.h
// describes the lists. Light is as daylight.glsl has it: a white surface facing it would show it.
//
//     LampList list = lamps_at(place);
//     for (int i = list.first; i < list.end; i++) {
//         LampRay ray = lamp_ray(listed_lamp(i), place);
//     }
#ifndef LAMPS_GLSL
#define LAMPS_GLSL

#include "common/reflectance.glsl"

const ivec3 CLUSTERS = ivec3(24, 12, 32);
const float CLUSTER_FIRST_DEPTH_M = 4.0;
const float CLUSTER_SLICES_A_DOUBLING = 4.0;

const vec2 SHORT_RANGES_M = vec2(8.0, 12.0);

const float OCCLUDED_SHARE = 0.94;

// A beam that is strong enough for the road would bleach the car ahead. And a true highlight is too
// small to fall on any of a car's flat panels.
const float CAR_SHIELDING = 0.86;
const float CAR_BEAM_DULLING = 0.85;
const float CAR_GLOSS = 2.0;
const float CAR_HIGHLIGHT_BLUR = 0.012;
const float CAR_GRAIN = 0.96; // draws it down an upright panel, from a lamp that is overhead

// Seen steeply, a highlight on wet ground would be a round spot. Ripples draw it towards the eye.
const float STREAK_LENGTH = 3.5;
const vec2 STREAK_SINES = vec2(0.08, 0.3);
const vec2 STREAK_ROUGHNESS = vec2(0.25, 0.45);

// The tops of the stones stand clear of a film of water, and glitter under a lamp from any side.
// That is what a shadow takes away from wet tarmac, whose own colour is all but black.
const float GLITTER = 0.05;
const vec2 GLITTER_ROUGHNESS = vec2(0.03, 0.45); // under a puddle, and where a tyre has wiped it
const float PALE_GROUND = 0.14; // shows lamps and shadows with no help
const vec2 DRY_ROUGHNESS = vec2(0.47, 0.62);

// A headlamp is aimed along the road. Its driver sees far more of it than the road's colour would
// give, and whoever faces it far less than its mirror image, which would be a white slab.
const vec2 BEAM_RETURN = vec2(0.42, 0.6); // from a puddle, and from bare stones
const float POOL_M = 28.0;
const vec2 POOL_CONES = vec2(0.42, 0.6); // lamp_cone, outside its edge and inside it
const float POOL_CLEARING_M = 12.0; // round the eye, or the car behind would turn the road grey
const float BEAM_SPILL = 0.3; // what wet ground shows of a beam outside that pool
const float BEAM_MIRRORING = 0.07;

const float SPRAY_SHIELDING = 0.6;

const float BACKSCATTER = 0.5;
const float GLINTS = 0.03; // of the small faces, which show even on black tarmac
const float BACKSCATTER_FADE = 0.3; // in cosines, as a surface turns away

struct Lamps {
    vec3 right; // these two are scaled to tiles
    float orthographic;
    vec3 up;
    float light_per_lux; // 0 by day
    vec3 forward;
    float darkness; // how far lamps are lit
};

// See view.glsl.
#if defined(SOFTWARE) && defined(HANDED_LAMPS)
flat in Lamps handed_lamps;
#define lamps handed_lamps
#else
layout(std140, binding = 10) uniform LampsBlock {
    Lamps lamps;
};
#endif

layout(binding = 27) uniform usamplerBuffer lamp_texels;
layout(binding = 28) uniform usamplerBuffer lamp_lists;

// As PackedLamp.
struct Lamp {
    vec3 place;
    float per_range_m2;
    vec3 light; // at one metre
    float radius_m;
    float throw_m;
    float squash;
    vec3 cone_axis;
    float cone_offset;
    int shadow; // its slot, or -1
};

// The strongest come first, so a shader may stop early.
struct LampList {
    int first;
    int end;
};

struct LampRay {
    vec3 to_light;
    vec3 light;
    float radius_rad; // of the lamp, as it is seen from there
    float focus;      // 1 well within a beam's throw, and 0 far beyond it
    float beaming;    // 1 from a headlamp, and 0 from any other
    float pooling;    // the same in its core, fading out at POOL_M; 0 from one that throws further
};

float lamp_depth_of(vec3 place) {
    return max(dot(place, lamps.forward), 1e-3);
}

// In tiles from the middle of the view.
vec2 lamp_tile_of(vec3 place) {
    return vec2(dot(place, lamps.right), dot(place, lamps.up)) /
           (lamps.orthographic > 0.0 ? 1.0 : lamp_depth_of(place));
}

// `tile` is from the view's corner.
LampList lamps_in(vec2 tile, float depth_m) {
    float slice = 1.0 + CLUSTER_SLICES_A_DOUBLING * log2(depth_m / CLUSTER_FIRST_DEPTH_M);
    ivec3 cell = ivec3(clamp(vec3(tile, slice), vec3(0.0), vec3(CLUSTERS - 1)));
    uint word = texelFetch(lamp_lists, (cell.z * CLUSTERS.y + cell.y) * CLUSTERS.x + cell.x).r;
    int first = int(word >> 8);
    return LampList(first, first + int(word & 0xffu));
}

// A place that is out of view gets the list of the nearest cluster.
LampList lamps_at(vec3 place) {
    return lamps_in(lamp_tile_of(place) + 0.5 * vec2(CLUSTERS.xy), lamp_depth_of(place));
}

// It has no shadow.
Lamp unpack_lamp(uvec4 texels[3]) {
    vec4 place = uintBitsToFloat(texels[0]);
    uvec4 light = texels[1];
    vec4 cone = uintBitsToFloat(texels[2]);
    vec3 shape = vec3(ivec3(light.w & 0xffu, (light.w >> 8) & 0xffu, light.w >> 16)) *
                 vec3(0.01, 0.25, 1.0 / 16.0);
    return Lamp(place.xyz, place.w, uintBitsToFloat(light.rgb), shape.x, shape.y, shape.z, cone.xyz,
                cone.w, -1);
}

// By its index in the view's ViewLamps.
Lamp lamp_of_index(int index) {
    return unpack_lamp(uvec4[](texelFetch(lamp_texels, 3 * index),
                               texelFetch(lamp_texels, 3 * index + 1),
                               texelFetch(lamp_texels, 3 * index + 2)));
}

Lamp listed_lamp(int entry) {
    uint word = texelFetch(lamp_lists, entry).r;
    Lamp lamp = lamp_of_index(int(word & 0xffffu));
    lamp.shadow = int((word >> 16) & 0xffu) - 1;
    lamp.light *= float(int(word >> 24)) * (1.0 / 255.0);
    return lamp;
}

// The square root of the share of its light that a lamp sends one way.
float lamp_cone(Lamp lamp, vec3 to_light) {
    return saturate(lamp.cone_offset - dot(to_light, lamp.cone_axis) -
                    lamp.squash * square(to_light.y));
}

// 1 for a lamp that lights only what is beside it, as a tail lamp does, and 0 for most.
float shortness_of(Lamp lamp) {
    return ramp(1.0 / square(SHORT_RANGES_M.y), 1.0 / square(SHORT_RANGES_M.x), lamp.per_range_m2);
}

// The square root of the share of its light that is left at a distance, for its range to be finite.
float lamp_window(Lamp lamp, float distance_m2) {
    return max(1.0 - square(distance_m2 * lamp.per_range_m2), 0.0);
}

// The inverse square, as a glowing disc has it, and eased to nothing at the lamp's range.
LampRay lamp_ray(Lamp lamp, vec3 place) {
    vec3 offset = lamp.place - place;
    float distance_m2 = dot(offset, offset);
    float per_m = inversesqrt(distance_m2 + square(lamp.radius_m) + square(lamp.throw_m));
    vec3 to_light = offset * inversesqrt(distance_m2 + 1e-9);
    float window = lamp_window(lamp, distance_m2);
    float cone = lamp_cone(lamp, to_light);
    float beaming = lamp.throw_m > SHORT_RANGES_M.x ? 1.0 : 0.0;
    float pooling = saturate(1.0 - distance_m2 * (1.0 / square(POOL_M))) *
                    square(saturate(dot(place, place) * (1.0 / square(POOL_CLEARING_M))));
    float core = ramp(POOL_CONES.x, POOL_CONES.y, cone) * square(cone);
    pooling *= lamp.throw_m < POOL_M ? beaming * core : 0.0;
    return LampRay(to_light, lamp.light * square(window * cone * per_m), lamp.radius_m * per_m,
                   square(lamp.throw_m * per_m), beaming, pooling);
}

// How much of a ray dust and spray show. A beam would blind the driver behind, and a tail lamp
// would turn the whole trail pink, so that reddens only what is right beside it.
float share_in_spray(Lamp lamp, LampRay ray) {
    float beside = lamp.throw_m > 0.0 ? square(ray.focus * square(ray.focus)) : 1.0;
    return mix(beside, 1.0 - SPRAY_SHIELDING * ray.focus, ray.beaming);
}

// Rough ground is made of small faces, and those that a low lamp lights are those that are seen
// from behind that lamp. So a driver sees the road far brighter than Lambert's law would have it.
float backscatter(Surface surface, vec3 to_eye, vec3 to_light) {
    float facing = dot(surface.normal, to_light);
    float from_behind = 0.6 + 0.4 * dot(to_eye, to_light);
    return from_behind * saturate(0.5 + facing * (1.0 / BACKSCATTER_FADE)) *
           square(1.0 - saturate(facing));
}

// How a surface takes any lamp, beyond what its Reflectance says.
struct LampFinish {
    vec3 back;      // its colour as backscatter
    vec3 grain;     // see reflect_light
    float gloss;    // multiplies the base's highlight
    float coat;     // in place of its clear coat
    float blur;     // the least that a lamp's size adds to alpha
    float shielded; // from a beam
    float glitter;  // as a colour
    float returned; // of a beam, back the way that it came
    float dimmed;   // of a beam's highlight
};

// From 0 to 1.
float glossy_ground(Surface surface) {
    float glossy = ramp(STREAK_ROUGHNESS.y, STREAK_ROUGHNESS.x, surface.roughness);
    return surface.material <= MATERIAL_ROAD ? glossy : 0.0;
}

// `diffuse` is as Reflectance has it.
LampFinish lamp_finish_of(Surface surface, vec3 diffuse, vec3 to_eye) {
    bool is_ground = surface.material <= MATERIAL_ROAD;
    vec3 back = is_ground ? (diffuse + GLINTS * surface.roughness) * BACKSCATTER : vec3(0.0);
    float bare = ramp(GLITTER_ROUGHNESS.x, GLITTER_ROUGHNESS.y, surface.roughness);
    float wet = is_ground ? ramp(DRY_ROUGHNESS.y, DRY_ROUGHNESS.x, surface.roughness) : 0.0;
    float dark = wet * ramp(PALE_GROUND, 0.0, diffuse.g);
    float shielded = is_of_car(surface) ? CAR_SHIELDING : (1.0 - BEAM_SPILL) * dark;
    float returned = mix(BEAM_RETURN.x, BEAM_RETURN.y, bare) * dark / (1.0 - shielded);
    float dimmed = is_of_car(surface) ? CAR_BEAM_DULLING : (1.0 - BEAM_MIRRORING) * wet;
    LampFinish finish = LampFinish(back, vec3(0.0), 1.0, surface.clear_coat, 0.0, shielded,
                                   GLITTER * bare * dark, returned, dimmed);
    float steep = ramp(STREAK_SINES.x, STREAK_SINES.y, to_eye.y);
    float shortness = 1.0 / mix(1.0, STREAK_LENGTH, steep * glossy_ground(surface));
    vec3 along = to_eye - surface.normal * dot(surface.normal, to_eye);
    vec3 uphill = vec3(0.0, 1.0, 0.0) - surface.normal * surface.normal.y;
    finish.grain = is_of_car(surface)
                       ? uphill * (CAR_GRAIN * saturate(2.0 * surface.clear_coat))
                       : along * sqrt((1.0 - square(shortness)) / (dot(along, along) + 1e-4));
    finish.gloss = shortness;
    finish.coat = is_of_car(surface) ? CAR_GLOSS * sqrt(finish.coat) : finish.coat;
    finish.blur = is_of_car(surface) ? CAR_HIGHLIGHT_BLUR : 0.0;
    return finish;
}

// A lamp's size blurs its highlight as roughness would, and so keeps that from being a spark.
vec3 reflect_lamp(Surface surface, Reflectance reflectance, vec3 to_eye, LampRay ray) {
    LampFinish finish = lamp_finish_of(surface, reflectance.diffuse, to_eye);
    float pooled = ray.pooling * saturate(0.3 + 0.7 * dot(to_eye, ray.to_light));
    vec3 back = finish.back * backscatter(surface, to_eye, ray.to_light) + finish.returned * pooled;
    float blur = max(0.5 * ray.radius_rad, finish.blur);
    surface.roughness = sqrt(min(square(surface.roughness) + blur, 1.0));
    surface.clear_coat = finish.coat * (1.0 - finish.shielded * ray.beaming);
    reflectance.diffuse += finish.glitter;
    reflectance.under_coat *= finish.gloss * (1.0 - finish.dimmed * ray.beaming);
    return ray.light * (1.0 - finish.shielded * ray.beaming) *
           (reflect_light(surface, reflectance, to_eye, ray.to_light, finish.grain) + back);
}

// What reflect_lamp multiplies the diffuse colour and the ray's light by.
float diffused_of_lamp(Surface surface, vec3 diffuse, vec3 to_eye, LampRay ray) {
    float back = surface.material <= MATERIAL_ROAD ? BACKSCATTER : 0.0;
    float facing = saturate(dot(surface.normal, ray.to_light));
    return (facing + back * backscatter(surface, to_eye, ray.to_light)) *
           (1.0 - lamp_finish_of(surface, diffuse, to_eye).shielded * ray.beaming);
}

// Most lamps cast no shadow, so occlusion stands in for one, or cars would float.
float open_to_lamps(Surface surface) {
    float open = surface.occlusion * (is_of_car(surface) ? surface.occlusion : 1.0);
    open *= surface.material <= MATERIAL_ROAD ? square(surface.occlusion) : 1.0;
    return mix(1.0, open, OCCLUDED_SHARE);
}

// What a surface sends to the eye, with no shadows. A software renderer would go once more round a
// loop that tested at its top.
vec3 lamplit(Surface surface, Reflectance reflectance, vec3 place, vec3 to_eye) {
    LampList list = lamps_at(place);
    vec3 sum = vec3(0.0);
    int i = list.first;
    do {
        vec3 light = reflect_lamp(surface, reflectance, to_eye, lamp_ray(listed_lamp(i), place));
        sum += i < list.end ? light : vec3(0.0);
    } while (++i < list.end);
    return sum;
}

// The light that passes a place, from whatever side, and the part of it that is from headlamps.
vec3 lamp_light_at(vec3 place, out vec3 beamed) {
    LampList list = lamps_at(place);
    vec3 sum = vec3(0.0);
    beamed = vec3(0.0);
    for (int i = list.first; i < list.end; i++) {
        LampRay ray = lamp_ray(listed_lamp(i), place);
        sum += ray.light;
        beamed += ray.light * ray.pooling;
    }
    return sum;
}

#endif
