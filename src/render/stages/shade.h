/* shade.h: the stage that finds what is hidden from the sun and from the sky. */
#pragma once

#include "render/stages/stage.h"

typedef struct ShadeStage ShadeStage;

/* Null on failure. */
ShadeStage *shade_stage_create(const StageSetup *setup, Error *error);

/* Darkens the G-buffer's occlusion, and leaves shaders/common/shadow.glsl ready for any later
 * pass of the view. */
void shade_stage_draw(ShadeStage *stage, const ViewJob *job);

int shade_stage_most_lamp_shadows(const RendererDesc *desc);
