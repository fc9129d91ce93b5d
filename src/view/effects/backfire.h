/* backfire.h: when unburnt fuel lights in a car's exhaust pipes: on lift-off and on shifts. */
#pragma once

#include "core/random.h"
#include "sim/frame.h"

#define BACKFIRE_MOST_POPS 32

/* How long the last of a pop's gas goes on burning after it has left the pipe. */
#define POP_LINGER_S 0.075f

/* One spurt of fire from one pipe. */
typedef struct {
    int pipe;
    float age_s;    /* below 0 while it is still to come */
    float burn_s;   /* for how long it leaves the pipe */
    float strength; /* 1 is the hardest bang */
    uint64_t seed;  /* for its shape */
} Pop;

typedef struct {
    const EngineDef *engine;
    int pipe_count;
    Random random; /* drawn on for each lift or shift, and not for each step */
    Pop pops[BACKFIRE_MOST_POPS];
    int pop_count;
    bool pulling; /* the throttle has been open, and has not shut since */
    int gear;     /* these three are as of the last step */
    float rpm;
    int resets;
} Backfire;

/* `car` is its place in the race, which chooses its random stream. */
Backfire backfire_create(const EngineDef *engine, int pipe_count, int car);

/* Moves on to a frame that is `step_s` after the last. A reset, or a step too long to have been
 * watched, puts every pop out and starts none. */
void backfire_advance(Backfire *backfire, const CarFrame *frame, float step_s);
