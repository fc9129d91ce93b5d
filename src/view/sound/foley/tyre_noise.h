/* tyre_noise.h: the sound of a car's four tyres, rolling and sliding on whatever each is on. */
#pragma once

#include "view/effects/tyre_contact.h"
#include "view/sound/foley/grains.h"
#include "view/sound/foley/tone.h"

typedef struct {
    Grains grains;
    Tone hums[AXLE_COUNT];
    Tone squeals[AXLE_COUNT];
} TyreNoise;

TyreNoise tyre_noise_create(uint64_t seed);

void tyre_noise_set(TyreNoise *noise, const TyreContact contacts[WHEEL_COUNT]);

/* Adds to `samples`. */
void tyre_noise_add(TyreNoise *noise, float *samples, int count);

/* How hard a tyre works the ground, by rolling and sliding: 0 at rest or in the air, and 1 as it
 * rolls freely at 90 km/h. */
float tyre_noise_work(const TyreContact *contact);
