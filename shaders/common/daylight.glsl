// daylight.glsl: the sky, its light and its haze, for any shader. render/sky/daylight.h describes
// the block. A white surface that faces `to_light` shows `light`.
#ifndef DAYLIGHT_GLSL
#define DAYLIGHT_GLSL

#include "common/maths.glsl"
#include "common/view.glsl"

#ifdef PLAIN
const int SKY_TERMS = 4;
#else
const int SKY_TERMS = 9;
#endif

struct Daylight {
    vec3 to_light;
    float night;
    vec3 light;
    float exposure;
    vec3 to_sun;
    float cloud_cover;
    vec3 to_moon;
    float cirrus_cover;
    vec3 haze_ipm;
    float cloud_share;
    vec3 from_sky;
    float dome_gain;
    vec3 ground_colour;
    float dome_turn_rad;
    vec3 to_cloud_light;
    float sky_shown;
    vec3 cloud_light;
    vec3 cirrus_light;
    vec3 cloud_colour;
    vec3 diffuse[SKY_TERMS];
};

// See view.glsl. HANDED_LIGHT takes the blocks of shadow.glsl too.
#if defined(SOFTWARE) && (defined(HANDED_DAYLIGHT) || defined(HANDED_LIGHT))
flat in Daylight handed_daylight;
#define daylight handed_daylight
#else
layout(std140, binding = 1) uniform DaylightBlock {
    Daylight daylight;
};
#endif

layout(binding = 16) uniform sampler2D clear_sky_map;
layout(binding = 36) uniform sampler2D clear_sky_texels; // with no filter

const vec2 SKY_MAP_SIZE = vec2(128.0, 40.0);
const float CLOUD_WIND_GAIN = 5.0; // over the wind at the ground
const float NIGHT_COLOUR_LOSS = 0.6; // rods see no colour
const float OVERCAST_FROM = 0.6;
const float HAZE_SCALE_HEIGHT_M = 900.0;
const float HAZE_SKY_HEIGHT = 0.08; // the sky that haze takes its colour from, as a sine

// The sunlight on the slopes round a place, on average, as a share of that on one facing the sun.
const float SLOPE_SUN_SHARE = 0.62;
const float SLOPE_SUN_SWING = 0.45; // more on those that face it, and less on the others
const float LOW_SUN_SLOPES = 0.2;   // the share of them that a setting sun still reaches

// See render/sky/sky_map.h. Below the horizon it stays at the horizon.
vec2 sky_map_uv(vec3 direction) {
    float from_south = 0.25 - 0.25 * direction.z / (abs(direction.x) + abs(direction.z) + 1e-9);
    float row = sqrt(saturate(direction.y)) * (SKY_MAP_SIZE.y - 1.0);
    return vec2(0.5 + (direction.x < 0.0 ? -from_south : from_south), (row + 0.5) * (1.0 / SKY_MAP_SIZE.y));
}

// With no sun, moon, stars or clouds.
vec3 clear_sky(vec3 direction) {
    return textureLod(clear_sky_map, sky_map_uv(direction), 0.0).rgb;
}

vec3 diffuse_sky(vec3 n) {
    vec3 sum = daylight.diffuse[0] + daylight.diffuse[1] * n.x + daylight.diffuse[2] * n.y +
               daylight.diffuse[3] * n.z;
#ifndef PLAIN
    sum += daylight.diffuse[4] * (n.x * n.y) + daylight.diffuse[5] * (n.y * n.z) +
           daylight.diffuse[6] * (n.z * n.x) + daylight.diffuse[7] * (3.0 * n.y * n.y - 1.0) +
           daylight.diffuse[8] * (n.x * n.x - n.z * n.z);
#endif
    return max(sum, 0.0);
}

// Its product with (x, z, 1) of a direction is the share of the sun on the slopes that are seen there.
vec3 sun_on_slopes() {
    return vec3(-SLOPE_SUN_SWING * daylight.to_light.xz, SLOPE_SUN_SHARE) *
           min(LOW_SUN_SLOPES + 2.5 * daylight.to_light.y, 1.0);
}

// The brightness of those slopes.
vec3 light_of_slopes(vec3 direction) {
    float sunlit = dot(vec3(direction.xz, 1.0), sun_on_slopes());
    return daylight.ground_colour * (daylight.from_sky + daylight.light * sunlit);
}

// The brightness of the ground, of which a share is in the sun.
vec3 light_of_ground(float sunlit) {
    return daylight.ground_colour *
           (daylight.from_sky + daylight.light * (daylight.to_light.y * sunlit));
}

// The diffuse light of the sky, of the slopes that hide some of it, and of the ground.
vec3 ambient_light(vec3 normal, float open_sky, float sunlit_ground) {
    float above = 0.5 + 0.5 * normal.y;
    vec3 slopes = light_of_slopes(normal);
    vec3 open = diffuse_sky(normal) + light_of_ground(sunlit_ground) * (1.0 - above);
    return mix(slopes, open, open_sky);
}

vec3 ambient_light(vec3 normal, float open_sky) {
    return ambient_light(normal, open_sky, open_sky);
}

// What is at a place is seen as `its light * through + glow`.
struct Haze {
    vec3 through;
    vec3 glow;
};

// `sight` is a unit vector, along which the place is `rise_m` above the eye.
Haze haze_along(vec3 sight, float distance_m, float rise_m) {
    vec3 depth = distance_m / (1.0 + abs(rise_m) * (1.0 / HAZE_SCALE_HEIGHT_M)) * daylight.haze_ipm;
    vec3 direction = vec3(sight.x, HAZE_SKY_HEIGHT + 0.5 * max(sight.y, 0.0), sight.z);
#ifdef PLAIN
    // The map is smooth and haze is faint, so the nearest texel will do.
    vec3 through = 1.0 / (1.0 + depth + 0.6 * depth * depth);
    vec3 sky = textureLod(clear_sky_texels, sky_map_uv(direction), 0.0).rgb;
    return Haze(through, sky * (1.0 - through));
#else
    vec3 through = exp(-depth);
    return Haze(through, clear_sky(direction) * (1.0 - through));
#endif
}

// A map from overhead has none.
Haze haze_at(vec3 place) {
    float distance_m = max(length(place), 1e-3);
    return haze_along(place * (1.0 / distance_m), view.ortho_height_m > 0.0 ? 0.0 : distance_m,
                      place.y);
}

vec3 through_haze(vec3 light, vec3 place) {
    Haze haze = haze_at(place);
    return light * haze.through + haze.glow;
}

vec3 faded_by_night(vec3 colour) {
    float grey = 0.5 * (luminance(colour) + largest(colour));
    return mix(colour, vec3(grey), NIGHT_COLOUR_LOSS * daylight.night);
}

#endif
