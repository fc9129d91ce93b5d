// hand_ground.glsl: the vertex shader's side of HANDED_TERRAIN. See view.glsl.
#ifndef HAND_GROUND_GLSL
#define HAND_GROUND_GLSL

#include "common/ground_block.glsl"

#ifdef SOFTWARE
flat out Terrain handed_terrain;
#endif
#if defined(SOFTWARE) && defined(WET)
#include "common/wetness_block.glsl"

flat out Wetness handed_wetness;
#endif

void hand_ground() {
#ifdef SOFTWARE
    handed_terrain = ground.terrain;
#endif
#if defined(SOFTWARE) && defined(WET)
    handed_wetness = wetness;
#endif
}

#endif
