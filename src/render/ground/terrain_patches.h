/* terrain_patches.h: the terrain as a quadtree of square patches, each an instance of one grid.
 *
 * A level is used out to a set number of its own cells from the eye. Towards the end of that reach
 * shaders/terrain.vert morphs it into the next level, so that neighbours meet exactly.
 *
 * Land that is near the road or a crag counts as nearer than it is. The distance that counts still
 * changes by no more than a metre for each metre of ground, which is what keeps the levels joined.
 */
#pragma once

#include "content/terrain.h"
#include "render/gpu.h"
#include "render/viewpoint.h"

/* A patch's corners may lie this many cells beyond the reach: the diagonal of four patches. */
#define TERRAIN_OVERREACH_CELLS 23.0f

typedef struct {
    float column; /* of its first vertex, in its level */
    float row;
    float level;
} Patch;

/* Of a patch, with all that it may split or morph into. */
typedef struct {
    float low_m;
    float high_m;
    float least_plainness_m;
} PatchBounds;

typedef struct {
    const Terrain *terrain;
    PatchBounds *bounds[TERRAIN_LEVELS];
    Patch *picked;
    int picked_count;
    GLuint heights;                   /* a texture that holds every level */
    GLint corners[TERRAIN_LEVELS][2]; /* where each level starts in it */
    GLuint vertex_array;
} TerrainPatches;

typedef struct {
    Vec3 eye;          /* its y is the height above the ground, as all patches count as level */
    float reach_cells; /* more than TERRAIN_OVERREACH_CELLS */
    float crag_share;  /* of its distance that counts, for land with no plainness: up to 1 */
} TerrainDetail;

/* `tint` is that of LandPictures. */
TerrainPatches terrain_patches_create(Arena *arena, GpuPool *pool, const Terrain *terrain,
                                      const Image *tint);

/* Draws those in view in one call, nearest first, with the program that is bound. */
void terrain_patches_draw(TerrainPatches *patches, Gpu *gpu, const Viewpoint *viewpoint,
                          TerrainDetail detail);
