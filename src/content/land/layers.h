/* layers.h: lays a terrain's layers by their rules, and by splat maps (docs/tracks.md). */
#pragma once

#include "content/terrain.h"

#define SPLAT_MAPS (TERRAIN_LAYERS / IMAGE_CHANNELS)

typedef enum {
    MEASURE_SLOPE,
    MEASURE_HEIGHT,
    MEASURE_CURVATURE,
    MEASURE_FLOW,
    MEASURE_UNDER_CLIFF,
    MEASURE_COUNT
} Measure;

/* An end that sets no limit is infinite. */
typedef struct {
    float least;
    float most;
} Bounds;

typedef struct {
    Bounds bounds[MEASURE_COUNT]; /* of a TerrainSite's measures, in its units */
    float cover;                  /* the share that it takes of the land within those */
    float patch_m;
} LayerRule;

typedef struct {
    LayerRule rules[TERRAIN_LAYERS];
    int count;
} LayerRules;

typedef struct {
    Image images[SPLAT_MAPS]; /* any may be absent */
    Box bounds;
} SplatMaps;

/* Sets the mixes of a terrain that has its forms. */
void layers_lay(Terrain *terrain, const LayerRules *rules, const SplatMaps *splats);

TypicalLayers layers_typical(const LayerRules *rules);
