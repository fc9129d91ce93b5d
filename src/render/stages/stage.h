/* stage.h: what the stages of the pipeline share. A stage is a few passes that belong together. It
 * makes them, chooses their settings by quality, and runs them with their inputs and outputs. */
#pragma once

#include "render/pass_timer.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"
#include "render/world_parts.h"

typedef struct {
    Arena *arena;
    GpuPool *pool;
    const RendererDesc *desc; /* it lasts as long as the stage */
} StageSetup;

/* One view being drawn. */
typedef struct {
    Gpu *gpu;
    PassTimer *timer;
    const RendererDesc *desc;
    RenderWorld *world;
    GLuint noise; /* see noise.h */

    int view;
    const Viewpoint *viewpoint; /* its matrix has this frame's jitter */
    ViewTargets *targets;
    int age;      /* frames since the view's history was dropped, which is 0 on a cut */
    float step_s; /* of the race's time, since the last of those */

    /* The targets have been made afresh, and all else in their pool is gone. A stage that keeps
     * textures for each view makes them again now, in that pool. */
    bool resized;
} ViewJob;

/* Ends a pass, which `roost bench` then reports under this name. */
static inline void job_mark(const ViewJob *job, const char *pass) {
    pass_timer_mark(job->timer, pass);
}

/* Otherwise a channel of the G-buffer is shown. */
static inline bool job_is_lit(const ViewJob *job) {
    return job->desc->channel == CHANNEL_FINAL || job->desc->channel == CHANNEL_LIGHT;
}
