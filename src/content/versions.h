/* versions.h: the versions of car.json and track.json, and the steps from each to the next.
 *
 * Readers know only the newest version. To change what a key means, raise CAR_VERSION or
 * TRACK_VERSION, add a step to the format's list in versions.c, and add a sample to
 * tests/content/versions/. A new key that has a default needs none of that. */
#pragma once

#include "core/arena.h"

/* Rewrites a file as the next version would say the same. It edits with core/json_text.h, so that a
 * file which is then saved keeps its layout. The text is valid JSON, but may hold anything. */
typedef const char *Migration(Arena *arena, const char *text);

typedef struct {
    int newest;
    Migration *const *steps; /* the first is from version 1 to 2 */
} FileFormat;

extern const FileFormat CAR_FORMAT;
extern const FileFormat TRACK_FORMAT;

/* A file's text, brought to the newest version. One that is there already is given byte for byte.
 */
bool format_load(Arena *arena, const FileFormat *format, const char *path, const char **out,
                 Error *error);
