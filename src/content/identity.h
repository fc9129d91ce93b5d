/* identity.h: how saves and replays know a track or a car. Each takes a path from library_find.
 *
 * A hash is of the values in that file, however they are laid out, and of a track's height map.
 * For a bare model it is of that file's bytes.
 * Names, descriptions, light and sound are left out, so a record outlives a change of scenery's
 * colour. It is the same on every machine, and is 0 if the file cannot be read. */
#pragma once

#include "core/arena.h"

#include <stdint.h>

/* The name of its folder. */
const char *identity_name(Arena *arena, const char *path);

uint64_t identity_track_hash(const char *path);
uint64_t identity_car_hash(const char *path);

/* Of any asset, with every byte of each model that it names: for two machines to compare. */
uint64_t identity_whole_hash(const char *path);
