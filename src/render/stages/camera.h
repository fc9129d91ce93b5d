/* camera.h: the stage that turns light into a picture, as a camera would. */
#pragma once

#include "render/stages/stage.h"

typedef struct CameraStage CameraStage;

/* Null on failure. */
CameraStage *camera_stage_create(const StageSetup *setup, Error *error);

/* Gives the target that holds the picture. */
Target camera_stage_draw(CameraStage *stage, const ViewJob *job);
