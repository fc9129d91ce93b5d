/* own_copy.h: a car or a track that cannot be saved where it lies is saved as the user's own. */
#pragma once

#include "core/file.h"

/* Whether the file, or the folder that is to hold it, is read-only. */
bool own_copy_is_needed(const char *path);

/* Makes NAME-copy in that folder of the user's data, such as "cars", with copies of all that lies
 * beside `path`. Gives where the file itself belongs, which is left to write; null on failure. */
const char *own_copy_make(Arena *arena, const char *kinds, const char *path, Error *error);
