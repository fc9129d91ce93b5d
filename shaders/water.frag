#version 450 core
#extension GL_GOOGLE_include_directive : require
// The surface of water: what it mirrors, by Fresnel's share, over its bed and its own colour.

#define HANDED_VIEW

#include "common/daylight.glsl"
#include "common/gbuffer_write.glsl"
#include "common/lamps.glsl"
#include "common/ripples.glsl"
#include "common/shadow.glsl"
#include "common/texel.glsl"

const float BOTTOMLESS_M = 1000.0;
const float EDGE_DEPTH_M = 0.035; // over which the surface fades in

const float LOST_AT_CLARITY = 3.0;   // the bed keeps 1/e to this power of its light
const float OFF_COLOUR_LOSS = 1.2;   // so much more, for a colour that the water lacks
const float MOST_BENT_DEPTH_M = 1.2;
const float BENDING = 1.1;

// A pixel's footprint is far longer than it is wide. Ripples are filtered by this share of the way
// from its width to its length, as a power.
const float FOOTPRINT_STRETCH = 0.62;

const float LAMP_SHARE = 0.6; // of the lamps' light that falls on a level surface

// Silt shows a headlamp's pool, and most through the ripples that tilt towards the eye.
const vec2 BEAM_RETURN_BY_TILT = vec2(0.03, 0.3);
const float BEAM_TILT = 0.04;
const float SUN_RADIUS_RAD = 0.012;
const float BRIGHTEST_GLINT = 40.0;

// A wave turns a ray, which moves a near thing's image by only a share of that angle.
const float MIRRORED_NEARNESS = 0.4;
const float MIRRORED_WOBBLE = 0.6;
const float LEAST_SWAY = 0.12;
const float SMEAR_DEVIATIONS = 2.0;

const float FOAM_DEPTH_M = 0.45; // in the roughest water
const vec3 FOAM_COLOUR = vec3(0.52, 0.53, 0.5);
const float FOAM_TILE_M = 7.0;
const float LAPPING_RADPS = 1.3;

const float HISTORY_KEPT = 0.85; // see taa.h

layout(binding = 7) uniform sampler2D bed_light_map;
layout(binding = 8) uniform sampler2D bed_depth_map;
layout(binding = NEAREST_UNIT) uniform sampler2D mirror_map;
layout(binding = 17) uniform sampler2DArray blurred_sky_map;

flat in float height_m;
flat in float waves;
flat in float wave_slope;
flat in vec4 colour_and_clarity;

layout(location = 4) out vec4 out_light;

struct Bed {
    vec3 light;
    float depth_m;
};

// How far a place moves on the screen for each metre along a direction.
vec2 pixels_along(vec3 place, vec3 direction) {
    return 0.5 * view.size * (view.to_clip * vec4(direction, 0.0)).xy /
           (view.to_clip * vec4(place, 1.0)).w;
}

// Below 0 where something stands out of the water.
float depth_under(vec2 pixel) {
    float depth = pixel_at(bed_depth_map, pixel).r;
    vec4 place = place_of_pixel(pixel, depth);
    return depth > 0.0 ? height_m - place.y / place.w : BOTTOMLESS_M;
}

// What stands out of the water must not be bent into it.
Bed bed_under(vec3 place, vec2 slope, float depth_m) {
    vec2 pixel = gl_FragCoord.xy;
#ifndef PLAIN
    vec2 shift_m = slope * (BENDING * min(depth_m, MOST_BENT_DEPTH_M));
    vec4 clip = view.to_clip * vec4(place + vec3(shift_m.x, 0.0, shift_m.y), 1.0);
    vec2 at = (0.5 + 0.5 * clip.xy / clip.w) * view.size;
    vec2 bent = floor(clamp(at, vec2(0.0), view.size - 1.0)) + 0.5;
    float bent_depth_m = depth_under(bent);
    pixel = bent_depth_m > 0.0 ? bent : pixel;
    depth_m = bent_depth_m > 0.0 ? bent_depth_m : depth_m;
#endif
    return Bed(pixel_at(bed_light_map, pixel).rgb, depth_m);
}

// The share of the bed's light that is left after the way down and the way back up.
vec3 transmittance(float depth_m, float facing) {
    float steepness = sqrt(1.0 - (1.0 - square(facing)) / square(WATER_INDEX));
    vec3 colour = colour_and_clarity.rgb;
    vec3 loss = 1.0 + OFF_COLOUR_LOSS * (1.0 - colour / max(largest(colour), 1e-4));
    float path = 0.5 * (1.0 + 1.0 / steepness) * depth_m / colour_and_clarity.a;
    return exp(-LOST_AT_CLARITY * path * loss);
}

vec3 mirrored_sky(vec3 normal, vec3 to_eye) {
    vec3 direction = reflect(-to_eye, normal);
    direction.y = abs(direction.y);
    return textureLod(blurred_sky_map, vec3(sky_map_uv(direction), 1.0), 0.0).rgb;
}

