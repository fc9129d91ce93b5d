/* smoke.h: what comes off a hurt engine: steam, then grey smoke, then black, and a wreck's fire. */
#pragma once

#include "render/lamps.h"
#include "sim/frame.h"
#include "view/effects/billows.h"

#define SMOKE_SAMPLES_PER_SECOND 40

/* An engine at one moment. */
typedef struct {
    Vec3 top;
    Vec3 velocity_mps;
    float harm; /* from 0 to 1 */
    float fire; /* the same */
} SmokeSource;

SmokeSource smoke_source_of(const Car *car, const CarFrame *frame);
SmokeSource smoke_source_blend(const SmokeSource *from, const SmokeSource *to, float share);

/* Starts the puff of one sample, which is counted from the green light, if there is one. */
void smoke_give_off(Billows *billows, const SmokeSource *source, int car, int sample);

/* These add the flames, and their light, which follow from the time alone. */
void smoke_show_fire(const SmokeSource *source, int car, float time_s, SpriteList *out);
void smoke_light_fire(const SmokeSource *source, float time_s, LampList *out);
