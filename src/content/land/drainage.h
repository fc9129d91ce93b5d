/* drainage.h: where rain runs and where fallen rock comes to lie. */
#pragma once

#include "core/arena.h"
#include "core/height_field.h"

/* Grids over the same land. */
typedef struct {
    HeightField area_m2;       /* that drains through each vertex, its own cell included */
    HeightField under_cliff_m; /* the shortest way down from a cliff; infinite if there is none */
} Drainage;

/* All water leaves by the border. From a basin it spills over the lowest saddle. */
Drainage drainage_of(Arena *arena, const HeightField *land);
