#version 450 core
#extension GL_GOOGLE_include_directive : require
// A fan that widens along the way that the water flies, turned about that line to face the eye, and
// lit at its corners.

#include "common/daylight.glsl"
#include "common/lamps.glsl"
#include "common/shadow.glsl"

const vec2 CORNERS[6] = vec2[](vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, -1.0),
                               vec2(1.0, 1.0), vec2(-1.0, 1.0));

// A drop is a lens: it sends a little light every way, and most of it onwards.
const float SCATTERED = 0.42;
const float ONWARDS = 1.0;
const float SKY_GAIN = 1.25;

// As exposed. Between lamps, spray still catches the many that are too far away to be listed.
const vec3 NIGHT_LIGHT = vec3(0.13, 0.14, 0.155);
const float BRIGHTEST_LAMPLIGHT = 1.3;
const float LAMP_PALING = 0.1;

const vec3 MUDDY_WATER = vec3(0.62, 0.38, 0.2);

const vec2 END_ON_SINES = vec2(0.03, 0.2); // a fan that points at the eye would spin

struct Splash {
    vec3 centre;
    float radius_m;
    vec3 stretch_m;
    float torn;
    float cover;
    float pattern;
    float root_radius_m;
    float muddiness;
};

layout(std430, binding = 0) readonly buffer Splashes {
    Splash splashes[];
};

layout(location = 0) out vec3 across_width_and_along;
layout(location = 1) out vec3 light;
layout(location = 2) flat out vec3 torn_cover_pattern;

vec3 lamplight_at(vec3 place) {
    LampList list = lamps_at(place);
    vec3 sum = vec3(0.0);
    for (int i = list.first; i < list.end; i++) {
        Lamp lamp = listed_lamp(i);
        LampRay ray = lamp_ray(lamp, place);
        sum += ray.light * (SCATTERED * share_in_spray(lamp, ray));
    }
    sum = mix(sum, vec3(luminance(sum)), LAMP_PALING);
    return sum / (1.0 + largest(sum) * view.exposure / BRIGHTEST_LAMPLIGHT) +
           NIGHT_LIGHT * daylight.night / view.exposure;
}

void main() {
    Splash splash = splashes[gl_VertexID / 6];
    vec2 corner = CORNERS[gl_VertexID % 6];
    vec3 centre = splash.centre - view.eye;
    vec3 sight = sight_line(centre);
    vec3 aside = cross(sight, splash.stretch_m) / max(length(splash.stretch_m), 1e-4);
    float sine = max(length(aside), 1e-4);
    float half_width_m = corner.y > 0.0 ? splash.radius_m : splash.root_radius_m;
    vec3 place = centre + splash.stretch_m * corner.y + aside * (corner.x * half_width_m / sine);
    gl_Position = view.to_clip * vec4(place, 1.0);
    across_width_and_along = vec3(corner.x * half_width_m, half_width_m, 0.5 + 0.5 * corner.y);

    LandLight land = light_past_land(centre);
    float sun = land.sun * sun_past_instances_roughly(mix(centre, place, 0.5));
    float onwards = square(square(saturate(dot(sight, daylight.to_light))));
    light = daylight.light * (sun * (SCATTERED + ONWARDS * onwards)) +
            SKY_GAIN * ambient_light(vec3(0.0, 1.0, 0.0), land.open_sky);
    light = (light + lamplight_at(place)) * mix(vec3(1.0), MUDDY_WATER, splash.muddiness);
    light = through_haze(light, place);
    float cover = splash.cover * ramp(END_ON_SINES.x, END_ON_SINES.y, sine);
    torn_cover_pattern = vec3(splash.torn, cover, splash.pattern);
}
