#include "content/substance.h"

#include "content/model.h"
#include "core/asset_path.h"
#include "core/file.h"
#include "core/json.h"

#include <string.h>

#define MATERIALS_VERSION 1

const char *const SUBSTANCE_NAMES[SUBSTANCE_COUNT + 1] = {
    "earth", "rock", "concrete", "steel", "wood", "fence", "barrel", "plastic", "soft", "car"};

typedef struct {
    char models[FIELD_TEXT_SIZE];
    Substance substance;
} Rule;

static const Field RULE_FIELDS[] = {
    {"models", FIELD_ROW(Rule, models, FIELD_TEXT, "", 0, 0, "how their files' names start")},
    {"material", FIELD_ROW(Rule, substance, FIELD_CHOICE, NULL, 0, 0, "what they are made of"),
     .choices = SUBSTANCE_NAMES},
};

static bool follow_rules(Arena *scratch, const char *path, const cJSON *rules, const char *name,
                         Substance *out, Error *error) {
    if (!cJSON_IsArray(rules)) {
        return fail(error, "%s: materials must be a list, in [ and ]", path);
    }
    Substance found = *out;
    int index = 0;
    for (const cJSON *item = rules->child; item; item = item->next) {
        JsonLayout layout = {.path = path,
                             .place = arena_printf(scratch, "materials[%d].", index++),
                             .table = FIELD_TABLE(RULE_FIELDS)};
        Rule rule = {.substance = SUBSTANCE_COUNT};
        if (!json_read(item, &layout, &rule, error)) {
            return false;
        }
        if (rule.substance == SUBSTANCE_COUNT) {
            return fail(error, "%s: %smaterial must be given", path, layout.place);
        }
        found = model_name_starts_with(name, rule.models) ? rule.substance : found;
    }
    *out = found;
    return true;
}

bool substance_of_model(const char *model_path, Substance *out, Error *error) {
    Arena scratch = {0};
    const char *path;
    Error outside;
    cJSON *root = NULL;
    bool read = !asset_path_resolve(&scratch, model_path, MATERIALS_FILE, &path, &outside) ||
                !file_exists(path) ||
                (json_load(path, MATERIALS_VERSION, &root, error) &&
                 follow_rules(&scratch, path, cJSON_GetObjectItemCaseSensitive(root, "materials"),
                              path_last_name(model_path), out, error));
    cJSON_Delete(root);
    arena_free(&scratch);
    return read;
}
