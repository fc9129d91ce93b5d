#version 450 core
#extension GL_GOOGLE_include_directive : require
// Puts what was traced in place of the environment's reflection, in the lit picture itself.

#define HANDED_VIEW

#include "common/ssr.glsl"

// The environment that was taken off is a nearby pixel's, and may be brighter than this one's.
const float LEAST_LEFT = 0.08;

layout(binding = 6) uniform sampler2D light_map;
layout(binding = 7) uniform sampler2D traced_map;

layout(location = 0) out vec4 out_light;

// Between the four nearest rays, of those that left the same side.
vec3 traced_here(float side) {
    vec2 at = 0.5 * (gl_FragCoord.xy - 0.5 - vec2(corner));
    ivec2 first = ivec2(floor(at));
    vec2 onwards = mix(vec2(0.1), vec2(1.0), at - vec2(first)); // never 0, for a lone pixel's sake
    ivec2 last = textureSize(traced_map, 0) - 1;
    vec4 sum = vec4(0.0, 0.0, 0.0, 1e-5);
    for (int i = 0; i < 4; i++) {
        ivec2 offset = ivec2(i & 1, i >> 1);
        vec4 tap = texelFetch(traced_map, clamp(first + offset, ivec2(0), last), 0);
        vec2 shares = mix(1.0 - onwards, onwards, vec2(offset));
        sum += vec4(tap.rgb, 1.0) * (tap.a * side > 0.0 ? shares.x * shares.y : 0.0);
    }
    return sum.rgb / sum.a;
}

void main() {
    float mirroring = mirroring_of(read_texel(gbuffer_finish));
    Surface surface = read_surface();
    vec4 far = place_of_pixel(gl_FragCoord.xy, 0.5);
    vec3 share = reflectance_of(surface, -sight_line(far.xyz)).mirrored * mirroring;
    vec4 light = read_texel(light_map);
    vec3 replaced = light.rgb + share * traced_here(side_of(surface));
    out_light = vec4(max(replaced, LEAST_LEFT * light.rgb), light.a);
}
