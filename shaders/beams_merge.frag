#version 450 core
#extension GL_GOOGLE_include_directive : require
// Enlarges the beams' picture. Texels count for more if their surfaces are as far away as this
// pixel's. SHRINK is a multiple of 4, so a quad's pixels lie between the same four, and share them.

#define HANDED_PIXEL
#define HANDED_VIEW

#include "common/beam.glsl"
#include "common/gbuffer_read.glsl"
#include "common/quad.glsl"
#include "common/small_picture.glsl"

// As exposed. Looking into a pack's lamps must not hide the pack.
const float BRIGHTEST = 1.2;

// From behind, and from ahead, where a shaft must be seen to leave its lamp.
const vec2 BRIGHTEST_OVER_CARS = vec2(0.07, 0.5);

layout(binding = NEAREST_UNIT) uniform sampler2D distances;
layout(binding = NEAREST_UNIT + 1) uniform sampler2D glow_map;

layout(location = 0) out vec4 out_light;

void main() {
    vec2 at = this_pixel / float(SHRINK) - 0.5;
    vec2 odd = vec2(ivec2(this_pixel) & 1);
    vec2 uv = (floor(at) + odd + 0.5) / vec2(textureSize(glow_map, 0));
    float depth = read_depth();
    float distance_m = air_before(depth);

    vec4 around_m = quad_values(textureLod(distances, uv, 0.0).r);
    vec4 weights =
        quad_shares(mix(1.0 - fract(at), fract(at), odd)) * likeness(around_m, distance_m);
    weights /= dot(weights, vec4(1.0));
    vec4 texel = max(quad_values(textureLod(glow_map, uv, 0.0)) * weights, 0.0);
    vec3 glow = texel.rgb;
    float facing = saturate(texel.a / (largest(glow) + 1e-9));

    // Something too thin to be in the small picture has only its share of the air beyond it.
    glow *= saturate((1.0 + SAME_SURFACE) * distance_m / dot(weights, around_m));
    int material = depth > 0.0 ? read_material() : MATERIAL_SKY;
    bool over_car = material == MATERIAL_BODY || material == MATERIAL_WHEEL;
    float brightest =
        over_car ? mix(BRIGHTEST_OVER_CARS.x, BRIGHTEST_OVER_CARS.y, facing) : BRIGHTEST;
    out_light = vec4(glow / (1.0 + largest(glow) * view.exposure / brightest), 0.0);
}
