/* mist.h: the finest of the water that a tyre throws, which hangs in the air as a plume. */
#pragma once

#include "view/effects/dust.h"
#include "view/effects/tyre_contact.h"

/* Samples must come in the order of their times. */
void mist_raise(Dust *dust, const TyreSample *sample);
