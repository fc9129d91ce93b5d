/* glass.h: the things in a world that have glass, and their order in a view. */
#pragma once

#include "render/effects/depth_sort.h"
#include "render/instances.h"
#include "render/scenery/scenery.h"
#include "render/viewpoint.h"

/* One placed shape's glass, as shaders/glass.vert is told of it. */
typedef struct {
    Vec4 rows[3];
    float first_bone; /* these three are read together */
    float coat;
    float dent_offset;
} Glazing;

typedef struct {
    Glazing glazing;
    Vec3 centre; /* of a sphere round the whole thing */
    float radius_m;
    float reach_m;
    float scale;
    int shape;
} GlazedThing;

typedef struct {
    const Shapes *shapes;
    GlazedThing *things; /* the fixed ones, and then room for those that move */
    int fixed_count;
    bool present; /* in any shape; if not, the rest is empty */

    /* What was last picked. */
    DepthKey *keys;
    DepthKey *spare_keys;
    Glazing *picked;
    DrawCommand *commands;

    GLuint vertex_array;
} Glass;

Glass glass_create(Arena *arena, GpuPool *pool, const Scenery *scenery, const Instances *instances);

/* Lists what is in view from far to near, by whole things. Gives how many there are. */
int glass_pick(Glass *glass, const Instances *instances, const Viewpoint *viewpoint,
               bool even_unseen);

/* Draws those in one call, with the program that is bound. */
void glass_draw(const Glass *glass, Gpu *gpu, int count);
