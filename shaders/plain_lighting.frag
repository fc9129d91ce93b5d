#version 450 core
#extension GL_GOOGLE_include_directive : require
// lighting.frag for `low`: one tap of the shadows and none of the clouds', and a mirrored sky and
// land of one colour each. LAMPLIT adds the lamps too, which saves their own pass from reading the
// G-buffer again. Without NIGHT it is full day.

#define HANDED_DAYLIGHT
#define HANDED_PIXEL
#ifdef LAMPLIT
#define HANDED_LAMPS
#endif

#include "common/daylight.glsl"
#include "common/environment.glsl"
#include "common/gbuffer_whole.glsl"
#include "common/leaf.glsl"
#include "common/night_fill.glsl"
#include "common/plain_gloss.glsl"
#include "common/plain_light.glsl"
#include "common/quad_lamps.glsl"
#include "common/shadow.glsl"

noperspective in vec3 farthest_place;
flat in PlainLight plain;

layout(location = 0) out vec4 out_light;

LandLight land_light_at(vec3 place) {
    vec2 uv = place.xz * plain.to_land_map.xy + plain.to_land_map.zw;
#ifdef SUNLESS
    // Only the open sky matters, which changes little from one texel to the next.
    vec4 texel = textureLod(land_shade_texels, uv, 0.0);
#else
    vec4 texel = textureLod(land_shade_map, uv, 0.0);
#endif
    return land_light_of(uv, place.y + plain.land_m.x, texel.rg * plain.land_m.y,
                         texel.b * plain.land_m.z, texel.a);
}

// At the first cascade's rim a pixel takes that one or the last by dither. The last fades out.
float sun_past_cascades(vec3 place, vec3 lift) {
    vec2 in_first = vec4(place, 1.0) * plain.to_cascade;
    vec2 in_last = in_first * plain.to_last.z + plain.to_last.xy;
    float dither = dither_of(dither_phase_at(this_pixel), plain.dither_shift);
    bool is_first = all(lessThan(abs(in_first), vec2(mix(BLEND_FROM, BLEND_TO, dither))));

    vec2 at = (is_first ? in_first : in_last) + lift * mat2x3(plain.to_cascade) * plain.lifts.x;
    float towards_light_m = dot(place, daylight.to_light) +
                            dot(lift, daylight.to_light) * (is_first ? plain.lifts.y : plain.lifts.z);
    float depth = saturate(towards_light_m * plain.to_depth.x + plain.to_depth.y);
    float layer = is_first ? 0.0 : plain.last_cascade;
    float lit = texture(cascade_maps, vec4(0.5 + 0.5 * at, layer, depth));
    return mix(lit, 1.0, ramp(BLEND_FROM, BLEND_TO, max(abs(in_last.x), abs(in_last.y))));
}

vec3 sunlit(Surface surface, Gloss gloss, vec3 to_eye) {
    float facing = saturate(dot(surface.normal, daylight.to_light));
    float alpha = square(max(surface.roughness, LEAST_ROUGHNESS));
    vec2 highlight = highlight_of(surface, gloss, alpha, to_eye, daylight.to_light);
    float leaf = surface.material == MATERIAL_FOLIAGE ? through_leaf(surface, to_eye) : 0.0;
    return surface.colour * (gloss.diffuse * facing + highlight.x + LEAF_TINT * leaf) + highlight.y;
}

// As ambient_light, and a mirror of the ground and the sky.
vec3 skylit(Surface surface, Gloss gloss, vec3 mirrored, vec3 to_eye, LandLight land) {
    float ground_sun = daylight.to_light.y * sunlit_ground_by(land);
    float ground = land.open_sky * (0.5 - 0.5 * surface.normal.y);
    float slopes = 1.0 - land.open_sky;
    float slopes_sun = dot(vec3(surface.normal.xz, 1.0), plain.slopes_sun);
    vec3 ambient = diffuse_sky(surface.normal) * land.open_sky +
                   plain.skylit_ground * (ground + slopes) +
                   plain.sunlit_ground * (ground * ground_sun + slopes * slopes_sun);

    float height = 2.0 * dot(surface.normal, to_eye) * surface.normal.y - to_eye.y - slopes;
    float skywards = saturate(0.5 + height / (SKYLINE_HEIGHT + surface.roughness));
    vec3 surroundings =
        mix(plain.skylit_ground + plain.sunlit_ground * ground_sun, plain.mirrored_sky, skywards);
    return (surface.colour * gloss.diffuse * ambient + mirrored * surroundings) * surface.occlusion;
}

void main() {
    vec2 uv = this_pixel * plain.pixel;
    float depth = textureLod(gbuffer_depth, uv, 0.0).r;
    vec3 sight = farthest_place * plain.perspective - plain.per_depth.xyz;
    float sight_m = length(sight);
    vec3 to_eye = sight * (-1.0 / sight_m);
    float scale = 1.0 / (plain.farthest_w + plain.per_depth.w * depth);
    vec3 place = (farthest_place + plain.per_depth.xyz * depth) * scale;

    Surface surface = load_surface();
    vec3 emitted = load_emissive(surface.material);
    Gloss gloss = gloss_of(surface, to_eye);
    vec3 light = emitted;
#ifdef LAMPLIT
    light += lamplit_by_quad(surface, gloss, place, vec3(uv, depth), to_eye) * open_to_lamps(surface);
#endif
#ifdef NIGHT
    vec3 colour = surface.colour;
    surface.colour = faded_by_night(colour);
#endif
    vec3 mirrored = surface.colour * gloss.mirrored.x + gloss.mirrored.y;
#ifdef NIGHT
    light += heat_of(surface, emitted) + filled_in(surface, colour, mirrored, to_eye);
#endif

    LandLight land = land_light_at(place);
    light += skylit(surface, gloss, mirrored, to_eye, land);
#if !defined(SUNLESS) && defined(NO_SHADOWS)
    light += sunlit(surface, gloss, to_eye) * daylight.light;
#elif !defined(SUNLESS)
    // A leaf that is lit from behind must not be pushed into its own shadow.
    vec3 lift = surface.material == MATERIAL_FOLIAGE ? daylight.to_light : surface.normal;
    float sun = land.sun * sun_past_cascades(place, lift);
    light += sunlit(surface, gloss, to_eye) * daylight.light * sun;
#endif

    Haze haze = haze_along(-to_eye, sight_m * scale * plain.perspective, place.y);
    out_light = vec4(min(light * haze.through + haze.glow, BRIGHTEST_HALF), 1.0);
}
