/* damage.h: what blows do to one car. Harm goes by the energy that each kilogram of the car takes
 * in, and adds up, so it does not matter how a crash falls across ticks. */
#pragma once

#include "sim/damage/dents.h"
#include "sim/vehicle/vehicle.h"

/* In the car's space. */
typedef struct {
    Vec3 point;
    Vec3 way;           /* that the car was pushed */
    float half_width_m; /* of the patch that was struck */
    bool level;         /* it came from the ground, which presses on all that lies near it */
    float crush_j;
    float rub_j;
} Blow;

/* Zeroed, the car is whole. Shares run from 0 to 1. */
typedef struct {
    Dents dents;
    float looseness[CAR_MOST_PARTS]; /* a part goes at 1 */
    float body;
    float engine;
    float steering;
    float pull; /* the part of `steering` that came from the left, less that from the right */
} Damage;

void damage_take(Damage *damage, const Vehicle *vehicle, const Blow *blow);

/* The wind works at parts that are hanging by a thread. */
void damage_buffet(Damage *damage, const Vehicle *vehicle, float speed_mps);

static inline bool damage_is_fatal(const Damage *damage) {
    return damage->body >= 1 || damage->engine >= 1;
}

/* Makes the car drive as its damage says. */
void damage_impair(const Damage *damage, VehicleState *vehicle);

/* Fills in all but the parts and the wrecking. */
void damage_describe(const Damage *damage, DamageFrame *out);
