#version 450 core
#extension GL_GOOGLE_include_directive : require

#define HANDED_EYE
#define HANDED_TERRAIN

#include "common/gbuffer_write.glsl"
#include "common/ground.glsl"
#ifdef WET // dry ground has no buffer for its block
#include "common/wet.glsl"
#endif

const vec2 COARSE_FROM_M = vec2(60.0, 120.0);
const vec2 WALL_NORMAL_Y = vec2(0.66, 0.54);
const vec2 MISMATCH_NORMAL_Y = vec2(0.12, 0.3);

layout(location = 0) in vec3 place;
layout(location = 1) in vec3 previous_clip;

// A coarse level leans a cliff back under its own rim, whose level ground would then seem to drip
// down the wall.
void keep_walls_bare(inout Land land) {
    vec3 face = normalize(cross(dFdx(place), dFdy(place)));
    face = face.y < 0.0 ? -face : face;
    float wall = ramp(COARSE_FROM_M.x, COARSE_FROM_M.y, length(place)) *
                 ramp(WALL_NORMAL_Y.x, WALL_NORMAL_Y.y, face.y) *
                 ramp(MISMATCH_NORMAL_Y.x, MISMATCH_NORMAL_Y.y, land.normal.y - face.y);
    land.normal = normalize(mix(land.normal, face, 0.75 * wall));
    land.weights = land.weights * (1.0 - wall) + only(the_terrain.typical_layers.w) * wall;
}

void main() {
    Land land = land_at(place);
    keep_walls_bare(land);
    Surface surface = shade_ground(land, MATERIAL_TERRAIN);
#ifdef WET
    // Its occlusion is all that is left of the fine relief.
    float height = 0.55 - (1.0 - surface.occlusion) / HOLLOW_OCCLUSION;
    wet_ground(surface, lie_at(place.xz + view.eye.xz, land.normal, land.noise, height));
#endif
    write_surface(surface, previous_clip);
}
