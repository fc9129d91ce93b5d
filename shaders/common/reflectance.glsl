// reflectance.glsl: how a surface answers light: Lambert's diffuse under GGX's specular.
//
// Light that bounces between microfacets is put back as in Fdez-Aguera, "A Multiple-Scattering
// Microfacet Model for Real-Time Image-based Lighting" (2019), so a white surface loses none.
#ifndef REFLECTANCE_GLSL
#define REFLECTANCE_GLSL

#include "common/gbuffer.glsl"
#include "common/maths.glsl"

const float DIELECTRIC_REFLECTANCE = 0.04;
const float LEAST_ROUGHNESS = 0.08;
const float LEAST_COSINE = 0.02;
const float RESPONSE_SIZE = 32.0;

// See render/sky/reflections.h.
layout(binding = 18) uniform sampler2D response_map;

// The shares of an even light that leave towards the eye.
struct Reflectance {
    vec3 mirrored;
    vec3 diffuse; // with what leaves the microfacets after more than one bounce
    vec3 head_on;
    float grazing;
    float facing_eye;
};

#ifdef PLAIN
// Schlick's curve, flattened by roughness, in place of the table. Light bounces only once.
Reflectance reflectance_of(Surface surface, vec3 to_eye) {
    float facing_eye = max(dot(surface.normal, to_eye), LEAST_COSINE);
    float grazing = square(1.0 - square(surface.roughness));
    float away = 1.0 - facing_eye;
    float rim = square(square(away)) * away * grazing * (1.0 - surface.roughness);
    vec3 head_on = mix(vec3(DIELECTRIC_REFLECTANCE), surface.colour, surface.metalness);
    vec3 mirrored = mix(head_on, vec3(1.0), rim);
    vec3 under = surface.colour * (1.0 - surface.metalness) * (1.0 - mirrored);
    return Reflectance(mirrored, under, head_on, grazing, facing_eye);
}
#else
Reflectance reflectance_of(Surface surface, vec3 to_eye) {
    float facing_eye = max(dot(surface.normal, to_eye), LEAST_COSINE);
    vec2 uv = (vec2(facing_eye, surface.roughness) * (RESPONSE_SIZE - 1.0) + 0.5) / RESPONSE_SIZE;
    vec2 response = textureLod(response_map, uv, 0.0).xy;

    // Grains and pebbles hide their own glints at a grazing angle, or backlit dirt would be white.
    float grazing = square(1.0 - square(surface.roughness));
    response.y *= grazing;

    vec3 head_on = mix(vec3(DIELECTRIC_REFLECTANCE), surface.colour, surface.metalness);
    vec3 once = head_on * response.x + response.y;
    float missed = 1.0 - response.x - response.y;
    vec3 mean_fresnel = head_on + (1.0 - head_on) / 21.0;
    vec3 again = once * mean_fresnel * missed / (1.0 - mean_fresnel * missed);
    vec3 under = surface.colour * (1.0 - surface.metalness) * (1.0 - once - again);
    return Reflectance(once, under + again, head_on, grazing, facing_eye);
}
#endif

// For a light that would show as 1 on a white surface facing it, which takes pi out of each term.
vec3 reflect_light(Surface surface, Reflectance reflectance, vec3 to_eye, vec3 to_light) {
    vec3 halfway = normalize(to_eye + to_light);
    float facing_light = saturate(dot(surface.normal, to_light));
    float facing_eye = reflectance.facing_eye;
    float facing_halfway = saturate(dot(surface.normal, halfway));

    float alpha = square(max(surface.roughness, LEAST_ROUGHNESS));
    float spread = square(alpha / (square(facing_halfway) * (square(alpha) - 1.0) + 1.0));
    float visible = 0.5 / mix(2.0 * facing_light * facing_eye, facing_light + facing_eye, alpha);
    float away = 1.0 - saturate(dot(halfway, to_eye));
    vec3 grazing = max(reflectance.head_on, reflectance.grazing);
    vec3 fresnel = mix(reflectance.head_on, grazing, square(square(away)) * away);
    return (reflectance.diffuse + fresnel * (spread * visible)) * facing_light;
}

#endif
