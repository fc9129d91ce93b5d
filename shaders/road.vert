#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/hand_eye.glsl"
#include "common/hand_ground.glsl"
#include "common/view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 frame;
layout(location = 3) in vec4 on_road;
layout(location = 4) in vec3 traffic;
layout(location = 5) in vec4 before;
layout(location = 6) in vec4 after;
layout(location = 7) in vec3 dust;

// Packed four to a vector, as a software renderer pays for each at every triangle.
layout(location = 0) out vec4 place_and_cornering;
layout(location = 1) out vec4 normal_and_braking;
layout(location = 2) out vec4 out_frame;
layout(location = 3) out vec4 out_on_road;
layout(location = 4) out vec4 dust_and_past_change;
layout(location = 5) flat out vec4 out_before;
layout(location = 6) flat out vec4 out_after;
layout(location = 7) out vec3 previous_clip;
layout(location = 8) flat out vec4 before_mean_and_roughness;
layout(location = 9) flat out vec4 after_mean_and_roughness;
layout(location = 10) flat out vec4 tilings_and_lines;

vec4 mean_and_roughness_of(float layer) {
    return vec4(ground.means[int(layer)].rgb, ground.layers[int(layer)].y);
}

void main() {
    place_and_cornering = vec4(position - view.eye, traffic.x);
    normal_and_braking = vec4(normal, traffic.y);
    out_frame = frame;
    out_on_road = on_road;
    dust_and_past_change = vec4(dust, on_road.x - traffic.z);
    out_before = before;
    out_after = after;
    before_mean_and_roughness = mean_and_roughness_of(before.x);
    after_mean_and_roughness = mean_and_roughness_of(after.x);
    tilings_and_lines =
        vec4(ground.layers[int(before.x)].x, ground.layers[int(after.x)].x, ground.lines_m.xy);
    hand_eye();
    hand_ground();
    previous_clip = previous_clip_of(position - view.eye);
    gl_Position = view.to_clip * vec4(position - view.eye, 1.0);
}
