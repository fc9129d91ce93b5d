/* bangs.h: an engine's sudden sounds, each placed at its sample: fuel that lights in the exhaust,
 * and the drive line taking up a gear. */
#pragma once

#include "view/sound/engine/parts.h"

#define BANGS_MOST_WAITING 32

typedef struct {
    float delay_s; /* from the next sample to be made */
    float blast;   /* in the exhaust; 1 is the hardest */
    float burn_s;  /* for how long that roars */
    float knock;   /* in the drive line; the same */
} Bang;

typedef struct {
    Bang waiting[BANGS_MOST_WAITING];
    int waiting_count;

    float burning_s; /* these two are for how much longer each kind can be heard */
    float rattling_s;
    float shock;
    float roar;
    float roar_fade;
    float knock;
    float crack;
    float flame;
    float near_field;
    Resonator boom;
    Resonator thump;
    Resonator clack;
    Pipe pipe;
    uint32_t hiss;
} Bangs;

/* For zeroed bangs or running ones. */
void bangs_tune(Bangs *bangs, const ExhaustDef *exhaust);

/* One too many is left out. */
void bangs_queue(Bangs *bangs, Bang bang);

void bangs_add(Bangs *bangs, const EngineBalance *balance, float *samples, int count);
