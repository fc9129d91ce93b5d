#version 450 core
#extension GL_GOOGLE_include_directive : require
// A strip that hangs from under a lamp, and so covers the ground between there and the eye.

#include "common/daylight.glsl"
#include "common/glare.glsl"

// Lamps fade out as the light that they would send to the eye falls through these.
#ifdef TRACED
const vec2 FAINTEST_LUX = vec2(0.004, 0.012);
const vec2 REACH = vec2(1.0);
#else
const vec2 FAINTEST_LUX = vec2(0.015, 0.04);
const vec2 REACH = vec2(0.52, 0.42); // of the usual strip, across it and down it
#endif

// How far a streak may reach below the lamp's mirror image, and to each side of it. The more
// glancing the light, the thinner it is.
const float LENGTH_RAD = 0.45 * REACH.y;
const float STEEPEST_RAD = 1.1;
const float HALF_WIDTH_RAD = 0.008;
const float HALF_WIDTH_PER_RAD = 0.26 * REACH.x;

layout(location = 1) uniform float eye_height_m;

layout(location = 0) in vec2 index_and_strength;

out vec3 across_width_and_fall; // the first two in metres, and the last to 1 at the end
flat out Lamp lamp;
flat out float spill;
#ifdef SOFTWARE
flat out View handed_view;
#endif

void main() {
    lamp = lamp_of_index(int(index_and_strength.x));
    float distance_m = max(length(lamp.place), 0.1);
    vec2 centre = 0.5 + lamp_tile_of(lamp.place) / vec2(CLUSTERS.xy);
    vec2 to_edge = min(centre, 1.0 - centre);
    float lux = largest(lamp.light) / lamps.light_per_lux * share_towards_eye(lamp) /
                square(distance_m);
    float shown = unhidden_share(lamp, centre, distance_m) * min(index_and_strength.y, 1.0) *
                  ramp(0.0, 0.04, min(to_edge.x, to_edge.y)) *
                  ramp(FAINTEST_LUX.x, FAINTEST_LUX.y, lux);
#ifndef TRACED
    // A tail lamp is close by, so its strip is large for what it adds.
    shown *= lamp.throw_m > 0.0 ? 1.0 - shortness_of(lamp) : 1.0;
#endif
    lamp.light *= haze_at(lamp.place).through * shown;
    spill = spill_towards_eye(lamp);

    float away_m = max(length(lamp.place.xz), 0.1);
    float lamp_rad = atan(max(lamp.place.y + eye_height_m, 0.0), away_m);
    float image_rad = atan(lamp.place.y + 2.0 * eye_height_m, away_m);
    float fall = float(gl_VertexID >> 1);
    float down_rad = fall * min(max(image_rad, 0.0) + LENGTH_RAD, STEEPEST_RAD);
    float half_width_m = (HALF_WIDTH_RAD + HALF_WIDTH_PER_RAD * 0.5 * (lamp_rad + down_rad)) *
                             away_m / cos(down_rad) + 2.0 * lamp.radius_m;
    float across_m = (2.0 * float(gl_VertexID & 1) - 1.0) * half_width_m;
    vec2 at = lamp.place.xz + vec2(-lamp.place.z, lamp.place.x) * (across_m / away_m);

    across_width_and_fall = vec3(across_m, half_width_m, fall);
    vec4 clip = view.to_clip * vec4(at.x, -away_m * tan(down_rad), at.y, 1.0);
    gl_Position = shown > 0.0 ? vec4(clip.xy, 0.0, clip.w) : vec4(0.0, 0.0, 0.0, 1.0);
#ifdef SOFTWARE
    handed_view = view;
#endif
}
