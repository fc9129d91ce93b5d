#include "render/stages/shade.h"

#include "render/passes/contact.h"
#include "render/passes/lamp_shadows.h"
#include "render/passes/shadows.h"
#include "render/passes/ssao.h"

static const CascadePlan CASCADES[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.size = 1024, .count = 2, .ends_m = {16, 60}, .coarsening = 1.2f},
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

/* In a split view, and under the moon or in mist, where shadows are faint or soft, cascades have
 * half as many texels a side and reach this much of the way. */
#define SPLIT_REACH_SHARE 0.7f

static const LampShadowPlan LAMP_SHADOWS[QUALITY_COUNT] = {
    [QUALITY_MEDIUM] = {.count = 2, .size = 768, .taps = 2},
    [QUALITY_HIGH] = {.count = 3, .size = 1024, .taps = 2},
    [QUALITY_ULTRA] = {.count = 6, .size = 1536, .taps = 8},
};

#define LAMP_DEPTHS_GAIN 8.0f /* as they are shown: white at 5 m from the lamp */

static const int SSAO_TAPS[QUALITY_COUNT] = {0, 6, 8, 20};

struct ShadeStage {
    Casters casters;
    ShadowsPass whole_shadows;
    ShadowsPass split_shadows;
    LampShadowsPass whole_lamp_shadows;
    LampShadowsPass split_lamp_shadows;
    LampShadowMemory lamp_memories[RENDER_MOST_VIEWS][2]; /* when whole, and when split */
    ContactPass contact;
    SsaoPass ssao;
    Picture ssao_rooms[RENDER_MOST_VIEWS];
};

static CascadePlan split_plan(CascadePlan plan) {
    plan.size /= 2;
    for (int i = 0; i < plan.count; i++) {
        plan.ends_m[i] *= SPLIT_REACH_SHARE;
    }
    return plan;
}

int shade_stage_most_lamp_shadows(const RendererDesc *desc) {
    return desc->lamps && desc->lamp_shadows ? LAMP_SHADOWS[desc->quality].count : 0;
}

static int ssao_taps(const RendererDesc *desc) {
    return desc->ssao ? SSAO_TAPS[desc->quality] : 0;
}

/* A split view has half as many, with half as many texels a side. */
static void create_lamp_shadows(ShadeStage *stage, const StageSetup *setup) {
    const RendererDesc *desc = setup->desc;
    bool casts = desc->lamps && desc->lamp_shadows;
    LampShadowPlan plan = casts ? LAMP_SHADOWS[desc->quality] : (LampShadowPlan){0};
    LampShadowPlan split = {plan.count / 2, plan.size / 2, plan.taps};
    stage->whole_lamp_shadows = lamp_shadows_pass_create(setup->pool, &plan);
    stage->split_lamp_shadows = lamp_shadows_pass_create(setup->pool, &split);
}

ShadeStage *shade_stage_create(const StageSetup *setup, Error *error) {
    ShadeStage *stage = ARENA_NEW(setup->arena, ShadeStage);
    CascadePlan plan = setup->desc->shadows ? CASCADES[setup->desc->quality] : (CascadePlan){0};
    plan.foliage = setup->desc->foliage;
    CascadePlan split = split_plan(plan);
    shadows_pass_create(&stage->whole_shadows, setup->pool, &plan, &stage->casters);
    shadows_pass_create(&stage->split_shadows, setup->pool, &split, &stage->casters);
    create_lamp_shadows(stage, setup);

    int taps = ssao_taps(setup->desc);
    bool created = casters_create(&stage->casters, setup->pool, error) &&
                   contact_pass_create(&stage->contact, setup->pool, error) &&
                   (taps == 0 || ssao_pass_create(&stage->ssao, setup->pool, taps, error));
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

static void draw_lamp_shadows(ShadeStage *stage, const ViewJob *job) {
    LampShadowsPass *pass = job->split ? &stage->split_lamp_shadows : &stage->whole_lamp_shadows;
    LampShadowMemory *memories = stage->lamp_memories[job->view];
    LampShadowMemory *memory = &memories[job->split];
    if (job->resized) {
        memories[0] = memories[1] = (LampShadowMemory){0};
    }
    const Instances *instances = &job->world->instances;
    ShadowSearch search = {job->viewpoint,   instances->all, instances->count,
                           pass->plan.count, job->step_s,    job->age == 0};
    shadow_slots_advance(&memory->slots, &search, job->lamps);

    LampShadowInputs inputs = {&stage->casters, job->world, job->viewpoint->eye, memory,
                               &job->targets->pool};
    if (lamp_shadows_pass_draw(pass, job->gpu, &inputs)) {
        job_mark(job, "lamp_shadows");
        job_offer(job, "lamp-shadows", (Offer){pass->maps.depths, OFFER_RED, LAMP_DEPTHS_GAIN});
    }
}

static bool is_moonlit(const Sky *sky) {
    return sky_kind(sky) == SKY_NIGHT || sky_kind(sky) == SKY_GLOWING;
}

void shade_stage_draw(ShadeStage *stage, const ViewJob *job) {
    RenderWorld *world = job->world;
    GLuint finish = job->targets->gbuffer.textures[GBUFFER_FINISH];
    job_offer(job, "clear-coat", (Offer){finish, OFFER_ALPHA, 1});
    job_offer(job, "wetness", (Offer){world->ground.wetness.hollows, OFFER_COLOUR, 1});
    contact_pass_draw(&stage->contact, job->gpu, &world->instances, job->viewpoint,
                      &job->targets->gbuffer);
    job_mark(job, "contact");
    if (ssao_taps(job->desc) > 0) {
        draw_ssao(stage, job);
    }
    if (job_is_lit(job)) {
        bool lesser_shadows = job->split || is_moonlit(world->sky) || world->track->sky.mist > 0;
        ShadowsPass *shadows = lesser_shadows ? &stage->split_shadows : &stage->whole_shadows;
        land_shade_cast(&world->land_shade, sky_to_light(world->sky));
        shadows_pass_draw(shadows, job->gpu, world, job->viewpoint, sky_to_light(world->sky));
        shadows_pass_bind(shadows);
        land_shade_bind(&world->land_shade);
        job_mark(job, "shadows");
        job_offer(job, "cascades", (Offer){shadows->maps.depths, OFFER_RED, 1});
        job_offer(job, "land-shade", (Offer){world->land_shade.texture, OFFER_COLOUR, 1});
        draw_lamp_shadows(stage, job);
    }
}
