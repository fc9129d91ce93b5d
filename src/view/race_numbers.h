/* race_numbers.h: the digits that cars' numbers are inked with, drawn from the game's own font. */
#pragma once

#include "content/image.h"

/* As WorldDesc takes them. */
bool race_numbers_draw(Arena *arena, Image *out, Error *error);
