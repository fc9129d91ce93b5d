#include "render/stages/forward.h"

#include "render/passes/water.h"

struct ForwardStage {
    WaterPass water;
    WaterTargets water_targets[RENDER_MOST_VIEWS]; /* made when a view first sees water */
};

ForwardStage *forward_stage_create(const StageSetup *setup, Error *error) {
    ForwardStage *stage = ARENA_NEW(setup->arena, ForwardStage);
    return water_pass_create(&stage->water, setup->pool, setup->desc, error) ? stage : NULL;
}

static void draw_water(ForwardStage *stage, const ViewJob *job) {
    WaterTargets *targets = &stage->water_targets[job->view];
    if (!targets->surface.framebuffer) {
        *targets = water_targets_create(job->targets);
    }
    WaterInputs inputs = {&job->world->water, job->noise};
    water_pass_draw(&stage->water, job->gpu, &inputs, job->targets, targets);
    job_mark(job, "water");
}

void forward_stage_draw(ForwardStage *stage, const ViewJob *job) {
    if (job->resized) {
        stage->water_targets[job->view] = (WaterTargets){0};
    }
    if (water_sheets_in_view(&job->world->water, job->viewpoint)) {
        draw_water(stage, job);
    }
}
