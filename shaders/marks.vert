#version 450 core
#extension GL_GOOGLE_include_directive : require
// One edge of one node of a mark.

#include "common/decal.glsl"
#include "common/maths.glsl"

const float FADE_FROM = 0.6; // of the reach

struct Node {
    vec3 centre;
    float along_m;
    vec3 to_edge_m;
    uint look;
};

layout(std430, binding = 0) readonly buffer Nodes {
    Node nodes[];
};

layout(location = 0) uniform float reach_m;

layout(location = 0) out vec4 across_along_left;
layout(location = 1) out vec4 look;

void main() {
    Node node = nodes[gl_VertexID >> 1];
    float side = float(gl_VertexID & 1) * 2.0 - 1.0;
    vec3 place = node.centre - view.eye + side * node.to_edge_m;
    across_along_left = vec4(side, node.along_m, normalize(node.to_edge_m).xz);
    look = unpackUnorm4x8(node.look);

    gl_Position = decal_position(place);
    if (view.ortho_height_m == 0.0) {
        look.x *= ramp(reach_m, FADE_FROM * reach_m, length(place));
    }
}
