#include "render/pipeline.h"

#include "render/noise.h"
#include "render/passes/channel.h"
#include "render/passes/contact.h"
#include "render/passes/fxaa.h"
#include "render/passes/lighting.h"
#include "render/passes/models.h"
#include "render/passes/road.h"
#include "render/passes/shadows.h"
#include "render/passes/sky.h"
#include "render/passes/sprites.h"
#include "render/passes/terrain.h"
#include "render/passes/tonemap.h"
#include "render/passes/wheel_blur.h"
#include "render/world_parts.h"

typedef struct {
    CascadePlan cascades;
    float terrain_reach_cells;
    float least_instance_pixels;
    int most_blur_taps;
} QualityDef;

static const QualityDef QUALITIES[QUALITY_COUNT] = {
    [QUALITY_LOW] = {{1024, 2, {18, 80}}, 34, 3, 12},
    [QUALITY_MEDIUM] = {{1024, 3, {14, 48, 160}}, 48, 2, 16},
    [QUALITY_HIGH] = {{2048, 3, {18, 70, 280}}, 64, 1.5f, 24},
    [QUALITY_ULTRA] = {{4096, 4, {18, 60, 200, 650}}, 128, 0.75f, 32},
};

struct Pipeline {
    const QualityDef *quality;
    RenderAntialias antialias;
    RenderChannel shown;
    bool blurs_wheels;
    bool shows_sprites;
    GLuint noise;
    GLuint view_block;

    ShadowsPass shadows;
    ModelsPass models;
    RoadPass road;
    TerrainPass terrain;
    ContactPass contact;
    LightingPass lighting;
    SkyPass sky;
    WheelBlurPass wheel_blur;
    SpritesPass sprites;
    TonemapPass tonemap;
    FxaaPass fxaa;
    ChannelPass channel;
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
} ViewBlock;

/* One view being drawn. */
typedef struct {
    Pipeline *pipeline;
    Gpu *gpu;
    RenderWorld *world;
    const Viewpoint *viewpoint;
    const ViewTargets *targets;
} Job;

static void run_shadows(const Job *job) {
    RenderWorld *world = job->world;
    shadows_pass_draw(&job->pipeline->shadows, job->gpu, &world->instances, world->ground.terrain,
                      job->viewpoint, world->daylight.to_light);
}

static void run_models(const Job *job) {
    models_pass_draw(&job->pipeline->models, job->gpu, &job->world->instances, job->pipeline->noise,
                     job->viewpoint, job->pipeline->quality->least_instance_pixels,
                     &job->targets->gbuffer);
}

static void run_road(const Job *job) {
    road_pass_draw(&job->pipeline->road, job->gpu, &job->world->ground, job->pipeline->noise,
                   job->viewpoint, &job->targets->gbuffer);
}

static void run_terrain(const Job *job) {
    terrain_pass_draw(&job->pipeline->terrain, job->gpu, &job->world->ground, job->pipeline->noise,
                      job->viewpoint, job->pipeline->quality->terrain_reach_cells,
                      &job->targets->gbuffer);
}

static void run_contact(const Job *job) {
    contact_pass_draw(&job->pipeline->contact, job->gpu, &job->world->instances, job->viewpoint,
                      &job->targets->gbuffer);
}

static void run_lighting(const Job *job) {
    lighting_pass_draw(&job->pipeline->lighting, job->gpu, &job->targets->gbuffer,
                       &job->pipeline->shadows, &job->world->ground.shade,
                       job->targets->light.target);
}

static void run_sky(const Job *job) {
    sky_pass_draw(&job->pipeline->sky, job->gpu, job->pipeline->noise, job->targets->light.target);
}

static void run_wheel_blur(const Job *job) {
    wheel_blur_pass_draw(&job->pipeline->wheel_blur, job->gpu, &job->world->spinners,
                         job->viewpoint, &job->targets->gbuffer, job->targets->light,
                         &job->targets->blur);
}

static void run_sprites(const Job *job) {
    sprites_pass_draw(&job->pipeline->sprites, job->gpu, &job->world->sprites, job->viewpoint,
                      &job->targets->gbuffer, job->targets->light.target);
}

static void run_tonemap(const Job *job) {
    tonemap_pass_draw(&job->pipeline->tonemap, job->gpu, job->targets->light.texture,
                      job->targets->toned.target);
}

static void run_fxaa(const Job *job) {
    fxaa_pass_draw(&job->pipeline->fxaa, job->gpu, job->targets->toned,
                   job->targets->smooth.target);
}

static void run_channel(const Job *job) {
    channel_pass_draw(&job->pipeline->channel, job->gpu, &job->targets->gbuffer,
                      job->pipeline->shown, job->targets->toned.target);
}

