#include "settings/wheel_models.h"

#include "core/json.h"

#include <stdlib.h>
#include <string.h>

#define WHEELS_VERSION 1
#define USB_ID_DIGITS 4
#define HEX_DIGITS "0123456789abcdefABCDEF"

typedef struct {
    char name[FIELD_TEXT_SIZE];
    char usb[FIELD_TEXT_SIZE];
    Bindings controls;
    Bindings labels;
} Entry;

// clang-format off
#define TEXT(key, member) {key, FIELD_ROW(Entry, member, FIELD_TEXT, NULL, 0, 0, "")},
#define ACTION_FIELDS(name, key, ...) \
    TEXT(#key ".control", controls.names[ACTION_##name]) \
    TEXT(#key ".label", labels.names[ACTION_##name])

static const Field ENTRY_FIELDS[] = {
    TEXT("name", name)
    TEXT("usb", usb)
    EACH_ACTION(ACTION_FIELDS)
};
// clang-format on

bool wheel_layout_parse(const Bindings *bindings, const char *suffix, WheelLayout *out,
                        Error *error) {
    WheelLayout layout = {0};
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (!wheel_control_parse(bindings->names[action], &layout.controls[action], error)) {
            return fail_within(error, "%s%s ", ACTION_KEYS[action], suffix);
        }
        wheel_control_label(&layout.controls[action], layout.labels.names[action]);
    }
    *out = layout;
    return true;
}

static bool parse_usb_id(const char *text, WheelModel *model, Error *error) {
    const char *product = text + USB_ID_DIGITS + 1;
    if (strspn(text, HEX_DIGITS) != USB_ID_DIGITS || text[USB_ID_DIGITS] != ':' ||
        strspn(product, HEX_DIGITS) != USB_ID_DIGITS || product[USB_ID_DIGITS]) {
        return fail(error, "usb must be as lsusb prints it, such as 046d:c24f, not \"%s\"", text);
    }
    model->vendor = (int)strtol(text, NULL, 16);
    model->product = (int)strtol(product, NULL, 16);
    return true;
}

static bool read_model(const cJSON *object, const char *path, int index, WheelModel *model,
                       Error *error) {
    char place[FIELD_TEXT_SIZE];
    snprintf(place, sizeof place, "wheels[%d].", index);
    JsonLayout layout = {.path = path, .place = place, .table = FIELD_TABLE(ENTRY_FIELDS)};
    Entry entry = {0};
    if (!json_read(object, &layout, &entry, error)) {
        return false;
    }
    if (!parse_usb_id(entry.usb, model, error) ||
        !wheel_layout_parse(&entry.controls, ".control", &model->layout, error)) {
        return fail_within(error, "%s: %s", path, place);
    }
    memcpy(model->name, entry.name, sizeof model->name);
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (entry.labels.names[action][0]) {
            memcpy(model->layout.labels.names[action], entry.labels.names[action], FIELD_TEXT_SIZE);
        }
    }
    return true;
}

static bool read_models(Arena *arena, const cJSON *list, const char *path, WheelModels *out,
                        Error *error) {
    if (!cJSON_IsArray(list)) {
        return fail(error, "%s: wheels must be a list, in [ and ]", path);
    }
    int count = cJSON_GetArraySize(list);
    WheelModel *models = ARENA_ARRAY(arena, WheelModel, count);
    for (int i = 0; i < count; i++) {
        if (!read_model(cJSON_GetArrayItem(list, i), path, i, &models[i], error)) {
            return false;
        }
    }
    *out = (WheelModels){models, count};
    return true;
}

bool wheel_models_load(Arena *arena, const char *path, WheelModels *out, Error *error) {
    cJSON *root;
    if (!json_load(path, WHEELS_VERSION, &root, error)) {
        return false;
    }
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(root, "wheels");
    bool read = read_models(arena, list, path, out, error);
    cJSON_Delete(root);
    return read;
}

const WheelModel *wheel_models_find(const WheelModels *models, int vendor, int product) {
    for (int i = 0; i < models->count; i++) {
        if (models->models[i].vendor == vendor && models->models[i].product == product) {
            return &models->models[i];
        }
    }
    return NULL;
}
