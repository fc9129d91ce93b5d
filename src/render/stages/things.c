#include "render/stages/things.h"

#include "render/passes/models.h"

/* The radius of the smallest instance that is drawn. */
static const float LEAST_PIXELS[QUALITY_COUNT] = {3, 2, 1.5f, 0.75f};

struct ThingsStage {
    ModelsPass models;
};

ThingsStage *things_stage_create(const StageSetup *setup, Error *error) {
    ThingsStage *stage = ARENA_NEW(setup->arena, ThingsStage);
    bool created = models_pass_create(&stage->models, setup->pool, error);
    return created ? stage : NULL;
}

void things_stage_draw(ThingsStage *stage, const ViewJob *job) {
    models_pass_draw(&stage->models, job->gpu, &job->world->instances, job->noise, job->viewpoint,
                     LEAST_PIXELS[job->desc->quality], &job->targets->gbuffer);
    job_mark(job, "models");
}
