/* world_parts.h: the inside of a world, for the renderer alone. */
#pragma once

#include "render/glass.h"
#include "render/ground/landscape.h"
#include "render/instances.h"
#include "render/lamps/world_lamps.h"
#include "render/phantom.h"
#include "render/ribbons.h"
#include "render/scenery/scenery.h"
#include "render/shade/land_shade.h"
#include "render/sky/sky.h"
#include "render/spinner_parts.h"
#include "render/sprite_parts.h"
#include "render/water/sheets.h"
#include "render/water/shores.h"

struct RenderWorld {
    GpuPool pool;
    GpuPool restood_pool; /* these two hold what the last world_restand made */
    Arena restood_arena;
    Crew *crew;
    const Track *track;
    int anisotropy;
    float time_s;
    float previous_time_s;
    Sky *sky;
    Landscape ground;
    WaterSheets water;
    Shores shores;
    LandShade land_shade;
    Shapes shapes;
    Scenery scenery;
    Instances instances;
    WorldLamps lamps;
    Glass glass;
    Spinners spinners;
    Sprites sprites;
    Phantom phantom;
    const Ribbons *ribbons; /* or null */
};

RenderWorld *world_build(Arena *arena, const WorldDesc *desc, Texturing texturing, Error *error);
void world_set_anisotropy(RenderWorld *world, int anisotropy);
