// quad_lamps.glsl: lamplight with no shadows, for a full-screen pass. Where the four pixels of a
// quad lie on one smooth surface, each takes a quarter of the lamps and they pool the light.
// Elsewhere each takes the strongest few for itself, and they pool only the rest.
#ifndef QUAD_LAMPS_GLSL
#define QUAD_LAMPS_GLSL

#include "common/lamp_walk.glsl"
#include "common/plain_gloss.glsl"

const int OWN_LAMPS = 4;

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
    LampWalk walk =
        lamp_walk_of(lamps_in(on_screen.xy * vec2(CLUSTERS.xy), lamp_depth_of(place)),
                     is_like_neighbours(surface, place, on_screen.z), ivec2(0, OWN_LAMPS), 0.0);
    vec3 tinted = vec3(0.0);
    vec3 white = vec3(0.0);
    vec3 own = vec3(0.0);
    do {
        LampRay ray = lamp_ray(walked_lamp(walk), place);
        vec2 share = share_of_lamp(surface, gloss, to_eye, ray);
        vec2 pooled = is_own_lamp(walk) ? vec2(0.0) : share;
        own += is_own_lamp(walk) ? ray.light * (surface.colour * share.x + share.y) : vec3(0.0);
        tinted += ray.light * pooled.x;
        white += ray.light * pooled.y;
    } while (walk_on(walk));

    return own + max(surface.colour * quad_sum(tinted) + quad_sum(white), 0.0);
}

#endif
