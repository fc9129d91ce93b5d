/* model_lamps.h: a model's point and spot lights, from Assimp's. */
#pragma once

#include "content/model.h"
#include "content/model_assimp.h"

/* The model's nodes must have been placed. Suns are left out. */
bool model_read_lamps(Arena *arena, const struct aiScene *scene, Model *model, Error *error);
