/* wake.h: how the air behind a tyre takes up a puff, whether of dust or of mist. */
#pragma once

#include "view/effects/dust.h"
#include "view/effects/tyre_contact.h"

/* A wake is at its strongest from this speed. */
#define WAKE_FAST_MPS 30.0f

/* A puff of the soil's dust. `amount` is 1 for what a full slide raises from the loosest ground. */
DustSeed wake_seed(const TyreSample *sample, float amount, Random *random);

/* Every second sample has the first generation, every fourth the second, and so on. */
int wake_generation(const TyreSample *sample);
