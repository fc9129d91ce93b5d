/* career.h: all that the game remembers of its players, but for their settings. */
#pragma once

#include "career/profile.h"
#include "career/progress.h"
#include "career/records.h"

#define PROFILE_FILE "profile.json"
#define PROGRESS_FILE "progress.json"
#define RECORDS_FILE "records.json"

#define NO_CUP (-1)

typedef struct {
    Arena arena;
    const char *folder; /* of the saves */
    Library library;
    Cups cups;
    Profile profile; /* change it freely: career_keep saves it */
    CareerProgress progress;
    Records records;
    int cup;         /* whose pages have been left for a race or the garage; or NO_CUP */
    bool cup_scored; /* for that race */

    Profile seen; /* at the last career_keep */
    bool profile_unsaved;
    bool progress_unsaved;
    float unchanged_s;
} Career;

/* It is fit for use even on failure, when it lacks only what the error names. */
bool career_open(Career *career, const char *folder, Library library, Error *error);
void career_close(Career *career);

/* Call it once a frame. It saves progress at once, and the profile when that has changed and then
 * been left alone for a moment, which an infinite `step_s` ends. What cannot be saved is not tried
 * again until the next change. */
bool career_keep(Career *career, float step_s, Error *error);

/* The path of a file among the saves. */
const char *career_path(const Career *career, Arena *arena, const char *name);

/* Whether it is free, or has been earned. */
bool career_has_paint(const Career *career, const Paint *paint);

/* How a prize is earned, such as "Win silver in the Dust Cup". */
void career_paint_hint(const Career *career, const Paint *paint, char *text, size_t size);

/* Whether it is installed. */
bool career_has_car(const Career *career, const char *name);

/* A player as the profile has them, pointing into it. The car is null if none has been chosen, or
 * it is no longer there. */
PlayerPlan career_player(const Career *career, int player);
