#include "render/stages/live.h"

#include "render/passes/live.h"

#define FACES_A_FRAME 2
#define SPLIT_FACES_A_FRAME 1

/* The cube is shown this far outside the subject's sphere, and fades there. */
#define SHOWN_MARGIN_M 0.5f

struct LiveStage {
    LivePass pass;
    GLuint cubes[RENDER_MOST_VIEWS];

    /* Of the face that is being drawn. */
    int face;
    RendererDesc desc;
    Viewpoint viewpoint;
    ViewTargets targets; /* its G-buffer alone */
};

LiveStage *live_stage_create(const StageSetup *setup, Error *error) {
    LiveStage *stage = ARENA_NEW(setup->arena, LiveStage);
    if (!live_is_kept(setup->desc->quality)) {
        return stage;
    }
    stage->desc = *setup->desc;
    stage->desc.quality = QUALITY_MEDIUM;
    stage->desc.channel = CHANNEL_FINAL;
    stage->targets.size = (PixelSize){LIVE_SIZE, LIVE_SIZE};
    stage->targets.gbuffer = gbuffer_create(setup->pool, stage->targets.size);
    for (int view = 0; view < RENDER_MOST_VIEWS; view++) {
        stage->cubes[view] = live_cube_create(setup->pool);
    }
    return live_pass_create(&stage->pass, setup->pool, error) ? stage : NULL;
}

static Vec3 subject_centre(const RenderCamera *camera) {
    return pose_point(camera->subject_pose, box_centre(camera->subject_bounds));
}

static float subject_radius_m(const RenderCamera *camera) {
    return v3_length(box_size(camera->subject_bounds)) / 2;
}

int live_stage_faces_due(const ViewJob *job) {
    if (!live_is_kept(job->desc->quality) || !job_is_lit(job) ||
        subject_radius_m(&job->viewpoint->camera) <= 0) {
        return 0;
    }
    if (job->age == 0) {
        return LIVE_FACES;
    }
    return job->split ? SPLIT_FACES_A_FRAME : FACES_A_FRAME;
}

ViewJob live_stage_face_job(LiveStage *stage, const ViewJob *job, int due) {
    const RenderCamera *seen_by = &job->viewpoint->camera;
    stage->face = (job->age % LIVE_FACES * live_stage_faces_due(job) + due) % LIVE_FACES;
    RenderCamera camera = {.pose = {subject_centre(seen_by), live_face_rotation(stage->face)},
                           .fov_rad = PI / 2,
                           .subject_pose = seen_by->subject_pose,
                           .subject_bounds = seen_by->subject_bounds};
    stage->viewpoint = viewpoint_of(&camera, stage->targets.size);
    stage->viewpoint.hides_subject = true;

    ViewJob face = *job;
    face.timer = NULL;
    face.desc = &stage->desc;
    face.viewpoint = &stage->viewpoint;
    face.targets = &stage->targets;
    face.resized = false;
    return face;
}

void live_stage_light_face(LiveStage *stage, const ViewJob *face_job) {
    RenderWorld *world = face_job->world;

    land_shade_cast(&world->land_shade, sky_to_light(world->sky));
    land_shade_bind(&world->land_shade);
    live_pass_light(&stage->pass, &stage->targets.gbuffer, stage->cubes[face_job->view],
                    stage->face);
}

void live_stage_finish(LiveStage *stage, const ViewJob *job) {
    if (!live_is_kept(job->desc->quality)) {
        return;
    }
    GLuint cube = stage->cubes[job->view];
    if (live_stage_faces_due(job) == 0) {
        live_pass_bind(&job->gpu->ring, cube, v3(0, 0, 0), 0);
        return;
    }
    const RenderCamera *camera = &job->viewpoint->camera;
    live_pass_blur(&stage->pass, cube);
    live_pass_bind(&job->gpu->ring, cube, v3_sub(subject_centre(camera), job->viewpoint->eye),
                   subject_radius_m(camera) + SHOWN_MARGIN_M);
    job_mark(job, "live");
}

void live_stage_offer(const LiveStage *stage, const ViewJob *job) {
    job_offer(job, "live-environment", (Offer){stage->cubes[job->view], OFFER_LIGHT, 1});
}
