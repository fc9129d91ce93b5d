#include "render/pipeline.h"

#include "render/noise.h"
#include "render/passes/primer.h"
#include "render/samplers.h"
#include "render/stages/camera.h"
#include "render/stages/effects.h"
#include "render/stages/forward.h"
#include "render/stages/ground.h"
#include "render/stages/lamps.h"
#include "render/stages/light.h"
#include "render/stages/live.h"
#include "render/stages/mirror.h"
#include "render/stages/shade.h"
#include "render/stages/things.h"

struct Pipeline {
    RendererDesc desc;
    GLuint noise;
    OfferPass offers;
    PrimerPass primer;

    ThingsStage *things;
    GroundStage *ground;
    ShadeStage *shade;
    LampsStage *lamps;
    LightStage *light;
    MirrorStage *mirror;
    LiveStage *live;
    ForwardStage *forward;
    EffectsStage *effects;
    CameraStage *camera;
};

/* Laid out as the block in shaders/common/view.glsl. */
typedef struct {
    Mat4 to_clip;
    Mat4 from_clip;
    Mat4 to_previous_clip;
    Vec3 eye;
    float exposure;
    Vec3 forward;
    float ortho_height_m;
    Vec2 size;
    Vec2 pixel;
    Vec3 wind_mps;
    float time_s;
    float previous_time_s;
    float dither_shift;
    float mip_bias;
    float unused;
} ViewBlock;

