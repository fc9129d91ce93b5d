/* plume.h: the dust that a tyre raises from dry ground: a trail, a burst when it lands, and a fan
 * of grit when it slides. */
#pragma once

#include "view/effects/dust.h"
#include "view/effects/tyre_contact.h"

/* Samples must come in the order of their times. */
void plume_raise(Dust *dust, const TyreSample *sample);

/* A tyre in the air trails the sand that its tread took up from `left`. */
void plume_shed(Dust *dust, const TyreSample *sample, const SurfaceDef *left, float airborne_s);
