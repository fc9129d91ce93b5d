/* model_assimp.h: Assimp's numbers as ours, for the files that read a model. */
#pragma once

#include "core/maths.h"

#include <assimp/scene.h>

#include <string.h>

static inline Vec3 from_vector(struct aiVector3D v) {
    return v3(v.x, v.y, v.z);
}

static inline Mat4 from_matrix(const struct aiMatrix4x4 *rows) {
    Mat4 matrix;
    memcpy(&matrix, rows, sizeof matrix);
    return glms_mat4_transpose(matrix);
}
