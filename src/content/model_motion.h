/* model_motion.h: reads a model's clips and skins from Assimp, once its nodes have been read. */
#pragma once

#include "content/model.h"
#include "content/model_assimp.h"

bool model_read_clips(Arena *arena, const struct aiScene *scene, Model *model, Error *error);

/* Gives the mesh's vertices their bones, and moves them to where the bones' rest pose puts them.
 * `owner` is the node that shows the mesh. The vertices must still be in Assimp's order. */
bool model_read_skin(const struct aiMesh *source, const Model *model, int owner, ModelMesh *mesh,
                     Error *error);
