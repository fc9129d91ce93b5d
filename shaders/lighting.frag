#version 450 core
#extension GL_GOOGLE_include_directive : require
// Lights each surface by the sun, the sky and the land round it, and lays haze over it.
// PLAIN leaves out the clouds' shadows, and mirrors a sky and a land of one colour each.
// LAMPLIT adds the lamps too, which saves their own pass from reading the G-buffer again.
// Without NIGHT it is full day.

#define HANDED_EYE
#define HANDED_LIGHT
#ifdef LAMPLIT
#define HANDED_LAMPS
#endif

#include "common/daylight.glsl"
#include "common/environment.glsl"
#include "common/finest_noise.glsl"
#include "common/gbuffer_read.glsl"
#include "common/quad_lamps.glsl"
#include "common/reflectance.glsl"
#include "common/shadow.glsl"

const float CLOUD_TILE_M = 11000.0;
const float CLOUD_SHADE = 0.82;
const vec2 CLOUD_SHADE_FROM_M = vec2(350.0, 900.0);

const vec3 FILL_LIGHT = vec3(0.68, 0.66, 0.66); // as exposed
const float FILL_LEAN = 0.45;
const float FILL_RISE = 0.77;
const float LACQUER_DEEPENING = 0.3; // light crosses paint under a coat more than once

// Gloss mirrors the fill as a bright ceiling, whose edge lies between these sines.
const vec2 SHEEN_RISES = vec2(0.45, 0.7);
const float FILL_SHEEN = 0.2;
const float MOST_SHEEN = 0.2;

const vec3 TAIL_HEAT = vec3(3.0, 0.09, 0.02);
const float LEAST_HEATED = 0.6; // so that a tail lamp stays far duller than a brake lamp
const float MOST_HEATED = 2.5; // as exposed
const float LEAST_REDNESS = 8.0;

const float LEAF_TRANSMISSION = 0.55;
const float LEAF_FORWARD_GLOW = 0.65;
const vec3 LEAF_TINT = vec3(1.1, 1.0, 0.72);

in vec4 farthest_place;
flat in vec4 place_per_depth;

layout(location = 0) out vec4 out_light;

// A bright hollow lights itself (Jimenez and others, "Practical Realtime Strategies for Accurate
// Indirect Occlusion"): each bounce keeps the surface's colour of what is hidden.
vec3 diffuse_occlusion(Surface surface) {
#ifdef PLAIN
    return vec3(surface.occlusion);
#else
    return surface.occlusion / (1.0 - 0.9 * surface.colour * (1.0 - surface.occlusion));
#endif
}

vec3 skylit(Surface surface, Reflectance reflectance, vec3 place, vec3 to_eye, LandLight land) {
    vec3 ambient = ambient_light(surface.normal, land.open_sky, sunlit_ground_by(land));
    return (reflectance.diffuse + reflectance.blurred) * ambient * diffuse_occlusion(surface) +
           reflectance.mirrored * environment_in(surface, place, to_eye, land);
}

// Light that has come through a leaf is deeper in colour, and goes mostly onwards.
vec3 through_leaf(Surface surface, vec3 to_eye) {
    float behind = saturate(-dot(surface.normal, daylight.to_light));
    float onwards = square(square(saturate(-dot(to_eye, daylight.to_light))));
    return surface.colour * LEAF_TINT * (LEAF_TRANSMISSION * behind + LEAF_FORWARD_GLOW * onwards) *
           surface.occlusion;
}

// No cloud hides the sun from the eye, so their shadows keep to the distance.
float sun_past_clouds(vec3 place) {
#ifdef PLAIN
    return 1.0;
#else
    vec2 at_m = place.xz + view.eye.xz - view.wind_mps.xz * (CLOUD_WIND_GAIN * view.time_s);
    vec4 noise = finest_noise_at(at_m / CLOUD_TILE_M);
    float cloud = smooth_ramp(0.68, 0.76, mix(noise.r, noise.a, 0.4) + 0.45 * daylight.cloud_cover);
    float far = ramp(CLOUD_SHADE_FROM_M.x, CLOUD_SHADE_FROM_M.y, length(place.xz));
    bool shown = view.ortho_height_m == 0.0 && daylight.cloud_cover > 0.0;
    return shown ? 1.0 - CLOUD_SHADE * cloud * far : 1.0;
#endif
}

