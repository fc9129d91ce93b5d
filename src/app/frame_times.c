#include "app/frame_times.h"

#include "core/maths.h"

#include <stdlib.h>

static int compare_times(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double frame_times_percentile_ms(double *times_ms, int count, int percent) {
    qsort(times_ms, (size_t)count, sizeof *times_ms, compare_times);
    return times_ms[int_min(count * percent / 100, count - 1)];
}

static double ratio_to_neighbours(const double *times_ms, int count, int frame) {
    double around_ms[2 * SPIKE_NEIGHBOURS];
    int found = 0;
    int last = int_min(frame + SPIKE_NEIGHBOURS, count - 1);
    for (int i = int_max(frame - SPIKE_NEIGHBOURS, 0); i <= last; i++) {
        if (i != frame) {
            around_ms[found++] = times_ms[i];
        }
    }
    if (found == 0) {
        return 1;
    }
    qsort(around_ms, (size_t)found, sizeof *around_ms, compare_times);
    double median_ms = (around_ms[(found - 1) / 2] + around_ms[found / 2]) / 2;
    return times_ms[frame] / median_ms;
}

Spike frame_times_worst_spike(const double *times_ms, int count) {
    Spike worst = {0};
    for (int frame = 0; frame < count; frame++) {
        double ratio = ratio_to_neighbours(times_ms, count, frame);
        if (ratio > worst.ratio) {
            worst = (Spike){ratio, frame};
        }
    }
    return worst;
}
