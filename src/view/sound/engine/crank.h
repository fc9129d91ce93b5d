/* crank.h: when each cylinder fires, and how hard, as trains of band-limited impulses.
 *
 * No two cylinders are alike, nor two firings of one. What repeats once a cycle, which is two
 * turns, gives the half orders. */
#pragma once

#include "core/random.h"
#include "view/sound/engine/drive.h"
#include "view/sound/engine/parts.h"

/* The most samples by which an impulse can follow its firing. */
#define CRANK_TAIL 64

/* The banks' exhausts come first. */
enum {
    TRAIN_INTAKE = ENGINE_MOST_BANKS,
    TRAIN_VALVES,
    TRAIN_COUNT
};

typedef struct {
    int bank;
    float strength;
    float breath;
    float tappet;
    float frailty; /* how much of the engine's hurt falls on it */
    float delay;   /* in samples, since its pipe is longer than the shortest */
} Cylinder;

typedef struct {
    Cylinder cylinders[ENGINE_MOST_CYLINDERS]; /* in the order that they fire */
    int cylinder_count;
    float lope;
    Random random;

    int next;
    float until_firing; /* in intervals between firings */
    float lateness;     /* of the next firing, in the same */
    float lope_turns;
    float surge; /* of the crank's speed, as a share */

    bool one_pipe;    /* sends every cylinder's exhaust down the first bank's train */
    float far_bank_s; /* since the second bank's train had an impulse */

    int count; /* of the samples in the last block */
    float trains[TRAIN_COUNT][AUDIO_BLOCK_FRAMES + CRANK_TAIL];
} Crank;

/* For a zeroed crank or a running one. The seed chooses how its cylinders differ. */
void crank_tune(Crank *crank, const EngineDef *engine, uint64_t seed);

/* Leaves the next block at the start of `trains`. An impulse at full load adds up to about 1.
 * Without a spark the cylinders only pump. */
void crank_turn(Crank *crank, const EngineDrive *drive, bool spark, int count);

static inline float crank_firing_hz(const Crank *crank, float rpm) {
    const float rpm_per_cycle_hz = 120;
    return rpm * (float)crank->cylinder_count / rpm_per_cycle_hz;
}
