/* timing.h: when each car passed each mark along the road, for gaps and split times.
 *
 * It follows whatever frames are shown. When time runs backwards it forgets what has been undone,
 * and what is leapt over is unknown, unless it was shown before. Laps count from 0, and an unknown
 * time is NAN. */
#pragma once

#include "core/arena.h"
#include "sim/frame.h"

#define TIMING_MARKS 96 /* to a lap */

/* The times into a lap at evenly spaced places, of which the last is its end. Zeroed, it is none.
 */
typedef struct {
    float at_s[TIMING_MARKS];
    int count;
} Splits;

static inline float splits_lap_s(const Splits *splits) {
    return splits->count > 0 ? splits->at_s[splits->count - 1] : 0;
}

/* Between two splits the pace is taken as even. */
float splits_time_s(const Splits *splits, float lap_share);

typedef struct Timing Timing;

Timing *timing_create(Arena *arena, int car_count);
void timing_copy(Timing *to, const Timing *from, int car_count);

void timing_follow(Timing *timing, const RaceFrame *frame);

/* How long ago the one car was where the other is now. */
float timing_gap_s(const Timing *timing, const RaceFrame *frame, int ahead, int behind);

float timing_lap_s(const Timing *timing, int car, int lap);

/* How long the car took over the first part of a lap. */
float timing_split_s(const Timing *timing, int car, int lap, float lap_share);

/* Of the fastest of its first `laps` that was seen whole. */
Splits timing_best_lap(const Timing *timing, int car, int laps);
