/* model_roles.h: what the names of a model's materials and nodes ask for (docs/tracks.md). */
#pragma once

#include "content/model.h"

/* In shaders/common/roles.glsl too. */
typedef enum {
    ROLE_PLAIN,
    ROLE_CUT_OUT, /* a fence, bark or a crowd */
    ROLE_FLAG,
    ROLE_FOLIAGE,
    ROLE_IMPOSTOR /* foliage on a card that faces the eye */
} MaterialRole;

MaterialRole material_role(const ModelMaterial *material);
bool model_has_role(const Model *model, MaterialRole role);

/* The level of detail from which a node is drawn: N if it is named lodN, and otherwise 0. It is
 * drawn until the next level that another node names. */
int node_first_level(const ModelNode *node);
