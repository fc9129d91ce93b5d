/* driver.h: an AI driver. It follows the racing line through a CarInput, as a player must. */
#pragma once

#include "ai/traffic.h"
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

/* Plain data, so that it rewinds with the race. */
typedef struct {
    float pace;       /* the share of the line's speed that it dares */
    float power;      /* the share of the throttle that it uses */
    float reaction_s; /* to the green light */

    float steer; /* as it last set them */
    float throttle;
    Lane lane;        /* its path is the racing line, kept within this */
    float stuck_s;    /* for which it has stood still while trying to drive */
    float backing_s;  /* left to reverse for */
    float furthest_m; /* its best progress since it was last set down */
    float futile_s;   /* since it bettered that */
    int resets;       /* as last seen */
} Driver;

/* Each seed and car gives a slightly different driver. */
Driver driver_create(Difficulty difficulty, uint64_t seed, int car);

CarInput driver_step(Driver *driver, const Sim *sim, const RacingLine *line, int car);
