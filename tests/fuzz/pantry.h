/* pantry.h: stands in for cook_all, with no threads and no files. Until it is shut, it keeps all
 * that it makes. */
#pragma once

#include "core/cook.h"

/* Either may be null. */
typedef struct {
    /* Whether to fail in place of making a thing that it lacks. */
    bool (*declines)(const Cooker *cooker, uint64_t key);

    /* What the cache is to have held in place of that blob. With this, a kept blob is known by its
     * cooker and its item alone, so that to spoil one does not have others made again. */
    Bytes (*spoil)(Arena *arena, const Cooker *cooker, Bytes blob);
} PantryRules;

void pantry_shut(PantryRules rules);
