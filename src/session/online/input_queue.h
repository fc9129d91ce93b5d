/* input_queue.h: one remote player's inputs, waiting on the server for their ticks. */
#pragma once

#include "sim/input.h"

#include <stdbool.h>

#define INPUT_QUEUE_TICKS 256

/* Zeroed, it is empty. */
typedef struct {
    CarInput inputs[INPUT_QUEUE_TICKS];
    int ticks[INPUT_QUEUE_TICKS]; /* that each is for */
    bool filled[INPUT_QUEUE_TICKS];
    CarInput latest; /* of those whose ticks have come */
    int latest_tick;
    unsigned missed; /* buttons that were pressed in inputs that came late */
    int fresh_ticks; /* for which `latest` may still stand in */
} InputQueue;

/* `now` is the tick that the server is about to run. Repeats do no harm. */
void input_queue_add(InputQueue *queue, int now, int tick, CarInput input);

/* Call it for every tick. A gap is filled with the input before it, and a button that was pressed
 * in the gap is pressed as soon as that is known. False once the player has been silent too long.
 */
bool input_queue_take(InputQueue *queue, int now, CarInput *out);
