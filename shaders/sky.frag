#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/daylight.glsl"
#include "common/view.glsl"

const float DISC_RADIUS_RAD = 0.011; // larger than life, as a camera's glare makes it
const float DISC_BRIGHTNESS = 40.0;
const float STAR_CELLS = 150.0;
const float STAR_SHARE = 0.012;
const float CLOUD_TILES = 0.085; // to a unit of the cloud layer's height
const float CLOUD_CURVE = 0.1;   // bends the layer down to the horizon

layout(binding = 0) uniform sampler2D noise_map;

layout(location = 0) out vec4 out_light;

vec3 disc(vec3 direction) {
    float radii = distance(direction, daylight.to_light) / DISC_RADIUS_RAD;
    float corona = 0.03 / (1.0 + 0.5 * radii * radii);
    return daylight.light * DISC_BRIGHTNESS * (smooth_ramp(1.1, 0.85, radii) + corona);
}

vec3 stars(vec3 direction) {
    vec3 at = direction * STAR_CELLS;
    float rank = ramp(STAR_SHARE, 0.0, random_of(ivec3(floor(at))));
    float spot = ramp(0.4, 0.1, length(fract(at) - 0.5));
    return vec3(0.12 * daylight.night * rank * rank * spot);
}

// One flat layer, lit by whether it thins out towards the light.
vec4 clouds(vec3 direction, vec3 sky) {
    vec2 uv = direction.xz / (max(direction.y, 0.0) + CLOUD_CURVE) * CLOUD_TILES;
    vec4 here = texture(noise_map, uv);
    vec4 lightwards = texture(noise_map, uv + daylight.to_light.xz * 0.006);
    float wisps = texture(noise_map, uv * 2.7).b - 0.5;

    float shape = mix(here.r, here.a, 0.3) + 0.13 * wisps;
    float thickness = ramp(1.0 - daylight.cloud_cover, 1.28 - daylight.cloud_cover, shape + 0.03);
    float lit = saturate(0.62 + 3.2 * (here.r - lightwards.r) - 0.45 * thickness);
    float silver = 1.0 / (1.0 + 14.0 * (1.0 - dot(direction, daylight.to_light)));

    vec3 direct = daylight.light * 0.62 + daylight.glow * 0.25;
    vec3 colour = daylight.from_sky * 1.25 + direct * (lit + 1.3 * silver * (1.0 - thickness));
    float clear_air = smooth_ramp(0.0, 0.22, direction.y);
    return vec4(mix(sky, colour, 0.25 + 0.75 * clear_air),
                smooth_ramp(0.0, 0.6, thickness) * ramp(0.0, 0.06, direction.y));
}

void main() {
    vec3 direction = sight_line(place_of_pixel(gl_FragCoord.xy, 0.0).xyz);
    vec3 sky = clear_sky(direction);
    vec4 cloud = clouds(direction, sky);
    vec3 beyond = (disc(direction) + stars(direction)) * ramp(-0.01, 0.02, direction.y);
    out_light = vec4(mix(sky + beyond * (1.0 - cloud.a), cloud.rgb, cloud.a), 1.0);
}
