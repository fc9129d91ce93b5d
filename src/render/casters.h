/* casters.h: draws the depth of whatever casts a shadow, into one map. */
#pragma once

#include "render/viewpoint.h"
#include "render/world_parts.h"

typedef struct {
    GLuint rigid;
    GLuint boned;
} CasterPrograms;

typedef struct {
    CasterPrograms whole;
    CasterPrograms dented;
    GLuint holed_program; /* with or without bones and dents */
    GLuint hard_scenery_program;
    GLuint soft_scenery_program;
} Casters;

typedef struct {
    Mat4 to_clip; /* from places that are measured from the eye */
    const Viewpoint *viewpoint;
    float texel_m; /* or more, for coarser casters */
    bool foliage;  /* whether it casts */

    /* Whether anything in a sphere of the world could shadow what is seen of the cascade. */
    bool (*reaches)(const void *context, Vec3 centre, float radius_m);
    const void *context;
} CasterRegion;

bool casters_create(Casters *casters, GpuPool *pool, Error *error);

/* Into the target that is bound, with the depth test as it stands. */
void casters_draw(const Casters *casters, Gpu *gpu, RenderWorld *world, const CasterRegion *region);

/* Two parts of that, which leave out scenery that has holes or bends, and may have perspective. */
void casters_draw_instances(const Casters *casters, Gpu *gpu, Instances *instances,
                            const CasterRegion *region);
void casters_draw_hard_scenery(const Casters *casters, Gpu *gpu, Scenery *scenery,
                               const CasterRegion *region);
