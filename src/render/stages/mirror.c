#include "render/stages/mirror.h"

#include "render/passes/live.h"
#include "render/passes/ssr.h"

/* `low` traces nothing. */
static const SsrQuality SSR_QUALITIES[QUALITY_COUNT] = {
    [QUALITY_MEDIUM] = {.steps = 16, .blur_taps = 4}, [QUALITY_HIGH] = {.steps = 26, .blur_taps = 6}, [QUALITY_ULTRA] = {.steps = 64, .blur_taps = 14},
};

struct MirrorStage {
    bool traces;
    SsrPass ssr;
    SsrTargets ssr_targets[RENDER_MOST_VIEWS];
};

MirrorStage *mirror_stage_create(const StageSetup *setup, Error *error) {
    MirrorStage *stage = ARENA_NEW(setup->arena, MirrorStage);
    SsrQuality quality = SSR_QUALITIES[setup->desc->quality];
    quality.environment_defines = live_defines(setup->desc->quality);
    stage->traces = setup->desc->ssr && quality.steps > 0;
    bool created = !stage->traces || ssr_pass_create(&stage->ssr, setup->pool, quality, error);
    return created ? stage : NULL;
}

void mirror_stage_draw(MirrorStage *stage, const ViewJob *job) {
    if (!stage->traces) {
        return;
    }
    SsrTargets *targets = &stage->ssr_targets[job->view];
    if (job->resized) {
        *targets = ssr_targets_create(&job->targets->pool, job->targets->size);
    }
    SsrInputs inputs = {&job->targets->gbuffer, job->targets->light,
                        renderer_averages_frames(job->desc) ? job->age : 0};
    Offer traced = {targets->traced.texture, OFFER_LIGHT, 1};
    ssr_pass_trace(&stage->ssr, job->gpu, &inputs, targets);
    job_mark(job, "ssr_trace");
    job_offer(job, "traced", traced);
    ssr_pass_apply(&stage->ssr, job->gpu, &inputs, targets);
    job_mark(job, "ssr");
    job_offer(job, "reflections", traced);
}
