#include "render/stages/effects.h"

#include "render/passes/beams.h"
#include "render/passes/clumps.h"
#include "render/passes/dust.h"
#include "render/passes/dust_shadow.h"
#include "render/passes/marks.h"
#include "render/passes/mist.h"
#include "render/passes/sprites.h"
#include "render/passes/stones.h"
#include "render/passes/wheel_blur.h"

#define SPLIT_DUST_SHARE 0.75f /* of the layers, in a split view */
#define SHAFTS_SHOWN 0.6f      /* in their channel, as they may be brighter than 1 */

typedef struct {
    int most_blur_taps;
    int dust_shrink;
    float most_dust_layers;
    int dust_shadow_size;
    bool dust_shades_ground;
    float marks_reach_m;
} EffectsPlan;

static const EffectsPlan PLANS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {6, 4, 9, 128, false, 30},
    [QUALITY_MEDIUM] = {16, 3, 12, 192, true, 70},
    [QUALITY_HIGH] = {24, 2, 10, 256, true, 110},
    [QUALITY_ULTRA] = {32, 2, 40, 512, true, 200},
};

static const BeamPlan BEAMS[QUALITY_COUNT] = {
    [QUALITY_MEDIUM] = {.most_beams = 32, .shrink = 4, .steps = 3, .shadowed_steps = 5},
    [QUALITY_HIGH] = {.most_beams = 44, .shrink = 4, .steps = 4, .shadowed_steps = 6},
    [QUALITY_ULTRA] = {.most_beams = MOST_BEAMS, .shrink = 4, .steps = 6, .shadowed_steps = 20},
};

static const MistPlan MISTS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.shrink = 1},
    [QUALITY_MEDIUM] = {.shrink = 6, .steps = 8},
    [QUALITY_HIGH] = {.shrink = 4, .steps = 12},
    [QUALITY_ULTRA] = {.shrink = 2, .steps = 24},
};

struct EffectsStage {
    const EffectsPlan *plan;
    MarksPass marks;
    StonesPass stones;
    ClumpsPass clumps;
    WheelBlurPass wheel_blur;
    MistPass mist;
    BeamsPass beams; /* zeroed if there are none */
    DustShadowPass dust_shadow;
    DustPass dust;
    SpritesPass sprites;

    MarksTargets marks_targets[RENDER_MOST_VIEWS];
    DustTargets dust_targets[RENDER_MOST_VIEWS];
    MistTargets mist_targets[RENDER_MOST_VIEWS]; /* made when a view first sees mist */
    BeamTargets beam_targets[RENDER_MOST_VIEWS];
    PuffChoice puffs; /* these two are working room */
    BeamChoice chosen_beams;
};

static bool create_particle_passes(EffectsStage *stage, const StageSetup *setup, Error *error) {
    const EffectsPlan *plan = stage->plan;
    GpuPool *pool = setup->pool;
    bool shades_ground = plan->dust_shades_ground && setup->desc->shadows;
    return marks_pass_create(&stage->marks, pool, plan->marks_reach_m, error) &&
           stones_pass_create(&stage->stones, pool, error) &&
           clumps_pass_create(&stage->clumps, pool, setup_is_plain(setup), error) &&
           dust_shadow_pass_create(&stage->dust_shadow, pool, plan->dust_shadow_size, error) &&
           dust_pass_create(&stage->dust, pool, shades_ground, plan->dust_shrink, error) &&
           sprites_pass_create(&stage->sprites, pool, error);
}

static bool create_beams(EffectsStage *stage, const StageSetup *setup, Error *error) {
    const BeamPlan *plan = &BEAMS[setup->desc->quality];
    bool wanted = setup->desc->lamps && setup->desc->beams && plan->most_beams > 0;
    return !wanted || beams_pass_create(&stage->beams, setup->pool, plan, error);
}

static bool create_mist(EffectsStage *stage, const StageSetup *setup, Error *error) {
    MistPlan plan = MISTS[setup->desc->shadows ? setup->desc->quality : QUALITY_LOW];
    return mist_pass_create(&stage->mist, setup->pool, plan, error);
}

EffectsStage *effects_stage_create(const StageSetup *setup, Error *error) {
    EffectsStage *stage = ARENA_NEW(setup->arena, EffectsStage);
    stage->plan = &PLANS[setup->desc->quality];

    /* Taps are jittered afresh in each frame, so where frames are averaged half as many do. */
    int blur_taps = stage->plan->most_blur_taps / (renderer_averages_frames(setup->desc) ? 2 : 1);
    bool created = wheel_blur_pass_create(&stage->wheel_blur, setup->pool, blur_taps,
                                          setup_is_plain(setup), error) &&
                   create_mist(stage, setup, error) && create_beams(stage, setup, error) &&
                   (!setup->desc->particles || create_particle_passes(stage, setup, error));
    return created ? stage : NULL;
}

