/* effects.h: the stage that lays blurred wheels and what is transparent over the lit picture. */
#pragma once

#include "render/stages/stage.h"

typedef struct EffectsStage EffectsStage;

/* Null on failure. */
EffectsStage *effects_stage_create(const StageSetup *setup, Error *error);

/* Into the G-buffer, once the ground is there. */
void effects_stage_mark_ground(EffectsStage *stage, const ViewJob *job);

void effects_stage_draw(EffectsStage *stage, const ViewJob *job);
