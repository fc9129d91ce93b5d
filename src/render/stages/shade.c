#include "render/stages/shade.h"

#include "render/passes/contact.h"
#include "render/passes/shadows.h"

static const CascadePlan CASCADES[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.size = 1024, .count = 2, .ends_m = {18, 80}},
    [QUALITY_MEDIUM] = {.size = 1024, .count = 3, .ends_m = {14, 48, 160}},
    [QUALITY_HIGH] = {.size = 2048, .count = 3, .ends_m = {18, 70, 280}},
    [QUALITY_ULTRA] = {.size = 4096, .count = 4, .ends_m = {18, 60, 200, 650}},
};

struct ShadeStage {
    ShadowsPass shadows;
    ContactPass contact;
};

ShadeStage *shade_stage_create(const StageSetup *setup, Error *error) {
    ShadeStage *stage = ARENA_NEW(setup->arena, ShadeStage);
    CascadePlan plan = setup->desc->shadows ? CASCADES[setup->desc->quality] : (CascadePlan){0};
    plan.foliage = setup->desc->foliage;
    bool created = shadows_pass_create(&stage->shadows, setup->pool, &plan, error) &&
                   contact_pass_create(&stage->contact, setup->pool, error);
    return created ? stage : NULL;
}

void shade_stage_draw(ShadeStage *stage, const ViewJob *job) {
    RenderWorld *world = job->world;
    contact_pass_draw(&stage->contact, job->gpu, &world->instances, job->viewpoint,
                      &job->targets->gbuffer);
    job_mark(job, "contact");
    if (job_is_lit(job)) {
        shadows_pass_draw(&stage->shadows, job->gpu, world, job->viewpoint,
                          sky_to_light(world->sky));
        shadows_pass_bind(&stage->shadows);
        land_shade_bind(&world->land_shade);
        job_mark(job, "shadows");
    }
}
