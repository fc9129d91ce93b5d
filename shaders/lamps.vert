#version 450 core
#extension GL_GOOGLE_include_directive : require
// One triangle that covers the viewport, with the lines of sight through it.

#include "common/hand_eye.glsl"
#ifdef SHADOWED
#include "common/lamp_shadow.glsl"
#endif
#include "common/lamps.glsl"

// A homogeneous place is the first, and the second times its depth.
out vec4 farthest_place;
flat out vec4 place_per_depth;
noperspective out vec2 handed_pixel;

#ifdef SOFTWARE
flat out Lamps handed_lamps;
#endif
#if defined(SOFTWARE) && defined(SHADOWED)
flat out LampMap handed_maps[SHADOWED];
flat out vec3 handed_count_taps_and_texel;
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner * 4.0 - 1.0, 0.0, 1.0);
    farthest_place = view.from_clip * gl_Position;
    place_per_depth = view.from_clip[2];
    handed_pixel = corner * 2.0 * view.size;
    hand_eye();
#ifdef SOFTWARE
    handed_lamps = lamps;
#endif
#if defined(SOFTWARE) && defined(SHADOWED)
    for (int i = 0; i < SHADOWED; i++) {
        handed_maps[i] = lamp_maps[i];
    }
    handed_count_taps_and_texel = vec3(lamp_map_count, lamp_map_taps, lamp_map_uv_per_texel);
#endif
}
