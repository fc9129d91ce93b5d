/* model_fbx.h: what an FBX file says of its own units, axes and frame rate. */
#pragma once

#include "content/model_assimp.h"

/* Gives the root node's transform to metres with +Y up. Assimp leaves FBX as its author had it. */
Mat4 fbx_root_transform(const struct aiScene *scene);

/* 0 if the file is not FBX, or has no clip. Other formats count time, not frames. */
float fbx_frames_per_second(const struct aiScene *scene);
