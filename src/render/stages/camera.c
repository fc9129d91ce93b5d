#include "render/stages/camera.h"

#include "render/passes/bloom.h"
#include "render/passes/channel.h"
#include "render/passes/dof.h"
#include "render/passes/exposure.h"
#include "render/passes/fxaa.h"
#include "render/passes/motion_blur.h"
#include "render/passes/ribbons.h"
#include "render/passes/taa.h"
#include "render/passes/tonemap.h"

#define INVERSE_GOLDEN_RATIO 0.618034f
#define DITHER_FRAMES 64

/* The jitter samples a pixel in many places, so its textures may hold finer detail. */
#define AVERAGED_MIP_BIAS (-0.5f)

/* Of the view's height: the motion that `--channel` shows at full strength. */
#define SHOWN_MOTION_SHARE 0.1f

/* `low` has neither blur. */
static const int MOTION_BLUR_TAPS[QUALITY_COUNT] = {0, 6, 10, 32};
static const int DOF_RINGS[QUALITY_COUNT] = {0, 4, 7, 12};

typedef struct {
    Adaptation adaptation;
    TaaHistory history;
    DofTargets dof; /* made when a camera first needs them */
    MotionBlurTargets motion_blur;
    BloomTargets bloom;
} CameraView;

struct CameraStage {
    TaaPass taa;
    ExposurePass exposure;
    DofPass dof;
    MotionBlurPass motion_blur;
    BloomPass bloom;
    TonemapPass tonemap;
    FxaaPass fxaa;
    RibbonsPass ribbons;
    ChannelPass channel;
    CameraView views[RENDER_MOST_VIEWS];
};

static bool smooths_edges(const RendererDesc *desc) {
    return desc->antialias == ANTIALIAS_FXAA;
}

static bool blooms(const RendererDesc *desc) {
    return desc->bloom && desc->quality > QUALITY_LOW;
}

static bool focuses(const RendererDesc *desc) {
    return desc->dof && DOF_RINGS[desc->quality] > 0;
}

static bool create_blurs(CameraStage *stage, GpuPool *pool, const RendererDesc *desc,
                         Error *error) {
    int taps = MOTION_BLUR_TAPS[desc->quality];
    return (!focuses(desc) ||
            dof_pass_create(&stage->dof, pool, DOF_RINGS[desc->quality], error)) &&
           (!renderer_blurs_motion(desc) ||
            motion_blur_pass_create(&stage->motion_blur, pool, taps, error));
}

static bool create_passes(CameraStage *stage, GpuPool *pool, const RendererDesc *desc,
                          Error *error) {
    if (!renderer_draws_all(desc)) {
        return channel_pass_create(&stage->channel, pool, error);
    }
    bool averages = renderer_averages_frames(desc);
    TonemapDesc tonemap = {.sharpen = averages,
                           .soften = desc->antialias == ANTIALIAS_AUTO && !averages,
                           .plain = desc->quality == QUALITY_LOW,
                           .bloom = blooms(desc),
                           .motion_blur = renderer_blurs_motion(desc)};
    return (!averages || taa_pass_create(&stage->taa, pool, error)) &&
           (!desc->auto_exposure || exposure_pass_create(&stage->exposure, pool, error)) &&
           (!blooms(desc) || bloom_pass_create(&stage->bloom, pool, error)) &&
           (!smooths_edges(desc) || fxaa_pass_create(&stage->fxaa, pool, error)) &&
           create_blurs(stage, pool, desc, error) &&
           tonemap_pass_create(&stage->tonemap, pool, tonemap, error) &&
           ribbons_pass_create(&stage->ribbons, pool, error);
}

CameraStage *camera_stage_create(const StageSetup *setup, Error *error) {
    CameraStage *stage = ARENA_NEW(setup->arena, CameraStage);
    return create_passes(stage, setup->pool, setup->desc, error) ? stage : NULL;
}

Sampling camera_stage_sampling(const RendererDesc *desc, int age) {
    if (!renderer_averages_frames(desc)) {
        return (Sampling){0};
    }
    return (Sampling){
        .jitter_pixels = taa_jitter_pixels(age),
        .dither_shift = fmodf((float)(age % DITHER_FRAMES + 1) * INVERSE_GOLDEN_RATIO, 1),
        .mip_bias = AVERAGED_MIP_BIAS,
    };
}

static CameraView create_view(const RendererDesc *desc, ViewTargets *targets) {
    CameraView view = {.adaptation = adaptation_create(&targets->pool)};
    if (renderer_averages_frames(desc)) {
        view.history = taa_history_create(&targets->pool, targets->blur.sharp);
    }
    if (renderer_blurs_motion(desc)) {
        view.motion_blur = motion_blur_targets_create(&targets->pool, targets->size);
    }
    if (blooms(desc)) {
        view.bloom = bloom_targets_create(&targets->pool, targets->size);
    }
    return view;
}

static float shown_gain_of_pixels(const ViewJob *job) {
    return 1 / (SHOWN_MOTION_SHARE * (float)job->targets->size.height);
}

