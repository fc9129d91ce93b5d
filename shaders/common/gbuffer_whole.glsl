// gbuffer_whole.glsl: the G-buffer for a pass that reads all of it. See gbuffer_bind_whole.
#ifndef GBUFFER_WHOLE_GLSL
#define GBUFFER_WHOLE_GLSL

#include "common/gbuffer_read.glsl"

WHOLE_IMAGE(0, rgba8) whole_colour;
WHOLE_IMAGE(1, rg16) whole_normal;
WHOLE_IMAGE(2, rgba8) whole_finish;
WHOLE_IMAGE(4, rgba8) whole_emissive;

Surface load_surface() {
    ivec2 pixel = ivec2(this_pixel);
    return unpack_surface(load_pixel(whole_colour, pixel), load_pixel(whole_normal, pixel),
                          load_pixel(whole_finish, pixel));
}

vec3 load_emissive(int material) {
    vec3 light = unpack_emissive(load_pixel(whole_emissive, ivec2(this_pixel)));
    return material > MATERIAL_ROAD ? light : vec3(0.0);
}

#endif
