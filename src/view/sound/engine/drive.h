/* drive.h: what an engine is doing, as far as it can be heard, worked out from a car's frames. */
#pragma once

#include "sim/frame.h"

/* Shares run from 0 to 1. */
typedef struct {
    float rpm;
    float revs;    /* the share of the way from idle to the limit */
    float load;    /* on the limiter, that between its cuts */
    float overrun; /* how ready the exhaust is to crackle: hot, and with the throttle shut */
    float hurt;
    float life;       /* falls to 0 as a wreck's engine dies */
    float spool;      /* the turbo's speed, as a share */
    float vent;       /* how hard boost is being blown off */
    float shaft_hz;   /* the turns of the gearbox's output */
    float gear_ratio; /* 0 in neutral; below 0 in reverse */
    float gear_load;
    bool limiting;
} EngineDrive;

/* Zeroed, it has seen nothing. */
typedef struct {
    EngineDrive drive;
    bool shifted; /* in the last step, from one forward gear to another */

    bool begun;
    int gear;
    int resets;
    float shifting_s;
    float limiting_s;
    float heat;
    float recent_throttle;
    float living_rpm;
} EngineWatch;

/* Moves on to a frame that is `step_s` after the last. After a jump it starts afresh. */
void engine_watch(EngineWatch *watch, const CarTuning *tuning, const CarFrame *frame, float step_s);

/* Takes `drive` a share of the way to `target`. */
void engine_drive_approach(EngineDrive *drive, const EngineDrive *target, float share);
