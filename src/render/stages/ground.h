/* ground.h: the stage that draws the road and the terrain into the G-buffer. */
#pragma once

#include "render/stages/stage.h"

typedef struct GroundStage GroundStage;

/* Null on failure. */
GroundStage *ground_stage_create(const StageSetup *setup, Error *error);

void ground_stage_draw(GroundStage *stage, const ViewJob *job);
