#version 450 core
#extension GL_GOOGLE_include_directive : require
// How many lamps each pixel's cluster lists, as a heat map.

#include "common/gbuffer_read.glsl"
#include "common/lamps.glsl"

// For 0, 1, 2, 4 and so on to 32 lamps.
const vec3 HEATS[] = vec3[](vec3(0.0), vec3(0.0, 0.0, 1.0), vec3(0.0, 1.0, 1.0),
                            vec3(0.0, 1.0, 0.0), vec3(1.0, 1.0, 0.0), vec3(1.0, 0.0, 0.0),
                            vec3(1.0));

layout(location = 0) out vec4 out_colour;

void main() {
    LampList list = read_depth() > 0.0 ? lamps_at(read_place()) : LampList(0, 0);
    float heat = clamp(1.0 + log2(max(float(list.end - list.first), 0.5)), 0.0, 6.0);
    int below = min(int(heat), 5);
    out_colour = vec4(mix(HEATS[below], HEATS[below + 1], heat - float(below)), 1.0);
}
