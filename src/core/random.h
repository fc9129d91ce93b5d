/* random.h: seeded random numbers (SplitMix64). The state is plain data, so it can be saved. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Different streams from one seed are independent. */
Random random_seeded(uint64_t seed, uint64_t stream);

uint64_t random_bits(Random *random);

/* From `low` up to, but not including, `high`. */
float random_between(Random *random, float low, float high);
int random_below(Random *random, int count);

/* From the system, so that nobody can guess it. Nothing in a race may use it. */
uint64_t random_secret(void);
