/* solo.h: one car, driven by a pilot alone, to orders that a test gives it. */
#pragma once

#include "racing.h"

typedef struct {
    Session *session;
    Character character;
    Pilot pilot;
    Path path;
    Orders orders; /* its path is always the one above */
    Situation now;
} Solo;

/* On the grid, with the racing line for its path, a clear road, and no mistakes in it. */
Solo *solo_start(const RaceContent *content, Difficulty difficulty, int team, int seed);
void solo_end(Solo *solo);

/* A tick in two halves, for a test that overrules the pilot. */
CarControls solo_decide(Solo *solo);
void solo_apply(Solo *solo, CarControls controls);

void solo_tick(Solo *solo);

/* Drives on until it has come so far from the start line, and gives the time then. It fails on a
 * reset. */
float solo_run_to(Solo *solo, float earned_m);

typedef struct {
    float time_s;
    float most_slip_deg;
    float most_miss_m;
    float handbrake_s;
} Stint;

/* Adds the tick that has just been run. */
void solo_watch(const Solo *solo, Stint *stint);

/* The time of a whole lap, from once it is up to speed. */
float solo_flying_lap_s(Solo *solo);

/* From the car to its path, either way. */
float solo_miss_m(const Solo *solo);

/* A level loop of two straights 96 m long and two left-hand hairpins, 10 m wide. It starts halfway
 * along a straight. */
const char *track_file_hairpins(const char *surface, float radius_m);
