#include "render/stages/things.h"

#include "render/passes/models.h"
#include "render/passes/scenery.h"
#include "render/passes/soak.h"

/* The radius of the smallest instance that is drawn. */
static const float LEAST_PIXELS[QUALITY_COUNT] = {3, 2, 1.5f, 0.75f};

static const SceneryDetail SCENERY_DETAILS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.reach_share = 0.55f, .tolerance_pixels = 2, .least_pixels = 2.5f},
    [QUALITY_MEDIUM] = {.reach_share = 0.75f, .tolerance_pixels = 1.2f, .least_pixels = 1.6f},
    [QUALITY_HIGH] = {.reach_share = 1, .tolerance_pixels = 0.75f, .least_pixels = 1.1f},
    [QUALITY_ULTRA] = {.reach_share = 1.8f, .tolerance_pixels = 0.45f, .least_pixels = 0.7f},
};

struct ThingsStage {
    ModelsPass models;
    SceneryPass scenery;
    SoakPass soak;
};

ThingsStage *things_stage_create(const StageSetup *setup, Error *error) {
    ThingsStage *stage = ARENA_NEW(setup->arena, ThingsStage);
    bool created = models_pass_create(&stage->models, setup->pool, error) &&
                   scenery_pass_create(&stage->scenery, setup->pool, error) &&
                   soak_pass_create(&stage->soak, setup->pool, error);
    return created ? stage : NULL;
}

void things_stage_draw(ThingsStage *stage, const ViewJob *job) {
    models_pass_draw(&stage->models, job->gpu, &job->world->instances, job->noise, job->viewpoint,
                     LEAST_PIXELS[job->desc->quality], &job->targets->gbuffer);
    job_mark(job, "models");

    job->world->scenery.detail = SCENERY_DETAILS[job->desc->quality];
    scenery_pass_draw(&stage->scenery, job->gpu, &job->world->scenery, job->viewpoint,
                      job->desc->foliage, &job->targets->gbuffer);
    job_mark(job, "scenery");

    const Wetness *wetness = &job->world->ground.wetness;
    if (wetness->wet && job->desc->quality > QUALITY_LOW) {
        soak_pass_draw(&stage->soak, job->gpu, wetness, job->noise, &job->targets->gbuffer);
        job_mark(job, "soak");
    }
}
