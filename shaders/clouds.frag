#version 450 core
#extension GL_GOOGLE_include_directive : require
// Lights a cloud's picture (see render/sky/cloud_shape.h) from wherever the sun stands.

#define HANDED_LIGHT

#include "common/daylight.glsl"

const float MOST_DEPTH = 48.0;
const float FRAYING = 0.12; // finer than the picture's texels, which keeps edges crisp up close
const float SUNLIT = 1.15;
const float OVERCAST_SUNLIT = 0.4; // crowded clouds shade each other
const float SILVER = 2.2;

layout(binding = 0) uniform sampler2D noise_map;
layout(binding = 1) uniform sampler2DArray shape_maps;

layout(location = 0) in vec3 uv;
layout(location = 1) in vec3 place;
layout(location = 2) flat in vec3 to_light;
layout(location = 3) flat in vec3 through_air;
layout(location = 4) flat in float formed;
layout(location = 5) flat in float level;
layout(location = 6) in vec3 sky_behind; // as at the corners, which is enough for PLAIN

layout(location = 0) out vec4 out_light;

// The share of the light that gets to what is seen, blended from the six sides it may come from.
float lit_share(vec3 sides, float depth) {
    float thin = 1.0 / (1.0 + 0.22 * depth);
    float open = dot(sides, vec3(0.27, 0.27, 0.46));
    float below = mix(0.5 * (sides.r + sides.g), 1.0, ramp(0.6, 0.15, sides.b) * 0.6);
    float front = mix(0.35, 1.05, ramp(0.1, 0.75, open));
    float behind = 0.5 * (thin + square(open));

    // The side that a light is on shapes the cloud more than its angle alone would say.
    vec3 weights = abs(to_light) * vec3(1.0, 1.0, 0.6);
    vec3 shares = vec3(to_light.x < 0.0 ? sides.r : sides.g, to_light.y > 0.0 ? sides.b : below,
                       to_light.z > 0.0 ? front : behind);
    return dot(weights, shares) / dot(weights, vec3(1.0));
}

void main() {
    vec4 shape = textureLod(shape_maps, uv, level);
    if (shape.a == 0.0) {
        discard;
    }
    vec3 direction = normalize(place);
#ifdef PLAIN
    vec4 noise = vec4(0.5);
    vec3 sky = sky_behind;
#else
    vec4 noise = textureLod(noise_map, uv.xy * vec2(2.0, 1.0) + 0.37 * uv.z, level + 1.0);
    vec3 sky = clear_sky(direction);
#endif
    float worn = FRAYING * noise.b + (1.0 - formed) * (0.75 + 0.6 * noise.r);
    float depth = MOST_DEPTH * square(max(shape.a - worn + 0.25 * FRAYING, 0.0)) * formed *
                  ramp(0.0, 0.04, shape.a);
    vec3 sides = mix(vec3(0.8), shape.rgb, formed);

    // Droplets throw light forwards, which shows where the cloud is thin.
    float forward = 1.0 / (1.0 + 12.0 * (1.0 - dot(direction, daylight.to_cloud_light)));
    float sunlit = SUNLIT * square(lit_share(sides, depth)) +
                   SILVER * forward / square(1.0 + 0.2 * depth);
    sunlit *= mix(1.0, OVERCAST_SUNLIT, ramp(OVERCAST_FROM, 1.0, daylight.cloud_cover));
    vec3 ambient = mix(0.55 * daylight.from_sky + 0.14 * light_of_ground(0.7),
                       1.15 * daylight.from_sky, sides.b);
    vec3 light = daylight.cloud_light * sunlit + ambient * daylight.sky_shown;

    float opacity = 1.0 - exp(-0.6 * depth);
    out_light = vec4(mix(sky, light, through_air), 1.0) * opacity;
}
