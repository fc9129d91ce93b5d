/* band_system.h: linear equations in which each unknown is tied only to its near neighbours.
 *
 * The matrix is symmetric and positive definite, so solving takes time in proportion to its size.
 */
#pragma once

#include "core/arena.h"

/* How many unknowns in a row one term may tie together. */
#define BAND_WIDTH 8

typedef struct {
    double (*rows)[BAND_WIDTH]; /* rows[i][j] ties unknown i to unknown i + j */
    double *values;             /* the right-hand side, and then the solution */
    int count;
} BandSystem;

BandSystem band_system_create(Arena *arena, int most_count);
void band_system_clear(BandSystem *system, int count);

/* It spoils the matrix. */
void band_system_solve(BandSystem *system);
