/* model_material.h: the half of model loading that reads materials and their images. */
#pragma once

#include "content/model.h"

#include <assimp/scene.h>

bool model_read_materials(Arena *arena, const struct aiScene *scene, Model *model, Error *error);
