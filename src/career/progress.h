/* progress.h: the medals that have been won, and the cups that are part run. They are saved as
 * progress.json, by the cups' names, so that those of a cup that is not installed are kept. */
#pragma once

#include "career/cups.h"

#define MOST_CUPS_KEPT 16

typedef struct {
    char track[FIELD_TEXT_SIZE];
    FloatList places; /* of each car, the players' first: from 1, or 0 if it was wrecked */
} CupResult;

typedef struct {
    int players;
    Medal medal_before; /* that the cup had as the last race began: what is above it is new */
    CupResult results[CUP_MOST_RACES];
    int race_count; /* that have been run */
} CupAttempt;

typedef struct {
    char name[FIELD_TEXT_SIZE];
    Medal medal; /* the best ever */

    /* At most one for each number of players, so that an evening with friends does not end a
     * player's own. */
    CupAttempt attempts[MAX_PLAYERS];
    int attempt_count;
} CupProgress;

/* Zeroed, nothing has been done. */
typedef struct {
    CupProgress cups[MOST_CUPS_KEPT];
    int count;
} CareerProgress;

/* A cup that has never been entered gives one that is all zeros. */
const CupProgress *cup_progress_of(const CareerProgress *progress, const char *name);

/* The same, for changing. If all the room is taken, it takes that of the last. */
CupProgress *cup_progress_edit(CareerProgress *progress, const char *name);

/* As save_file_load and save_file_write do. */
bool career_progress_load(const char *path, CareerProgress *progress, Error *error);
bool career_progress_save(const char *path, const CareerProgress *progress, Error *error);
