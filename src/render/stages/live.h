/* live.h: the stage that draws the surroundings of each view's subject into a cube, at `ultra`.
 *
 * It comes before all else. For each face that is due, the pipeline fills the G-buffer and binds
 * the lamps with the face's job, and then has the face lit. */
#pragma once

#include "render/stages/stage.h"

typedef struct LiveStage LiveStage;

/* Null on failure. */
LiveStage *live_stage_create(const StageSetup *setup, Error *error);

/* All six after a cut, and otherwise one or two. */
int live_stage_faces_due(const ViewJob *job);

/* What it points to lasts until the next call. */
ViewJob live_stage_face_job(LiveStage *stage, const ViewJob *job, int due);

void live_stage_light_face(LiveStage *stage, const ViewJob *face_job);

/* Leaves the cube bound for the rest of the view. */
void live_stage_finish(LiveStage *stage, const ViewJob *job);

/* To `--channel`, once the view itself is bound. */
void live_stage_offer(const LiveStage *stage, const ViewJob *job);
