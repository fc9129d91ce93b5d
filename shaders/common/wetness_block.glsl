// wetness_block.glsl: how wet the track is. See render/ground/wetness.h.
#ifndef WETNESS_BLOCK_GLSL
#define WETNESS_BLOCK_GLSL

struct Wetness {
    vec4 to_map;
    float amount;
    float level; // of the water in the noise, before the lie of the land is added
};

// See view.glsl. Wet ground is handed this with its terrain.
#if defined(SOFTWARE) && defined(HANDED_TERRAIN)
flat in Wetness handed_wetness;
#define wetness handed_wetness
#else
layout(std140, binding = 13) uniform WetnessBlock {
    Wetness wetness;
};
#endif

#endif
