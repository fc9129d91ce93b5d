// crumple.glsl: what is finer than a dented mesh: creases, and paint that has cracked or been
// scraped away. It is fixed to the shape at rest.
#ifndef CRUMPLE_GLSL
#define CRUMPLE_GLSL

#include "common/coat.glsl"

// Three sets of creases cross each other. Each column is one set's waves a metre.
const mat3 CREASES_IPM = mat3(1.9, 1.3, 4.6, -2.7, 4.4, 1.9, 5.6, 2.9, -3.1);
const mat3 CREASE_KINKS_IPM = mat3(2.3, -2.9, 0.7, 1.1, 1.7, -3.1, -1.9, 2.6, 2.2);
const float KINK = 0.75;
const float CREASE_SLOPE = 0.06;
const float CREASE_ROUNDING = 14.0;
const float HOLLOW_SHADE = 0.6;
const float HOLLOW_GRIME = 0.25;

const vec2 SCRATCH_TILES_IPM = vec2(0.075, 3.0); // along the car, and across it
const vec3 PRIMER = vec3(0.19, 0.185, 0.175);
const vec3 BARE_METAL = vec3(0.5, 0.5, 0.5);
const vec3 SCUFF = vec3(0.34, 0.32, 0.3);

// Turns a normal by a slope that is known in the shape's own space (Mikkelsen's surface gradient).
vec3 tilted(vec3 normal, vec3 slope, vec3 rest_place, vec3 place) {
    vec3 right = dFdx(place);
    vec3 across_up = cross(dFdy(place), normal);
    float area = dot(right, across_up);
    vec3 gradient = dot(slope, dFdx(rest_place)) * across_up +
                    dot(slope, dFdy(rest_place)) * cross(normal, right);
    return normalize((abs(area) + 1e-12) * normal - sign(area) * gradient);
}

// Gives how near the sharpest ridge is, from 0 to 1. A set dies out where its kinks turn, so
// creases are short.
float add_creases(inout Surface surface, float depth, vec3 rest_place, vec3 place) {
    vec3 kinks = fract(rest_place * CREASE_KINKS_IPM) - 0.5;
    vec3 phase = fract(rest_place * CREASES_IPM + 2.0 * KINK * abs(kinks)) - 0.5;
    vec3 strength = smoothstep(0.08, 0.36, abs(kinks.yzx));
    vec3 sides = clamp(CREASE_ROUNDING * 4.0 * phase * (1.0 - 2.0 * abs(phase)), -1.0, 1.0);
    vec3 slopes = sides * strength;
    vec3 slope = CREASES_IPM * slopes + CREASE_KINKS_IPM * (2.0 * KINK * sign(kinks) * slopes);
    surface.normal = tilted(surface.normal, -CREASE_SLOPE * depth * slope, rest_place, place);

    // Paint that is lit by the sky alone would show no creases but for this.
    float hollow = depth * saturate(dot(strength, 4.0 * phase * phase));
    surface.occlusion *= 1.0 - HOLLOW_SHADE * hollow;
    surface.colour *= 1.0 - HOLLOW_GRIME * hollow;
    return largest(strength * max(1.0 - 7.0 * abs(phase), 0.0));
}

// Long scratches, and the patches that they come in.
vec2 scratches_at(vec3 rest_place, vec3 rest_normal) {
    vec3 facing = abs(rest_normal);
    vec2 at = facing.x == largest(facing) ? rest_place.zy
              : facing.y > facing.z       ? rest_place.zx
                                          : rest_place.xy;
    float level = log2(largest(fwidth(rest_place)) * float(textureSize(spatter_map, 0).x));
    vec2 slanted = vec2(at.x, at.y + 0.16 * at.x) * SCRATCH_TILES_IPM;
    return vec2(textureLod(spatter_map, slanted, round(level)).b,
                textureLod(spatter_map, 0.8 * at, round(level)).g);
}

void lay(inout Surface surface, vec3 colour, float roughness, float metalness, float cover) {
    surface.colour = mix(surface.colour, colour, cover);
    surface.roughness = mix(surface.roughness, roughness, cover);
    surface.metalness = mix(surface.metalness, metalness, cover);
    surface.clear_coat *= 1.0 - cover;
}

// Rubber and cloth, which are rough, have no paint to lose. Gives how much has gone.
float add_crumple(inout Surface surface, float hurt, vec3 rest_place, vec3 rest_normal, vec3 place) {
    float hard = ramp(0.8, 0.65, surface.roughness);
    float ridge = add_creases(surface, hard * ramp(0.2, 0.85, hurt), rest_place, place);
    vec2 noise = scratches_at(rest_place, rest_normal) - 0.5;
    float wear = 1.35 * noise.x + 1.3 * noise.y + 0.5 * ridge * hurt + 0.36 * hurt - 0.46;
    float worn = hard * ramp(0.12, 0.36, hurt);

    lay(surface, SCUFF, 0.6, surface.metalness, 0.2 * worn * ramp(-0.06, 0.1, wear));
    float stripped = worn * ramp(0.1, 0.14, wear);
    lay(surface, PRIMER, 0.7, 0.0, stripped);
    lay(surface, BARE_METAL, 0.42, 0.55, worn * ramp(0.2, 0.25, wear));
    return stripped;
}

#endif
