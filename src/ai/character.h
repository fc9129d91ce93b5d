/* character.h: how one driver differs from the next. */
#pragma once

#include "core/random.h"

#include <stdbool.h>

typedef enum {
    DIFFICULTY_EASY,
    DIFFICULTY_MEDIUM,
    DIFFICULTY_HARD,
    DIFFICULTY_PRO,
    DIFFICULTY_COUNT
} Difficulty;

/* Ends with a null. */
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1];

#define TEAM_COUNT 16

/* A livery, and the driver who races in it unless a player does. */
typedef struct {
    const char *name;
    int number;
    float paint[3];    /* linear RGB */
    float talent;      /* from -1, the slowest at any difficulty, to 1 */
    float aggression;  /* from 0 to 1 */
    float fallibility; /* 1 makes mistakes as often as is usual for the difficulty */
} Team;

extern const Team TEAMS[TEAM_COUNT];

/* A driver on the day of one race. */
typedef struct {
    float pace;             /* the share of the line's speed that it dares */
    float power;            /* the share of the engine's spare push that it uses */
    float reaction_s;       /* to the green light */
    float aggression;       /* from 0 to 1 */
    float mistakes_per_min; /* with nobody close behind */
    bool drifts;
} Character;

/* Chance adds a little form, good or bad, and now and then a slow start. */
Character character_create(Difficulty difficulty, int team, Random *random);

/* Slows a driver for a beginner's sake. The least talented give up `handicap` of their pace and
 * power, and the best far less, so the field strings out and there is somebody to race at any
 * speed. */
void character_hold_back(Character *character, int team, float handicap);
