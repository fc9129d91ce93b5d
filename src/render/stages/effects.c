#include "render/stages/effects.h"

#include "render/passes/sprites.h"
#include "render/passes/wheel_blur.h"

static const int MOST_BLUR_TAPS[QUALITY_COUNT] = {12, 16, 24, 32};

struct EffectsStage {
    WheelBlurPass wheel_blur;
    SpritesPass sprites;
};

EffectsStage *effects_stage_create(const StageSetup *setup, Error *error) {
    EffectsStage *stage = ARENA_NEW(setup->arena, EffectsStage);
    bool created = wheel_blur_pass_create(&stage->wheel_blur, setup->pool,
                                          MOST_BLUR_TAPS[setup->desc->quality], error) &&
                   sprites_pass_create(&stage->sprites, setup->pool, error);
    return created ? stage : NULL;
}

void effects_stage_mark_ground(EffectsStage *stage, const ViewJob *job) {
    (void)stage, (void)job;
}

void effects_stage_draw(EffectsStage *stage, const ViewJob *job) {
    const ViewTargets *targets = job->targets;
    if (job->desc->wheel_blur) {
        wheel_blur_pass_draw(&stage->wheel_blur, job->gpu, &job->world->spinners, job->viewpoint,
                             &targets->gbuffer, targets->light, &targets->blur);
        job_mark(job, "wheel_blur");
    }
    if (job->desc->particles) {
        sprites_pass_draw(&stage->sprites, job->gpu, &job->world->sprites, job->viewpoint,
                          &targets->gbuffer, targets->light.target);
        job_mark(job, "sprites");
    }
}
