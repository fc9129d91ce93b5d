#include "content/model_roles.h"

#include "content/mesh_detail.h"
#include "content/words.h"

#include <string.h>

#define LEVEL_PREFIX "lod"

/* With none of these in its name, a cut-out may as well be a grille or a sign, and keeps still. */
static const char *const PLANT_WORDS[] = {"leaf",  "leaves", "foliage", "plant",  "grass",
                                          "bush",  "shrub",  "tree",    "branch", "needle",
                                          "frond", "fern",   "flower"};

static const char *const FLAG_WORDS[] = {"flag", "flags", "banner", "banners"};

/* After one of those, these name something that is stiff. */
static const char *const STIFF_WORDS[] = {"stone", "pole", "post", "mast", "staff", "frame"};

/* At the start of a word, so that a street is no tree. */
static bool has_any(const char *name, const char *const *prefixes, int count) {
    for (int i = 0; i < count; i++) {
        if (words_have_prefix(name, prefixes[i])) {
            return true;
        }
    }
    return false;
}

/* By the whole of its first word, so that flagstones are no flags. */
static bool names_a_flag(const char *name) {
    bool named = false;
    for (int i = 0; i < COUNT_OF(FLAG_WORDS); i++) {
        named |= words_have_at(name, 0, FLAG_WORDS[i]);
    }
    return named && !has_any(name, STIFF_WORDS, COUNT_OF(STIFF_WORDS));
}

MaterialRole material_role(const ModelMaterial *material) {
    const char *name = material->name ? material->name : "";
    if (names_a_flag(name)) {
        return ROLE_FLAG;
    }
    if (material->alpha_cutoff <= 0) {
        return ROLE_PLAIN;
    }
    if (model_name_starts_with(name, "impostor")) {
        return ROLE_IMPOSTOR;
    }
    bool is_plant = has_any(name, PLANT_WORDS, COUNT_OF(PLANT_WORDS));
    return is_plant && !model_name_starts_with(name, "bark") ? ROLE_FOLIAGE : ROLE_CUT_OUT;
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
