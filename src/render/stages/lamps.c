#include "render/stages/lamps.h"

#include "render/lamps/lamp_buffers.h"
#include "render/passes/lamps.h"

static const int MOST_IN_CLUSTER[QUALITY_COUNT] = {12, 24, 32, CLUSTER_MOST_LAMPS};

struct LampsStage {
    ViewLamps chosen;
    LampBuffers buffers;
    LampsPass lamps;
};

LampsStage *lamps_stage_create(const StageSetup *setup, Error *error) {
    LampsStage *stage = ARENA_NEW(setup->arena, LampsStage);
    stage->buffers =
        lamp_buffers_create(setup->arena, setup->pool, MOST_IN_CLUSTER[setup->desc->quality]);
    bool shadowed = setup->desc->lamp_shadows && !setup_is_plain(setup);
    bool created =
        !setup->desc->lamps || lamps_pass_create(&stage->lamps, setup->pool, shadowed, error);
    return created ? stage : NULL;
}

ViewLamps *lamps_stage_choose(LampsStage *stage, const ViewJob *job) {
    if (job->desc->lamps) {
        world_lamps_choose(job->world, job->viewpoint, &stage->chosen);
    }
    return &stage->chosen;
}

void lamps_stage_bind(LampsStage *stage, const ViewJob *job) {
    lamp_buffers_fill(&stage->buffers, job->viewpoint, job->lamps, world_light_per_lux(job->world));
}

void lamps_stage_draw(LampsStage *stage, const ViewJob *job) {
    if (job->desc->lamps && gpu_count_to_draw(job->gpu, job->lamps->count) > 0) {
        lamps_pass_draw(&stage->lamps, job->gpu, &job->targets->gbuffer,
                        job->targets->light.target);
        job_mark(job, "lamps");
    }
}
