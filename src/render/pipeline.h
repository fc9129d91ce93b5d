/* pipeline.h: the stages that draw one view, in order. */
#pragma once

#include "render/pass_timer.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"

typedef struct Pipeline Pipeline;

/* All that belongs to one view, and lasts from frame to frame. */
typedef struct {
    int index;
    ViewTargets targets;
    bool split;
    bool resized;        /* since the last frame */
    Viewpoint viewpoint; /* without jitter */
    Viewpoint previous;  /* the last frame's */
    int take;
    float time_s;
    int age; /* these two are as in ViewJob */
    float step_s;
    int lamp_count; /* that reached into it when it was last drawn */
    bool spoilt;    /* a rehearsal has overwritten its history */
} View;

/* Null on failure. */
Pipeline *pipeline_create(Arena *arena, GpuPool *pool, const RendererDesc *desc, Error *error);

/* Gives the one of the view's targets that holds the finished picture. */
Target pipeline_draw(Pipeline *pipeline, Gpu *gpu, PassTimer *timer, RenderWorld *world,
                     View *view);
