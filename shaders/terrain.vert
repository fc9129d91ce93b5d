#version 450 core
#extension GL_GOOGLE_include_directive : require
// Places one vertex of one patch. See terrain_patches.h.

#include "common/hand_eye.glsl"
#include "common/hand_ground.glsl"
#include "common/maths.glsl"
#include "common/view.glsl"

const int LEVELS = 5;
const float MOST_PLAINNESS_CELLS = 510.0; // see land_pictures.h

layout(location = 0) in vec2 in_patch;
layout(location = 1) in vec3 patch_start; // column, row and level

layout(binding = 3) uniform sampler2D land_tint_map;
layout(binding = 7) uniform sampler2D heights;
layout(location = 0) uniform vec3 grid_m; // the first vertex's x and z, and the finest cell
layout(location = 1) uniform vec3 detail_eye;
layout(location = 2) uniform vec2 morph_cells;
layout(location = 3) uniform float crag_share;
layout(location = 4) uniform ivec2 corners[LEVELS];

layout(location = 0) out vec3 place;
layout(location = 1) out vec3 previous_clip;

float height_m(ivec2 vertex, int level) {
    return texelFetch(heights, corners[level] + vertex, 0).r;
}

vec2 level_point(ivec2 vertex, int level) {
    precise vec2 point = grid_m.xy + vec2(vertex << level) * grid_m.z;
    return point;
}

void main() {
    int level = int(patch_start.z);
    int coarser = min(level + 1, LEVELS - 1);
    ivec2 vertex = ivec2(patch_start.xy + in_patch);

    vec2 point = level_point(vertex, level);
    float cell_m = grid_m.z * float(1 << level);
    float distance_m = distance(vec3(point.x, 0.0, point.y), detail_eye);
    float plainness_m =
        texelFetch(land_tint_map, vertex << level, 0).a * MOST_PLAINNESS_CELLS * grid_m.z;
    float cells = mix(min(plainness_m, distance_m), distance_m, crag_share) / cell_m;
    float morph = level == coarser ? 0.0 : ramp(morph_cells.x, morph_cells.y, cells);

    // Once it lies on the coarser level it joins that level's vertex, which leaves no T-junction.
    vertex = morph == 1.0 ? vertex & ~1 : vertex;
    point = level_point(vertex, level);

    // Any vertex is midway along an edge or the diagonal of a coarser cell, or at its corner.
    float coarse_m = (height_m(vertex >> 1, coarser) + height_m((vertex + 1) >> 1, coarser)) / 2.0;
    float y_m = morph == 1.0 ? coarse_m : mix(height_m(vertex, level), coarse_m, morph);

    place = vec3(point.x, y_m, point.y) - view.eye;
    previous_clip = previous_clip_of(place);
    gl_Position = view.to_clip * vec4(place, 1.0);
    hand_eye();
    hand_ground();
}
