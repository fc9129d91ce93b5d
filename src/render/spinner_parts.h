/* spinner_parts.h: a world's cages and spinners, for the renderer alone. */
#pragma once

#include "render/gpu.h"
#include "render/spinners.h"

typedef struct {
    Span indices[CAGE_DETAILS];
    CageExtent extents[CAGE_DETAILS];
} StoredCage;

typedef struct {
    Mat4 hub;
    Mat4 previous_hub;
    const StoredCage *cage;
    float spin_radps;
} Spinner;

/* Zeroed, it has none. */
typedef struct {
    Spinner all[WORLD_MOST_SPINNERS];
    int count;
    StoredCage *cages;
    int cage_count;
    GLuint points; /* these two buffers hold every cage */
    GLuint indices;
} Spinners;
