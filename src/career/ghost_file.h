/* ghost_file.h: a player's best lap as a save, one for each track, direction and car. */
#pragma once

#include "career/records.h"
#include "session/ghost/ghost.h"

typedef struct {
    LapRecord lap;
    Ghost ghost;
} SavedGhost;

/* Under `folder`, which is that of the saves. */
const char *ghost_file_path(Arena *arena, const char *folder, const LapKey *key);

/* As save_file_load and save_file_write do. Loading needs room for GHOST_MOST_SAMPLES. */
bool ghost_file_load(const char *path, SavedGhost *saved, Error *error);
bool ghost_file_save(const char *path, const SavedGhost *saved, Error *error);
