/* photo.h: reads a picture for the interface to show. */
#pragma once

#include "core/arena.h"
#include "core/draw_list.h"

bool photo_load(Arena *arena, const char *path, Photo *out, Error *error);
