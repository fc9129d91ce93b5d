/* light.h: the stage that lights the G-buffer, and fills in the sky behind it. */
#pragma once

#include "render/stages/stage.h"

typedef struct LightStage LightStage;

/* Null on failure. */
LightStage *light_stage_create(const StageSetup *setup, Error *error);

void light_stage_draw(LightStage *stage, const ViewJob *job);
