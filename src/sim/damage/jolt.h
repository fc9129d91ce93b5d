/* jolt.h: tells landings and big crashes from the way that a car's chassis moves.
 *
 * The jolt is the change in the chassis' velocity over a short window that fades into the past,
 * less all that driving can explain. It knows nothing of what was hit or of damage, so the same
 * motion is always judged alike. */
#pragma once

#include "sim/events.h"
#include "sim/vehicle/vehicle.h"

#define BIG_CRASH_MPS 9.0f

typedef struct {
    Vec3 change_mps;
    int told; /* the crash that is still fading has had its event */
    int airborne_ticks;

    /* Of the last thing that the car struck, for the event. */
    Vec3 point;
    int surface;
    int other_car;
} Jolt;

/* How much a push is like that of a landing, from 0 to 1: upwards, and from beneath the car. */
float jolt_landing_share(Vec3 way, Quat car_rotation);

/* Takes each of the car's hits, seen from its side. */
void jolt_note_hit(Jolt *jolt, const SimEvent *hit);

/* After each tick's collisions. `before_mps` is the velocity that the car began the tick with. */
void jolt_step(Jolt *jolt, int car, const Vehicle *vehicle, const VehicleState *state,
               Vec3 before_mps, SimEvents *events);
