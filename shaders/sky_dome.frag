#version 450 core
#extension GL_GOOGLE_include_directive : require
// A sky from an equirectangular picture. See render/sky/dome.h.

#define HANDED_EYE
#define HANDED_LIGHT

#include "common/daylight.glsl"

const float BRIGHTEST = 200.0; // a real sun would flood the bloom

layout(binding = 19) uniform sampler2D dome_map;

in vec4 farthest_place;

layout(location = 0) out vec4 out_light;

void main() {
    vec3 direction = sight_line(farthest_place.xyz);
    float from_north_rad = atan(direction.x, -direction.z + 1e-9) - daylight.dome_turn_rad;
    vec2 uv = vec2(0.5 + from_north_rad / (2.0 * PI), acos(clamp(direction.y, -1.0, 1.0)) / PI);
    out_light = vec4(min(textureLod(dome_map, uv, 0.0).rgb * daylight.dome_gain, BRIGHTEST), 1.0);
}
