/* dated_path.h: names for the files that the game adds to the user's, which replace none. */
#pragma once

#include "core/arena.h"

/* The two joined or, if there is such a file, with a number between them. */
const char *path_untaken(Arena *arena, const char *stem, const char *ending);

/* A path in the user's data that is not taken, named for the moment and the track, such as
 * FOLDER/2031-05-17 18.04.31 gorge.png. Such names sort by their age. */
const char *dated_path(Arena *arena, const char *folder, const char *track_id, const char *ending);

/* Whether a file's name starts as one of those does. */
bool name_is_dated(const char *name);
