/* tuning_plot.h: a few traces of a history on one scale, scrolling leftwards from the present. */
#pragma once

#include "ui/canvas.h"
#include "view/hud/tuning_history.h"

typedef struct {
    const char *title;
    const char *unit;
    Trace first; /* the others follow it */
    int count;
    const Colour *colours;    /* one for each trace */
    const char *const *names; /* the same, for a key beside the title; or null */
    float factor;             /* from the history's unit to the plot's */
    bool is_signed;           /* zero is in the middle, and not at the bottom */

    /* The scale doubles from the least until it holds the traces or reaches the most. */
    float least_scale;
    float most_scale;

    /* Limits either side of zero, which are marked and numbered in place of the scale; or null. */
    const float *stops;
    int stop_count;
} Plot;

/* The title and the numbers lie inside `area`. */
void tuning_plot_draw(Canvas *canvas, const Plot *plot, const TuningHistory *history, Rect area,
                      float unit_px);

/* Numbers the seconds, in a strip under plots of the same width. */
void tuning_plot_draw_seconds(Canvas *canvas, Rect strip, float unit_px);