// A film crew's trick: at night cars alone get a soft light from over the camera's shoulder, so
// that their paint and outline can be told between lamps. `colour` has not faded.
vec3 filled_in(Surface surface, vec3 colour, Reflectance reflectance, vec3 to_eye) {
    vec3 to_fill = vec3(to_eye.x + to_eye.z, 0.0, to_eye.z - to_eye.x) * FILL_LEAN;
    to_fill.y = FILL_RISE;
    colour *= mix(vec3(1.0), colour / (largest(colour) + 1e-4),
                  LACQUER_DEEPENING * surface.clear_coat);
    float facing = square(0.5 + 0.5 * dot(surface.normal, to_fill));
    float soft = facing * surface.occlusion * (1.0 - surface.metalness);
    float mirrored_rise = 2.0 * reflectance.facing_eye * surface.normal.y - to_eye.y;
    float sheen = FILL_SHEEN * smooth_ramp(SHEEN_RISES.x, SHEEN_RISES.y, mirrored_rise);
    float share = is_of_car(surface) ? surface.occlusion * daylight.night / daylight.exposure : 0.0;
    return (colour * soft + min(reflectance.mirrored, MOST_SHEEN) * sheen) * FILL_LIGHT * share;
}

// A brake lamp that is tuned to be seen by day must burn at night, or it is only red paint.
vec3 heat_of(Surface surface, vec3 light) {
    float exposed = (light.r - LEAST_REDNESS * light.g) * daylight.exposure;
    float red = clamp(exposed - LEAST_HEATED, 0.0, MOST_HEATED) / daylight.exposure;
    return TAIL_HEAT * (is_of_car(surface) ? red * daylight.night : 0.0);
}

void main() {
    Surface surface = read_surface();
    float depth = read_depth();
    vec4 seen = farthest_place + place_per_depth * depth;
    vec3 place = seen.xyz / seen.w;
    vec3 to_eye = -sight_line(place);
    bool is_leaf = surface.material == MATERIAL_FOLIAGE;

#ifdef LAMPLIT
    vec3 lamplight =
        lamplit_by_quad(surface, reflectance_of(surface, to_eye), place, depth, to_eye) *
        open_to_lamps(surface);
#else
    vec3 lamplight = vec3(0.0);
#endif
#ifdef NIGHT
    vec3 colour = surface.colour;
    surface.colour = faded_by_night(surface.colour);
#endif

    LandLight land = light_past_land(place);
#if defined(SUNLESS)
    float sun = 0.0;
#elif defined(NO_SHADOWS)
    float sun = 1.0;
#else
    // A leaf that is lit from behind must not be pushed into its own shadow.
    vec3 lift = is_leaf ? daylight.to_light : surface.normal;
    float sun = land.sun * sun_past_clouds(place) *
                sun_past_instances(place, lift, dither_at(gl_FragCoord.xy));
#endif

    Reflectance reflectance = reflectance_of(surface, to_eye);
#ifdef SUNLESS
    vec3 sunlit = vec3(0.0);
#else
    vec3 sunlit = reflect_light(surface, reflectance, to_eye, daylight.to_light) +
                  (is_leaf ? through_leaf(surface, to_eye) : vec3(0.0));
#endif
    vec3 emitted = read_emissive(surface.material);
    vec3 light = sunlit * daylight.light * sun + emitted +
                 skylit(surface, reflectance, place, to_eye, land);
#ifdef NIGHT
    light += heat_of(surface, emitted) + filled_in(surface, colour, reflectance, to_eye);
#endif
    out_light = vec4(min(through_haze(light + lamplight, place), BRIGHTEST_HALF), 1.0);
}
