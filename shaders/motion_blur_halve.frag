#version 450 core
#extension GL_GOOGLE_include_directive : require
// The light at half size, and the streak that each texel makes while the shutter is open.

#define HANDED_VIEW

#include "common/blur_layer.glsl"
#include "common/daylight.glsl"
#include "common/gbuffer_read.glsl"

const float FARTHEST_M = 60000.0;
const vec2 FORESHORTENINGS = vec2(0.25, 4.0);

// What is seen on the ground at night is mostly glints and reflections, which do not move with it.
const float NIGHT_GROUND_SHUTTER = 0.35;

layout(location = 0) uniform float shutter_frames;
layout(location = 1) uniform float longest_texels;
layout(location = 2) uniform mat4 to_subject; // from places; its box runs from -1 to 1

layout(binding = 6) uniform sampler2D light_map;

layout(location = 0) out vec4 out_light;
layout(location = 1) out vec4 out_streak; // texels, distance, and 1 if it may be blurred

float largest_of(vec4 v) {
    return max(largest(v.xyz), v.w);
}

bool is_in_subject(float depth) {
    vec4 inside = to_subject * place_of_pixel(2.0 * gl_FragCoord.xy, depth);
    return largest(abs(inside.xyz)) < inside.w;
}

void main() {
    vec4 depths = textureGather(gbuffer_depth, layer_uv());
    vec4 materials = round(255.0 * textureGather(gbuffer_finish, layer_uv(), 2)) * sign(depths);
    float body_depth = largest_of(depths * vec4(equal(materials, vec4(MATERIAL_BODY))));
    bool held = any(equal(materials, vec4(MATERIAL_WHEEL))) ||
                (body_depth > 0.0 && is_in_subject(body_depth));

    // The nearest of the four stands for them. A gather runs clockwise from the top left.
    float depth = largest_of(depths);
    ivec2 upper = depths.x == depth ? ivec2(0, 1) : ivec2(1, 1);
    ivec2 corner = depths.w == depth ? ivec2(0, 0) : depths.z == depth ? ivec2(1, 0) : upper;
    ivec2 pixel = min(2 * ivec2(gl_FragCoord.xy) + corner, ivec2(view.size) - 1);
    vec4 place = place_of_pixel(vec2(pixel) + 0.5, depth);
    vec3 previous_clip = previous_clip_of(place);
    vec2 velocity = depth > 0.0 ? pixel_at(gbuffer_velocity, vec2(pixel) + 0.5).xy
                                : velocity_of(vec2(pixel) + 0.5, previous_clip);

    // What comes nearer speeds up across the picture, so its mean speed over a long frame is short
    // of its speed now, by the ratio of its distances. A car's last distance is not known.
    float foreshortening = clamp(previous_clip.z, FORESHORTENINGS.x, FORESHORTENINGS.y);
    vec2 texels = clamp(velocity, -1.0, 1.0) * view.size / 2.0 * shutter_frames;
    texels *= body_depth > 0.0 ? 1.0 : foreshortening;
    bool is_ground = depth > 0.0 && largest_of(materials) <= float(MATERIAL_ROAD);
    texels *= is_ground ? mix(1.0, NIGHT_GROUND_SHUTTER, daylight.night) : 1.0;
    texels /= max(length(texels) / longest_texels, 1.0);

    float distance_m = dot(place.xyz, view.forward) / max(place.w, 1e-9);
    out_light = vec4(layer_light(light_map), 1.0);
    out_streak = held ? vec4(0.0) : vec4(texels, min(distance_m, FARTHEST_M), 1.0);
}
