#version 450 core
#extension GL_GOOGLE_include_directive : require
// Shows one channel of the G-buffer, or the light. docs/renderer.md says how to read each.

#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

const float VELOCITY_GAIN = 8.0;
const float FARTHEST_M = 10000.0;
const vec3 MATERIAL_COLOURS[] = vec3[](vec3(0, 0, 0), vec3(0, 1, 0), vec3(1, 1, 0), vec3(0, 1, 1),
                                       vec3(1, 0, 0), vec3(0, 0, 1), vec3(1, 0, 1));

// As RenderChannel.
const int BASE_COLOUR = 1;
const int NORMAL = 2;
const int ROUGHNESS = 3;
const int METALNESS = 4;
const int OCCLUSION = 5;
const int MATERIAL = 6;
const int VELOCITY = 7;
const int EMISSIVE = 8;
const int LIGHT = 10;

layout(location = 0) uniform int channel;

layout(binding = 6) uniform sampler2D light_map;

layout(location = 0) out vec4 out_colour;

vec3 show_velocity(vec2 velocity) {
    return vec3(0.5 + VELOCITY_GAIN * velocity, 0.5);
}

vec3 show_surface(Surface surface) {
    switch (channel) {
    case BASE_COLOUR:
        return linear_to_srgb(surface.colour);
    case NORMAL:
        return 0.5 + 0.5 * surface.normal;
    case ROUGHNESS:
        return vec3(surface.roughness);
    case METALNESS:
        return vec3(surface.metalness);
    case OCCLUSION:
        return vec3(surface.occlusion);
    case MATERIAL:
        return MATERIAL_COLOURS[min(surface.material, MATERIAL_COLOURS.length() - 1)];
    case VELOCITY:
        return show_velocity(read_texel(gbuffer_velocity).xy);
    case EMISSIVE:
        return linear_to_srgb(read_emissive(surface.material));
    default:
        return vec3(1.0 - log(max(dot(read_place(), view.forward), 1.0)) / log(FARTHEST_M));
    }
}

vec3 show_sky() {
    vec2 velocity = velocity_of_sky(gl_FragCoord.xy);
    return channel == VELOCITY ? show_velocity(velocity) : vec3(0.0);
}

// By a curve that is easy to undo, and that clips nothing.
vec3 show_light() {
    vec3 exposed = texelFetch(light_map, ivec2(gl_FragCoord.xy), 0).rgb * view.exposure;
    return linear_to_srgb(exposed / (1.0 + exposed));
}

void main() {
    vec3 stored = read_depth() > 0.0 ? show_surface(read_surface()) : show_sky();
    out_colour = vec4(channel == LIGHT ? show_light() : stored, 1.0);
}
