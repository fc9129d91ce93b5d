/* spelling.h: which of some names a mistyped one was meant to be. */
#pragma once

#include "core/arena.h"

/* Begin with `(Spelling){.typed = ...}`, and offer it each name. */
typedef struct {
    const char *typed;
    bool whole;          /* it is a file's name, which has no group or unit */
    const char *nearest; /* null while none is near enough */
    int cost;
} Spelling;

/* Near is a few slips of the keys, whatever the case and the marks between words, or the same name
 * with its unit or its group left out or changed: `mass` or `massKg` for `mass_kg`. Gives whether
 * it is the nearest so far. */
bool spelling_offer(Spelling *spelling, const char *name);

/* `names` ends with a null. Null if none is near. */
const char *spelling_nearest(const char *typed, const char *const *names);

/* The name of a file in the same folder as one that is not there. Null if none is near. */
const char *spelling_nearest_file(Arena *arena, const char *path);
