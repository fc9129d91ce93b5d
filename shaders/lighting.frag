#version 450 core
#extension GL_GOOGLE_include_directive : require
// Lights each surface by the sun, the sky and the land round it, and lays haze over it.
// Without NIGHT it is full day.

#define HANDED_EYE
#define HANDED_LIGHT

#include "common/daylight.glsl"
#include "common/environment.glsl"
#include "common/finest_noise.glsl"
#include "common/gbuffer_whole.glsl"
#include "common/leaf.glsl"
#include "common/night_fill.glsl"
#include "common/reflectance.glsl"
#include "common/shadow.glsl"

const float CLOUD_TILE_M = 11000.0;
const float CLOUD_SHADE = 0.82;
const vec2 CLOUD_SHADE_FROM_M = vec2(350.0, 900.0);

in vec4 farthest_place;
flat in vec4 place_per_depth;

layout(location = 0) out vec4 out_light;

// A bright hollow lights itself (Jimenez and others, "Practical Realtime Strategies for Accurate
// Indirect Occlusion"): each bounce keeps the surface's colour of what is hidden.
vec3 diffuse_occlusion(Surface surface) {
    return surface.occlusion / (1.0 - 0.9 * surface.colour * (1.0 - surface.occlusion));
}

vec3 skylit(Surface surface, Reflectance reflectance, vec3 place, vec3 to_eye, LandLight land) {
    vec3 ambient = ambient_light(surface.normal, land.open_sky, sunlit_ground_by(land));
    return (reflectance.diffuse + reflectance.blurred) * ambient * diffuse_occlusion(surface) +
           reflectance.mirrored * environment_in(surface, place, to_eye, land);
}

// No cloud hides the sun from the eye, so their shadows keep to the distance.
float sun_past_clouds(vec3 place) {
    vec2 at_m = place.xz + view.eye.xz - view.wind_mps.xz * (CLOUD_WIND_GAIN * view.time_s);
    vec4 noise = finest_noise_at(at_m / CLOUD_TILE_M);
    float cloud = smooth_ramp(0.68, 0.76, mix(noise.r, noise.a, 0.4) + 0.45 * daylight.cloud_cover);
    float far = ramp(CLOUD_SHADE_FROM_M.x, CLOUD_SHADE_FROM_M.y, length(place.xz));
    bool shown = view.ortho_height_m == 0.0 && daylight.cloud_cover > 0.0;
    return shown ? 1.0 - CLOUD_SHADE * cloud * far : 1.0;
}

void main() {
    Surface surface = load_surface();
    float depth = read_depth();
    vec4 seen = farthest_place + place_per_depth * depth;
    vec3 place = seen.xyz * (1.0 / seen.w);
    vec3 to_eye = -sight_line(place);
    bool is_leaf = surface.material == MATERIAL_FOLIAGE;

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
                  surface.colour * LEAF_TINT * (is_leaf ? through_leaf(surface, to_eye) : 0.0);
#endif
    vec3 emitted = load_emissive(surface.material);
    vec3 light = sunlit * daylight.light * sun + emitted +
                 skylit(surface, reflectance, place, to_eye, land);
#ifdef NIGHT
    light += heat_of(surface, emitted) + filled_in(surface, colour, reflectance.mirrored, to_eye);
#endif
    out_light = vec4(min(through_haze(light, place), BRIGHTEST_HALF), 1.0);
}
