// ssr.glsl: what the steps of the ssr pass share. A texel of its half-size pictures holds
//
//   rgb  the mirrored light, less that of the environment which `lighting` has already given
//   a    the share of a far thing's blur that this thing has, which is less the nearer it is to the
//        mirror; negative unless the mirror is ground, and 0 where nothing mirrors
#ifndef SSR_GLSL
#define SSR_GLSL

#include "common/gbuffer_read.glsl"
#include "common/reflectance.glsl"

const vec2 MIRROR_FADE_ROUGHNESS = vec2(0.38, 0.55);
const float LEAST_BLUR_SHARE = 0.02;

// Which pixel of each square of four is traced.
layout(location = 0) uniform ivec2 corner;

// Its middle, for the texel of a half-size picture that is being shaded.
vec2 traced_pixel() {
    return min(2.0 * gl_FragCoord.xy + vec2(corner), view.size) - 0.5;
}

// From the G-buffer's finish.
float mirroring_of(vec4 finish) {
    return ramp(MIRROR_FADE_ROUGHNESS.y, MIRROR_FADE_ROUGHNESS.x,
                mirror_roughness(finish.r, finish.a));
}

// What the ground mirrors must not spread onto what stands on it, nor the other way.
float side_of(Surface surface) {
    bool is_level = !is_of_car(surface) && surface.normal.y > 0.9;
    return surface.material <= MATERIAL_ROAD || is_level ? 1.0 : -1.0;
}

#endif
