#version 450 core
#extension GL_GOOGLE_include_directive : require
// The light of one lamp that the air sends along a line of sight. The line is cut to the cone, and
// stepped by equal angles as the lamp sees it, which takes the inverse square out of the sum (Kulla
// and Fajardo, 2012). What is left is smooth, so a few steps leave no bands.

#include "common/beam.glsl"
#include "common/lamp_shadow.glsl"
#include "common/texel.glsl"

#ifndef STEPS
#define STEPS 4
#endif

// Haze throws light forwards (Schlick's phase function), some of it broadly and the rest narrowly.
const vec2 FORWARDS = vec2(0.05, 0.85);
const vec2 LOBE_SHARES = vec2(0.96, 0.04);
const float BACKWARDS_LOSS = 0.8; // so that drivers see through their own beams

// The air round the eye is thinned, as its glow has no shape and only veils the view.
const float THINNED_TO_M = 14.0;
const float THINNEST = 0.1;

// A headlamp's shaft is short and narrow, so it needs little thinning. It dies away sooner than
// a beam and is more streaked, or those of a pack would merge into one slab.
const float SHAFT_BACKWARDS_LOSS = 0.0;
const float SHAFT_WISP_TILE_M = 12.0;
const float SHAFT_THINNED_TO_M = 6.0;

const float FACING_M = 2.0; // ahead of a lamp, where the eye fully faces it
const float LENS_FADE_M = 0.15;

const float WISP_TILE_M = 45.0;
const float WISPS = 2.6;
const float WISP_BLUR = 2.0;

layout(binding = 6) uniform sampler2D noise_map;
layout(binding = NEAREST_UNIT) uniform sampler2D distances;

in vec4 on_hull;
flat in BeamShape shape;
#ifdef SHADOWED
flat in LampMap map;
flat in int slot;
#endif

layout(location = 0) out vec4 out_glow; // alpha is the part from lamps that face the eye

// Where a line from the eye enters and leaves. `way` is a metre of it, in the beam's own space.
vec2 span_in_reach(vec3 way) {
    float a = dot(way, way);
    float b = dot(way, shape.eye);
    float root = sqrt(max(b * b - a * (dot(shape.eye, shape.eye) - square(shape.reach_m)), 0.0));
    return vec2(-b - root, -b + root) / a;
}

// The roots also belong to the cone's mirror image, behind the lamp, where there is no light.
vec2 span_in_cone(vec3 way) {
    float edge2 = square(shape.edge);
    float a = square(way.z) - edge2 * dot(way, way);
    float b = way.z * shape.eye.z - edge2 * dot(way, shape.eye);
    float c = square(shape.eye.z) - edge2 * dot(shape.eye, shape.eye);
    float root = sqrt(max(b * b - a * c, 0.0));
    vec2 roots = vec2(-b - root, -b + root) / (a > 0.0 ? max(a, 1e-9) : min(a, -1e-9));
    vec2 endless = way.z > 0.0 ? vec2(roots.y, DEEPEST_AIR_M) : vec2(0.0, roots.x);
    return shape.edge < 0.0 ? vec2(0.0, DEEPEST_AIR_M) : a > 0.0 ? endless : roots.yx;
}

// The share of the lamp's full light at a point of its own space, but for the inverse square. The
// rim is feathered, as a screen's gamma would make it a hard edge, but a shaft's less so.
float pattern_at(vec3 point) {
    float distance_m2 = dot(point, point) + 1e-8;
    float per_m = inversesqrt(distance_m2);
    float cone = saturate((point.z * per_m - shape.edge) * shape.per_fade);
    float window = saturate(1.0 - distance_m2 * per_m / shape.reach_m);
    float past_lens = saturate((point.z - shape.lens_m) / LENS_FADE_M + 1.0);
    return square(cone * mix(cone, window, shape.shafting) * window) * past_lens;
}

// About 1 on average. `onwards` is the cosine of the turn that the light takes.
float phase(float onwards) {
    vec2 away = 1.0 - FORWARDS * onwards;
    vec2 shares = mix(LOBE_SHARES, vec2(1.0, 0.0), shape.shafting);
    float loss = mix(BACKWARDS_LOSS, SHAFT_BACKWARDS_LOSS, shape.shafting);
    return dot(shares * (1.0 - FORWARDS * FORWARDS), 1.0 / (away * away)) *
           (1.0 - loss * square(square(min(onwards, 0.0))));
}

float wisps_at(vec3 place) {
    vec3 at = (shape.air + place) / mix(WISP_TILE_M, SHAFT_WISP_TILE_M, shape.shafting);
    float noise = textureLod(noise_map, at.xz + at.y * vec2(1.3, -0.9), WISP_BLUR).r;
    return max(1.0 + WISPS * (noise - 0.5), 0.0);
}

// Shadows have edges, so their steps start at a different point in each pixel.
float first_step() {
#ifdef SHADOWED
    float gradient = fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)));
    return mix(0.5, fract(52.9829189 * gradient + shape.dither_shift), map.strength);
#else
    return 0.5;
#endif
}

vec2 turned(vec2 way, vec2 turn) {
    return vec2(way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x);
}

void main() {
    float hull_m = length(on_hull.xyz);
    vec3 sight = on_hull.xyz / hull_m;
    vec3 way = shape.to_own * sight;
    float surface_m = texel_at(distances, gl_FragCoord.xy).r * hull_m / on_hull.w;
    vec2 in_reach = span_in_reach(way);
    vec2 in_cone = span_in_cone(way);
    float from_m = max(max(in_reach.x, in_cone.x), 0.0);
    float to_m = min(min(in_reach.y, in_cone.y), surface_m);
    if (to_m <= from_m) {
        discard;
    }

    float abreast_m = dot(shape.to_lamp, sight);
    vec3 aside = shape.to_lamp - sight * abreast_m;
    float aside_m = sqrt(dot(aside, aside) + shape.core_m2);
    vec2 first = vec2(aside_m, from_m - abreast_m);
    vec2 last = vec2(aside_m, to_m - abreast_m);
    float step_rad = atan(aside_m * (to_m - from_m), dot(first, last)) / float(STEPS);
    vec2 turn = vec2(cos(step_rad), sin(step_rad));
    float start_rad = step_rad * first_step();
    vec2 bearing = turned(normalize(first), vec2(cos(start_rad), sin(start_rad)));

    float thinned_to_m = mix(THINNED_TO_M, SHAFT_THINNED_TO_M, shape.shafting);
    float sum = 0.0;
    float moment_m = 0.0;
    for (int i = 0; i < STEPS; i++) {
        float along_m = abreast_m + aside_m * bearing.y / max(bearing.x, 1e-5);
        float share = pattern_at(shape.eye + way * along_m) * phase(-bearing.y) *
                      clamp(along_m / thinned_to_m, THINNEST, 1.0);
#ifdef SHADOWED
        vec3 clip = vec4(sight * along_m, 1.0) * map.to_clip;
        share *= lamp_past_things_roughly(map, slot, clip);
#endif
        sum += share;
        moment_m += share * along_m;
        bearing = turned(bearing, turn);
    }
    float wisps = wisps_at(sight * (moment_m / max(sum, 1e-9)));
    vec3 glow = shape.glow * (sum * wisps * step_rad / aside_m);
    out_glow = vec4(glow, largest(glow) * saturate(shape.eye.z / FACING_M));
}
