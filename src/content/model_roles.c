#include "content/model_roles.h"

#include "content/mesh_detail.h"

#include <string.h>

#define LEVEL_PREFIX "lod"

MaterialRole material_role(const ModelMaterial *material) {
    const char *name = material->name;
    if (model_name_starts_with(name, "flag") || model_name_starts_with(name, "banner")) {
        return ROLE_FLAG;
    }
    if (material->alpha_cutoff <= 0) {
        return ROLE_PLAIN;
    }
    if (model_name_starts_with(name, "fence") || model_name_starts_with(name, "bark") ||
        model_name_starts_with(name, "crowd")) {
        return ROLE_CUT_OUT;
    }
    return model_name_starts_with(name, "impostor") ? ROLE_IMPOSTOR : ROLE_FOLIAGE;
}

bool model_has_role(const Model *model, MaterialRole role) {
    for (int i = 0; i < model->mesh_count; i++) {
        if (material_role(&model->materials[model->meshes[i].material]) == role) {
            return true;
        }
    }
    return false;
}

int node_first_level(const ModelNode *node) {
    int level = model_name_starts_with(node->name, LEVEL_PREFIX)
                    ? node->name[strlen(LEVEL_PREFIX)] - '0'
                    : 0;
    return level > 0 && level < DETAIL_LEVELS ? level : 0;
}
