#include "render/stages/forward.h"

#include "render/passes/glass.h"
#include "render/passes/glints.h"
#include "render/passes/phantom.h"
#include "render/passes/splashes.h"
#include "render/passes/water.h"

static const struct {
    WaterPlan water;
    float faintest_glint;
} PLANS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {{0, 0}, 3},
    [QUALITY_MEDIUM] = {{12, 5}, 0.6f},
    [QUALITY_HIGH] = {{20, 7}, 0.25f},
    [QUALITY_ULTRA] = {{48, 13}, 0.03f},
};

struct ForwardStage {
    WaterPass water;
    GlintsPass glints;
    GlassPass glass;
    SplashesPass splashes;
    PhantomPass phantom;
    Target phantom_targets[RENDER_MOST_VIEWS];
    WaterTargets water_targets[RENDER_MOST_VIEWS]; /* made when a view first sees water */
};

ForwardStage *forward_stage_create(const StageSetup *setup, Error *error) {
    ForwardStage *stage = ARENA_NEW(setup->arena, ForwardStage);
    const RendererDesc *desc = setup->desc;
    char defines[FIELD_TEXT_SIZE];
    snprintf(defines, sizeof defines, "%s%s", desc->shadows ? "" : "#define NO_SHADOWS\n",
             setup_is_plain(setup) ? "#define PLAIN\n" : "");
    WaterPlan water = desc->ssr ? PLANS[desc->quality].water : (WaterPlan){0};
    bool created =
        water_pass_create(&stage->water, setup->pool, water, defines, error) &&
        (!desc->lamps || glints_pass_create(&stage->glints, setup->pool,
                                            PLANS[desc->quality].faintest_glint, error)) &&
        phantom_pass_create(&stage->phantom, setup->pool, error) &&
        glass_pass_create(&stage->glass, setup->pool, defines, error) &&
        (!desc->particles || splashes_pass_create(&stage->splashes, setup->pool, defines, error));
    return created ? stage : NULL;
}

static void draw_water(ForwardStage *stage, const ViewJob *job) {
    WaterTargets *targets = &stage->water_targets[job->view];
    if (!targets->surface.framebuffer) {
        *targets = water_targets_create(job->targets);
    }
    WaterInputs inputs = {&job->world->water, job->noise,
                          shores_dry_rows(&job->world->shores, job->viewpoint)};
    water_pass_draw(&stage->water, job->gpu, &inputs, job->targets, targets);
    job_mark(job, "water");
    if (stage->water.mirror_program) {
        job_offer(job, "water-mirror", (Offer){targets->mirror.texture, OFFER_LIGHT, 1});
    }

    /* With no perspective, no line runs from the eye to a lamp. */
    if (job->desc->lamps && world_darkness(job->world) > 0 && !job->viewpoint->orthographic) {
        gpu_begin_rows(job->gpu, job->targets->size, inputs.dry_rows);
        glints_pass_draw(&stage->glints, job->gpu, job->world, job->viewpoint,
                         &job->targets->gbuffer, job->targets->light.target);
        gpu_end_rows(job->gpu);
        job_mark(job, "glints");
    }
}

void forward_stage_draw(ForwardStage *stage, const ViewJob *job) {
    if (job->resized) {
        stage->water_targets[job->view] = (WaterTargets){0};
    }
    bool rehearses = job->gpu->rehearsing && job->world->water.water->count > 0;
    if (rehearses || water_sheets_in_view(&job->world->water, job->viewpoint)) {
        draw_water(stage, job);
    }
    RenderWorld *world = job->world;
    int glazed = glass_pick(&world->glass, &world->instances, job->viewpoint, job->gpu->rehearsing);
    if (glazed > 0) {
        glass_pass_draw(&stage->glass, job->gpu, &world->glass, glazed, &world->instances,
                        job->targets->light.target);
        job_mark(job, "glass");
    }
}

void forward_stage_draw_splashes(ForwardStage *stage, const ViewJob *job) {
    const SplashList *splashes = job->world->sprites.splashes;
    if (job->desc->particles && splashes && gpu_count_to_draw(job->gpu, splashes->count) > 0) {
        splashes_pass_draw(&stage->splashes, job->gpu, splashes, job->viewpoint, job->noise,
                           job->targets->light.target);
        job_mark(job, "splashes");
    }
}

void forward_stage_draw_phantom(ForwardStage *stage, const ViewJob *job) {
    if (job->resized) {
        stage->phantom_targets[job->view] = phantom_target_create(job->targets);
    }
    const Phantom *phantom = &job->world->phantom;
    if (phantom->instance_count > 0 && (phantom->opacity > 0 || job->gpu->rehearsing)) {
        phantom_pass_draw(&stage->phantom, job->gpu, &job->world->instances, phantom,
                          job->viewpoint, stage->phantom_targets[job->view]);
        job_mark(job, "phantom");
    }
}
