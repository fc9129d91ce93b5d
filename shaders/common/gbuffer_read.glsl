// gbuffer_read.glsl: the G-buffer at the pixel that is being shaded.
#ifndef GBUFFER_READ_GLSL
#define GBUFFER_READ_GLSL

#include "common/gbuffer.glsl"
#include "common/texel.glsl"
#include "common/this_pixel.glsl"
#include "common/view.glsl"

layout(binding = 0) uniform sampler2D gbuffer_colour;
layout(binding = 1) uniform sampler2D gbuffer_normal;
layout(binding = 2) uniform sampler2D gbuffer_finish;
layout(binding = 3) uniform sampler2D gbuffer_velocity;
layout(binding = 4) uniform sampler2D gbuffer_emissive;
layout(binding = 5) uniform sampler2D gbuffer_depth;

vec4 read_texel(sampler2D image) {
    return pixel_at(image, this_pixel);
}

float read_depth() {
    return read_texel(gbuffer_depth).r;
}

vec3 read_place() {
    vec4 place = place_of_pixel(this_pixel, read_depth());
    return place.xyz / place.w;
}

int read_material() {
    return int(read_texel(gbuffer_finish).b * 255.0 + 0.5);
}

Surface unpack_surface(vec4 colour, vec4 normal, vec4 finish) {
    return Surface(colour.rgb * colour.rgb, unpack_normal(normal.xy), finish.r, finish.g, colour.a,
                   int(finish.b * 255.0 + 0.5), finish.a);
}

Surface surface_at(vec2 pixel) {
    return unpack_surface(pixel_at(gbuffer_colour, pixel), pixel_at(gbuffer_normal, pixel),
                          pixel_at(gbuffer_finish, pixel));
}

Surface read_surface() {
    return surface_at(this_pixel);
}

vec3 read_emissive(int material) {
    return material > MATERIAL_ROAD ? unpack_emissive(read_texel(gbuffer_emissive)) : vec3(0.0);
}

#endif
