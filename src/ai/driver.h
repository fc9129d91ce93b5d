/* driver.h: an AI driver. It races through a CarInput, as a player must. */
#pragma once

#include "ai/craft/craft.h"
#include "ai/recovery/recovery.h"

#define INTENT_POINTS 24

/* Plain data, so that it rewinds with the race. */
typedef struct {
    Character character;
    Craft craft;
    Pilot pilot;
    Recovery recovery;
    bool recovering;
    int resets; /* as last seen */
} Driver;

/* What a driver means to do, for showing. */
typedef struct {
    const char *doing; /* a word or two that last for the program */
    int rival;         /* the car that it is doing that to, or -1 */
    float wanted_mps;
    Vec3 points[INTENT_POINTS]; /* its way from here, on the ground */
    int point_count;
    bool recovering;
} DriverIntent;

/* The driver of one of the TEAMS. The seed gives its form on the day, and its mistakes. */
Driver driver_create(Difficulty difficulty, uint64_t seed, int team);

/* Somebody else has been driving its car, so what it had planned no longer holds. */
void driver_take_over(Driver *driver);

CarInput driver_step(Driver *driver, const Sim *sim, const TrackGuide *guide, int car);

DriverIntent driver_intent(const Driver *driver, const Sim *sim, const TrackGuide *guide, int car);
