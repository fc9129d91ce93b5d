// reflectance.glsl: how a surface answers light: Lambert's diffuse under GGX's specular, and over
// both perhaps a clear coat, which has a sharp specular of its own.
//
// Light that bounces between microfacets is put back as in Fdez-Aguera, "A Multiple-Scattering
// Microfacet Model for Real-Time Image-based Lighting" (2019), so a white surface loses none.
#ifndef REFLECTANCE_GLSL
#define REFLECTANCE_GLSL

#include "common/gbuffer.glsl"
#include "common/maths.glsl"

const float DIELECTRIC_REFLECTANCE = 0.04;
const float PUDDLE_REFLECTANCE = 0.2;
const float LEAST_ROUGHNESS = 0.08;
const float CLEAR_COAT_ROUGHNESS = 0.09;
const float LEAST_COSINE = 0.02;
const float RESPONSE_SIZE = 32.0;

// See render/sky/reflections.h.
layout(binding = 18) uniform sampler2D response_map;

// The shares of an even light that leave towards the eye.
struct Reflectance {
    vec3 mirrored; // at mirror_roughness
    vec3 blurred;  // by a rough base under a clear coat, so that no picture is left in it
    vec3 diffuse; // with what leaves the microfacets after more than one bounce
    vec3 head_on;
    float grazing;
    float facing_eye;
    float under_coat;     // the share that a clear coat lets through
    float coat_narrowing; // of its lobe from the base's, so that what widens one widens both
};

// Of a surface's sharpest reflection.
float mirror_roughness(float roughness, float clear_coat) {
    return mix(roughness, min(roughness, CLEAR_COAT_ROUGHNESS), clear_coat * (2.0 - clear_coat));
}

// A puddle mirrors more than water truly does. The eye sees into a dim reflection beside bright
// ground, but on a screen that would be a black stain.
float dielectric_reflectance(Surface surface) {
    float puddle =
        surface.material <= MATERIAL_ROAD ? saturate(1.2 - 10.0 * surface.roughness) : 0.0;
    return mix(DIELECTRIC_REFLECTANCE, PUDDLE_REFLECTANCE, puddle);
}

vec3 head_on_reflectance(Surface surface) {
    return mix(vec3(dielectric_reflectance(surface)), surface.colour, surface.metalness);
}

Reflectance reflectance_of(Surface surface, vec3 to_eye) {
    float facing_eye = max(dot(surface.normal, to_eye), LEAST_COSINE);
    vec2 uv = (vec2(facing_eye, surface.roughness) * (RESPONSE_SIZE - 1.0) + 0.5) / RESPONSE_SIZE;
    vec2 response = textureLod(response_map, uv, 0.0).xy;

    // Grains and pebbles hide their own glints at a grazing angle, or backlit dirt would be white.
    float grazing = square(1.0 - square(surface.roughness));
    response.y *= grazing;

    vec3 head_on = head_on_reflectance(surface);
    vec3 once = head_on * response.x + response.y;
    float missed = 1.0 - response.x - response.y;
    vec3 mean_fresnel = head_on + (1.0 - head_on) / 21.0;
    vec3 again = once * mean_fresnel * missed / (1.0 - mean_fresnel * missed);
    vec3 under = surface.colour * (1.0 - surface.metalness) * (1.0 - once - again);

    // Paint has much the index of its lacquer, so under a coat only metal keeps all of its lobe.
    float coat = surface.clear_coat * mix(DIELECTRIC_REFLECTANCE, 1.0, glancing(facing_eye));
    float under_coat = (1.0 - coat) * (1.0 - 0.7 * surface.clear_coat * (1.0 - surface.metalness));
    float sharpest = mirror_roughness(surface.roughness, surface.clear_coat);
    vec3 blurred = once * (under_coat * saturate(4.0 * (surface.roughness - sharpest)));
    return Reflectance(once * under_coat - blurred + coat, blurred, (under + again) * (1.0 - coat),
                       head_on, grazing, facing_eye, under_coat,
                       square(surface.roughness) - square(CLEAR_COAT_ROUGHNESS));
}

// GGX's distribution, times pi.
float spread_by_square(float alpha, float facing_halfway2) {
    return square(alpha / (facing_halfway2 * (square(alpha) - 1.0) + 1.0));
}

// For a light that would show as 1 on a white surface facing it, which takes pi out of each term.
// The highlight is drawn out along `grain`, which lies in the surface: endlessly at a length of 1.
vec3 reflect_light(Surface surface, Reflectance reflectance, vec3 to_eye, vec3 to_light,
                   vec3 grain) {
    // It is left at its own length, so that only the Fresnel term waits for a square root.
    vec3 halfway = to_eye + to_light;
    float length2 = dot(halfway, halfway) + 1e-12;
    float facing_light = saturate(dot(surface.normal, to_light));
    float facing_eye = reflectance.facing_eye;
    float along2 = square(max(dot(surface.normal, halfway), 0.0)) + square(dot(grain, halfway));
    float facing_halfway2 = min(along2 / length2, 1.0);

    float alpha = square(max(surface.roughness, LEAST_ROUGHNESS));
    float visible = 0.5 / mix(2.0 * facing_light * facing_eye, facing_light + facing_eye, alpha);
    float glance = glancing(min(0.5 * sqrt(length2), 1.0));
    vec3 fresnel = mix(reflectance.head_on, max(reflectance.head_on, reflectance.grazing), glance);
    float base = spread_by_square(alpha, facing_halfway2) * reflectance.under_coat;
    float coat = spread_by_square(alpha - reflectance.coat_narrowing, facing_halfway2) *
                 mix(DIELECTRIC_REFLECTANCE, 1.0, glance) * surface.clear_coat;
    return (reflectance.diffuse + (fresnel * base + coat) * visible) * facing_light;
}

vec3 reflect_light(Surface surface, Reflectance reflectance, vec3 to_eye, vec3 to_light) {
    return reflect_light(surface, reflectance, to_eye, to_light, vec3(0.0));
}

#endif
