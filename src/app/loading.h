/* loading.h: opens a race or a replay, and its view, behind the loading screen. */
#pragma once

#include "app/game.h"

typedef struct {
    const char *track;                         /* a name or a path */
    const char *occasion;                      /* such as "Time trial" */
    bool (*read)(void *context, Error *error); /* on a worker, so with no OpenGL */
    bool (*show)(void *context, Error *error); /* gives the display its view */
    void *context;
} LoadingJob;

/* The game's display must be empty. */
bool loading_open(Game *game, const LoadingJob *job, Error *error);
