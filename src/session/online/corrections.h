/* corrections.h: hides the jumps that snapshots make in a prediction, and measures them. */
#pragma once

#include "sim/frame.h"

#define CORRECTION_BIN_M 0.005f
#define CORRECTION_BINS 400

/* The last bin has all that are larger. */
typedef struct {
    int counts[CORRECTION_BINS];
    int total;
} CorrectionSizes;

/* From where a car is to where it is drawn. */
typedef struct {
    Vec3 shift_m;
    Quat turn;
} Offset;

typedef struct {
    Offset offsets[MAX_CARS];
    int untouched_ticks[MAX_CARS]; /* since each last met another car */

    /* Of cars that have touched no other for a second. */
    CorrectionSizes own;
    CorrectionSizes others;
} Corrections;

void corrections_begin(Corrections *corrections);

/* A car has jumped. It goes on being drawn where it was, unless that is far off. */
void corrections_add(Corrections *corrections, int car, bool is_own, Pose from, Pose to);

void corrections_note_touch(Corrections *corrections, int car);

/* For one tick. */
void corrections_fade(Corrections *corrections, int car_count);

void corrections_apply(const Corrections *corrections, RaceFrame *frame);

/* The size that this share of them are under. */
float correction_sizes_quantile_m(const CorrectionSizes *sizes, float share);
