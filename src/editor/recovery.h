/* recovery.h: a track's unsaved work, kept in unsaved/ of the user's data folder. */
#pragma once

#include "editor/home.h"

/* `base` is the file's text that the work was made from, or null if it passes over the file's. */
void recovery_keep(const TrackHome *home, const char *work, const char *base);
void recovery_forget(const TrackHome *home);

typedef struct {
    const char *work; /* or null */
    bool is_stale;    /* it was not made from the file as that is now */
} Recovery;

/* `file` is the file's text. Work that cannot be read is set aside, with a warning. */
Recovery recovery_find(Arena *arena, const TrackHome *home, const char *file);

/* Puts work that the file has overtaken in a file of its own, which is never replaced, removed or
 * recovered. Gives its path, or null after a warning. */
const char *recovery_set_aside(Arena *arena, const TrackHome *home, const char *work);
