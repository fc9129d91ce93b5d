/* line_search.h: lowers a lap's cost by moving its offsets and its speeds together.
 *
 * It takes Newton steps over one stretch of the line at a time, with the stretch's ends held. The
 * joins fall somewhere else in each sweep, so no place stays held. */
#pragma once

#include "ai/line/lap_cost.h"

typedef struct {
    CostNode *nodes;
    int count;
    bool closed;
} CostLine;

/* One step at every node. `sweep` counts the calls so far. */
void line_search_sweep(CostLine line, const CostRules *rules, int sweep);
