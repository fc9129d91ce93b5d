/* world_parts.h: the inside of a world, for the renderer alone. */
#pragma once

#include "render/daylight.h"
#include "render/ground/landscape.h"
#include "render/instances.h"
#include "render/spinner_parts.h"
#include "render/sprite_parts.h"

struct RenderWorld {
    GpuPool pool;
    Landscape ground;
    Shapes shapes;
    Instances instances;
    Spinners spinners;
    Sprites sprites;
    Daylight daylight;
    GLuint daylight_block;
};

/* `anisotropy` is what the world's textures are to have. */
RenderWorld *world_build(Arena *arena, const WorldDesc *desc, int anisotropy, Error *error);