static bool always(const Pipeline *pipeline) {
    (void)pipeline;
    return true;
}

static bool when_lit(const Pipeline *pipeline) {
    return pipeline->shown == CHANNEL_FINAL;
}

static bool when_unlit(const Pipeline *pipeline) {
    return !when_lit(pipeline);
}

static bool when_blurred(const Pipeline *pipeline) {
    return when_lit(pipeline) && pipeline->blurs_wheels;
}

static bool when_sprites_show(const Pipeline *pipeline) {
    return when_lit(pipeline) && pipeline->shows_sprites;
}

static bool when_smoothed(const Pipeline *pipeline) {
    return when_lit(pipeline) && pipeline->antialias == ANTIALIAS_FXAA;
}

/* Models come before the ground, whose pixels cost the most and are then partly hidden. */
static const struct {
    const char *name;
    void (*run)(const Job *job);
    bool (*wanted)(const Pipeline *pipeline);
} PASSES[] = {
    {"shadows", run_shadows, when_lit},
    {"models", run_models, always},
    {"road", run_road, always},
    {"terrain", run_terrain, always},
    {"contact", run_contact, always},
    {"lighting", run_lighting, when_lit},
    {"sky", run_sky, when_lit},
    {"wheel_blur", run_wheel_blur, when_blurred},
    {"sprites", run_sprites, when_sprites_show},
    {"tonemap", run_tonemap, when_lit},
    {"fxaa", run_fxaa, when_smoothed},
    {"channel", run_channel, when_unlit},
};

Pipeline *pipeline_create(Arena *arena, GpuPool *pool, const RendererDesc *desc, Error *error) {
    Pipeline *pipeline = ARENA_NEW(arena, Pipeline);
    pipeline->quality = &QUALITIES[desc->quality];
    pipeline->antialias = desc->antialias;
    pipeline->shown = desc->channel;
    pipeline->blurs_wheels = desc->wheel_blur;
    pipeline->shows_sprites = desc->particles;
    pipeline->noise = noise_texture_create(pool);
    pipeline->view_block = stream_create(pool);

    CascadePlan cascades = desc->shadows ? pipeline->quality->cascades : (CascadePlan){0};
    bool created = shadows_pass_create(&pipeline->shadows, pool, &cascades, error) &&
                   models_pass_create(&pipeline->models, pool, error) &&
                   road_pass_create(&pipeline->road, pool, error) &&
                   terrain_pass_create(&pipeline->terrain, pool, error) &&
                   contact_pass_create(&pipeline->contact, pool, error) &&
                   lighting_pass_create(&pipeline->lighting, pool, desc->shadows, error) &&
                   sky_pass_create(&pipeline->sky, pool, error) &&
                   wheel_blur_pass_create(&pipeline->wheel_blur, pool,
                                          pipeline->quality->most_blur_taps, error) &&
                   sprites_pass_create(&pipeline->sprites, pool, error) &&
                   tonemap_pass_create(&pipeline->tonemap, pool, error) &&
                   fxaa_pass_create(&pipeline->fxaa, pool, error) &&
                   channel_pass_create(&pipeline->channel, pool, error);
    return created ? pipeline : NULL;
}

static ViewBlock block_of(const View *view) {
    const Viewpoint *now = &view->viewpoint;
    Vec2 size = v2((float)now->size.width, (float)now->size.height);
    return (ViewBlock){
        .to_clip = now->to_clip,
        .from_clip = glms_mat4_inv(now->to_clip),
        .to_previous_clip =
            glms_translate(view->previous.to_clip, v3_sub(now->eye, view->previous.eye)),
        .eye = now->eye,
        .exposure = view->exposure,
        .forward = now->axes.forward,
        .ortho_height_m = now->orthographic ? 2 * now->half_size.y : 0,
        .size = size,
        .pixel = v2(1 / size.x, 1 / size.y),
    };
}

Target pipeline_draw(Pipeline *pipeline, Gpu *gpu, PassTimer *timer, RenderWorld *world,
                     const View *view) {
    ViewBlock block = block_of(view);
    stream_fill(pipeline->view_block, &block, sizeof block);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_VIEW, pipeline->view_block);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_DAYLIGHT, world->daylight_block);

    Job job = {pipeline, gpu, world, &view->viewpoint, &view->targets};
    for (int i = 0; i < COUNT_OF(PASSES); i++) {
        if (PASSES[i].wanted(pipeline)) {
            PASSES[i].run(&job);
            pass_timer_mark(timer, i);
        }
    }
    return when_smoothed(pipeline) ? view->targets.smooth.target : view->targets.toned.target;
}

int pipeline_pass_count(void) {
    return COUNT_OF(PASSES);
}

const char *pipeline_pass_name(int pass) {
    return PASSES[pass].name;
}
