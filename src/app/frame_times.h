/* frame_times.h: figures that sum up a run of frames. There must be at least one frame. */
#pragma once

/* How many frames on each side a frame is compared with. */
#define SPIKE_NEIGHBOURS 5

typedef struct {
    double ratio; /* of its time to the median of its neighbours'; 1 if it has none */
    int frame;
} Spike;

/* Sorts the times. */
double frame_times_percentile_ms(double *times_ms, int count, int percent);

/* The frame that stands highest over its neighbours. The times are in the order of the frames. */
Spike frame_times_worst_spike(const double *times_ms, int count);
