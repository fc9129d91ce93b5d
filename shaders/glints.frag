#version 450 core
#extension GL_GOOGLE_include_directive : require
// One lamp's glitter on the ripples that the water left in the G-buffer.

#include "common/gbuffer_read.glsl"
#include "common/water.glsl"

const float BRIGHTEST_GLINT = 3.5; // times white
const float LEAST_RADIUS_RAD = 0.0012;

layout(location = 0) in vec4 place_and_across;
layout(location = 1) in vec4 light_and_along;
layout(location = 2) flat in vec4 lamp_and_radius;

layout(location = 0) out vec4 out_light;

void main() {
    vec4 finish = read_texel(gbuffer_finish);
    vec3 normal = unpack_normal(read_texel(gbuffer_normal).xy);
    bool is_water = read_depth() > 0.0 && int(finish.b * 255.0 + 0.5) == MATERIAL_WATER;

    vec3 place = place_and_across.xyz;
    vec3 offset = lamp_and_radius.xyz - place;
    float per_m = inversesqrt(dot(offset, offset));
    float radius_rad = max(lamp_and_radius.w * per_m, LEAST_RADIUS_RAD);
    float glint = glitter(-normal.xz / max(normal.y, 0.1), square(finish.r), -normalize(place),
                          offset * per_m, radius_rad);

    float edge = saturate(2.5 - 2.5 * abs(place_and_across.w)) * saturate(6.0 * light_and_along.w);
    vec3 light = light_and_along.rgb * (glint * edge * square(per_m));
    light /= 1.0 + largest(light) * view.exposure / BRIGHTEST_GLINT;
    out_light = vec4(is_water ? light : vec3(0.0), 0.0);
}
