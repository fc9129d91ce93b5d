/* jobs.h: a numbered list of items, shared among a thread for each processor. */
#pragma once

#include "core/arena.h"

/* Called once for each item, on any thread. So it must leave OpenGL and shared arenas alone. */
typedef bool (*JobWork)(void *context, int item, Error *error);

typedef struct Jobs Jobs;

/* Returns at once. `jobs_finish` must follow. */
Jobs *jobs_start(Arena *arena, int count, JobWork work, void *context);

/* How many items are over with, for a progress bar. It reaches the count even after a failure. */
int jobs_done_count(const Jobs *jobs);

/* Has this thread call `waiting` over and over while it waits in `jobs_finish`. Null stops that. */
void jobs_while_waiting(void (*waiting)(void *context), void *context);

/* Waits. Once an item fails, later ones are skipped; the error is that of the first in the list. */
bool jobs_finish(Jobs *jobs, Error *error);
