/* effects.h: the stage for what tyres leave and throw, blurred wheels, and all that is transparent.
 */
#pragma once

#include "render/stages/stage.h"

typedef struct EffectsStage EffectsStage;

/* Null on failure. */
EffectsStage *effects_stage_create(const StageSetup *setup, Error *error);

/* Tracks, stones and clumps, into the G-buffer, once the ground is there. */
void effects_stage_mark_ground(EffectsStage *stage, const ViewJob *job);

void effects_stage_draw(EffectsStage *stage, const ViewJob *job);
