/* library.h: finds assets by name: in the extra folder first, then in the user's data folder, and
 * then among the game's own. */
#pragma once

#include "content/surface.h"
#include "core/file.h"

typedef struct {
    const char *extra_folder; /* or null */
} Library;

/* Fails if the extra folder is not there. */
bool library_check(const Library *library, Error *error);

/* `kind` is "car" or "track". `name` is that of a folder under cars/ or tracks/, or the path of a
 * folder or of the JSON or model file in it. Gives the JSON file's path or, for a folder that has
 * none, its model's. The error says what the folder lacks, or lists the names. */
bool library_find(Arena *arena, const Library *library, const char *kind, const char *name,
                  const char **out, Error *error);

/* Whether it ends as a model's file does. */
bool library_is_model(const char *path);

/* The names of the folders of that kind, sorted, with those that cannot be used. */
FolderList library_names(Arena *arena, const Library *library, const char *kind);

/* The name by which library_find gives that very file, or null. */
const char *library_name_of(Arena *arena, const Library *library, const char *kind,
                            const char *path);

/* The game's surfaces, and over them those of the user's data, of the extra folder, and of a
 * surfaces.json beside `track_path`, which may be null. */
bool library_surfaces(Arena *arena, const Library *library, const char *track_path, Surfaces *out,
                      Error *error);

/* A file by its path within an assets folder. */
const char *library_file(Arena *arena, const Library *library, const char *relative);

/* The paths of what is in that folder of each of the three. A name in an earlier one hides the same
 * name in a later. */
FolderList library_list(Arena *arena, const Library *library, const char *relative);
