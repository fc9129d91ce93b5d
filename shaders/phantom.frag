#version 450 core
#extension GL_GOOGLE_include_directive : require
// A body of faint light, which is most solid where it turns away. It is lit by nothing in the
// world, so that it reads alike at noon and at night.

#include "common/daylight.glsl"

const float FACE_OPACITY = 0.5;
const float RIM_OPACITY = 0.9;
const float UNDERSIDE_LIGHT = 0.07; // these are after exposure
const float TOP_LIGHT = 0.5;
const float RIM_LIGHT = 0.9;
const float RIM_WHITENESS = 0.22;

// Among lamps the eye adapts to far more light than the sky's.
const float NIGHT_GAIN = 2.0;

// Far off it is a few pixels, and hides nothing, so it is made nearly solid.
const vec2 FAR_M = vec2(15.0, 70.0);

// A faint phantom leaves the motion of what is behind it.
const vec2 MOVING_OPACITIES = vec2(0.1, 0.3);

layout(location = 0) in vec4 previous_clip_and_roughness;
layout(location = 1) in vec4 normal_and_metalness;

layout(location = 0) uniform vec4 tint_and_opacity;

layout(location = 0) out vec4 out_light;
layout(location = 1) out vec4 out_velocity;

void main() {
    vec4 place = place_of_pixel(gl_FragCoord.xy, gl_FragCoord.z);
    vec3 to_eye = -sight_line(place.xyz / place.w);
    vec3 normal = normal_and_metalness.xyz / max(length(normal_and_metalness.xyz), 1e-6);
    float facing = dot(normal, to_eye);
    float rim = pow(1.0 - saturate(abs(facing)), 2.5);
    float up = 0.5 + 0.5 * normal.y * sign(facing);

    vec3 tint = tint_and_opacity.rgb;
    vec3 light = tint * mix(UNDERSIDE_LIGHT, TOP_LIGHT, up * up * up) +
                 mix(tint, vec3(1.0), RIM_WHITENESS) * RIM_LIGHT * rim;
    float far = ramp(FAR_M.x, FAR_M.y, length(place.xyz / place.w));
    float opacity = tint_and_opacity.a;
    out_light = vec4(light * mix(1.0, NIGHT_GAIN, daylight.night) / view.exposure,
                     mix(FACE_OPACITY, RIM_OPACITY, max(rim, far)) * opacity);
    out_velocity = vec4(velocity_of(gl_FragCoord.xy, previous_clip_and_roughness.xyz), 0.0,
                        ramp(MOVING_OPACITIES.x, MOVING_OPACITIES.y, opacity));
}
