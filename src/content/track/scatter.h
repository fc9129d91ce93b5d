/* scatter.h: the rules by which things are scattered over a track (docs/tracks.md).
 *
 * What a solid rule places becomes props as the track loads. The other rules are only read then,
 * and are placed by whoever draws them (content/scatter/place.h), so a headless race never is. */
#pragma once

#include "content/image.h"
#include "core/field.h"

#define SCATTER_MOST_MODELS 16
#define SQUARE_METRES_PER_HECTARE 10000.0f

typedef struct {
    float low;
    float high;
} Range;

typedef struct {
    int models[SCATTER_MOST_MODELS]; /* indices into the track's models */
    int model_count;
    int entry;     /* its place in the file's list */
    uint64_t seed; /* from the rule's own keys, and not from its place in the list */
    float per_hectare;
    float clumping;
    float clump_m;
    Range slope_deg;
    Range height_m;
    Range road_m;      /* from its edge */
    uint64_t surfaces; /* a bit for each that is allowed */
    PackedImage mask;
    Range scale;
    float sink; /* as a share of a model's height */
    float lean;
    float tilt_deg;
    float draw_m;
    bool solid;
} ScatterRule;

typedef struct {
    ScatterRule *rules;
    int rule_count;
    int obstacle_count; /* the track's first props, which no rule made and every rule avoids */
} Scatter;
