/* save_file.h: the versioned JSON files that the game keeps for a player.
 *
 * Nothing that a player has saved is ever lost here. A file is replaced whole or not at all, a
 * damaged one is renamed to NAME.damaged, and one from a newer Roost is left as it is. */
#pragma once

#include "core/arena.h"
#include "core/json.h"

typedef struct {
    const char *path;
    int version; /* the newest that can be read, and the one that is written */
} SaveFile;

/* If it fails the file counts as damaged, and `out` must be as it was. */
typedef bool SaveReader(const cJSON *root, const char *path, void *out, Error *error);

/* A missing file succeeds, and is not read. Failure need not stop the game: `out` is untouched, and
 * the error tells the player what was wrong and what has become of the file. */
bool save_file_load(SaveFile file, SaveReader *read, void *out, Error *error);

/* An object that holds only the version. */
cJSON *save_file_begin(SaveFile file);

/* Frees `root`. Refuses to replace a file that is newer, or that it is not allowed to read. */
bool save_file_write(SaveFile file, cJSON *root, Error *error);

/* Adds each of the table's members as json_read takes it back. No paths, times, sizes or colours.
 */
void save_file_put(cJSON *object, FieldTable table, const void *record);

/* Any text as part of a file's name, on any system: it is never empty, hidden or long, and leads to
 * no other folder. Letters of every script stay readable, and different texts give different
 * names. */
char *save_file_name(Arena *arena, const char *text);
