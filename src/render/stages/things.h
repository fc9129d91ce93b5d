/* things.h: the stage that clears the G-buffer, and draws cars and scenery into it. */
#pragma once

#include "render/stages/stage.h"

typedef struct ThingsStage ThingsStage;

/* Null on failure. */
ThingsStage *things_stage_create(const StageSetup *setup, Error *error);

void things_stage_draw(ThingsStage *stage, const ViewJob *job);
