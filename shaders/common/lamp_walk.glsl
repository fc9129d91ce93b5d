// lamp_walk.glsl: goes through a pixel's lamps, strongest first. A pixel takes the first few for
// itself, and then every fourth of the rest, whose light its quad pools with quad_sum.
#ifndef LAMP_WALK_GLSL
#define LAMP_WALK_GLSL

#include "common/lamps.glsl"
#include "common/quad.glsl"

const int QUAD_PIXELS = 4;
const int ALL_LAMPS = 256;

// The most that each may change across a quad.
const float POOLED_TURN = 0.25; // of the normal
const float POOLED_ROUGHNESS = 0.15;
const float POOLED_DEPTH_SHARE = 0.06;
const float POOLED_STEP_M = 0.25; // the shorter way

// The sky has no depth, so it is like nothing.
bool is_like_neighbours(Surface surface, vec3 place, float depth) {
    vec3 turn = abs(dFdxFine(surface.normal)) + abs(dFdyFine(surface.normal));
    vec2 change = fwidthFine(vec2(surface.roughness, depth));
    vec3 across = dFdxFine(place);
    vec3 up = dFdyFine(place);
    return turn.x + turn.y + turn.z < POOLED_TURN && change.x < POOLED_ROUGHNESS &&
           change.y < POOLED_DEPTH_SHARE * depth &&
           min(dot(across, across), dot(up, up)) < square(POOLED_STEP_M);
}

struct LampWalk {
    LampList list;
    int entry; // may start past the list's end
    int own_end;
    int corner; // of the quad
};

// If all four pixels are `alike`, they go through the first one's list. `own_counts` is how many
// lamps each then takes for itself, and how many otherwise. Where frames are averaged, the pixels
// take turns with the rest.
LampWalk lamp_walk_of(LampList list, bool alike, ivec2 own_counts, float dither_shift) {
    ivec2 odd = ivec2(this_pixel) & 1;
    int corner = (odd.x + 2 * odd.y + int(float(QUAD_PIXELS) * dither_shift)) & (QUAD_PIXELS - 1);
    vec2 offered = corner == 0 ? vec2(list.first, list.end) : vec2(0.0);
    ivec3 agreed = ivec3(quad_sum(vec3(offered, alike)));
    bool all_alike = agreed.z == QUAD_PIXELS;
    list = LampList(all_alike ? agreed.x : list.first, all_alike ? agreed.y : list.end);
    int own_count = all_alike ? own_counts.x : own_counts.y;
    return LampWalk(list, list.first + (own_count > 0 ? 0 : corner), list.first + own_count, corner);
}

// Past the list's end it is dark.
Lamp walked_lamp(LampWalk walk) {
    bool listed = walk.entry < walk.list.end;
    Lamp lamp = listed_lamp(listed ? walk.entry : walk.list.first);
    lamp.light = listed ? lamp.light : vec3(0.0);
    return lamp;
}

bool is_own_lamp(LampWalk walk) {
    return walk.entry < walk.own_end;
}

// False at the end.
bool walk_on(inout LampWalk walk) {
    int onwards = walk.entry + 1 == walk.own_end ? 1 + walk.corner : 1;
    walk.entry += is_own_lamp(walk) ? onwards : QUAD_PIXELS;
    return walk.entry < walk.list.end;
}

#endif