/* Gives the light as the lens leaves it. */
static GLuint focus(const CameraStage *stage, const ViewJob *job, GLuint light, DofTargets *dof) {
    ViewTargets *targets = job->targets;
    if (!dof->merged.texture) {
        *dof = dof_targets_create(&targets->pool, targets->size);
    }
    light = dof_pass_draw(&stage->dof, job->gpu, &targets->gbuffer, light, job->viewpoint, dof);
    job_mark(job, "dof");

    float gain = 1 / (float)dof->blur.tile_texels;
    job_offer(job, "confusion", (Offer){dof->blur.light, OFFER_SIGNED_ALPHA, gain});
    job_offer(job, "dof", (Offer){dof->blur.layer.texture, OFFER_LIGHT, 1});
    return light;
}

static void blur_motion(const CameraStage *stage, const ViewJob *job, GLuint light,
                        const MotionBlurTargets *targets) {
    const BlurLayerTargets *blur = &targets->blur;
    MotionBlurInputs inputs = {&job->targets->gbuffer, light, job->viewpoint, job->step_s};
    motion_blur_pass_draw(&stage->motion_blur, job->gpu, &inputs, targets);
    job_mark(job, "motion_blur");
    if (job->step_s > 0) {
        float gain = 1 / (float)blur->tile_texels;
        job_offer(job, "streaks", (Offer){blur->spread, OFFER_SIGNED, gain});
        job_offer(job, "blur-tiles", (Offer){blur->neighbours.texture, OFFER_SIGNED, gain});
        job_offer(job, "motion-blur", (Offer){blur->layer.texture, OFFER_LIGHT, 1});
        job_offer(job, "short-streaks",
                  (Offer){targets->short_streaks, OFFER_SIGNED, 1 / SHOWN_MOTION_SHARE});
    }
}

/* Gives the light as it falls on the film. */
static GLuint expose(const CameraStage *stage, const ViewJob *job, CameraView *view) {
    const GBuffer *gbuffer = &job->targets->gbuffer;
    GLuint light = job->targets->light.texture;
    if (job->desc->auto_exposure) {
        float step_s = job->age > 0 ? job->step_s : EXPOSURE_AT_ONCE;
        exposure_pass_adapt(&stage->exposure, gbuffer, light, step_s, view->adaptation);
        job_mark(job, "exposure");
    }
    if (renderer_averages_frames(job->desc)) {
        light = taa_pass_draw(&stage->taa, job->gpu, gbuffer, light, job->age, &view->history);
        job->targets->blur.sharp = taa_history_spare(&view->history, job->age);
        job_mark(job, "taa");
        job_offer(job, "history", (Offer){light, OFFER_LIGHT, 1});
        GLuint motion = view->history.frames[job->age % 2].motion;
        job_offer(job, "history-motion", (Offer){motion, OFFER_SIGNED, shown_gain_of_pixels(job)});
    }
    if (focuses(job->desc) && dof_is_seen(job->viewpoint)) {
        light = focus(stage, job, light, &view->dof);
    }
    if (renderer_blurs_motion(job->desc)) {
        blur_motion(stage, job, light, &view->motion_blur);
    }
    if (blooms(job->desc)) {
        bloom_pass_draw(&stage->bloom, job->gpu, light, &view->bloom);
        job_mark(job, "bloom");
        job_offer(job, "bloom", (Offer){view->bloom.glow.texture, OFFER_LIGHT, 1});
    }
    return light;
}

/* Into the `toned` picture. */
static void develop(const CameraStage *stage, const ViewJob *job, const CameraView *view,
                    GLuint light) {
    adaptation_bind(view->adaptation);
    TonemapInputs inputs = {light, view->bloom.glow.texture, view->motion_blur.blur.layer.texture,
                            view->motion_blur.short_streaks};
    Grade grade = job->world->track->grade;
    grade.exposure_stops += job->viewpoint->camera.exposure_stops;
    tonemap_pass_draw(&stage->tonemap, job->gpu, inputs, &grade, job->targets->toned.target);
    job_mark(job, "tonemap");
}

static void lay_ribbons(const CameraStage *stage, const ViewJob *job, Target picture) {
    RibbonsInputs inputs = {job->world->ribbons, &job->targets->gbuffer,
                            job->targets->light.texture,
                            camera_stage_sampling(job->desc, job->age).jitter_pixels};
    if (inputs.ribbons && gpu_count_to_draw(job->gpu, inputs.ribbons->count) > 0) {
        ribbons_pass_draw(&stage->ribbons, job->gpu, &inputs, picture);
        job_mark(job, "ribbons");
    }
}

Target camera_stage_draw(CameraStage *stage, const ViewJob *job) {
    const ViewTargets *targets = job->targets;
    if (!renderer_draws_all(job->desc)) {
        channel_pass_draw(&stage->channel, job->gpu, &targets->gbuffer, targets->light.texture,
                          job->desc->channel, targets->toned.target);
        job_mark(job, "channel");
        return targets->toned.target;
    }
    if (job->resized) {
        stage->views[job->view] = create_view(job->desc, job->targets);
    }
    GLuint light = expose(stage, job, &stage->views[job->view]);
    if (job->desc->channel != CHANNEL_FINAL) {
        return job_offered_picture(job);
    }
    develop(stage, job, &stage->views[job->view], light);
    Target picture = targets->toned.target;
    if (smooths_edges(job->desc)) {
        picture = view_targets_smooth(job->targets);
        fxaa_pass_draw(&stage->fxaa, job->gpu, targets->toned, picture);
        job_mark(job, "fxaa");
    }
    lay_ribbons(stage, job, picture);
    return picture;
}
