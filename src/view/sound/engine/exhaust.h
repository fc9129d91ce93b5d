/* exhaust.h: from the exhaust valves to the air.
 *
 * Each impulse becomes a pulse of pressure, rough with turbulence, whose front steepens towards a
 * shock as it grows stronger. Each bank's pulses ring its primaries and its tail pipe. */
#pragma once

#include "view/sound/engine/crank.h"

typedef struct {
    float blowdown;
    float rise;
    float pressure;
    float turbulence;
    Pipe primary;
    Pipe tail;
} Bank;

typedef struct {
    Bank banks[ENGINE_MOST_BANKS];
    float silencer;
    float level; /* that makes up for the count of cylinders and for the silencer */
    uint32_t hiss;

    float gain;
    float near_field;
    float muffled;
    float beamed;
} Exhaust;

/* For a zeroed exhaust or a running one. `size` scales the pipes. */
void exhaust_tune(Exhaust *exhaust, const EngineDef *engine, float size);

void exhaust_add(Exhaust *exhaust, const Crank *crank, const EngineDrive *drive,
                 const EngineBalance *balance, float *samples);
