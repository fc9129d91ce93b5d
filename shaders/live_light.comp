#version 450 core
#extension GL_GOOGLE_include_directive : require
// Lights a small G-buffer into one face of the live environment map: diffusely, and with no shadow
// but the land's.

#include "common/cube.glsl"
#include "common/environment.glsl"
#include "common/lamps.glsl"

const float BRIGHTEST = 30.0; // times white, or a lamp would blink as it crosses the texels

layout(local_size_x = 8, local_size_y = 8) in;

layout(location = 0) uniform int face;

layout(binding = 0) uniform sampler2D gbuffer_colour;
layout(binding = 1) uniform sampler2D gbuffer_normal;
layout(binding = 2) uniform sampler2D gbuffer_finish;
layout(binding = 4) uniform sampler2D gbuffer_emissive;
layout(binding = 5) uniform sampler2D gbuffer_depth;
layout(binding = 0, rgba16f) uniform writeonly imageCube live_image;

vec3 light_falling(vec3 place, vec3 normal) {
    LandLight land = light_past_land(place);
    vec3 light = ambient_light(normal, land.open_sky, sunlit_ground_by(land)) +
                 daylight.light * (land.sun * saturate(dot(normal, daylight.to_light)));
    LampList list = lamps_at(place);
    for (int i = list.first; i < list.end; i++) {
        LampRay ray = lamp_ray(listed_lamp(i), place);
        light += ray.light * saturate(dot(normal, ray.to_light));
    }
    return light;
}

void main() {
    ivec3 texel = ivec3(gl_GlobalInvocationID.xy, face);
    vec4 clip = view.to_clip * vec4(cube_direction(texel, imageSize(live_image).x), 0.0);
    vec2 at = (0.5 + 0.5 * clip.xy / clip.w) * view.size;
    ivec2 pixel = ivec2(at);
    float depth = texelFetch(gbuffer_depth, pixel, 0).r;
    if (depth == 0.0) {
        imageStore(live_image, texel, vec4(0.0));
        return;
    }

    vec4 seen = place_of_pixel(at, depth);
    vec3 place = seen.xyz / seen.w;
    vec3 root = texelFetch(gbuffer_colour, pixel, 0).rgb;
    vec3 normal = unpack_normal(texelFetch(gbuffer_normal, pixel, 0).xy);
    bool may_glow = int(texelFetch(gbuffer_finish, pixel, 0).b * 255.0 + 0.5) > MATERIAL_ROAD;
    vec3 glow = may_glow ? unpack_emissive(texelFetch(gbuffer_emissive, pixel, 0)) : vec3(0.0);
    vec3 light = through_haze(root * root * light_falling(place, normal) + glow, place);
    light *= min(BRIGHTEST / (largest(light) * view.exposure + 1e-6), 1.0);
    imageStore(live_image, texel, vec4(light, 1.0));
}
