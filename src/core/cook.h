/* cook.h: gets a list of slow things from the user's cache, making on worker threads those that it
 * lacks. A thing that has just been made is read from its blob too, so warm and cold runs agree. */
#pragma once

#include "core/bytes.h"

typedef struct {
    const char *name; /* it follows "Preparing" on the loading screen */
    int version;      /* raise it whenever the same inputs would give another blob */

    /* Continues `hash` with all that the item's blob depends on. */
    uint64_t (*hash)(const void *context, int item, uint64_t hash);

    /* The writer's arena may be used as scratch. */
    bool (*make)(const void *context, int item, ByteWriter *blob, Error *error);

    /* Copies the result to the context and the arena, and runs for one item at a time. If it
     * refuses a blob from the cache, the item is made again. */
    bool (*read)(void *context, int item, Arena *arena, ByteReader *blob);
} Cooker;

bool cook_all(Arena *arena, const Cooker *cooker, void *context, int count, Error *error);

/* While it is on, what is cooked is kept in a smaller cache of its own, so that an editor's many
 * drafts do not push out what the game needs. */
void cook_set_drafting(bool on);

typedef struct {
    int batches; /* calls of cook_all so far, on any thread; the rest is of the latest */
    const char *name;
    int done;
    int count;
} CookProgress;

CookProgress cook_progress(void);
