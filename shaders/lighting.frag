#version 450 core
#extension GL_GOOGLE_include_directive : require
// Lights each surface by the sun, the sky and the land round it, and lays haze over it.
// PLAIN leaves out the clouds' shadows, and mirrors a sky and a land of one colour each.

#define HANDED_LIGHT

#include "common/daylight.glsl"
#include "common/gbuffer_read.glsl"
#include "common/reflectance.glsl"
#include "common/shadow.glsl"

const float BRIGHTEST = 60000.0; // that a half float holds
const float ROUGHNESS_LAYERS = 10.0;
const float SHADED_GROUND_SUN = 0.3; // the share of the ground round a shaded place that is sunlit
const float SKYLINE_HEIGHT = 0.05;

const float CLOUD_TILE_M = 11000.0;
const float CLOUD_SHADE = 0.82;
const vec2 CLOUD_SHADE_FROM_M = vec2(350.0, 900.0);

const float LEAF_TRANSMISSION = 0.55;
const float LEAF_FORWARD_GLOW = 0.65;
const vec3 LEAF_TINT = vec3(1.1, 1.0, 0.72);

layout(binding = 6) uniform sampler2D noise_map;
layout(binding = 17) uniform sampler2DArray blurred_sky_map;

in vec4 farthest_place;
flat in vec4 place_per_depth;

layout(location = 0) out vec4 out_light;

// The layers are close enough that the nearest will do.
vec3 blurred_sky(vec3 direction, float roughness) {
    vec3 at = vec3(sky_map_uv(direction), roughness * (ROUGHNESS_LAYERS - 1.0));
    return textureLod(blurred_sky_map, at, 0.0).rgb;
}

// The sky over an invented skyline, which stands higher where less of the sky is open.
vec3 mirrored_light(Surface surface, vec3 to_eye, float open_sky, float sunlit_ground) {
    float alpha = square(surface.roughness);
    vec3 mirrored = normalize(mix(reflect(-to_eye, surface.normal), surface.normal, 0.9 * alpha));
    vec2 waves = abs(fract(mirrored.xz * vec2(1.7, 2.3) + mirrored.zx * 0.6) - 0.5);
    float skyline = SKYLINE_HEIGHT * ramp(0.35, 0.6, waves.x + waves.y) + (1.0 - open_sky);

    float blur = 0.012 + alpha;
    vec3 land = mix(light_of_ground(sunlit_ground), light_of_slopes(mirrored),
                    ramp(-blur, blur, mirrored.y));
    return mix(land, blurred_sky(mirrored, surface.roughness),
               smoothstep(-blur, blur, mirrored.y - skyline));
}

// A bright hollow lights itself (Jimenez and others, "Practical Realtime Strategies for Accurate
// Indirect Occlusion"): each bounce keeps the surface's colour of what is hidden.
vec3 diffuse_occlusion(Surface surface) {
    return surface.occlusion / (1.0 - 0.9 * surface.colour * (1.0 - surface.occlusion));
}

// A narrow lobe escapes a hollow when it is seen head on, and is caught at a grazing angle.
float specular_occlusion(Surface surface, float facing_eye) {
    float narrow = saturate(square(facing_eye + surface.occlusion) - 1.0 + surface.occlusion);
    return mix(min(narrow, sqrt(surface.occlusion)), surface.occlusion, surface.roughness);
}

vec3 skylit(Surface surface, Reflectance reflectance, vec3 to_eye, LandLight land) {
    float sunlit_ground = mix(SHADED_GROUND_SUN, 1.0, land.sun);
    vec3 ambient = ambient_light(surface.normal, land.open_sky, sunlit_ground);
#ifdef PLAIN
    float height = reflect(-to_eye, surface.normal).y + land.open_sky - 1.0;
    float skywards = saturate(0.5 + height / (SKYLINE_HEIGHT + surface.roughness));
    vec3 mirrored = mix(light_of_ground(sunlit_ground), daylight.from_sky, skywards);
    return (reflectance.diffuse * ambient + reflectance.mirrored * mirrored) * surface.occlusion;
#else
    vec3 mirrored = mirrored_light(surface, to_eye, land.open_sky, sunlit_ground);
    return reflectance.diffuse * ambient * diffuse_occlusion(surface) +
           reflectance.mirrored * mirrored * specular_occlusion(surface, reflectance.facing_eye);
#endif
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
    vec4 noise = textureLod(noise_map, at_m / CLOUD_TILE_M, 0.0);
    float cloud = smooth_ramp(0.68, 0.76, mix(noise.r, noise.a, 0.4) + 0.45 * daylight.cloud_cover);
    float far = ramp(CLOUD_SHADE_FROM_M.x, CLOUD_SHADE_FROM_M.y, length(place.xz));
    bool shown = view.ortho_height_m == 0.0 && daylight.cloud_cover > 0.0;
    return shown ? 1.0 - CLOUD_SHADE * cloud * far : 1.0;
#endif
}

void main() {
    Surface surface = read_surface();
    surface.colour = faded_by_night(surface.colour);
    vec4 seen = farthest_place + place_per_depth * read_depth();
    vec3 place = seen.xyz / seen.w;
    vec3 to_eye = -sight_line(place);
    bool is_leaf = surface.material == MATERIAL_FOLIAGE;

    LandLight land = light_past_land(place);
#ifdef NO_SHADOWS
    float sun = 1.0;
#else
    // A leaf that is lit from behind must not be pushed into its own shadow.
    vec3 lift = is_leaf ? daylight.to_light : surface.normal;
    float sun = land.sun * sun_past_clouds(place) *
                sun_past_instances(place, lift, dither_at(gl_FragCoord.xy));
#endif

    Reflectance reflectance = reflectance_of(surface, to_eye);
    vec3 sunlit = reflect_light(surface, reflectance, to_eye, daylight.to_light) +
                  (is_leaf ? through_leaf(surface, to_eye) : vec3(0.0));
    vec3 light = sunlit * daylight.light * sun + skylit(surface, reflectance, to_eye, land) +
                 read_emissive(surface.material);
    out_light = vec4(min(through_haze(light, place), BRIGHTEST), 1.0);
}
