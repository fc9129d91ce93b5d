/* slider.h: a row with a label, a knob on a track, and a reading. The caller keeps the value, and
 * asks here what a click or a key makes of it. */
#pragma once

#include "ui/canvas.h"

typedef struct {
    const char *label;
    float low;
    float high;
    float step;     /* steps lie at whole multiples of it */
    bool notched;   /* the mouse too stops only at steps */
    bool is_narrow; /* it leaves more room for the label, and enough only for a reading like 100% */
    const char *ends[2]; /* words for the low end and the high, or neither */

    /* Spread along the track. With none, it is filled from zero to the value. */
    const Colour *colours;
    int colour_count;
} SliderDef;

typedef struct {
    const SliderDef *def;
    float value;
    const char *reading;
    bool selected;
} Slider;

/* Everything is in proportion to the row, which should be about ten times as wide as it is high. */
void slider_draw(Canvas *canvas, const Slider *slider, Rect row);

/* Where a press takes hold of the knob: the track and a margin, but not the words. */
Rect slider_grip(const SliderDef *def, Rect row);

/* The value that puts the knob at `x_px`, or as near as it goes. */
float slider_value_at(const SliderDef *def, Rect row, float x_px);

/* For a number that goes through a list of `count` rising values: the next of them that way, even
 * from between two. Past an end it wraps round. */
float slider_next_stop(const float *stops, int count, float value, int direction);

/* The next step above the value, or below it if `direction` is negative. It stops at the ends. */
float slider_stepped(const SliderDef *def, float value, int direction);
