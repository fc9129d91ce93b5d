#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/ground_data.glsl"
#include "common/view.glsl"

const float DUST_SOURCE_M = 5.0; // past each edge
const float DUST_MAP_LEVEL = 3.0;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 frame;
layout(location = 3) in vec4 on_road;
layout(location = 4) in vec3 traffic;
layout(location = 5) in vec4 before;
layout(location = 6) in vec4 after;

// Packed four to a vector, as a software renderer pays for each at every triangle.
layout(location = 0) out vec4 place_and_cornering;
layout(location = 1) out vec4 normal_and_braking;
layout(location = 2) out vec4 out_frame;
layout(location = 3) out vec4 out_on_road;
layout(location = 4) out vec4 dust_and_past_change;
layout(location = 5) flat out vec4 out_before;
layout(location = 6) flat out vec4 out_after;

// The square root of the land's mean colour.
vec3 land_colour(vec2 point) {
    vec2 uv = point * ground.to_map.xy + ground.to_map.zw;
    vec4 sum = vec4(0.0);
    for (int map = 0; map < 2; map++) {
        vec4 weights = textureLod(land_mix_maps[map], uv, DUST_MAP_LEVEL);
        for (int i = 0; i < 4; i++) {
            sum += weights[i] * vec4(ground.means[int(ground.terrain_layers[map][i])].rgb, 1.0);
        }
    }
    return sum.rgb / max(sum.a, 1e-3) * textureLod(land_tint_map, uv, DUST_MAP_LEVEL).rgb * 2.0;
}

void main() {
    vec2 source = position.xz + frame.xy * DUST_SOURCE_M * clamp(on_road.y / on_road.z, -1.0, 1.0);
    place_and_cornering = vec4(position - view.eye, traffic.x);
    normal_and_braking = vec4(normal, traffic.y);
    out_frame = frame;
    out_on_road = on_road;
    dust_and_past_change = vec4(land_colour(source), on_road.x - traffic.z);
    out_before = before;
    out_after = after;
    gl_Position = view.to_clip * vec4(position - view.eye, 1.0);
}
