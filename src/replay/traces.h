/* traces.h: what a replay keeps of a frame. Each number, followed through time, is a trace.
 *
 * A trace is stored in whole steps, at knots between which it runs straight. The rows, their order
 * and their steps are part of the file's format. */
#pragma once

#include "core/arena.h"
#include "sim/events.h"
#include "sim/frame.h"

#include <stdint.h>

typedef enum {
    TRACE_SMOOTH, /* a float, which may stray a step from the line between its knots */
    TRACE_LEVEL,  /* the same, but zero stays zero */
    TRACE_ANGLE,  /* as smooth, and wrapped */
    TRACE_STEPS,  /* a float that strays nowhere */
    TRACE_EXACT,  /* a float's very bits */
    TRACE_INT,
    TRACE_FLAG,
} TraceKind;

typedef struct {
    TraceKind kind;
    float step;
    float low, high; /* whatever a file holds, it is kept to these */
    size_t offset;   /* in a RaceFrame or a SimEvent */
} ReplayTrace;

typedef struct {
    ReplayTrace *items;
    int count;
} ReplayTraces;

typedef struct {
    int32_t tick; /* from the recording's first */
    int32_t value;
} Knot;

/* Like ones lie together, which is what lets them be compressed. */
ReplayTraces traces_of_frames(Arena *arena, int car_count, int prop_count);
ReplayTraces traces_of_events(Arena *arena);

/* The trace's value in `record`, in steps. An angle is unwrapped to lie near `last`. */
int32_t trace_read(const ReplayTrace *trace, const void *record, int32_t last);
void trace_write(const ReplayTrace *trace, void *record, double steps);

/* How many steps a line may pass from that value. */
int trace_slack(const ReplayTrace *trace, int32_t value);
