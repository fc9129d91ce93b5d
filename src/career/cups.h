/* cups.h: the championship's cups and the paints, as cups.json has them. */
#pragma once

#include "core/field.h"
#include "session/race_plan.h"

#define CUPS_FILE "cups.json"
#define MOST_CUPS 6
#define CUP_MOST_RACES 8
#define MOST_PAINTS 48

/* Cars in each race of a cup: the players, and rivals for the rest. */
#define CUP_FIELD 8

/* For a time of day: the one that the track has. */
#define TRACKS_OWN_TIME (-1)

typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_COUNT
} Medal;

/* Ends with a null. */
extern const char *const MEDAL_NAMES[MEDAL_COUNT + 1];

typedef struct {
    char track[FIELD_TEXT_SIZE];
    bool reverse;
    float time_h;
    int laps;
    Difficulty difficulty;
    float handicap;
} CupRace;

typedef struct {
    char name[FIELD_TEXT_SIZE];
    char description[FIELD_TEXT_SIZE];
    CupRace races[CUP_MOST_RACES];
    int race_count;
} Cup;

typedef struct {
    char name[FIELD_TEXT_SIZE];
    Vec3 colour; /* linear */
    Medal medal; /* the least that earns it; with none, it is free */
    int cup;
} Paint;

typedef struct {
    Cup cups[MOST_CUPS];
    int count;
    FloatList points; /* for first place, second and so on */
    char rival_cars[MOST_RIVAL_CARS][FIELD_TEXT_SIZE];
    int rival_car_count;
    Paint paints[MOST_PAINTS]; /* the free ones, and then each cup's prizes */
    int paint_count;
} Cups;

bool cups_load(const char *path, Cups *out, Error *error);

/* Its index, or -1. */
int cups_find_paint(const Cups *cups, const char *name);