#ifdef MIRROR_TAPS
// Each tap looks up the still mirror where one slope of the waves would send the eye. Those that
// fall on what is not water are left out.
vec4 mirrored_scene(vec3 place, vec3 to_eye, Ripples ripples, float dither) {
    vec2 ahead = -normalize(to_eye.xz + vec2(1e-6, 0.0));
    vec3 across = vec3(-ahead.y, 0.0, ahead.x);
    vec3 down = cross(across, to_eye);
    float near = length(place) * MIRRORED_NEARNESS;
    vec2 pixel = gl_FragCoord.xy;
    vec2 per_dip = 2.0 * pixels_along(place, down) * near;
    pixel -= per_dip * dot(ripples.slope, ahead) * MIRRORED_WOBBLE;
    pixel -= 2.0 * pixels_along(place, across) * near * dot(ripples.slope, across.xz) *
             max(to_eye.y, LEAST_SWAY);

    vec2 reach = per_dip * ripples.roughness * SMEAR_DEVIATIONS;
    vec4 sum = vec4(0.0);
    float weights = 1e-4;
    for (int i = 0; i < MIRROR_TAPS; i++) {
        float share = 2.0 * (float(i) + dither) / float(MIRROR_TAPS) - 1.0;
        vec2 at = i == MIRROR_TAPS / 2 ? gl_FragCoord.xy : pixel + reach * share * abs(share);
        vec2 blur = vec2(fract(float(i) * 0.618 + dither), dither) - 0.5;
        vec4 texel = texel_at(mirror_map, 0.5 * at + blur);

        // One tap stays at the pixel, in case all the rest are left out.
        float weight = step(0.0, texel.a) * (i == MIRROR_TAPS / 2 ? 0.02 : 1.0);
        sum += texel * weight;
        weights += weight;
    }
    return sum / weights;
}
#endif

// Lace along a shore, which comes and goes as the water laps.
float foam_at(vec2 at_m, Ripples ripples, float depth_m) {
#ifdef PLAIN
    return 0.0;
#else
    vec4 noise = textureLod(noise_map, (at_m + 2.0 * ripples.slope) / FOAM_TILE_M, 0.0);
    float lapping = 0.7 + 0.3 * sin(LAPPING_RADPS * view.time_s + 9.0 * noise.a);
    float nearness = ramp(FOAM_DEPTH_M * waves * lapping + 1e-3, 0.0, depth_m);
    float lace = 1.0 - 5.0 * abs(noise.b - 0.5) + 0.15 * ripples.height;
    return 0.7 * nearness * ramp(1.1, 1.7, nearness + lace);
#endif
}

float sun_at(vec3 place) {
#ifdef NO_SHADOWS
    return 1.0;
#else
    return light_past_land(place).sun * sun_past_instances_roughly(place);
#endif
}

void main() {
    vec3 place = place_on_level(gl_FragCoord.xy, height_m);
    vec3 to_eye = -sight_line(place);
    vec2 at_m = place.xz + view.eye.xz;
    float width_m = length(dFdx(place));
    float pixel_m = width_m * pow(max(to_eye.y, 1e-3), -FOOTPRINT_STRETCH);
    Ripples ripples = ripples_at(at_m, pixel_m, wave_slope);

    // At a grazing angle the slopes that face the eye hide the rest.
    vec3 normal = normalize(vec3(-ripples.slope.x, 1.0, -ripples.slope.y));
    float leaning = ripples.roughness * ramp(4.0 * ripples.roughness, 0.0, to_eye.y);
    vec3 seen_normal = normalize(normal + leaning * vec3(to_eye.x, 0.0, to_eye.z));
    float facing = abs(dot(seen_normal, to_eye));

    float depth_m = max(depth_under(gl_FragCoord.xy), 0.0);
    float present = saturate(depth_m / EDGE_DEPTH_M);
    float foam = present * foam_at(at_m, ripples, depth_m);
    float glassy = present - foam;
    float mirroring = glassy * water_fresnel(facing);
    float entering = 1.0 - foam - mirroring;

    float sun = sun_at(place + vec3(ripples.slope.x, 0.0, ripples.slope.y));
    vec3 falling = daylight.from_sky + daylight.light * (daylight.to_light.y * sun);
    vec3 beamed = vec3(0.0);
#ifndef PLAIN
    falling += LAMP_SHARE * lamp_light_at(place, beamed);
#endif
    Bed bed = bed_under(place, ripples.slope, depth_m);
    vec3 clear = transmittance(bed.depth_m, facing);
    vec3 colour = faded_by_night(colour_and_clarity.rgb) * (1.0 - clear) * entering +
                  FOAM_COLOUR * foam;
    float glint =
        glitter(ripples.slope, ripples.roughness, to_eye, daylight.to_light, SUN_RADIUS_RAD);
    vec3 own = colour * falling + daylight.light * (sun * glassy * min(glint, BRIGHTEST_GLINT));
    float tilted = ramp(-BEAM_TILT, BEAM_TILT, dot(normal.xz, to_eye.xz));
    own += beamed * (glassy * mix(BEAM_RETURN_BY_TILT.x, BEAM_RETURN_BY_TILT.y, tilted));

    // The bed and what is mirrored have their haze already.
    Haze haze = haze_at(place);
    vec3 mirrored = mirrored_sky(seen_normal, to_eye) * haze.through + haze.glow;
#ifdef MIRROR_TAPS
    vec4 scene = mirrored_scene(place, to_eye, ripples, dither_at(gl_FragCoord.xy));
    mirrored = mirrored * (1.0 - scene.a) + scene.rgb;
#endif
    vec3 light = own * haze.through + haze.glow * (1.0 - clear * entering - mirroring) +
                 bed.light * clear * entering + mirrored * mirroring;
    out_light = vec4(min(light, BRIGHTEST_HALF), HISTORY_KEPT);

    // The exposure meters light over colour, and water is to leave it as it is.
    vec3 metered = light / max(daylight.from_sky + daylight.light * daylight.to_light.y, 1e-6);
    float roughness = sqrt(ripples.roughness);
    write_surface(Surface(min(metered, 1.0), normal, roughness, 0.0, 1.0, MATERIAL_WATER, 0.0),
                  previous_clip_of(place));
}
