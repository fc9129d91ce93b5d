/* whine.h: what spins beside the engine: the gears, and the turbo with its blow-off valve. */
#pragma once

#include "view/sound/engine/drive.h"
#include "view/sound/engine/parts.h"

typedef struct {
    float phase_rad;
    float gain;
} Tone;

/* Zeroed, it is ready. */
typedef struct {
    Tone mesh;
    Tone final_drive;
    float shaft_rad;

    Tone whistle;
    Resonator rush;
    Resonator valve;
    float vent_gain;
    float flutter_rad;
    uint32_t hiss;
} Whine;

/* `loudness` is from 0 to 1. */
void whine_add_gears(Whine *whine, const EngineDrive *drive, float loudness, float *samples,
                     int count);
void whine_add_turbo(Whine *whine, const EngineDrive *drive, float loudness, float *samples,
                     int count);
