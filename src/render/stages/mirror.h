/* mirror.h: the stage that shows the surroundings in wet ground, paint and metal. */
#pragma once

#include "render/stages/stage.h"

typedef struct MirrorStage MirrorStage;

/* Null on failure. */
MirrorStage *mirror_stage_create(const StageSetup *setup, Error *error);

/* After the light stage. */
void mirror_stage_draw(MirrorStage *stage, const ViewJob *job);