Pipeline *pipeline_create(Arena *arena, GpuPool *pool, const RendererDesc *desc, Error *error) {
    Pipeline *pipeline = ARENA_NEW(arena, Pipeline);
    pipeline->desc = *desc;
    pipeline->noise = noise_texture_create(pool);
    if (desc->quality == QUALITY_LOW && gpu_is_software()) {
        glTextureParameteri(pipeline->noise, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }

    if (!primer_pass_create(&pipeline->primer, pool, error)) {
        return NULL;
    }
    bool offered = desc->channel >= CHANNEL_FIRST_OFFERED;
    if (offered && !offer_pass_create(&pipeline->offers, pool, error)) {
        return NULL;
    }

    StageSetup setup = {arena, pool, &pipeline->desc};
    pipeline->things = things_stage_create(&setup, error);
    pipeline->ground = pipeline->things ? ground_stage_create(&setup, error) : NULL;
    pipeline->shade = pipeline->ground ? shade_stage_create(&setup, error) : NULL;
    pipeline->lamps = pipeline->shade ? lamps_stage_create(&setup, error) : NULL;
    pipeline->light = pipeline->lamps ? light_stage_create(&setup, error) : NULL;
    pipeline->mirror = pipeline->light ? mirror_stage_create(&setup, error) : NULL;
    pipeline->live = pipeline->mirror ? live_stage_create(&setup, error) : NULL;
    pipeline->effects = pipeline->live ? effects_stage_create(&setup, error) : NULL;
    pipeline->forward = pipeline->effects ? forward_stage_create(&setup, error) : NULL;
    pipeline->camera = pipeline->forward ? camera_stage_create(&setup, error) : NULL;
    return pipeline->camera ? pipeline : NULL;
}

/* The last frame's camera is given this frame's jitter, which leaves none in the velocities. */
static ViewBlock block_of(const Viewpoint *now, const Viewpoint *previous, Sampling sampling,
                          const RenderWorld *world) {
    Mat4 to_previous_clip = viewpoint_shifted(previous, sampling.jitter_pixels).to_clip;
    Vec2 size = v2((float)now->size.width, (float)now->size.height);
    return (ViewBlock){
        .to_clip = now->to_clip,
        .from_clip = glms_mat4_inv(now->to_clip),
        .to_previous_clip = glms_translate(to_previous_clip, v3_sub(now->eye, previous->eye)),
        .eye = now->eye,
        .exposure = sky_exposure(world->sky),
        .forward = now->axes.forward,
        .ortho_height_m = now->orthographic ? 2 * now->half_size.y : 0,
        .size = size,
        .pixel = v2(1 / size.x, 1 / size.y),
        .wind_mps = track_wind_mps(world->track),
        .time_s = world->time_s,
        .previous_time_s = world->previous_time_s,
        .dither_shift = sampling.dither_shift,
        .mip_bias = sampling.mip_bias,
    };
}

static void bind_view(Gpu *gpu, ViewBlock block) {
    ring_bind_block(&gpu->ring, BLOCK_VIEW, &block, sizeof block);
}

/* Each face that is due is a small view of its own, as far as the G-buffer. */
static void draw_live_environment(Pipeline *pipeline, const ViewJob *job) {
    for (int i = 0; i < live_stage_faces_due(job); i++) {
        ViewJob face = live_stage_face_job(pipeline->live, job, i);
        bind_view(job->gpu, block_of(face.viewpoint, face.viewpoint, (Sampling){0}, job->world));
        face.lamps = lamps_stage_choose(pipeline->lamps, &face);
        things_stage_draw(pipeline->things, &face);
        ground_stage_draw(pipeline->ground, &face);
        lamps_stage_bind(pipeline->lamps, &face);
        live_stage_light_face(pipeline->live, &face);
    }
    live_stage_finish(pipeline->live, job);
}

static bool reads_velocity(const RendererDesc *desc) {
    return renderer_averages_frames(desc) || renderer_blurs_motion(desc) ||
           desc->channel != CHANNEL_FINAL;
}

Target pipeline_draw(Pipeline *pipeline, Gpu *gpu, PassTimer *timer, RenderWorld *world,
                     View *view) {
    Sampling sampling = camera_stage_sampling(&pipeline->desc, view->age);
    Viewpoint viewpoint = viewpoint_shifted(&view->viewpoint, sampling.jitter_pixels);
    ViewJob job = {
        .gpu = gpu,
        .timer = timer,
        .desc = &pipeline->desc,
        .world = world,
        .offers = &pipeline->offers,
        .noise = pipeline->noise,
        .view = view->index,
        .viewpoint = &viewpoint,
        .targets = &view->targets,
        .split = view->split,
        .age = view->age,
        .step_s = view->step_s,
        .resized = view->resized,
    };
    if (view->resized && !reads_velocity(&pipeline->desc)) {
        view_targets_leave_out_velocity(&view->targets);
    }
    sky_bind(world->sky);
    glBindTextureUnit(FINEST_NOISE_UNIT, pipeline->noise);
    job_begin_offers(&job);
    primer_pass_draw(&pipeline->primer, gpu, pipeline->noise, view->targets.gbuffer.whole);
    draw_live_environment(pipeline, &job);
    bind_view(gpu, block_of(&viewpoint, &view->previous, sampling, world));
    live_stage_offer(pipeline->live, &job);
    job.lamps = lamps_stage_choose(pipeline->lamps, &job);
    view->lamp_count = job.lamps->count;

    /* Things come before the ground, whose pixels cost the most and are then partly hidden. */
    things_stage_draw(pipeline->things, &job);
    ground_stage_draw(pipeline->ground, &job);
    effects_stage_mark_ground(pipeline->effects, &job);
    shade_stage_draw(pipeline->shade, &job);
    if (job_is_lit(&job)) {
        lamps_stage_bind(pipeline->lamps, &job);
        light_stage_draw(pipeline->light, &job);
        lamps_stage_draw(pipeline->lamps, &job);
        mirror_stage_draw(pipeline->mirror, &job);
        lamps_stage_draw_glare(pipeline->lamps, &job);
        forward_stage_draw(pipeline->forward, &job);
        effects_stage_draw(pipeline->effects, &job);
        forward_stage_draw_splashes(pipeline->forward, &job);
        forward_stage_draw_phantom(pipeline->forward, &job);
    }
    return camera_stage_draw(pipeline->camera, &job);
}
