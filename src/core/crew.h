/* crew.h: threads that wait for short bursts of work, such as a frame's culling.
 *
 * Unlike jobs.h, a run makes no thread and takes no memory, and it cannot fail. */
#pragma once

#include "core/arena.h"

/* Called once for each item, on any thread. So it must leave OpenGL and shared arenas alone. */
typedef void (*CrewWork)(void *context, int item);

typedef struct Crew Crew;

/* With a thread for each processor but one, up to a few. `crew_destroy` must follow. */
Crew *crew_create(Arena *arena);
void crew_destroy(Crew *crew);

/* The caller works too, and returns when every item is done. */
void crew_run(Crew *crew, int count, CrewWork work, void *context);
