/* pose.h: where a model's clips put its nodes. */
#pragma once

#include "content/model.h"

typedef struct {
    const Clip *clip;
    float time_s;
} ClipMoment;

/* Gives each node its motion from rest, in the model's space: it then lies at its motion times its
 * `to_model`. Of clips that move the same node, the first has it. */
void model_pose(const Model *model, const ClipMoment *moments, int count, Mat4 *motions);
