#version 450 core
#extension GL_GOOGLE_include_directive : require
// One edge of one node of a mark. It is drawn where it lies, but at the depth that it would have if
// it lay a little higher, so that it shows on any ground that is near to it.

#include "common/maths.glsl"
#include "common/view.glsl"

const float LIFT_M = 0.12;
const float LIFT_FOR_EACH_M = 0.004; // distant ground is drawn more coarsely
const float MOST_PULL = 0.2;         // of the way to the eye
const float FADE_FROM = 0.6;         // of the reach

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

    gl_Position = view.to_clip * vec4(place, 1.0);
    if (view.ortho_height_m > 0.0) {
        gl_Position.z = (view.to_clip * vec4(place - view.forward * 3.0 * LIFT_M, 1.0)).z;
        return;
    }
    float distance_m = length(place);
    float pull = (LIFT_M + LIFT_FOR_EACH_M * distance_m) / max(abs(place.y), 1e-3);
    gl_Position.z /= 1.0 - min(pull, MOST_PULL);
    look.x *= ramp(reach_m, FADE_FROM * reach_m, distance_m);
}
