// ground_block.glsl: the ground's layers. See render/ground/landscape.c.
#ifndef GROUND_BLOCK_GLSL
#define GROUND_BLOCK_GLSL

const int MAX_SURFACES = 64;

// A slice is a place in the two arrays of images. The surfaces' own images come first.
struct Terrain {
    vec4 to_map;
    uvec4 layers[2];      // bytes: the mean of its colour, as that is stored, and its slice
    vec4 dust_mean;       // that of level ground
    ivec4 typical_layers; // as TypicalLayers
};

layout(std140, binding = 2) uniform Ground {
    Terrain terrain;
    vec4 lines_m;                 // the distances of the start and the finish
    vec4 layers[MAX_SURFACES];    // tiles to a metre; roughness; the same tiles and slice if broad
    vec4 means[2 * MAX_SURFACES]; // of each slice's colour, as it is stored; bedding, or aligned
    float anisotropy;
} ground;

// See view.glsl.
#if defined(SOFTWARE) && defined(HANDED_TERRAIN)
flat in Terrain handed_terrain;
#define the_terrain handed_terrain
#else
#define the_terrain ground.terrain
#endif

#ifdef SOFTWARE
#define GROUND_ANISOTROPY 1.0
#else
#define GROUND_ANISOTROPY ground.anisotropy
#endif

#endif
