#version 450 core
#extension GL_GOOGLE_include_directive : require
// A rectangle for each sheet of water.

#include "common/daylight.glsl"
#include "common/water.glsl"

const int MOST_SHEETS = 16;

layout(std140, binding = 14) uniform WaterBlock {
    Sheet sheets[MOST_SHEETS];
};

flat out float height_m; // over the eye
flat out float waves;
flat out float wave_slope;
flat out vec4 colour_and_clarity;

#ifdef SOFTWARE
flat out View handed_view;
#endif

void main() {
    Sheet sheet = sheets[gl_InstanceID];
    vec2 corner = vec2(gl_VertexID >> 1, gl_VertexID & 1) * 2.0 - 1.0;
    vec3 place = sheet.middle - view.eye;
    place.xz += sheet.follows_eye * view.eye.xz + mat2(sheet.to_side_m, sheet.to_end_m) * corner;
    gl_Position = view.to_clip * vec4(place, 1.0);

    height_m = place.y;
    waves = sheet.waves;
    wave_slope = sheet.slope;
    colour_and_clarity = vec4(sheet.colour, sheet.clarity_m);
#ifdef SOFTWARE
    handed_view = view;
#endif
}
