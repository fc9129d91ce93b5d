#version 450 core
#extension GL_GOOGLE_include_directive : require
// One triangle that covers the viewport, with all that is the same for each of its pixels.

#include "common/daylight.glsl"
#include "common/lamps.glsl"
#include "common/plain_light.glsl"
#include "common/shadow.glsl"

noperspective out vec3 farthest_place;
noperspective out vec2 handed_pixel;
flat out PlainLight plain;

#ifdef SOFTWARE
flat out Daylight handed_daylight;
#endif
#if defined(SOFTWARE) && defined(LAMPLIT)
flat out Lamps handed_lamps;
#endif

void hand_sky() {
    plain.skylit_ground = daylight.ground_colour * daylight.from_sky;
    plain.sunlit_ground = daylight.ground_colour * daylight.light;
    plain.slopes_sun = sun_on_slopes();

    // The night sky is drawn far darker than the light that it gives, but brightest low down.
    plain.mirrored_sky = daylight.from_sky * mix(1.0, 2.0 * daylight.sky_shown, daylight.night);
}

void hand_land() {
    vec4 to_map = land_shade.to_map;
    plain.to_land_map = vec4(to_map.xy, view.eye.xz * to_map.xy + to_map.zw);
    plain.land_m = vec3(view.eye.y - land_shade.scales_m.x, land_shade.scales_m.y,
                        LAND_SPREAD * land_shade.scales_m.z);
}

void hand_cascades() {
    int last_index = max(cascades.count - 1, 0);
    vec4 first = cascades.squares[0];
    vec4 last = cascades.squares[last_index];
    mat3 axes = transpose(cascades.to_light);
    plain.last_cascade = float(last_index);
    plain.to_cascade = mat2x4(axes[0], -first.x, axes[1], -first.y) / first.z;
    plain.to_last = vec3(first.xy - last.xy, first.z) / last.z;
    plain.to_depth = vec2(0.0, 0.5) +
                     vec2(0.5, -0.5 * cascades.middle_depth_m) / cascades.half_depth_m;
    plain.lifts = NORMAL_OFFSET_TEXELS * vec3(first.w, first.w, last.w);
}

void main() {
    vec2 uv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
    vec4 farthest = view.from_clip * gl_Position;
    farthest_place = farthest.xyz;
    handed_pixel = uv * view.size;

    plain.per_depth = view.from_clip[2];
    plain.farthest_w = farthest.w;
    plain.perspective = view.ortho_height_m > 0.0 ? 0.0 : 1.0;
    plain.pixel = view.pixel;
    plain.dither_shift = view.dither_shift;
    hand_sky();
    hand_land();
    hand_cascades();
#ifdef SOFTWARE
    handed_daylight = daylight;
#endif
#if defined(SOFTWARE) && defined(LAMPLIT)
    handed_lamps = lamps;
#endif
}
