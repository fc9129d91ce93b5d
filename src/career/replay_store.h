/* replay_store.h: the user's folder of replays, and which of them the game may remove.
 *
 * One that the game saved unasked has a name that starts with its date and ends with
 * AUTOMATIC_REPLAY_ENDING. A replay with any other name is kept, wherever it came from. */
#pragma once

#include "replay/replay_file.h"

#define AUTOMATIC_REPLAY_ENDING ".auto" REPLAY_ENDING
#define MOST_AUTOMATIC_REPLAYS 50

bool replay_store_is_automatic(const char *path);

/* Saves an automatic replay, and then removes the oldest others beyond the most. */
bool replay_store_add(const char *path, Bytes file, Error *error);

/* Renames an automatic replay so that it is kept, and gives its new path; or null. */
const char *replay_store_keep(Arena *arena, const char *path, Error *error);

bool replay_store_delete(const char *path, Error *error);
