// environment.glsl: what a surface mirrors where nothing better is known: the sky, and a guess at
// the land. LIVE shows the followed car what is round it.
#ifndef ENVIRONMENT_GLSL
#define ENVIRONMENT_GLSL

#include "common/daylight.glsl"
#include "common/reflectance.glsl"
#include "common/shadow.glsl"

const float ROUGHNESS_LAYERS = 10.0;
const float SHADED_GROUND_SUN = 0.3; // the share of the ground round a shaded place that is sunlit
const float SKYLINE_HEIGHT = 0.05;

layout(binding = 17) uniform sampler2DArray blurred_sky_map;

float sunlit_ground_by(LandLight land) {
    return mix(SHADED_GROUND_SUN, 1.0, land.sun);
}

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

// A narrow lobe escapes a hollow when it is seen head on, and is caught at a grazing angle.
float specular_occlusion(Surface surface, float facing_eye) {
    float narrow = saturate(square(facing_eye + surface.occlusion) - 1.0 + surface.occlusion);
    return mix(min(narrow, sqrt(surface.occlusion)), surface.occlusion, surface.roughness);
}

#ifdef LIVE
// See render/passes/live.h.
layout(std140, binding = 15) uniform LiveBlock {
    vec3 centre;
    float radius_m; // 0 with no car
} live;

layout(binding = 31) uniform samplerCube live_map;

// Its alpha is the share that is not sky, and its colour has been multiplied by that.
vec4 live_surroundings(Surface surface, vec3 place, vec3 to_eye) {
    float inside_m = live.radius_m - distance(place, live.centre);
    float share = is_of_car(surface) ? saturate(2.0 * inside_m) : 0.0;

    // A texel of each level is twice as wide, and the lobe is about twice alpha.
    float texels = 1.5 * square(surface.roughness) * float(textureSize(live_map, 0).x);
    return share * textureLod(live_map, reflect(-to_eye, surface.normal), log2(max(texels, 1.0)));
}
#endif

// The light that Reflectance's `mirrored` is a share of.
vec3 environment_in(Surface surface, vec3 place, vec3 to_eye, LandLight land) {
    surface.roughness = mirror_roughness(surface.roughness, surface.clear_coat);
    vec3 light = mirrored_light(surface, to_eye, land.open_sky, sunlit_ground_by(land));
#ifdef LIVE
    vec4 surroundings = live_surroundings(surface, place, to_eye);
    light = light * (1.0 - surroundings.a) + surroundings.rgb;
#endif
    return light * specular_occlusion(surface, max(dot(surface.normal, to_eye), LEAST_COSINE));
}

#endif
