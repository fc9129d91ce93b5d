/* stage.h: what the stages of the pipeline share. A stage is a few passes that belong together. It
 * makes them, chooses their settings by quality, and runs them with their inputs and outputs. */
#pragma once

#include "render/pass_timer.h"
#include "render/passes/offer.h"
#include "render/view_targets.h"
#include "render/viewpoint.h"
#include "render/world_parts.h"

typedef struct {
    Arena *arena;
    GpuPool *pool;
    const RendererDesc *desc; /* it lasts as long as the stage */
} StageSetup;

/* Whether passes are to take the cheap ways of their shaders. */
static inline bool setup_is_plain(const StageSetup *setup) {
    return setup->desc->quality == QUALITY_LOW;
}

/* One view being drawn. */
typedef struct {
    Gpu *gpu;
    PassTimer *timer; /* null within a pass that is timed as a whole */
    const RendererDesc *desc;
    RenderWorld *world;
    const OfferPass *offers;
    GLuint noise; /* see noise.h */

    int view;
    const Viewpoint *viewpoint; /* its matrix has this frame's jitter */
    ViewLamps *lamps;
    ViewTargets *targets;
    bool split;   /* it has only a part of the window, and so must cost less */
    int age;      /* frames since the view's history was dropped, which is 0 on a cut */
    float step_s; /* of the race's time, since the last of those */

    /* The targets have been made afresh, and all else in their pool is gone. A stage that keeps
     * textures for each view makes them again now, in that pool. */
    bool resized;
} ViewJob;

/* Ends a pass, which `roost bench` then reports under this name. */
static inline void job_mark(const ViewJob *job, const char *pass) {
    if (job->timer) {
        pass_timer_mark(job->timer, pass);
    }
}

/* Otherwise a channel of the G-buffer is shown. */
static inline bool job_is_lit(const ViewJob *job) {
    return renderer_draws_all(job->desc) || job->desc->channel == CHANNEL_LIGHT;
}

/* Whether `--channel` asks for this picture, which must be listed in channels.c. */
bool job_wants(const ViewJob *job, const char *channel);

/* Shows a texture as it is now, if it is wanted. Call it between passes. */
void job_offer(const ViewJob *job, const char *channel, Offer offer);

/* A wanted picture that is no texture is drawn here, in sRGB over black, and is then shown. */
Target job_channel_target(const ViewJob *job);
void job_show_channel(const ViewJob *job, const char *channel);

/* Before the first offer, and after the last. The second gives what is to be seen. */
void job_begin_offers(const ViewJob *job);
Target job_offered_picture(const ViewJob *job);
