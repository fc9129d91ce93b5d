/* lamps.h: the stage that finds a view's lamps, and lights its surfaces by them. */
#pragma once

#include "render/stages/stage.h"

typedef struct LampsStage LampsStage;

LampsStage *lamps_stage_create(const StageSetup *setup, Error *error);

/* For the job's `lamps`. Their shadows may be given slots until they are bound. */
ViewLamps *lamps_stage_choose(LampsStage *stage, const ViewJob *job);

/* From then on, any shader of the view may use common/lamps.glsl. */
void lamps_stage_bind(LampsStage *stage, const ViewJob *job);

void lamps_stage_draw(LampsStage *stage, const ViewJob *job);

/* After the mirror stage, which would take a glare for something as far off as the sky. */
void lamps_stage_draw_glare(LampsStage *stage, const ViewJob *job);
