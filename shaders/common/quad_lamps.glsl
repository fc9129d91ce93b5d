// quad_lamps.glsl: lamplight with no shadows, for a full-screen pass. Where the four pixels of a
// quad lie on one smooth surface, each takes a quarter of the lamps and they pool the light.
// Elsewhere each takes the strongest few for itself, and they pool only the rest.
#ifndef QUAD_LAMPS_GLSL
#define QUAD_LAMPS_GLSL

#include "common/lamps.glsl"
#include "common/plain_gloss.glsl"
#include "common/quad.glsl"

const int QUAD_PIXELS = 4;
const int OWN_LAMPS = 4;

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

// As reflect_lamp, and as a share in the manner of plain_gloss.glsl.
vec2 share_of_lamp(Surface surface, Gloss gloss, vec3 to_eye, LampRay ray) {
    LampFinish finish = lamp_finish_of(surface, surface.colour * gloss.diffuse, to_eye);
    float facing = saturate(dot(surface.normal, ray.to_light));
    float back = surface.material <= MATERIAL_ROAD ? BACKSCATTER : 0.0;
    back *= backscatter(surface, to_eye, ray.to_light);
    float pooled = ray.pooling * saturate(0.3 + 0.7 * dot(to_eye, ray.to_light));
    vec2 matte = vec2(gloss.diffuse * (facing + back), finish.glitter * facing +
                      GLINTS * surface.roughness * back + finish.returned * pooled);

    float alpha =
        clamp(square(surface.roughness) + 0.5 * ray.radius_rad, square(LEAST_ROUGHNESS), 1.0);
    vec2 highlight = highlight_of(surface, gloss, alpha, to_eye, ray.to_light);
    return (matte + highlight * (1.0 - finish.dimmed * ray.beaming)) *
           (1.0 - finish.shielded * ray.beaming);
}

// `on_screen` is the pixel's UV and depth. Light that is pooled has not met the surface's colour,
// which therefore stays sharp.
vec3 lamplit_by_quad(Surface surface, Gloss gloss, vec3 place, vec3 on_screen, vec3 to_eye) {
    ivec2 odd = ivec2(this_pixel) & 1;
    int corner = odd.x + 2 * odd.y;

    // All four must agree to pool everything, and then they share out the first one's list.
    LampList list = lamps_in(on_screen.xy * vec2(CLUSTERS.xy), lamp_depth_of(place));
    vec2 offered = corner == 0 ? vec2(list.first, list.end) : vec2(0.0);
    ivec3 agreed = ivec3(quad_sum(vec3(offered, is_like_neighbours(surface, place, on_screen.z))));
    bool pooled = agreed.z == QUAD_PIXELS;
    list = LampList(pooled ? agreed.x : list.first, pooled ? agreed.y : list.end);
    int own_end = list.first + (pooled ? 0 : OWN_LAMPS);
    int i = list.first + (pooled ? corner : 0);

    vec3 tinted = vec3(0.0);
    vec3 white = vec3(0.0);
    vec3 own = vec3(0.0);
    do {
        LampRay ray = lamp_ray(listed_lamp(i < list.end ? i : list.first), place);
        vec2 share = share_of_lamp(surface, gloss, to_eye, ray);
        vec3 light = i < list.end ? ray.light : vec3(0.0);
        bool is_own = i < own_end;
        own += light * (is_own ? surface.colour * share.x + share.y : vec3(0.0));
        tinted += light * (is_own ? 0.0 : share.x);
        white += light * (is_own ? 0.0 : share.y);
        int onwards = i + 1 == own_end ? 1 + corner : 1;
        i += is_own ? onwards : QUAD_PIXELS;
    } while (i < list.end);

    return own + max(surface.colour * quad_sum(tinted) + quad_sum(white), 0.0);
}

#endif
