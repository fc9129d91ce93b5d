#version 450 core
#extension GL_GOOGLE_include_directive : require
// The clear sky, with the sun and a veil of cirrus. NIGHT adds the moon and the stars, and
// GLOWING a deck of low cloud.
// PLAIN has no cirrus, and no galaxy behind that deck.

#define HANDED_EYE
#define HANDED_LIGHT

#include "common/cloud_deck.glsl"
#include "common/daylight.glsl"
#include "common/view.glsl"

// Both discs are larger than life, as they seem to the eye.
const float SUN_RADIUS_RAD = 0.0095;
const float SUN_BRIGHTNESS = 60.0;
const float MOON_RADIUS_RAD = 0.019;
const vec3 MOON_COLOUR = vec3(0.17, 0.175, 0.18);
const vec3 MOON_HALO = vec3(0.011, 0.015, 0.023);

const float STAR_CELLS = 70.0; // from the middle of a cube's face to its edge
const float STAR_BRIGHTNESS = 0.16;
const float STAR_RADIUS_RAD = 0.0009;
const vec3 GALAXY_POLE = vec3(0.74, 0.42, 0.525);
const vec3 GALAXY_COLOUR = vec3(0.0034, 0.0036, 0.0048);

const float CIRRUS_TILE_M = 150000.0;
const float CIRRUS_ALTITUDE_M = 9000.0;
const float CIRRUS_CURVE = 0.09;     // bends the layer down to the horizon
const float CIRRUS_WIND_GAIN = 12.0; // over the wind at the ground
const mat2 CIRRUS_GRAIN = mat2(0.8, 0.6, -0.6, 0.8);

layout(binding = 0) uniform sampler2D noise_map;

in vec4 farthest_place;

layout(location = 0) out vec4 out_light;

vec3 sun(vec3 direction) {
    float radii = distance(direction, daylight.to_sun) / SUN_RADIUS_RAD;
    float corona = 0.035 / (1.0 + 0.35 * radii * radii);
    vec3 light = daylight.night > 0.0 ? vec3(0.0) : daylight.light;
    return light * SUN_BRIGHTNESS * (smooth_ramp(1.1, 0.85, radii) + corona);
}

#ifdef NIGHT
// One star to each cell of a cube round the eye. None is thinner than a pixel, lest it flicker.
vec3 stars(vec3 direction, float crowding) {
    float pixel_rad = length(fwidth(direction)) * 0.5;
    vec3 on_cube = direction / largest(abs(direction)) * STAR_CELLS;
    vec3 on_face = step(STAR_CELLS - 1e-3, abs(on_cube));
    ivec3 cell = ivec3(floor(on_cube + 0.5 * on_face));
    vec3 chance = vec3(random_of(cell), random_of(cell.yzx + 311), random_of(cell.zxy + 713));
    vec3 star = vec3(cell) + (0.25 + 0.5 * chance) * (1.0 - on_face);

    float radius_rad = max(STAR_RADIUS_RAD, pixel_rad);
    float spot = square(ramp(1.6 * radius_rad, 0.0, distance(direction, normalize(star))));
    float rank = fract(dot(chance, vec3(37.0, 91.0, 53.0)));
    float magnitude = min(0.004 * crowding / (rank + 1e-4), 2.5) * ramp(0.3, 0.1, rank);
    vec3 colour = mix(vec3(1.0, 0.8, 0.62), vec3(0.7, 0.85, 1.15), fract(chance.x * 17.0));
    return colour * (STAR_BRIGHTNESS * magnitude * spot * square(STAR_RADIUS_RAD / radius_rad));
}

float galaxy_at(vec3 direction) {
#if defined(PLAIN) && defined(GLOWING)
    return 0.0;
#else
    vec4 mottle = texture(noise_map, direction.xz / (1.0 + abs(direction.y)) * 0.6);
    float from_plane = dot(direction, GALAXY_POLE) + 0.12 * (mottle.g - 0.5);
    return exp(-40.0 * square(from_plane)) * ramp(0.2, 0.8, mottle.r) *
           (1.0 - 0.7 * exp(-900.0 * square(from_plane)));
#endif
}

vec3 night_sky(vec3 direction) {
    float galaxy = galaxy_at(direction);
    vec3 far = stars(direction, 1.0 + 3.0 * galaxy) + GALAXY_COLOUR * galaxy;

    vec3 offset = (direction - daylight.to_moon) / MOON_RADIUS_RAD;
    float radii = length(offset);
    float seas = ramp(0.42, 0.58, texture(noise_map, (offset.xy + offset.zz * 0.6) * 0.11).r);
    vec3 face = MOON_COLOUR * (1.0 - 0.5 * seas) * (1.0 - 0.2 * square(radii));
    vec3 halo = MOON_HALO * 2.0 / (1.0 + 0.6 * radii + 0.04 * square(radii));
    vec3 sky = mix(far * ramp(0.0, 0.25, direction.y), face, smooth_ramp(1.03, 0.97, radii)) + halo;
    return sky * daylight.night;
}
#endif

// Fibres, combed along the wind and bent by a broader pattern, in patches.
float cirrus_thickness(vec3 direction) {
    vec2 at_m = direction.xz / (max(direction.y, 0.0) + CIRRUS_CURVE) * CIRRUS_ALTITUDE_M;
    vec2 uv = CIRRUS_GRAIN * (at_m - view.wind_mps.xz * CIRRUS_WIND_GAIN * view.time_s) /
              CIRRUS_TILE_M;
    vec4 broad = texture(noise_map, uv * vec2(0.55, 0.9));
    vec2 bend = vec2(0.05 * broad.g, 0.3 * broad.a + 0.035 * broad.g);
    vec4 fibres = texture(noise_map, uv * vec2(0.6, 4.0) + bend);

    float patches = ramp(0.72, 1.12, broad.r + 0.55 * daylight.cirrus_cover);
    float strands = ramp(0.3, 0.85, mix(fibres.r, fibres.b, 0.4) + 0.1 * patches);
    return patches * square(strands) * ramp(0.0, 0.1, daylight.cirrus_cover) *
           smooth_ramp(0.0, 0.2, direction.y);
}

void main() {
    vec3 direction = sight_line(farthest_place.xyz);
    vec3 beyond = sun(direction);
#ifdef NIGHT
    beyond += night_sky(direction);
#endif
    beyond *= ramp(-0.01, 0.0, direction.y);
#ifdef GLOWING
    vec3 sky = under_cloud_deck(noise_map, direction, beyond);
    float cirrus_shown = 0.5 * (1.0 - daylight.night);
#else
    vec3 sky = clear_sky(direction) + beyond;
    float cirrus_shown = 0.5;
#endif

#ifdef PLAIN
    out_light = vec4(sky, 1.0);
#else
    // Ice throws most of its light forwards.
    float forward = 0.55 + 1.6 / (1.0 + 16.0 * (1.0 - dot(direction, daylight.to_cloud_light)));
    vec3 cirrus = daylight.cirrus_light * forward + daylight.from_sky * daylight.sky_shown;
    out_light = vec4(mix(sky, cirrus, cirrus_shown * cirrus_thickness(direction)), 1.0);
#endif
}
