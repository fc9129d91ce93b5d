/* clusters.h: which lamps reach each part of a view.
 *
 * The view is cut into tiles, and each tile into slices that thicken with depth. Every such cluster
 * lists its lamps, the strongest there first. shaders/common/lamps.glsl reads the lists. */
#pragma once

#include "core/crew.h"
#include "render/lamps/world_lamps.h"

#define CLUSTER_COLUMNS 24
#define CLUSTER_ROWS 12
#define CLUSTER_SLICES 32
#define CLUSTER_TILES (CLUSTER_COLUMNS * CLUSTER_ROWS)
#define CLUSTER_COUNT (CLUSTER_TILES * CLUSTER_SLICES)
#define CLUSTER_MOST_LAMPS 64

/* Slice 0 ends here, and the last has no end. */
#define CLUSTER_FIRST_DEPTH_M 4.0f
#define CLUSTER_SLICES_A_DOUBLING 4.0f

/* A cluster's word is its list's first word above these bits, and its length in them. An empty
 * list starts at a word of no weight, so a shader may read a list's first word before its length.
 */
#define CLUSTER_LENGTH_BITS 8

/* A word of a list is, from its lowest bits: the lamp, its shadow's slot plus 1, and its weight. */
#define CLUSTER_LAMP_BITS 16
#define CLUSTER_SHADOW_BITS 8
#define CLUSTER_FULL_WEIGHT 255

typedef struct Clusters Clusters;

typedef struct {
    const uint32_t *words; /* one for each cluster, by slice, row and column; then the lists */
    int count;
} ClusterLists;

Clusters *clusters_create(Arena *arena);

/* A cluster that more than `most_lamps` reach drops the weakest. The last few that it keeps fade as
 * the strongest of those gains on them, so none goes out at once. The result lasts until the next
 * call. */
ClusterLists clusters_build(Clusters *clusters, Crew *crew, const Viewpoint *viewpoint,
                            const ViewLamps *lamps, int most_lamps);
