#version 450 core
#extension GL_GOOGLE_include_directive : require
// A card for each cloud, on the far plane. See render/sky/clouds.h.

#include "common/daylight.glsl"

const float JOURNEY = 0.6;     // how far a cloud drifts in its life, as a share of its distance
const float FORMING = 0.12;    // the share of its life that it takes to form, and to melt
const float HAZE_SHARE = 0.17; // most of the way to a cloud is above the dust
const float PICTURE_HEIGHT = 256.0;
const float SHARPEN = 0.4;

layout(location = 0) uniform float melted;

layout(location = 0) in vec4 home_and_half_width_m;
layout(location = 1) in vec4 traits; // shape, mirror, age and stature

layout(location = 0) out vec3 uv;
layout(location = 1) out vec3 place;
layout(location = 2) flat out vec3 to_light; // along the picture's right and up, and to the eye
layout(location = 3) flat out vec3 through_air;
layout(location = 4) flat out float formed;
layout(location = 5) flat out float level;
layout(location = 6) out vec3 sky_behind;

#ifdef SOFTWARE
flat out Daylight handed_daylight;
#endif

float hiding(vec3 direction, vec2 half_size_rad) {
    return direction.z < 0.0 ? smooth_ramp(1.0, 0.55, length(direction.xy / half_size_rad)) : 0.0;
}

void main() {
    vec3 home = home_and_half_width_m.xyz;
    float wind_mps = length(view.wind_mps) * CLOUD_WIND_GAIN;
    float journey_m = JOURNEY * length(home);
    float age = fract(traits.z + view.time_s * wind_mps / journey_m);
    vec3 downwind = view.wind_mps / max(length(view.wind_mps), 1e-6);
    vec3 centre = home + downwind * (age - 0.5) * journey_m;

    vec3 away = normalize(centre);
    vec3 right = normalize(vec3(-away.z, 0.0, away.x));
    vec3 up = cross(right, away);
    right *= traits.y;
    vec2 half_size_m = home_and_half_width_m.w * vec2(1.0, 0.5 * traits.w);
    mat3 axes = mat3(right, up, -away);
    to_light = daylight.to_cloud_light * axes;

    // The land is lit, so a cloud that would hide the sun or moon melts, unless the sky is full.
    vec2 half_size_rad = half_size_m / length(centre);
    float clear_of_light = (1.0 - hiding(daylight.to_sun * axes, half_size_rad)) *
                           (1.0 - hiding(daylight.to_moon * axes, half_size_rad) * daylight.night);
    formed = smooth_ramp(0.5, 0.5 - FORMING, abs(age - 0.5)) * (1.0 - melted) *
             max(clear_of_light, ramp(OVERCAST_FROM, 1.0, daylight.cloud_cover));
    through_air = exp(-length(centre) * HAZE_SHARE * daylight.haze_ipm);

    float pixel_rad = 2.0 * view.pixel.y / length(transpose(view.to_clip)[1].xyz);
    level = log2(pixel_rad * PICTURE_HEIGHT / (2.0 * half_size_rad.y)) - SHARPEN;
#ifdef SOFTWARE
    level = round(level); // a second mip would cost as much as the first
#endif

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 offset_m = (2.0 * corner - 1.0) * half_size_m;
    uv = vec3(corner, traits.x);
    place = centre + right * offset_m.x + up * offset_m.y;
    sky_behind = clear_sky(normalize(place));
    gl_Position = view.to_clip * vec4(place, 0.0);
    gl_Position.z = 0.0;
#ifdef SOFTWARE
    handed_daylight = daylight;
#endif
}
