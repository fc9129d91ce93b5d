#version 450 core
#extension GL_GOOGLE_include_directive : require
// A strip on the water from the eye towards a lamp, with that lamp's light along its middle.

#include "common/daylight.glsl"
#include "common/lamps.glsl"
#include "common/shadow.glsl"

const int SECTIONS = 5;
const float LIFT = 1.002; // of its depth, to lie over the water
const float BEHIND_SHARE = 0.97; // of its distance, within which a thing is the lamp's own housing
const float HOUSING_M = 1.5;
const int SIGHT_TAPS = 5;
const float SIGHT_REACH_M = 1.2;
const int LAND_TAPS = 8;
const float GRAZING_M = 0.6;

struct Glint {
    uvec4 packed_lamp[3];
    vec2 ends_m;
    vec2 widths_m;
    float level_m;
    float stray;
};

layout(std430, binding = 0) readonly buffer Glints {
    Glint glints[];
};

layout(binding = 5) uniform sampler2D gbuffer_depth;

layout(location = 0) out vec4 place_and_across;
layout(location = 1) out vec4 light_and_along; // at one metre
layout(location = 2) flat out vec4 lamp_and_radius;

// What hides a lamp from the eye is taken to hide it from the water in between.
float share_in_sight(vec3 lamp) {
    vec3 clear = lamp * max(BEHIND_SHARE - HOUSING_M / length(lamp), 0.1);
    vec4 clip = view.to_clip * vec4(clear, 1.0);
    if (any(greaterThan(abs(clip.xy), vec2(clip.w)))) {
        return 1.0;
    }
    vec2 pixel = (0.5 + 0.5 * clip.xy / clip.w) * view.size;
    float pixels_per_m = 0.5 * view.size.y * length(transpose(view.to_clip)[1].xyz) / clip.w;
    vec2 way = vec2(SIGHT_REACH_M * pixels_per_m, 0.0);
    float seen = 0.0;
    for (int i = 0; i < SIGHT_TAPS; i++) {
        vec2 tap = clamp(pixel + way * sqrt(float(i) / SIGHT_TAPS), vec2(0.0), view.size - 1.0);
        seen += float(texelFetch(gbuffer_depth, ivec2(tap), 0).r < clip.z / clip.w);
        way = GOLDEN_TURN * way;
    }
    return saturate(1.5 * seen / SIGHT_TAPS);
}

float ground_height_m(vec3 place) {
    vec2 uv = (place.xz + view.eye.xz) * land_shade.to_map.xy + land_shade.to_map.zw;
    return land_shade.scales_m.x + textureLod(land_shade_map, uv, 0.0).g * land_shade.scales_m.y;
}

// Only the land beyond the water counts: a strip's point may itself lie under the near shore.
float share_past_land(vec3 from, vec3 lamp) {
    float clearance_m = GRAZING_M;
    bool afloat = false;
    for (int i = 0; i < LAND_TAPS; i++) {
        vec3 place = mix(from, lamp, square(float(i) / LAND_TAPS));
        float ground_m = ground_height_m(place) - view.eye.y;
        clearance_m = afloat ? min(clearance_m, place.y - ground_m) : clearance_m;
        afloat = afloat || ground_m < from.y;
    }
    return ramp(-GRAZING_M, 0.0, clearance_m);
}

void main() {
    Glint glint = glints[gl_InstanceID];
    Lamp lamp = unpack_lamp(glint.packed_lamp);
    float across = float(gl_VertexID & 1) * 2.0 - 1.0;
    float along = float(gl_VertexID >> 1) / float(SECTIONS);

    // Sections are shortest near the eye, where they are largest on the screen.
    float share = along * square(along);
    vec2 way = normalize(lamp.place.xz + vec2(1e-6, 0.0));
    vec3 middle = vec3(way * mix(glint.ends_m.x, glint.ends_m.y, share), glint.level_m).xzy;
    float width_m = mix(glint.widths_m.x, glint.widths_m.y, share);
    vec3 place = middle + vec3(way.y, 0.0, -way.x) * (across * width_m);
    gl_Position = view.to_clip * vec4(place, 1.0);
    gl_Position.z *= LIFT;

    float cone = lamp_cone(lamp, normalize(lamp.place - middle));
    vec3 light = lamp.light * max(square(cone), glint.stray) * haze_at(lamp.place).through;
    light *= share_in_sight(lamp.place) * share_past_land(middle, lamp.place);
    place_and_across = vec4(place, across);
    light_and_along = vec4(light, along);
    lamp_and_radius = vec4(lamp.place, lamp.radius_m);
}
