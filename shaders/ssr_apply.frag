#version 450 core
#extension GL_GOOGLE_include_directive : require
// Puts what was traced in place of the environment's reflection, in the lit picture itself.

#define HANDED_PIXEL
#define HANDED_VIEW

#include "common/gbuffer_whole.glsl"
#include "common/quad.glsl"
#include "common/ssr.glsl"

// The environment that was taken off is a nearby pixel's, and may be brighter than this one's.
const float LEAST_LEFT = 0.08;

const float LEAST_SHARE = 0.05; // of a ray, along each axis: a lone pixel may have no other

layout(binding = NEAREST_UNIT) uniform sampler2D light_map;
layout(binding = NEAREST_UNIT + 1) uniform sampler2D traced_map;

layout(location = 0) out vec4 out_light;

// Between the four nearest rays, of those that left the same side. They are the same four for all
// the pixels of a quad, so each reads one and shares it.
vec3 traced_here(float side) {
    vec2 odd = vec2(ivec2(this_pixel) & 1);
    vec2 at = 0.5 * (this_pixel - 0.5 - vec2(corner));
    vec2 texel = floor(at - 0.5 * odd) + odd;
    mat4 rays = quad_values(texel_at(traced_map, texel + 0.5));
    vec4 shares = quad_shares(mix(vec2(1.0 - LEAST_SHARE), vec2(LEAST_SHARE), abs(at - texel)));
    shares *= step(LEAST_BLUR_SHARE / 2.0, transpose(rays)[3] * side);
    return (rays * shares).rgb / (dot(shares, vec4(1.0)) + 1e-5);
}

void main() {
    Surface surface = load_surface();
    float mirroring = mirroring_of(vec4(surface.roughness, 0.0, 0.0, surface.clear_coat));
    vec4 far = place_of_pixel(this_pixel, 0.5);
    vec3 share = reflectance_of(surface, -sight_line(far.xyz)).mirrored * mirroring;
    vec4 light = read_texel(light_map);
    vec3 replaced = light.rgb + share * traced_here(side_of(surface));
    out_light = vec4(max(replaced, LEAST_LEFT * light.rgb), light.a);
}
