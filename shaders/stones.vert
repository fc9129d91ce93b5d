#version 450 core
#extension GL_GOOGLE_include_directive : require
// A stone is an uneven octahedron that tumbles, with normals that round it off. A flake is one
// that has been pressed flat.

#include "common/maths.glsl"
#include "common/view.glsl"

const float LEAST_POINT = 0.55; // of its radius
const float MOST_POINT = 1.25;
const vec3 FLAKE_SIZE = vec3(1.25, 0.1, 0.7);
const vec3 FLAKE_NORMAL = vec3(0.2, 1.0, 0.2);
const float FLAKE_SHEAR = 0.7;

struct Stone {
    vec3 centre;
    float radius_m;
    vec3 velocity_mps;
    float turn_rad;
    vec3 colour;
    float roughness;
    vec3 axis;
    float shape;
};

layout(location = 0) in mat4 rows; // of a Stone

layout(location = 0) out vec3 previous_clip;
layout(location = 1) out vec3 normal;
layout(location = 2) flat out vec4 colour_and_roughness;

vec3 tumbled(vec3 point, vec3 axis, float turn_rad) {
    return mix(axis * dot(axis, point), point, cos(turn_rad)) + cross(axis, point) * sin(turn_rad);
}

void main() {
    Stone stone = Stone(rows[0].xyz, rows[0].w, rows[1].xyz, rows[1].w, rows[2].xyz, rows[2].w,
                        rows[3].xyz, rows[3].w);
    int face = gl_VertexID / 3;
    vec3 signs = vec3((ivec3(face) >> ivec3(0, 1, 2)) & 1) * 2.0 - 1.0;
    bool mirrored = signs.x * signs.y * signs.z < 0.0;
    int corner = mirrored ? 2 - gl_VertexID % 3 : gl_VertexID % 3;
    vec3 way = signs * vec3(equal(ivec3(corner), ivec3(0, 1, 2)));
    float point = random_of(ivec3(way) + int(stone.shape * 4096.0) * 3);

    vec3 offset = way * mix(LEAST_POINT, MOST_POINT, point);
    vec3 facing = way + 0.6 * signs;
    if (stone.shape >= 1.0) {
        offset *= FLAKE_SIZE;
        offset.x += FLAKE_SHEAR * abs(offset.z);
        offset = tumbled(offset, vec3(0.0, 1.0, 0.0), 2.0 * PI * stone.shape);
        facing = tumbled(signs * FLAKE_NORMAL, vec3(0.0, 1.0, 0.0), 2.0 * PI * stone.shape);
    }
    offset = tumbled(offset, stone.axis, stone.turn_rad);
    normal = tumbled(facing, stone.axis, stone.turn_rad);

    float step_s = view.time_s - view.previous_time_s;
    vec3 place = stone.centre - view.eye + offset * stone.radius_m;
    gl_Position = view.to_clip * vec4(place, 1.0);
    previous_clip = previous_clip_of(place - stone.velocity_mps * step_s);
    colour_and_roughness = vec4(stone.colour, stone.roughness);
}
