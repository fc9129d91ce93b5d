#include "render/stages/shade.h"

#include "render/passes/contact.h"
#include "render/passes/shadows.h"
#include "render/passes/ssao.h"

static const CascadePlan CASCADES[QUALITY_COUNT] = {
    [QUALITY_LOW] =
        {.size = 1024, .count = 2, .ends_m = {18, 80}, .search_taps = 0, .filter_taps = 4},
    [QUALITY_MEDIUM] =
        {.size = 1024, .count = 3, .ends_m = {14, 48, 160}, .search_taps = 3, .filter_taps = 6},
    [QUALITY_HIGH] =
        {.size = 2048, .count = 3, .ends_m = {18, 70, 280}, .search_taps = 4, .filter_taps = 8},
    [QUALITY_ULTRA] = {.size = 4096,
                       .count = 4,
                       .ends_m = {18, 60, 200, 650},
                       .search_taps = 12,
                       .filter_taps = 20},
};

static const int SSAO_TAPS[QUALITY_COUNT] = {4, 6, 8, 20};

struct ShadeStage {
    ShadowsPass shadows;
    ContactPass contact;
    SsaoPass ssao;
    Picture ssao_rooms[RENDER_MOST_VIEWS];
};

ShadeStage *shade_stage_create(const StageSetup *setup, Error *error) {
    ShadeStage *stage = ARENA_NEW(setup->arena, ShadeStage);
    CascadePlan plan = setup->desc->shadows ? CASCADES[setup->desc->quality] : (CascadePlan){0};
    plan.foliage = setup->desc->foliage;
    bool created =
        shadows_pass_create(&stage->shadows, setup->pool, &plan, error) &&
        contact_pass_create(&stage->contact, setup->pool, error) &&
        ssao_pass_create(&stage->ssao, setup->pool, SSAO_TAPS[setup->desc->quality], error);
    return created ? stage : NULL;
}

static void draw_ssao(ShadeStage *stage, const ViewJob *job) {
    Picture *room = &stage->ssao_rooms[job->view];
    if (job->resized) {
        *room = ssao_picture_create(&job->targets->pool, job->targets->size);
    }
    ssao_pass_draw(&stage->ssao, job->gpu, &job->targets->gbuffer, *room);
    job_mark(job, "ssao");
    job_offer(job, "raw-occlusion", (Offer){room->texture, OFFER_RED, 1});
}

void shade_stage_draw(ShadeStage *stage, const ViewJob *job) {
    RenderWorld *world = job->world;
    contact_pass_draw(&stage->contact, job->gpu, &world->instances, job->viewpoint,
                      &job->targets->gbuffer);
    job_mark(job, "contact");
    if (job->desc->ssao) {
        draw_ssao(stage, job);
    }
    if (job_is_lit(job)) {
        land_shade_cast(&world->land_shade, sky_to_light(world->sky));
        shadows_pass_draw(&stage->shadows, job->gpu, world, job->viewpoint,
                          sky_to_light(world->sky));
        shadows_pass_bind(&stage->shadows);
        land_shade_bind(&world->land_shade);
        job_mark(job, "shadows");
        job_offer(job, "cascades", (Offer){stage->shadows.depths, OFFER_RED, 1});
        job_offer(job, "land-shade", (Offer){world->land_shade.texture, OFFER_COLOUR, 1});
    }
}
