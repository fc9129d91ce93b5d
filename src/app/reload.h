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

typedef struct ChangedSound {
    const char *path; /* a watch's */
    const struct ChangedSound *next;
} ChangedSound;

/* What changes have outdated. The sound is renewed after any. */
typedef struct {
    bool parts[PART_COUNT];
    bool tuning; /* which needs no new scene */
    bool scene;
    const ChangedSound *sounds; /* all must be whole before any is renewed */
    Arena arena;
} Outdated;

/* It must stay where it is. */
typedef struct {
    Run *run;
    Display *display;
    Watch *watch;                /* record the view's first making into it */
    char message[sizeof(Error)]; /* of the last news, for the player */

    char changed[FIELD_TEXT_SIZE]; /* the name of one of the files */

    /* The worker has these to itself. */
    Jobs *reading; /* or null */
    Arena arena;
    Problems warnings;
    Outdated outdated; /* since the last changes that were taken up */
    ContentArenas content_arenas;
    RaceContent *content; /* null if that of the run will do */
} Reload;

/* `display` is null for a race that is not shown. */
void reload_open(Reload *reload, Run *run, Display *display);

/* Waits for the worker, so close it before the run. A zeroed one may be closed. */
void reload_close(Reload *reload);

/* Call it every frame, between ticks. Online it does nothing, as all must race the same files. */
ReloadNews reload_update(Reload *reload, double now_s);
