/* replay_files.h: where a run's recording is written: the user's replays, and --record. */
#pragma once

#include "app/run.h"

/* The race so far. The run must have a recording. */
Replay *replay_of_run(Arena *arena, const Run *run);

/* Writes --record's file if that was given and, if `keeps_replays`, one among the user's, unless it
 * was the editor's test drive. A failure of the second is only a warning. */
bool replay_files_write(const Run *run, Error *error);
