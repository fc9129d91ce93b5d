#version 450 core
#extension GL_GOOGLE_include_directive : require
// Lambert diffuse and GGX specular under the sun and the sky, seen through haze.

#include "common/daylight.glsl"
#include "common/gbuffer_read.glsl"
#include "common/shadow.glsl"

const float DIELECTRIC_REFLECTANCE = 0.04;
const float LEAST_ROUGHNESS = 0.08;
const float SHADED_GROUND = 0.35; // its brightness, next to that in the sun
const float HAZE_SCALE_HEIGHT_M = 900.0;
const float BRIGHTEST = 60000.0; // that a half float holds

layout(location = 0) out vec4 out_light;

// Schlick's approximation. A rough surface hides its own glints at a grazing angle.
vec3 fresnel_of(Surface surface, float cosine) {
    vec3 head_on = mix(vec3(DIELECTRIC_REFLECTANCE), surface.colour, surface.metalness);
    vec3 grazing = max(head_on, square(1.0 - surface.roughness));
    float away = 1.0 - saturate(cosine);
    return mix(head_on, grazing, square(square(away)) * away);
}

vec3 sunlit(Surface surface, vec3 to_eye) {
    vec3 halfway = normalize(to_eye + daylight.to_light);
    float facing_light = saturate(dot(surface.normal, daylight.to_light));
    float facing_eye = max(dot(surface.normal, to_eye), 0.02);
    float facing_halfway = saturate(dot(surface.normal, halfway));

    // Both leave out a factor of pi, as the light is that of a white surface.
    float alpha = square(max(surface.roughness, LEAST_ROUGHNESS));
    float spread = square(alpha / (square(facing_halfway) * (square(alpha) - 1.0) + 1.0));
    float visible = 0.5 / mix(2.0 * facing_light * facing_eye, facing_light + facing_eye, alpha);

    vec3 fresnel = fresnel_of(surface, dot(halfway, to_eye));
    vec3 diffuse = surface.colour * (1.0 - surface.metalness);
    return (diffuse + fresnel * spread * visible) * facing_light * daylight.light;
}

vec3 skylit(Surface surface, vec3 to_eye, LandLight land) {
    vec3 ambient = ambient_light(surface.normal, land.open_sky);

    // A rough surface blurs the horizon that it mirrors, and then all of the sky.
    vec3 mirrored = reflect(-to_eye, surface.normal);
    float alpha = square(surface.roughness);
    float above = smoothstep(-0.03 - alpha, 0.03 + alpha, mirrored.y + land.open_sky - 1.0);
    vec3 below = daylight.from_ground * mix(SHADED_GROUND, 1.0, land.sun);
    vec3 seen = mix(mix(below, clear_sky(mirrored), above), ambient, alpha);

    vec3 fresnel = fresnel_of(surface, dot(surface.normal, to_eye));
    vec3 diffuse = surface.colour * (1.0 - surface.metalness) * (1.0 - fresnel);
    return (diffuse * ambient + fresnel * seen) * surface.occlusion;
}

// A map from overhead has no haze.
vec3 through_haze(vec3 light, vec3 place, vec3 direction) {
    float thinning = 1.0 / (1.0 + abs(place.y) / HAZE_SCALE_HEIGHT_M);
    float path_m = view.ortho_height_m > 0.0 ? 0.0 : length(place) * thinning;
    return mix(clear_sky(direction), light, exp(-path_m * daylight.haze_ipm));
}

void main() {
    Surface surface = read_surface();
    vec3 place = read_place();
    vec3 direction = sight_line(place);
    LandLight land = light_past_land(place);
#ifdef NO_SHADOWS
    float sun = 1.0;
#else
    float sun = land.sun * sun_past_instances(place, surface.normal);
#endif

    vec3 light = sun * sunlit(surface, -direction) + skylit(surface, -direction, land) +
                 read_emissive(surface.material);
    out_light = vec4(min(through_haze(light, place, direction), BRIGHTEST), 1.0);
}
