#include "content/car_setup.h"

/* Factors at each end of the range. */
#define MOST_STIFFENING 1.3f
#define MOST_LENGTHENING 1.18f
#define MOST_LOCKING 2.5f
#define MOST_LOCK_SHARE 0.9f

/* The dampers follow, so that the car settles in as many bounces as before. */
static void stiffen(SuspensionDef *suspension, float factor) {
    suspension->spring_npm *= factor;
    suspension->anti_roll_npm *= factor;
    suspension->bump_nspm *= sqrtf(factor);
    suspension->rebound_nspm *= sqrtf(factor);
}

static float locked(float share, float factor) {
    return lesser(share * factor, greater(share, MOST_LOCK_SHARE));
}

static void lock(DifferentialDef *differential, float factor) {
    differential->preload_nm *= factor;
    differential->power_lock = locked(differential->power_lock, factor);
    differential->coast_lock = locked(differential->coast_lock, factor);
}

void car_setup_apply(CarSetup setup, CarTuning *tuning) {
    float locking = powf(MOST_LOCKING, setup.differential);
    for (int axle = 0; axle < AXLE_COUNT; axle++) {
        stiffen(&tuning->axles[axle].suspension, powf(MOST_STIFFENING, setup.springs));
        lock(&tuning->axles[axle].differential, locking);
    }
    lock(&tuning->drive.centre, locking);
    tuning->gearbox.final_ratio /= powf(MOST_LENGTHENING, setup.gearing);
}
