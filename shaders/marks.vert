#version 450 core
#extension GL_GOOGLE_include_directive : require
// One edge of one node of a mark.

#include "common/decal.glsl"
#include "common/hand_eye.glsl"
#include "common/maths.glsl"

const float FADE_FROM = 0.6; // of the reach

const float UNLAID_S = 0.05; // in a rewind, a mark has gone this long before it was laid

const vec2 WAKE_AGES_S = vec2(0.6, 4.0); // water closes over a track between these

// A vec3 would be padded.
struct Node {
    float x, y, z;
    float along_m;
    float edge_x_m, edge_y_m, edge_z_m;
    uint look;
    float laid_s;
};

layout(std430, binding = 0) readonly buffer Nodes {
    Node nodes[];
};

layout(location = 0) uniform float reach_m;

layout(location = 0) out vec4 across_along_left;
layout(location = 1) out vec4 look;
layout(location = 2) out float fresh;

void main() {
    hand_eye();
    Node node = nodes[gl_VertexID >> 1];
    float side = float(gl_VertexID & 1) * 2.0 - 1.0;
    vec3 to_edge_m = vec3(node.edge_x_m, node.edge_y_m, node.edge_z_m);
    vec3 place = vec3(node.x, node.y, node.z) - view.eye + side * to_edge_m;
    across_along_left = vec4(side, node.along_m, normalize(to_edge_m).xz);
    look = unpackUnorm4x8(node.look);
    look.x *= ramp(UNLAID_S, 0.0, node.laid_s - view.time_s);
    fresh = square(ramp(WAKE_AGES_S.y, WAKE_AGES_S.x, view.time_s - node.laid_s));

    gl_Position = decal_position(place);
    if (view.ortho_height_m == 0.0) {
        look.x *= ramp(reach_m, FADE_FROM * reach_m, length(place));
    }
}
