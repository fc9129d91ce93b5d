// quad_lamps.glsl: lamplight with no shadows, for a full-screen pass. Where the four pixels of a
// quad lie on one smooth surface, each takes a quarter of the lamps and they pool the light.
#ifndef QUAD_LAMPS_GLSL
#define QUAD_LAMPS_GLSL

#include "common/lamps.glsl"
#include "common/quad.glsl"

const int QUAD_PIXELS = 4;

// The most that each may change across a quad.
const float POOLED_TURN = 0.25; // of the normal
const float POOLED_ROUGHNESS = 0.15;
const float POOLED_DEPTH_SHARE = 0.06;
const float POOLED_STEP_M = 0.25; // the shorter way

// The sky has no depth, so it is like nothing.
bool is_like_neighbours(Surface surface, vec3 place, float depth) {
    vec3 turn = abs(dFdxFine(surface.normal)) + abs(dFdyFine(surface.normal));
    vec2 change = fwidthFine(vec2(surface.roughness, depth));
    vec3 across = dFdxFine(place);
    vec3 up = dFdyFine(place);
    return turn.x + turn.y + turn.z < POOLED_TURN && change.x < POOLED_ROUGHNESS &&
           change.y < POOLED_DEPTH_SHARE * depth &&
           min(dot(across, across), dot(up, up)) < square(POOLED_STEP_M);
}

// Light that is pooled has not met the surface's colour, which therefore stays sharp.
vec3 lamplit_by_quad(Surface surface, Reflectance reflectance, vec3 place, float depth,
                     vec3 to_eye) {
    ivec2 odd = ivec2(gl_FragCoord.xy) & 1;
    int corner = odd.x + 2 * odd.y;

    // All four must agree to pool, and then they share out the first one's list.
    LampList list = lamps_at(place);
    vec2 offered = corner == 0 ? vec2(list.first, list.end) : vec2(0.0);
    ivec3 agreed = ivec3(quad_sum(vec3(offered, is_like_neighbours(surface, place, depth))));
    bool pooled = agreed.z == QUAD_PIXELS;
    list = LampList(pooled ? agreed.x : list.first, pooled ? agreed.y : list.end);
    int stride = pooled ? QUAD_PIXELS : 1;
    int i = list.first + (pooled ? corner : 0);

    float shielded = lamp_finish_of(surface, reflectance, to_eye).shielded;
    float back = surface.material <= MATERIAL_ROAD ? BACKSCATTER : 0.0;

    vec3 light = vec3(0.0);
    vec3 matte = vec3(0.0); // what of that light is multiplied by the colour
    do {
        LampRay ray = lamp_ray(listed_lamp(i < list.end ? i : list.first), place);
        ray.light = i < list.end ? ray.light : vec3(0.0);
        float facing = saturate(dot(surface.normal, ray.to_light)) +
                       back * backscatter(surface, to_eye, ray.to_light);
        matte += ray.light * (facing * (1.0 - shielded * ray.beaming));
        light += reflect_lamp(surface, reflectance, to_eye, ray);
        i += stride;
    } while (i < list.end);

    vec3 gloss = light - reflectance.diffuse * matte;
    vec3 pooled_light = max(reflectance.diffuse * quad_sum(matte) + quad_sum(gloss), 0.0);
    return list.first == list.end ? vec3(0.0) : pooled ? pooled_light : light;
}

#endif
