// plain_gloss.glsl: reflectance.glsl for `low`. Schlick's curve, flattened by roughness, stands for
// the table, light bounces only once, and there is no clear coat.
//
// A share that has a colour is two numbers: one to be multiplied by the surface's colour, and one
// to be added to that.
#ifndef PLAIN_GLOSS_GLSL
#define PLAIN_GLOSS_GLSL

#include "common/reflectance.glsl"

struct Gloss {
    vec2 mirrored;
    float diffuse; // of the surface's colour
    vec2 head_on;
    float rise; // from there to a grazing angle
    float facing_eye;
};

Gloss gloss_of(Surface surface, vec3 to_eye) {
    float facing_eye = max(dot(surface.normal, to_eye), LEAST_COSINE);
    float grazing = square(1.0 - square(surface.roughness));
    float rim = glancing(facing_eye) * grazing * (1.0 - surface.roughness);
    float dielectric = 1.0 - surface.metalness;
    vec2 head_on = vec2(surface.metalness, dielectric * dielectric_reflectance(surface));
    float grey = head_on.x * largest(surface.colour) + head_on.y;
    return Gloss(head_on * (1.0 - rim) + vec2(0.0, rim), dielectric * (1.0 - grey) * (1.0 - rim),
                 head_on, max(grazing - grey, 0.0), facing_eye);
}

// As the highlight of reflect_light.
vec2 highlight_of(Surface surface, Gloss gloss, float alpha, vec3 to_eye, vec3 to_light) {
    vec3 halfway = to_eye + to_light;
    float length2 = dot(halfway, halfway) + 1e-12;
    float facing_light = dot(surface.normal, to_light);
    float along = max(facing_light + dot(surface.normal, to_eye), 0.0);
    float facing_halfway2 = min(square(along) / length2, 1.0);
    facing_light = saturate(facing_light);

    float hidden = mix(2.0 * gloss.facing_eye * facing_light, facing_light + gloss.facing_eye, alpha);
    float lobe = square(alpha) * 0.5 * facing_light /
                 (square(facing_halfway2 * (square(alpha) - 1.0) + 1.0) * hidden);
    float glance = glancing(0.5 * sqrt(length2));
    return lobe * vec2(gloss.head_on.x, gloss.head_on.y + gloss.rise * glance);
}

#endif
