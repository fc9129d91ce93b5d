#include "render/stages/ground.h"

#include "render/passes/markings.h"
#include "render/passes/road.h"
#include "render/passes/terrain.h"

static const TerrainQuality TERRAIN_QUALITIES[QUALITY_COUNT] = {
    {34, 1}, {38, 0.6f}, {44, 0.42f}, {96, 0.3f}};

struct GroundStage {
    RoadPass road;
    TerrainPass terrain;
    MarkingsPass markings;
};

GroundStage *ground_stage_create(const StageSetup *setup, Error *error) {
    GroundStage *stage = ARENA_NEW(setup->arena, GroundStage);
    bool created = road_pass_create(&stage->road, setup->pool, setup->desc->quality, error) &&
                   markings_pass_create(&stage->markings, setup->pool, error) &&
                   terrain_pass_create(&stage->terrain, setup->pool, setup->desc->quality, error);
    return created ? stage : NULL;
}

void ground_stage_draw(GroundStage *stage, const ViewJob *job) {
    Landscape *ground = &job->world->ground;
    const GBuffer *gbuffer = &job->targets->gbuffer;
    road_pass_draw(&stage->road, job->gpu, ground, job->noise, job->viewpoint, gbuffer);
    job_mark(job, "road");
    RenderQuality quality = job->split && job->desc->quality > QUALITY_LOW ? job->desc->quality - 1
                                                                           : job->desc->quality;
    terrain_pass_draw(&stage->terrain, job->gpu, ground, job->noise, job->viewpoint,
                      TERRAIN_QUALITIES[quality], gbuffer);
    gpu_settle_depth(job->gpu);
    job_mark(job, "terrain");
    if (ground->markings.chunk_count > 0) {
        markings_pass_draw(&stage->markings, job->gpu, &ground->markings, job->noise,
                           job->viewpoint, gbuffer);
        job_mark(job, "markings");
    }
}
