#include "render/stages/mirror.h"

#include "render/passes/live.h"
#include "render/passes/ssr.h"
#include "render/passes/streaks.h"

/* `low` traces nothing. */
static const SsrQuality SSR_QUALITIES[QUALITY_COUNT] = {
    [QUALITY_MEDIUM] = {.steps = 16, .blur_taps = 4},
    [QUALITY_HIGH] = {.steps = 26, .blur_taps = 6},
    [QUALITY_ULTRA] = {.steps = 64, .blur_taps = 14},
};

struct MirrorStage {
    bool traces;
    SsrPass ssr;
    StreaksPass streaks;
    SsrTargets ssr_targets[RENDER_MOST_VIEWS];
};

MirrorStage *mirror_stage_create(const StageSetup *setup, Error *error) {
    MirrorStage *stage = ARENA_NEW(setup->arena, MirrorStage);
    SsrQuality quality = SSR_QUALITIES[setup->desc->quality];
    quality.environment_defines = live_defines(setup->desc->quality);
    stage->traces = setup->desc->ssr && quality.steps > 0;
    bool created = (!stage->traces || ssr_pass_create(&stage->ssr, setup->pool, quality, error)) &&
                   (!setup->desc->lamps ||
                    streaks_pass_create(&stage->streaks, setup->pool, stage->traces, error));
    return created ? stage : NULL;
}

/* `traced` is null if the stage traces nothing. */
static void draw_streaks(MirrorStage *stage, const ViewJob *job, const SsrInputs *traced) {
    const RenderWorld *world = job->world;
    if (!job->desc->lamps || !world->ground.wetness.wet || job->viewpoint->orthographic ||
        gpu_count_to_draw(job->gpu, job->lamps->count) == 0) {
        return;
    }
    Vec3 eye = job->viewpoint->eye;
    float ground_m = height_field_height_m(&world->track->terrain.levels[0], eye.x, eye.z);
    StreaksInputs inputs = {job->lamps, job->viewpoint, eye.y - ground_m};
    if (traced) {
        streaks_pass_draw_traced(&stage->streaks, job->gpu, &inputs, traced,
                                 &stage->ssr_targets[job->view]);
    } else {
        streaks_pass_draw_alone(&stage->streaks, job->gpu, &inputs, &job->targets->gbuffer,
                                job->targets->light.target);
    }
    job_mark(job, "streaks");
}

void mirror_stage_draw(MirrorStage *stage, const ViewJob *job) {
    if (!stage->traces) {
        draw_streaks(stage, job, NULL);
        return;
    }
    SsrTargets *targets = &stage->ssr_targets[job->view];
    if (job->resized) {
        *targets = ssr_targets_create(&job->targets->pool, job->targets->size,
                                      job->targets->light.texture);
    }
    SsrInputs inputs = {&job->targets->gbuffer, job->targets->light.texture,
                        renderer_averages_frames(job->desc) ? job->age : 0};
    Offer traced = {targets->traced.texture, OFFER_LIGHT, 1};
    ssr_pass_trace(&stage->ssr, job->gpu, &inputs, targets);
    job_mark(job, "ssr_trace");
    job_offer(job, "traced", traced);
    ssr_pass_blur(&stage->ssr, job->gpu, targets);
    job_mark(job, "ssr_blur");
    draw_streaks(stage, job, &inputs);
    ssr_pass_apply(&stage->ssr, job->gpu, &inputs, targets);
    job_mark(job, "ssr_apply");
    job_offer(job, "reflections", traced);
}
