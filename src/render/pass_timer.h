/* pass_timer.h: the GPU's time in each pass, read some frames late so that nothing waits. */
#pragma once

#include "render/gpu.h"

#define TIMER_FRAMES 4
#define TIMER_MOST_MARKS (RENDER_MOST_PASSES * (RENDER_MOST_VIEWS + 1))

typedef struct {
    GLuint queries[TIMER_MOST_MARKS];
    int passes[TIMER_MOST_MARKS]; /* the pass that each mark ends */
    int count;
} TimedFrame;

typedef struct {
    TimedFrame frames[TIMER_FRAMES];
    int newest;
    bool open;
    bool flushes;
    int pass_count; /* of those that have run so far */
    const char *pass_names[RENDER_MOST_PASSES];
    double pass_ms[RENDER_MOST_PASSES];
} PassTimer;

void pass_timer_create(PassTimer *timer, const Gpu *gpu);
void pass_timer_destroy(PassTimer *timer);

void pass_timer_begin_frame(PassTimer *timer);

/* Charges the time since the last mark to a pass, whose name must last. */
void pass_timer_mark(PassTimer *timer, const char *pass);

void pass_timer_end_frame(PassTimer *timer);

/* Brings `pass_ms` up to the newest frame that the GPU has finished. */
void pass_timer_collect(PassTimer *timer);
