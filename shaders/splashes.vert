#version 450 core
#extension GL_GOOGLE_include_directive : require
// A card that faces the eye, with its Y along the way that the water flies, lit at its corners.

#include "common/billboard.glsl"
#include "common/daylight.glsl"
#include "common/lamps.glsl"
#include "common/shadow.glsl"

const vec2 CORNERS[6] = vec2[](vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, -1.0),
                               vec2(1.0, 1.0), vec2(-1.0, 1.0));

// A drop is a lens: it sends a little light every way, and most of it onwards.
const float SCATTERED = 0.42;
const float ONWARDS = 1.0;
const float SKY_GAIN = 1.25;

struct Splash {
    vec3 centre;
    float radius_m;
    vec3 stretch_m;
    float torn;
    float cover;
    float pattern;
};

layout(std430, binding = 0) readonly buffer Splashes {
    Splash splashes[];
};

layout(location = 0) out vec2 corner;
layout(location = 1) out vec3 light;
layout(location = 2) flat out vec4 torn_cover_pattern_radius;

void main() {
    Splash splash = splashes[gl_VertexID / 6];
    corner = CORNERS[gl_VertexID % 6];
    vec3 centre = splash.centre - view.eye;
    vec3 sight = sight_line(centre);
    mat2x3 across = axes_across(sight);
    vec2 stretch = splash.stretch_m * across;
    vec2 way = normalize(stretch + vec2(0.0, 1e-4));
    vec2 turned = mat2(way.y, -way.x, way) * corner;
    vec3 place = centre + across * stretched(turned, stretch, splash.radius_m);
    gl_Position = view.to_clip * vec4(place, 1.0);

    LandLight land = light_past_land(centre);
    float sun = land.sun * sun_past_instances_roughly(mix(centre, place, 0.5));
    float onwards = square(square(saturate(dot(sight, daylight.to_light))));
    light = daylight.light * (sun * (SCATTERED + ONWARDS * onwards)) +
            SKY_GAIN * ambient_light(vec3(0.0, 1.0, 0.0), land.open_sky);
    light += SCATTERED * lamp_light_at(place);
    light = through_haze(light, place);
    torn_cover_pattern_radius = vec4(splash.torn, splash.cover, splash.pattern, splash.radius_m);
}
