#include "render/stages/things.h"

#include "render/passes/models.h"
#include "render/passes/scenery.h"
#include "render/passes/soak.h"
#include "render/stages/camera.h"

/* In a split view, detail is this much coarser, and scenery is drawn this much of the way. */
#define SPLIT_COARSENESS 1.5f
#define SPLIT_REACH_SHARE 0.7f

/* The followed car keeps its detail at any quality, and in a split view's fewer pixels. */
#define NEAR_TOLERANCE_PIXELS 0.75f
#define SPLIT_NEAR_TOLERANCE_PIXELS 0.45f

static const ModelsDetail MODELS_DETAILS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.tolerance_pixels = 2.5f, .least_pixels = 3},
    [QUALITY_MEDIUM] = {.tolerance_pixels = 1, .least_pixels = 2},
    [QUALITY_HIGH] = {.tolerance_pixels = 0.75f, .least_pixels = 1.5f},
    [QUALITY_ULTRA] = {.tolerance_pixels = 0.75f, .least_pixels = 0.75f},
};

static const SceneryDetail SCENERY_DETAILS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.reach_share = 0.5f, .tolerance_pixels = 2, .least_pixels = 3.5f},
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
    float mip_bias = camera_stage_sampling(setup->desc, 0).mip_bias;
    bool created =
        models_pass_create(&stage->models, setup->pool, setup_is_plain(setup), error) &&
        scenery_pass_create(&stage->scenery, setup->pool, setup_is_plain(setup), mip_bias, error) &&
        soak_pass_create(&stage->soak, setup->pool, error);
    return created ? stage : NULL;
}

static ModelsDetail models_detail(const ViewJob *job) {
    ModelsDetail detail = MODELS_DETAILS[job->desc->quality];
    detail.near_tolerance_pixels = job->split ? SPLIT_NEAR_TOLERANCE_PIXELS : NEAR_TOLERANCE_PIXELS;
    detail.tolerance_pixels *= job->split ? SPLIT_COARSENESS : 1;
    return detail;
}

static SceneryDetail scenery_detail(const ViewJob *job) {
    SceneryDetail detail = SCENERY_DETAILS[job->desc->quality];
    if (job->split) {
        detail.reach_share *= SPLIT_REACH_SHARE;
        detail.tolerance_pixels *= SPLIT_COARSENESS;
    }
    return detail;
}

void things_stage_draw(ThingsStage *stage, const ViewJob *job) {
    models_pass_draw(&stage->models, job->gpu, &job->world->instances, job->noise, job->viewpoint,
                     models_detail(job), &job->targets->gbuffer);
    job_mark(job, "models");

    job->world->scenery.detail = scenery_detail(job);
    scenery_pass_draw(&stage->scenery, job->gpu, &job->world->scenery, job->viewpoint,
                      job->desc->foliage, &job->targets->gbuffer);
    job_mark(job, "scenery");

    const Wetness *wetness = &job->world->ground.wetness;
    if (wetness->wet && job->desc->quality > QUALITY_LOW) {
        soak_pass_draw(&stage->soak, job->gpu, wetness, job->noise, &job->targets->gbuffer);
        job_mark(job, "soak");
    }
}
