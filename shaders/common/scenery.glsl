// scenery.glsl: where a vertex of the scenery is. Only SOFT scenery moves.
#ifndef SCENERY_GLSL
#define SCENERY_GLSL

#include "common/maths.glsl"
#include "common/roles.glsl"
#include "common/view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in mat3x4 rows;
layout(location = 4) in vec2 dissolve_and_radius;
layout(location = 5) in vec4 give; // bend, flutter, role and alpha cutoff: see ShapeVertex
layout(location = 6) in vec3 normal;
layout(location = 7) in vec4 uv_and_finish;

const float HALF_GALE_MPS = 6.0; // bends a plant half as far as it can go
const float GUST_SPEED_SHARE = 1.6; // of the wind's
const float GUST_LENGTH_M = 19.0;
const float SWAY_RADPS = 3.6; // of a plant whose radius is 1 m
const float LEAF_RADPS = 9.0;
const float FLAG_RADPS = 8.0;
const float FLAG_WAVES_RAD = 8.0; // from the pole to the fly

vec3 root() {
    return vec3(rows[0].w, rows[1].w, rows[2].w);
}

float scale() {
    return length(rows[1].xyz);
}

// From 0 to 1, and the same all over one thing.
float own_random(int draw) {
    return random_of(ivec3(root().xz * 32.0, draw));
}

float wind_strength() {
    float speed_mps = length(view.wind_mps);
    return speed_mps / (speed_mps + HALF_GALE_MPS);
}

// From 0 in a lull to 1. Gusts cross the land downwind, as bands with wandering fronts.
float gust_at(float time_s) {
    vec2 along = view.wind_mps.xz * inversesqrt(dot(view.wind_mps, view.wind_mps) + 1e-6);
    vec2 at = (root().xz - view.wind_mps.xz * GUST_SPEED_SHARE * time_s) * 2.0 * PI / GUST_LENGTH_M;
    float downwind = dot(at, along) + 1.7 * sin(0.3 * dot(at, vec2(-along.y, along.x)));
    return 0.5 + 0.3 * sin(downwind) + 0.2 * sin(0.37 * downwind);
}

float flag_phase(float time_s) {
    return FLAG_WAVES_RAD * uv_and_finish.x + 2.0 * uv_and_finish.y - FLAG_RADPS * time_s +
           2.0 * PI * own_random(0);
}

// How far the wind has taken the vertex. `facing` is its normal in the world.
vec3 blown(float time_s, vec3 facing) {
    float gust = gust_at(time_s);
    float phase = 2.0 * PI * own_random(0);
    float swing = sin(time_s * SWAY_RADPS * inversesqrt(dissolve_and_radius.y) + phase);
    vec3 downwind = view.wind_mps / (length(view.wind_mps) + HALF_GALE_MPS);
    vec3 bend = downwind * gust * (1.4 + 0.6 * swing) + downwind.zyx * vec3(-0.2, 0.0, 0.2) * swing;

    float leaf_phase = time_s * LEAF_RADPS + phase + dot(position, vec3(7.0, 11.0, 9.0));
    bool flag = int(give.z) == ROLE_FLAG;
    float shake = sin(flag ? flag_phase(time_s) : leaf_phase) * (gust + (flag ? 1.0 : 0.0));
    float flutter_m = int(give.z) == ROLE_IMPOSTOR ? 0.0 : give.y;
    return scale() * (bend * give.x + facing * (shake * wind_strength() * flutter_m));
}

// The axes of an impostor that is seen from a direction. Half of them are mirrored.
mat3 card_axes(vec3 to_viewer) {
    vec3 right = normalize(vec3(to_viewer.z + 1e-4, 0.0, -to_viewer.x));
    return mat3(own_random(1) < 0.5 ? right : -right, cross(to_viewer, right), to_viewer);
}

// From the root.
vec3 card_point(mat3 axes) {
    vec3 pivot = vec3(0.0, give.y, 0.0);
    return scale() * (pivot + axes * (position - pivot));
}

#endif