void effects_stage_mark_ground(EffectsStage *stage, const ViewJob *job) {
    if (!job->desc->particles) {
        return;
    }
    ViewTargets *targets = job->targets;
    if (job->resized) {
        stage->marks_targets[job->view] = marks_targets_create(&targets->pool, &targets->gbuffer);
        stage->dust_targets[job->view] =
            dust_targets_create(&targets->pool, targets->size, stage->plan->dust_shrink);
    }

    const Sprites *shown = &job->world->sprites;
    if (shown->marks) {
        MarksInputs inputs = {shown->marks, job->viewpoint, job->world->ground.wetness.wet};
        marks_pass_draw(&stage->marks, job->gpu, &inputs, targets,
                        &stage->marks_targets[job->view]);
    }
    job_mark(job, "marks");
    if (shown->stones) {
        stones_pass_draw(&stage->stones, job->gpu, shown->stones, job->viewpoint,
                         &targets->gbuffer);
    }
    job_mark(job, "stones");
    if (shown->clumps) {
        ClumpsInputs inputs = {shown->clumps, shown->puffs, job->viewpoint, job->noise};
        clumps_pass_draw(&stage->clumps, job->gpu, &inputs, &targets->gbuffer);
    }
    gpu_settle_depth(job->gpu);
    job_mark(job, "clumps");
}

/* A map from overhead has none. */
static void draw_mist(EffectsStage *stage, const ViewJob *job) {
    MistTargets *targets = &stage->mist_targets[job->view];
    if (job->resized) {
        *targets = (MistTargets){0};
    }
    const SkyDef *sky = &job->world->track->sky;
    if (sky->mist == 0 || job->viewpoint->orthographic) {
        return;
    }
    if (!targets->smooth.texture) {
        *targets = mist_targets_create(&job->targets->pool, job->targets->size, stage->mist.plan);
    }
    MistInputs inputs = {sky, sky_to_light(job->world->sky), &job->targets->gbuffer, targets};
    mist_pass_draw(&stage->mist, job->gpu, &inputs, job->targets->light.target);
    job_mark(job, "mist");
    if (targets->smooth.texture) {
        job_offer(job, "shafts", (Offer){targets->smooth.texture, OFFER_RED, SHAFTS_SHOWN});
    }
}

static void draw_beams(EffectsStage *stage, const ViewJob *job) {
    const BeamPlan *plan = &stage->beams.plan;
    BeamTargets *targets = &stage->beam_targets[job->view];
    if (job->resized) {
        *targets = beam_targets_create(&job->targets->pool, job->targets->size, plan->shrink);
    }
    const Track *track = job->world->track;
    BeamSearch search = {job->lamps, job->viewpoint,
                         beams_scattering_ipm(track->sky.haze, track->wetness),
                         world_light_per_lux(job->world), plan->most_beams};
    beams_choose(&stage->chosen_beams, &search);
    if (gpu_count_to_draw(job->gpu, stage->chosen_beams.count) > 0) {
        BeamInputs inputs = {&stage->chosen_beams, job->noise, &job->targets->gbuffer, targets};
        beams_pass_draw(&stage->beams, job->gpu, &inputs, job->targets->light.target);
        job_mark(job, "beams");
        job_offer(job, "beams", (Offer){targets->glow.texture, OFFER_LIGHT, 1});
    }
}

static void draw_dust(EffectsStage *stage, const ViewJob *job) {
    const Sprites *shown = &job->world->sprites;
    if (!shown->puffs || gpu_count_to_draw(job->gpu, shown->puffs->count) == 0) {
        return;
    }
    float layers = stage->plan->most_dust_layers * (job->split ? SPLIT_DUST_SHARE : 1);
    puffs_choose(&stage->puffs, shown->puffs, job->viewpoint, layers);

    /* Dust that has been thinned for the driver's sake must not leave its whole shadow. */
    DustShadowInputs casters = {shown->puffs, stage->puffs.clearing, shown->puff_frames,
                                job->viewpoint, sky_to_light(job->world->sky)};
    bool casts = dust_shadow_pass_draw(&stage->dust_shadow, job->gpu, &casters) &&
                 sky_casts_shadows(job->world->sky);
    job_mark(job, "dust_shadow");
    job_offer(job, "dust-shadow", (Offer){stage->dust_shadow.map.texture, OFFER_RED, 1});
    if (casts || gpu_count_to_draw(job->gpu, stage->puffs.count) > 0) {
        DustInputs inputs = {&stage->puffs, shown->puff_frames, &job->targets->gbuffer,
                             &stage->dust_targets[job->view], casts};
        dust_pass_draw(&stage->dust, job->gpu, &inputs, job->targets->light.target);
        job_offer(job, "dust", (Offer){inputs.targets->dust.texture, OFFER_LIGHT, 1});
    }
    job_mark(job, "dust");
}

void effects_stage_draw(EffectsStage *stage, const ViewJob *job) {
    const ViewTargets *targets = job->targets;
    if (job->desc->wheel_blur) {
        wheel_blur_pass_draw(&stage->wheel_blur, job->gpu, &job->world->spinners, job->viewpoint,
                             &targets->gbuffer, targets->light, &targets->blur);
        job_mark(job, "wheel_blur");
        job_offer(job, "wheel-sharp", (Offer){targets->blur.sharp.texture, OFFER_LIGHT, 1});
        job_offer(job, "wheel-half", (Offer){targets->blur.wheels.texture, OFFER_LIGHT, 1});
    }
    draw_mist(stage, job);
    if (stage->beams.plan.most_beams > 0) {
        draw_beams(stage, job);
    }
    if (job->desc->particles) {
        draw_dust(stage, job);
        sprites_pass_draw(&stage->sprites, job->gpu, &job->world->sprites, job->viewpoint,
                          &targets->gbuffer, targets->light.target);
        job_mark(job, "sprites");
    }
}
