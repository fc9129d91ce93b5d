#include "render/stages/camera.h"

#include "render/passes/channel.h"
#include "render/passes/fxaa.h"
#include "render/passes/tonemap.h"

struct CameraStage {
    TonemapPass tonemap;
    FxaaPass fxaa;
    ChannelPass channel;
};

CameraStage *camera_stage_create(const StageSetup *setup, Error *error) {
    CameraStage *stage = ARENA_NEW(setup->arena, CameraStage);
    bool created = tonemap_pass_create(&stage->tonemap, setup->pool, error) &&
                   fxaa_pass_create(&stage->fxaa, setup->pool, error) &&
                   channel_pass_create(&stage->channel, setup->pool, error);
    return created ? stage : NULL;
}

Target camera_stage_draw(CameraStage *stage, const ViewJob *job) {
    const ViewTargets *targets = job->targets;
    if (!job_is_lit(job)) {
        channel_pass_draw(&stage->channel, job->gpu, &targets->gbuffer, job->desc->channel,
                          targets->toned.target);
        job_mark(job, "channel");
        return targets->toned.target;
    }
    tonemap_pass_draw(&stage->tonemap, job->gpu, targets->light.texture, targets->toned.target);
    job_mark(job, "tonemap");
    if (job->desc->antialias != ANTIALIAS_FXAA) {
        return targets->toned.target;
    }
    fxaa_pass_draw(&stage->fxaa, job->gpu, targets->toned, targets->smooth.target);
    job_mark(job, "fxaa");
    return targets->smooth.target;
}
