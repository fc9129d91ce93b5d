/* character.h: how one driver differs from the next. */
#pragma once

#include "core/random.h"

typedef enum {
    DIFFICULTY_EASY,
    DIFFICULTY_MEDIUM,
    DIFFICULTY_HARD,
    DIFFICULTY_PRO,
    DIFFICULTY_COUNT
} Difficulty;

/* Ends with a null. */
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1];

typedef struct {
    float pace;       /* the share of the line's speed that it dares */
    float power;      /* the share of the throttle that it uses */
    float reaction_s; /* to the green light */
    float aggression; /* from 0 to 1 */
} Character;

Character character_create(Difficulty difficulty, uint64_t seed, int car);
