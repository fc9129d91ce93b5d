/* replay_file.h: a replay as the bytes of a file (docs/replays.md). */
#pragma once

#include "core/file.h"
#include "replay/replay.h"

#define REPLAY_VERSION 1
#define REPLAY_ENDING ".roostreplay"
#define REPLAYS_FOLDER "replays" /* in the user's data */

Bytes replay_encode(Arena *arena, const Replay *replay);

/* Null on failure. A file that was cut short gives as much of the race as it has. */
Replay *replay_load(Arena *arena, const char *path, Error *error);

/* Only what was raced, which is quick. */
bool replay_load_info(const char *path, ReplayInfo *out, Error *error);
