#include "render/stages/light.h"

#include "render/passes/clouds.h"
#include "render/passes/lighting.h"
#include "render/passes/sky.h"

struct LightStage {
    LightingPass lighting;
    SkyPass sky;
    CloudsPass clouds;
};

LightStage *light_stage_create(const StageSetup *setup, Error *error) {
    LightStage *stage = ARENA_NEW(setup->arena, LightStage);
    bool created = lighting_pass_create(&stage->lighting, setup->pool, setup->desc, error) &&
                   sky_pass_create(&stage->sky, setup->pool, setup_is_plain(setup), error) &&
                   clouds_pass_create(&stage->clouds, setup->pool, setup_is_plain(setup), error);
    return created ? stage : NULL;
}

/* Where time passes, night may fall or the day break during a race. */
static void draw_sky(const LightStage *stage, const ViewJob *job) {
    SkyKind now = sky_kind(job->world->sky);
    bool may_change = now != SKY_DOME && job->world->track->time_scale > 0;
    for (SkyKind kind = 0; kind < SKY_KINDS; kind++) {
        if (kind == now || (job->gpu->rehearsing && may_change && kind != SKY_DOME)) {
            sky_pass_draw(&stage->sky, job->gpu, kind, job->noise, job->targets->light.target);
        }
    }
}

void light_stage_draw(LightStage *stage, const ViewJob *job) {
    Target light = job->targets->light.target;
    unsigned needs = (sky_casts_shadows(job->world->sky) ? LIGHTING_SUNLIT : 0) |
                     (sky_darkness(job->world->sky) > 0 ? LIGHTING_NIGHT : 0) |
                     (job->lamps->count > 0 ? LIGHTING_LAMPLIT : 0);

    lighting_pass_draw(&stage->lighting, job->gpu, &job->targets->gbuffer, needs, light);
    job_mark(job, "lighting");
    draw_sky(stage, job);
    job_mark(job, "sky");
    clouds_pass_draw(&stage->clouds, job->gpu, sky_clouds(job->world->sky), job->noise, light);
    job_mark(job, "clouds");
}
