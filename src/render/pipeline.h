/* pipeline.h: the ordered list of passes that draws one view. */
#pragma once

#include "render/pass_timer.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

typedef struct Pipeline Pipeline;

/* All that belongs to one view, and lasts from frame to frame. */
typedef struct {
    ViewTargets targets;
    Viewpoint viewpoint;
    Viewpoint previous; /* the last frame's */
    float exposure;
} View;

/* Null on failure. */
Pipeline *pipeline_create(Arena *arena, GpuPool *pool, const RendererDesc *desc, Error *error);

/* Gives the one of the view's targets that holds the finished picture. Each pass is timed under
 * its index. */
Target pipeline_draw(Pipeline *pipeline, Gpu *gpu, PassTimer *timer, RenderWorld *world,
                     const View *view);

int pipeline_pass_count(void);
const char *pipeline_pass_name(int pass);
