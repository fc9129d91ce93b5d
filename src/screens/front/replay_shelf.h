/* replay_shelf.h: the replays in a folder, the newest first. */
#pragma once

#include "replay/replay.h"

/* Older ones than these can still be played with `roost replay`. */
#define SHELF_MOST_REPLAYS 200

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

/* Null if it has a problem. It is good until the next call. */
const ReplayInfo *replay_shelf_info(ReplayShelf *shelf, int index);
