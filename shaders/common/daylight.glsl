// daylight.glsl: the clear sky and its light. daylight.h describes the block.
#ifndef DAYLIGHT_GLSL
#define DAYLIGHT_GLSL

#include "common/maths.glsl"

layout(std140, binding = 1) uniform Daylight {
    vec3 to_light;
    float night;
    vec3 light;
    float exposure;
    vec3 to_sun;
    float haze_ipm;
    vec3 zenith;
    float cloud_cover;
    vec3 horizon;
    vec3 glow;
    vec3 from_sky;
    vec3 from_ground;
} daylight;

// The share of the horizon's colour halves about this far up, as a sine.
const float HORIZON_HEIGHT = 0.3;

// Next to open ground: hills catch the sun on their sides, and things shade what is under them.
const float HILL_BOUNCE = 1.6;
const float GROUND_BOUNCE = 0.7;

// Below the horizon it keeps the horizon's colour, which is that of thick haze.
vec3 clear_sky(vec3 direction) {
    float up = max(direction.y, 0.0);
    float thickness = square(HORIZON_HEIGHT / (HORIZON_HEIGHT + up)) * (1.0 - 0.5 * up);

    // Dust scatters forwards: a broad glow in the thick air, and a tight one anywhere.
    float away = 1.0 - dot(direction, daylight.to_sun);
    float broad = 1.0 / square(1.0 + 1.6 * away);
    float tight = 1.0 / (1.0 + 90.0 * away);
    float glow = broad * (0.12 + thickness) + 0.7 * tight;
    return mix(daylight.zenith, daylight.horizon, thickness) + daylight.glow * glow;
}

// The diffuse light of the sky, of the hills that hide some of it, and of the ground.
vec3 ambient_light(vec3 normal, float open_sky) {
    vec3 sunward = daylight.glow * 0.07 * dot(normal.xz, daylight.to_sun.xz);
    vec3 sky = max(daylight.from_sky + sunward, 0.0);
    vec3 above = mix(daylight.from_ground * HILL_BOUNCE, sky, open_sky);
    return mix(daylight.from_ground * GROUND_BOUNCE, above, 0.5 + 0.5 * normal.y);
}

#endif
