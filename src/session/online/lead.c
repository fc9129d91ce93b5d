#include "session/online/lead.h"

#include "sim/frame.h"

#include <stdlib.h>
#include <string.h>

/* Of the samples, so that one hitch does not count. */
#define IN_TIME_SHARE 0.9f

#define MOST_HASTE 0.04
#define LEAST_JUMP_TICKS 30

static int compare_ints(const void *a, const void *b) {
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

void lead_add(Lead *lead, int lag, int spare_ticks) {
    lead->lags[lead->count++ % LEAD_SAMPLES] = lag;
    int count = int_min(lead->count, LEAD_SAMPLES);
    int sorted[LEAD_SAMPLES];
    memcpy(sorted, lead->lags, sizeof sorted);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_ints);
    lead->wanted_ticks = sorted[(int)(IN_TIME_SHARE * (float)(count - 1))] + spare_ticks;
    if (lead->count == 1 || fabs(lead->wanted_ticks - lead->ticks) > LEAST_JUMP_TICKS) {
        lead->ticks = lead->wanted_ticks;
    }
}

void lead_advance(Lead *lead, double step_s) {
    double most_ticks = MOST_HASTE * step_s * TICKS_PER_SECOND;
    lead->ticks += fmax(-most_ticks, fmin(lead->wanted_ticks - lead->ticks, most_ticks));
}
