#version 450 core
#extension GL_GOOGLE_include_directive : require
// What is left of a lamp's highlight on the ground once the `lamps` pass has given its share.
// TRACED adds it to the half-size reflections, which are given their Fresnel term together.

#define HANDED_VIEW

#include "common/lamps.glsl"
#include "common/ssr.glsl"

const float LEAST_BLUR_PIXELS = 1.2;
const float BRIGHTEST = 6.0; // times white

// Of the way down its strip, which is shorter where nothing is traced.
#ifdef TRACED
const float FADE_FROM = 0.5;
#else
const float FADE_FROM = 0.65;
#endif

// What a ray met hides the lamp, if it is this much of the way there.
const vec2 HIDING_SHARE = vec2(0.3, 0.7);

layout(binding = NEAREST_UNIT + 1) uniform sampler2D traced_map;

in vec3 across_width_and_fall;
flat in Lamp lamp;
flat in float spill;

layout(location = 0) out vec4 out_traced;

float highlight(vec3 normal, float alpha, vec3 to_eye, vec3 to_light) {
    vec3 halfway = to_eye + to_light;
    float facing_light = saturate(dot(normal, to_light));
    float facing_eye = max(dot(normal, to_eye), LEAST_COSINE);
    float facing_halfway2 = square(max(dot(normal, halfway), 0.0)) / (dot(halfway, halfway) + 1e-12);
    return spread_by_square(alpha, min(facing_halfway2, 1.0)) * facing_light * 0.5 /
           mix(2.0 * facing_light * facing_eye, facing_light + facing_eye, alpha);
}

void main() {
#ifdef TRACED
    vec2 pixel = traced_pixel();
#else
    vec2 pixel = gl_FragCoord.xy;
#endif
    vec4 seen = place_of_pixel(pixel, pixel_at(gbuffer_depth, pixel).r);
    vec3 place = seen.xyz * (1.0 / seen.w);
    vec3 normal = unpack_normal(pixel_at(gbuffer_normal, pixel).xy);
    vec4 finish = pixel_at(gbuffer_finish, pixel);
    vec3 to_eye = -normalize(place);

    vec3 offset = lamp.place - place;
    float lamp_m2 = dot(offset, offset) + 1e-8;
    float per_m = inversesqrt(lamp_m2);
    vec3 to_light = offset * per_m;
    float cone = lamp_cone(lamp, to_light);
    float left = (max(square(cone), spill) - square(cone * lamp_window(lamp, lamp_m2))) /
                 (lamp_m2 + square(lamp.radius_m) + square(lamp.throw_m));

    float alpha =
        square(finish.r) + max(0.5 * lamp.radius_m * per_m, LEAST_BLUR_PIXELS * view.pixel.y);
    float share = max(left, 0.0) * highlight(normal, min(alpha, 1.0), to_eye, to_light);
    share /= 1.0 + share * largest(lamp.light) * view.exposure * (1.0 / BRIGHTEST);

#ifdef TRACED
    // Both are as shares of the whole way from the eye. That of what is not ground is negative.
    float met = texel_at(traced_map, gl_FragCoord.xy).a;
    float clear = ramp(HIDING_SHARE.x, HIDING_SHARE.y, met * (1.0 + length(place) * per_m));
#else
    bool is_ground = int(finish.b * 255.0 + 0.5) <= MATERIAL_ROAD;
    float fresnel = mix(DIELECTRIC_REFLECTANCE, 1.0, glancing(saturate(to_eye.y)));
    float clear = is_ground ? fresnel * mirroring_of(finish) : 0.0;
#endif
    float across = across_width_and_fall.x / across_width_and_fall.y;
    float inside =
        square(saturate(1.0 - square(across))) * ramp(1.0, FADE_FROM, across_width_and_fall.z);
    out_traced = vec4(lamp.light * (share * clear * inside), 0.0);
}
