#include "render/stages/lamps.h"

#include "render/lamps/lamp_buffers.h"
#include "render/passes/glare.h"
#include "render/passes/lamps.h"
#include "render/passes/lighting.h"
#include "render/stages/shade.h"

static const int MOST_IN_CLUSTER[QUALITY_COUNT] = {8, 24, 32, CLUSTER_MOST_LAMPS};

struct LampsStage {
    ViewLamps chosen;
    LampBuffers buffers;
    LampsPass lamps;
    GlarePass glare;
};

LampsStage *lamps_stage_create(const StageSetup *setup, Error *error) {
    LampsStage *stage = ARENA_NEW(setup->arena, LampsStage);
    stage->buffers =
        lamp_buffers_create(setup->arena, setup->pool, MOST_IN_CLUSTER[setup->desc->quality]);
    if (!setup->desc->lamps) {
        return stage;
    }
    bool adds = !lighting_adds_lamps(setup->desc);
    int most_shadows = shade_stage_most_lamp_shadows(setup->desc);
    bool created = lamps_pass_create(&stage->lamps, setup->pool, adds, most_shadows, error) &&
                   glare_pass_create(&stage->glare, setup->pool, error);
    return created ? stage : NULL;
}

ViewLamps *lamps_stage_choose(LampsStage *stage, const ViewJob *job) {
    if (job->desc->lamps) {
        world_lamps_choose(job->world, job->viewpoint, &stage->chosen);
    }
    return &stage->chosen;
}

void lamps_stage_bind(LampsStage *stage, const ViewJob *job) {
    lamp_buffers_fill(&stage->buffers, &job->gpu->ring, job->world->crew, job->viewpoint,
                      job->lamps);
}

void lamps_stage_draw(LampsStage *stage, const ViewJob *job) {
    if (!job->desc->lamps || gpu_count_to_draw(job->gpu, job->lamps->count) == 0) {
        return;
    }
    const GBuffer *gbuffer = &job->targets->gbuffer;
    Target light = job->targets->light.target;
    if (!lighting_adds_lamps(job->desc)) {
        lamps_pass_draw(&stage->lamps, job->gpu, gbuffer, light);
        job_mark(job, "lamps");
    }
    if (job_wants(job, "lamp-counts")) {
        lamps_pass_draw_counts(&stage->lamps, job->gpu, gbuffer, job_channel_target(job));
        job_show_channel(job, "lamp-counts");
    }
}

void lamps_stage_draw_glare(LampsStage *stage, const ViewJob *job) {
    if (job->desc->lamps && gpu_count_to_draw(job->gpu, job->lamps->count) > 0) {
        glare_pass_draw(&stage->glare, job->gpu, job->lamps, job->viewpoint, &job->targets->gbuffer,
                        job->targets->light.target);
        job_mark(job, "glare");
    }
}
