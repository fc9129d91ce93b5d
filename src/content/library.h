/* library.h: finds assets by name: in the user's extra folder first, and then in the game's own. */
#pragma once

#include "core/file.h"

typedef struct {
    const char *extra_folder; /* or null */
} Library;

/* `kind` is "car" or "track". `name` is that of a folder under cars/ or tracks/, or the path of a
 * folder or of the JSON file in it. Gives the JSON file's path, or an error that lists the names.
 */
bool library_find(Arena *arena, const Library *library, const char *kind, const char *name,
                  const char **out, Error *error);

/* A file by its path within an assets folder. */
const char *library_file(Arena *arena, const Library *library, const char *relative);

/* The paths of what is in that folder of the extra assets, of the user's data and of the game's own
 * assets, in that order. A name in an earlier one hides the same name in a later. */
FolderList library_list(Arena *arena, const Library *library, const char *relative);
