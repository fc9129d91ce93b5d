#version 450 core
#extension GL_GOOGLE_include_directive : require
// What is left of a lamp's highlight on the ground once the `lamps` pass has given its share.
// TRACED adds it to the half-size reflections, which are given their Fresnel term together.

#define HANDED_VIEW

#include "common/lamps.glsl"
#include "common/ssr.glsl"

const float LEAST_BLUR_PIXELS = 1.2;
const float BRIGHTEST = 6.0; // times white

// What a ray met hides the lamp, if it is this much of the way there.
const vec2 HIDING_SHARE = vec2(0.3, 0.7);

layout(binding = NEAREST_UNIT + 1) uniform sampler2D traced_map;

in vec3 across_width_and_fall;
flat in Lamp lamp;
flat in float spill;

layout(location = 0) out vec4 out_traced;

float highlight(vec3 normal, float alpha, vec3 to_eye, vec3 to_light) {
    float facing_light = saturate(dot(normal, to_light));
    float facing_eye = max(dot(normal, to_eye), LEAST_COSINE);
    return spread_of(alpha, saturate(dot(normal, normalize(to_eye + to_light)))) * facing_light *
           0.5 / mix(2.0 * facing_light * facing_eye, facing_light + facing_eye, alpha);
}

void main() {
#ifdef TRACED
    vec2 pixel = traced_pixel();
#else
    vec2 pixel = gl_FragCoord.xy;
#endif
    vec4 seen = place_of_pixel(pixel, pixel_at(gbuffer_depth, pixel).r);
    vec3 place = seen.xyz / seen.w;
    vec3 normal = unpack_normal(pixel_at(gbuffer_normal, pixel).xy);
    vec4 finish = pixel_at(gbuffer_finish, pixel);

    vec3 offset = lamp.place - place;
    float lamp_m = length(offset) + 1e-4;
    vec3 to_light = offset / lamp_m;
    vec3 sent = lamp.light * max(square(lamp_cone(lamp, to_light)), spill) /
                (square(lamp_m) + square(lamp.radius_m) + square(lamp.throw_m));
    vec3 left = max(sent - lamp_ray(lamp, place).light, 0.0);

    float alpha = square(finish.r) +
                  max(0.5 * lamp.radius_m / lamp_m, LEAST_BLUR_PIXELS * view.pixel.y);
    vec3 light = left * highlight(normal, min(alpha, 1.0), -normalize(place), to_light);
    light /= 1.0 + largest(light) * view.exposure / BRIGHTEST;

#ifdef TRACED
    // Both are as shares of the whole way from the eye. That of what is not ground is negative.
    float met = texel_at(traced_map, gl_FragCoord.xy).a;
    float clear = ramp(HIDING_SHARE.x, HIDING_SHARE.y, met * (lamp_m + length(place)) / lamp_m);
#else
    bool is_ground = int(finish.b * 255.0 + 0.5) <= MATERIAL_ROAD;
    float fresnel = mix(DIELECTRIC_REFLECTANCE, 1.0, glancing(saturate(-normalize(place).y)));
    float clear = is_ground ? fresnel * mirroring_of(finish) : 0.0;
#endif
    float across = across_width_and_fall.x / across_width_and_fall.y;
    float inside = square(saturate(1.0 - square(across))) * ramp(1.0, 0.5, across_width_and_fall.z);
    out_traced = vec4(light * clear * inside, 0.0);
}
