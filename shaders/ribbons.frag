#version 450 core
#extension GL_GOOGLE_include_directive : require
// Chevrons or a plain stripe on a dark band. The depth test is made here, on four pixels at once,
// as the depth buffer has hard edges and jitter and the picture has neither.

#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

const float FARTHEST_DEPTH = 1e-7; // the sky's is 0, which is nowhere
const float SLACK_M = 0.05;
const float SLACK_PIXELS = 1.2; // the ground in the next pixel is nearer, but hides nothing

// Across, these are shares of the half width; along, of the pitch.
const float MARK_WIDTH = 0.74;
const float BAND_FEATHER = 0.2;
const float CHEVRON_SWEEP = 0.5;
const float CHEVRON_LENGTH = 0.5;

const float BAND_OPACITY = 0.42;
const float BAND_TINT = 0.3;
const float MARK_OPACITY = 0.9;
const float TAIL_SHADE = 0.72;
const float THROUGH_DUST = 0.7;
const float LEAST_FOOTPRINT = 1e-4;

layout(location = 0) in vec3 place;
layout(location = 1) in vec3 pattern; // across, along, and 1 for chevrons
layout(location = 2) in vec4 colour;

layout(location = 0) uniform vec2 jitter_pixels;
layout(binding = 6) uniform sampler2D light_map;

layout(location = 0) out vec4 out_colour;

float is_clear(vec2 pixel, float depth, float nearest_m) {
    vec4 surface = place_of_pixel(pixel, max(depth, FARTHEST_DEPTH));
    return step(nearest_m, dot(surface.xyz, view.forward) / surface.w);
}

float share_unhidden() {
    vec2 pixel = gl_FragCoord.xy + jitter_pixels;
    vec2 corner = floor(pixel + 0.5);
    vec2 share = pixel + 0.5 - corner;
    vec4 depths = textureGather(gbuffer_depth, corner * view.pixel);

    float distance_m = dot(place, view.forward);
    float nearest_m = distance_m - SLACK_M - SLACK_PIXELS * fwidth(distance_m);
    vec4 clear = vec4(is_clear(pixel, depths.x, nearest_m), is_clear(pixel, depths.y, nearest_m),
                      is_clear(pixel, depths.z, nearest_m), is_clear(pixel, depths.w, nearest_m));
    return mix(mix(clear.w, clear.z, share.x), mix(clear.x, clear.y, share.x), share.y);
}

// How much chevron there is before a place. Its difference over a pixel is that pixel's cover.
float chevrons_before(float along) {
    return floor(along) * CHEVRON_LENGTH + min(fract(along), CHEVRON_LENGTH);
}

void main() {
    float across = abs(pattern.x);
    float along = pattern.y + CHEVRON_SWEEP * across;
    vec2 footprint = max(vec2(fwidth(pattern.x), fwidth(along)), LEAST_FOOTPRINT);
    along = fract(along);

    float chevron = (chevrons_before(along + footprint.y / 2.0) -
                     chevrons_before(along - footprint.y / 2.0)) / footprint.y;
    float mark = saturate((MARK_WIDTH - across) / footprint.x + 0.5) * mix(1.0, chevron, pattern.z);
    float band = saturate((1.0 - across) / max(footprint.x, BAND_FEATHER));

    // Far off, where chevrons run together, the gaps between them must not thin the colour.
    float blurred = saturate(2.0 * footprint.y);
    mark = mix(mark, sqrt(max(mark, 0.0)), blurred);
    float tip = mix(ramp(0.0, CHEVRON_LENGTH, along), 1.0, max(blurred, 1.0 - pattern.z));

    vec4 blend = mix(vec4(colour.rgb * BAND_TINT, 1.0) * BAND_OPACITY * band,
                     vec4(colour.rgb * mix(TAIL_SHADE, 1.0, tip), 1.0) * MARK_OPACITY, mark);
    float through = mix(THROUGH_DUST, 1.0, saturate(texelFetch(light_map, ivec2(gl_FragCoord.xy), 0).a));
    out_colour = blend * colour.a * through * share_unhidden();
}
