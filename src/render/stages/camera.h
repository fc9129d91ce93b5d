/* camera.h: the stage that turns light into a picture, as a camera would. */
#pragma once

#include "render/stages/stage.h"

typedef struct CameraStage CameraStage;

/* How the stages before this one are to sample a frame, so that it can be averaged with others. */
typedef struct {
    Vec2 jitter_pixels;
    float dither_shift; /* these two are as in shaders/common/view.glsl */
    float mip_bias;
} Sampling;

/* Null on failure. */
CameraStage *camera_stage_create(const StageSetup *setup, Error *error);

/* `age` is as in ViewJob. */
Sampling camera_stage_sampling(const RendererDesc *desc, int age);

/* Gives the target that holds the picture. */
Target camera_stage_draw(CameraStage *stage, const ViewJob *job);
