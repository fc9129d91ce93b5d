#include "content/model_roles.h"

#include "content/mesh_detail.h"

#include <ctype.h>
#include <string.h>

#define LEVEL_PREFIX "lod"

/* With none of these in its name, a cut-out may as well be a grille or a sign, and keeps still. */
static const char *const PLANT_WORDS[] = {"leaf",  "leaves", "foliage", "plant",  "grass",
                                          "bush",  "shrub",  "tree",    "branch", "needle",
                                          "frond", "fern",   "flower"};

/* At the start of a word, so that a street is no tree. */
static bool names_a_plant(const char *name) {
    for (const char *rest = name; rest && *rest; rest++) {
        bool starts_word = rest == name || !isalpha((uint8_t)rest[-1]) ||
                           (isupper((uint8_t)*rest) && islower((uint8_t)rest[-1]));
        for (int i = 0; starts_word && i < COUNT_OF(PLANT_WORDS); i++) {
            if (model_name_starts_with(rest, PLANT_WORDS[i])) {
                return true;
            }
        }
    }
    return false;
}

MaterialRole material_role(const ModelMaterial *material) {
    const char *name = material->name;
    if (model_name_starts_with(name, "flag") || model_name_starts_with(name, "banner")) {
        return ROLE_FLAG;
    }
    if (material->alpha_cutoff <= 0) {
        return ROLE_PLAIN;
    }
    if (model_name_starts_with(name, "impostor")) {
        return ROLE_IMPOSTOR;
    }
    return names_a_plant(name) && !model_name_starts_with(name, "bark") ? ROLE_FOLIAGE
                                                                        : ROLE_CUT_OUT;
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
