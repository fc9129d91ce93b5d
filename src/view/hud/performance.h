/* performance.h: the overlay of what frames cost: a graph of their times, each pass's time on the
 * GPU, and how much was drawn. */
#pragma once

#include "render/renderer.h"
#include "ui/canvas.h"

#define PERFORMANCE_FRAMES 120

/* The last few frames. A zeroed one is empty. */
typedef struct {
    float frames_ms[PERFORMANCE_FRAMES]; /* the oldest first */
    int frame_count;
    RenderStats
        stats; /* the newest, but with the passes' times steadied so that they can be read */
} Performance;

void performance_record(Performance *performance, float frame_s, const RenderStats *stats);

/* Both are 0 if there are no frames. */
float performance_median_ms(const Performance *performance);
float performance_worst_ms(const Performance *performance);

/* At the left of the window, between the HUD's corners. */
void performance_draw(Canvas *canvas, const Performance *performance, Rect window);
