/* recovery.h: getting back into the race when stuck, spun or off the road. */
#pragma once

#include "ai/recovery/power_turn.h"
#include "ai/recovery/route.h"

typedef enum {
    RECOVERY_IDLE,
    RECOVERY_SLOWING, /* until it is slow enough to pick a route */
    RECOVERY_POWER_TURNING,
    RECOVERY_DRIVING,  /* along its route */
    RECOVERY_ROCKING,  /* blindly to and fro, for want of a route */
    RECOVERY_RESETTING /* nothing has worked */
} RecoveryPhase;

typedef struct {
    RecoveryPhase phase;
    float phase_s;
    bool stopping; /* it means to stand before it picks a route */
    Route route;
    PowerTurn turn;
    bool has_power_turned;
    Snags snags;
    int retreat_steps; /* with which its next route begins */
    int waiting_for;   /* a car, or -1 */
    float wanted_mps;

    float stuck_s;  /* for which it has stood still while trying to drive */
    float waited_s; /* for traffic, since it took over */
    int setbacks;   /* since it was last racing well */
    int rocks;      /* to or fro, in that time */
    float rejoined_at_m;

    float furthest_m; /* its best progress since it was last set down */
    float futile_s;   /* since it bettered that */
    float widest_m;   /* the furthest that it has strayed in that time */
} Recovery;

/* For a car that has just been set down. */
Recovery recovery_create(const Situation *now);

/* True while it has taken over, and has set `controls`. A car that is `queuing` stands still
 * because it is waiting for moving traffic. */
bool recovery_step(Recovery *recovery, const Situation *now, bool queuing, CarControls *controls);

/* A word or two that last for the program. */
const char *recovery_doing(const Recovery *recovery);

/* The rest of its route, on the ground. Gives the number of points. */
int recovery_way(const Recovery *recovery, const Situation *now, Vec3 *points, int most);
