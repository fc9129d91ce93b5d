/* sprite_parts.h: a world's sprites and their atlas, for the renderer alone. */
#pragma once

#include "render/gpu.h"
#include "render/sprites.h"

/* Zeroed, it has none. */
typedef struct {
    SpriteList list;
    GLuint frames; /* a layer for each, so that none bleeds into its neighbour's mips */
} Sprites;
