/* mistakes.h: a driver's occasional lapses.
 *
 * Chance makes one due, and it then waits for a moment at which a driver would make it. The lapse
 * itself is brief; what costs the time is gathering the car up afterwards. */
#pragma once

#include "core/random.h"

#include <stdbool.h>

typedef enum {
    MISTAKE_LATE_BRAKING, /* and so running wide */
    MISTAKE_POWER_SLIDE,
    MISTAKE_HESITATION, /* the only one that keeps to the path, and so is made in a crowd */
    MISTAKE_KINDS
} MistakeKind;

typedef enum {
    MISTAKE_NONE,
    MISTAKE_DUE,
    MISTAKE_MAKING,
    MISTAKE_GATHERING
} MistakeStage;

typedef struct {
    Random random;
    MistakeKind kind;
    MistakeStage stage;
    float size;    /* from 0 to 1 */
    float stage_s; /* for which it has been in this stage */
    float wide_m;
    int made;
} Mistakes;

/* What the driver is in the middle of. */
typedef struct {
    bool braking;    /* hard, for a bend */
    bool turned_in;  /* it is cornering hard */
    bool exiting;    /* it is cornering hard, and wants power */
    bool feathering; /* full throttle would be too much */
    bool alarming;   /* the tail is well out, or the car is leaving its path */
    bool has_room;   /* no car and no drop is near enough for leaving the path to matter */
    bool pressed;
} MistakeMoment;

/* How the driving differs from what it should be. */
typedef struct {
    float extra_pace;
    float wide_m;    /* to the outside of the path */
    float most_mps2; /* INFINITY unless it has lifted */
    bool flooring;   /* with its hands still, whatever the tyres do */
} Lapse;

Lapse mistakes_step(Mistakes *mistakes, float per_min, MistakeMoment moment);
