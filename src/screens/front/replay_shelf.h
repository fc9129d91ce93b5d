/* replay_shelf.h: the replays in a folder, the newest first. */
#pragma once

#include "replay/replay.h"

typedef struct {
    const char *path;
    const char *title;   /* its track's name or, if it cannot be read, its file's */
    const char *problem; /* or null */
    int64_t date_s;
} ShelvedReplay;

/* Zeroed, it is empty. */
typedef struct {
    Arena arena;
    ShelvedReplay *replays;
    int count;
    ReplayInfo *info;
    const ShelvedReplay *described; /* by that */
} ReplayShelf;

void replay_shelf_read(ReplayShelf *shelf, const char *folder);
void replay_shelf_free(ReplayShelf *shelf);

/* These two change the folder too. */
bool replay_shelf_keep(ReplayShelf *shelf, int index, Error *error);
bool replay_shelf_delete(ReplayShelf *shelf, int index, Error *error);

/* Null if it has a problem. It is good until the next call. */
const ReplayInfo *replay_shelf_info(ReplayShelf *shelf, int index);
