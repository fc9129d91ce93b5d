#version 450 core
#extension GL_GOOGLE_include_directive : require
// A fan that faces the eye at the front of a puff. Each vertex finds the light at its own part of
// the ball, and turns the sun's direction into weights for the atlas's channels.

#include "common/billboard.glsl"
#include "common/daylight.glsl"
#include "common/dust_distance.glsl"
#include "common/dust_shadow.glsl"
#include "common/lamp_shadow.glsl"
#include "common/lamps.glsl"
#include "common/puff.glsl"
#include "common/shadow.glsl"
#include "common/small_picture.glsl"

const int RIM_VERTICES = 8;
const float NEAREST_M = 0.2;

// These are in radii. Most of the dust lies within the body.
const float BODY = 0.6;
const float CHURN = 0.13;
const float FLOOR_FADE = 0.3;

// Dust throws light forwards, and so glows when the sun is behind it (Henyey and Greenstein).
const float FORWARDS = 0.55;
const float GLOW = 0.28;
const float DIFFUSE = 1.0;
const float RELIEF = 1.9;

// Light that is scattered again and again gets deeper, and takes more of the dust's colour.
const float SELF_SHADING = 0.9;
const float DEEP_SHADING = 0.1;
const float DEEP_SHARE = 0.38;

// Dust shows little of a lamp that shines from the eye's side. Its glow levels off, as exposed, or
// a driver would be blinded by the trail of the car ahead.
const int MOST_LAMPS = 8;
const float LAMP_BACKWARDS = 0.2;
const float LAMP_GLOW = 0.7;
const float BRIGHTEST_LAMPLIGHT = 1.1;
const vec3 NIGHT_LIGHT = vec3(0.07, 0.075, 0.09); // from lamps too far off to be listed

layout(location = 0) out vec4 uv_height_front;
layout(location = 1) out vec3 sunlight;
layout(location = 2) out vec3 skylight;
layout(location = 3) flat out vec4 sun_weights;
layout(location = 4) flat out vec4 sun_base_thickness_depth_frame;

// Several taps, so that a puff passes smoothly through the edge of a shadow.
float sun_past_things(vec3 place, float radius_m) {
    const vec3 SPREAD = vec3(0.22, -0.22, 0.0);
    return 0.25 * (sun_past_instances_roughly(place + radius_m * SPREAD.xxx) +
                   sun_past_instances_roughly(place + radius_m * SPREAD.xyy) +
                   sun_past_instances_roughly(place + radius_m * SPREAD.yxy) +
                   sun_past_instances_roughly(place + radius_m * SPREAD.yyx));
}

// 1 on average. `onwards` is the cosine of the turn that the light takes.
float forward_glow(float onwards) {
    return (1.0 - square(FORWARDS)) / pow(1.0 + square(FORWARDS) - 2.0 * FORWARDS * onwards, 1.5);
}

vec3 lamplight_at(vec3 place) {
    LampList list = lamps_at(place);
    vec3 sight = sight_line(place);
    vec3 sum = vec3(0.0);
    for (int i = list.first; i < min(list.end, list.first + MOST_LAMPS); i++) {
        Lamp lamp = listed_lamp(i);
        LampRay ray = lamp_ray(lamp, place);
        float share = LAMP_BACKWARDS + LAMP_GLOW * forward_glow(dot(ray.to_light, sight));
        share *= share_in_spray(lamp, ray);
        sum += ray.light * (share * lamp_past_things_roughly(lamp.shadow, place));
    }
    return sum / (1.0 + largest(sum) * view.exposure / BRIGHTEST_LAMPLIGHT) +
           NIGHT_LIGHT * daylight.night / view.exposure;
}

void find_light(Puff puff, vec3 place, vec3 outwards) {
    place.y = max(place.y, puff.floor_m - view.eye.y + FLOOR_FADE * puff.radius_m);
    LandLight land = light_past_land(place);
    vec3 lamplit = puff.colour * lamplight_at(place);
    puff.colour = faded_by_night(puff.colour);
    float depth = dust_before(place);
    vec3 deep = puff.colour / max(largest(puff.colour), 1e-6) * exp(-DEEP_SHADING * depth);
    vec3 through = mix(vec3(exp(-SELF_SHADING * depth)), deep, DEEP_SHARE);
    float sun = land.sun * sun_past_things(place, puff.radius_m);
    sunlight = puff.colour * daylight.light * through * sun;
    skylight = puff.colour * ambient_light(normalize(outwards + vec3(0.0, 0.7, 0.0)), land.open_sky);

    Haze haze = haze_at(place);
    sunlight *= haze.through;
    skylight = (skylight + lamplit) * haze.through + haze.glow;
}

// `to_sun` is along the frame's right and up, and the line of sight. Gives the constant term.
float weigh_channels(vec3 to_sun, float thickness) {
    float front = square(min(to_sun.z, 0.0));
    float behind = square(max(to_sun.z, 0.0));
    float glow = GLOW * forward_glow(to_sun.z);

    // A thin puff casts little shadow on itself.
    float solid = mix(0.75, 1.0, saturate(thickness));
    float mean = solid * mix(1.9, 1.5, front);
    vec2 sides = solid * RELIEF * to_sun.xy;
    float core = -0.6 * solid * behind;
    float gain = DIFFUSE + glow;
    sun_weights = gain * vec4(mean, sides, core);
    return gain * (1.0 - 0.5 * mean - 0.5 * (sides.x + sides.y));
}

void main() {
    Puff puff = puffs[gl_VertexID / (RIM_VERTICES + 1)];
    int number = gl_VertexID % (RIM_VERTICES + 1);
    bool on_rim = number < RIM_VERTICES;
    float angle_rad = 2.0 * PI * float(number) / float(RIM_VERTICES);
    vec2 corner = on_rim ? vec2(cos(angle_rad), sin(angle_rad)) : vec2(0.0);
    float churn_rad = puff.churn_rad + 2.0 * angle_rad;
    vec2 churned = corner + CHURN * vec2(sin(churn_rad), cos(1.3 * churn_rad));

    vec3 centre = puff.centre - view.eye;
    vec3 sight = sight_line(centre);
    mat2x3 across = axes_across(sight);
    mat2 turn = turn_by(puff.turn_rad);
    vec3 offset = across * stretched(turn * churned, puff.stretch_m * across, puff.radius_m);

    float middle_m = dot(centre, sight);
    float half_depth_m = BODY * length(vec2(dot(puff.stretch_m, sight), puff.radius_m));
    float front_m = max(middle_m - half_depth_m, NEAREST_M);
    vec3 place = brought_forward(centre + offset, sight, middle_m, front_m);
    gl_Position = in_small_picture(view.to_clip * vec4(place, 1.0), view.size, shrink);

    vec3 outwards = on_rim ? offset / puff.radius_m : -0.5 * sight;
    find_light(puff, centre + outwards * puff.radius_m * (on_rim ? 0.8 : BODY), outwards);
    vec3 to_sun = vec3(daylight.to_light * across * turn, dot(daylight.to_light, sight));
    float sun_base = weigh_channels(to_sun, puff.thickness);

    float height = (puff.centre.y + offset.y - puff.floor_m) / (FLOOR_FADE * puff.radius_m);
    uv_height_front = vec4(0.5 + vec2(0.5, -0.5) * corner, height + 0.3, dot(place, view.forward));
    sun_base_thickness_depth_frame = vec4(sun_base, puff.thickness, 0.5 / half_depth_m, puff.frame);
}
