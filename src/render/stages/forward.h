/* forward.h: the stage for the surfaces that show what is behind them: water and glass. */
#pragma once

#include "render/stages/stage.h"

typedef struct ForwardStage ForwardStage;

/* Null on failure. */
ForwardStage *forward_stage_create(const StageSetup *setup, Error *error);

/* Once all that is opaque has been lit. */
void forward_stage_draw(ForwardStage *stage, const ViewJob *job);

/* After the wheels' blur, which would otherwise spin them round. */
void forward_stage_draw_splashes(ForwardStage *stage, const ViewJob *job);

/* Last of all, since the depth that it writes would cut a hole in dust. */
void forward_stage_draw_phantom(ForwardStage *stage, const ViewJob *job);
