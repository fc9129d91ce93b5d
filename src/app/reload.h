/* reload.h: takes up the files of a race as they are saved, while it goes on from where it was.
 *
 * They are read and cooked on a worker. Only the new scene is built on the caller's thread. What
 * cannot be read is told once, and the last good version stays. */
#pragma once

#include "app/display.h"
#include "core/jobs.h"
#include "core/problems.h"
#include "core/watch.h"

typedef enum {
    RELOAD_NO_NEWS,
    RELOAD_BEGUN,
    RELOAD_DONE, /* the run may have another session, and the display another view */
    RELOAD_REFUSED,
} ReloadNews;

/* How much a change outdates. Each takes in those before it. */
typedef enum {
    OUTDATES_NOTHING,
    OUTDATES_SOUND,
    OUTDATES_TUNING,
    OUTDATES_ALL,
} Outdated;

/* It must stay where it is. */
typedef struct {
    Run *run;
    Display *display;
    Watch *watch;                /* record the race's first loading into it */
    char message[sizeof(Error)]; /* of the last news, for the player */

    Outdated outdated; /* by all the changes since the last that were taken up */
    char changed[FIELD_TEXT_SIZE];

    /* The worker has these to itself. */
    Jobs *reading; /* or null */
    Arena arena;
    Problems warnings;
    Outdated scope; /* of what it read */
    Arena content_arena;
    RaceContent *content;
} Reload;

/* `display` is null for a race that is not shown. */
void reload_open(Reload *reload, Run *run, Display *display);

/* Waits for the worker, so close it before the run. A zeroed one may be closed. */
void reload_close(Reload *reload);

/* Call it every frame, between ticks. */
ReloadNews reload_update(Reload *reload, double now_s);
