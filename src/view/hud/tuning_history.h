/* tuning_history.h: the last few seconds of one car's tyres, suspension and controls.
 *
 * Samples lie on a fixed grid of race time, between the frames that are recorded, so the frame rate
 * does not change them. A history that is all zeros is empty. */
#pragma once

#include "sim/frame.h"

#define TUNING_SECONDS 3
#define TUNING_SAMPLES_PER_SECOND 60
#define TUNING_SAMPLES (TUNING_SECONDS * TUNING_SAMPLES_PER_SECOND + 1)

/* Where each value is in a sample. Those before the controls have a place for each wheel. */
typedef enum {
    TRACE_FORCE_N = 0,                                /* along the ground, in any direction */
    TRACE_FORWARD_GRIP = TRACE_FORCE_N + WHEEL_COUNT, /* force over load */
    TRACE_LEFT_GRIP = TRACE_FORWARD_GRIP + WHEEL_COUNT,
    TRACE_SLIP_ANGLE_RAD = TRACE_LEFT_GRIP + WHEEL_COUNT,
    TRACE_SLIP_RATIO = TRACE_SLIP_ANGLE_RAD + WHEEL_COUNT,
    TRACE_TRAVEL_M = TRACE_SLIP_RATIO + WHEEL_COUNT,
    TRACE_STEER = TRACE_TRAVEL_M + WHEEL_COUNT,
    TRACE_THROTTLE,
    TRACE_BRAKE,
    TRACE_COUNT
} Trace;

typedef struct {
    float values[TRACE_COUNT];
} TuningSample;

typedef struct {
    TuningSample ring[TUNING_SAMPLES];
    int count;
    int next_step; /* on the grid, counted from the green light */
    TuningSample last_frame;
    float last_frame_s;
} TuningHistory;

/* Starts afresh if time has gone back, or has leapt too far to guess what came between. */
void tuning_history_record(TuningHistory *history, const CarFrame *car, float time_s);

/* `age` is 0 for the newest sample, and is under the history's count. */
float tuning_history_value(const TuningHistory *history, int trace, int age);
