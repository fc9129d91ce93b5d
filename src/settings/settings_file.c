/* settings_file.c: the part of settings.h that reads and writes the user's file. */

#include "core/file.h"
#include "core/folders.h"
#include "core/json.h"
#include "settings/safe_write.h"
#include "settings/settings.h"

#include <stdlib.h>
#include <string.h>

#define SETTINGS_VERSION 1

const char *settings_path(Arena *arena) {
    return arena_printf(arena, "%s/settings.json", folder_of_settings(arena));
}

bool settings_load(const char *path, Settings *settings, Error *error) {
    if (!file_exists(path)) {
        return true;
    }
    cJSON *root;
    if (!json_load(path, SETTINGS_VERSION, &root, error)) {
        return false;
    }
    JsonLayout layout = {
        .path = path,
        .table = settings_fields(),
        .other_keys = (const char *[]){"version", NULL},
    };
    Settings loaded = *settings;
    bool read = json_read(root, &layout, &loaded, error);
    cJSON_Delete(root);
    if (read) {
        *settings = loaded;
    }
    return read;
}

/* A file may give a key whole, with its dot, or as a name in its group's object. */
typedef struct {
    char group[FIELD_TEXT_SIZE];
    const char *name;
} KeyParts;

static KeyParts split_key(const char *key) {
    KeyParts parts = {.name = strchr(key, '.') + 1};
    snprintf(parts.group, sizeof parts.group, "%.*s", (int)(parts.name - key - 1), key);
    return parts;
}

bool settings_file_has(const char *path, const char *key) {
    cJSON *root;
    Error unreadable;
    if (!json_load(path, SETTINGS_VERSION, &root, &unreadable)) {
        return false;
    }
    KeyParts parts = split_key(key);
    const cJSON *group = cJSON_GetObjectItemCaseSensitive(root, parts.group);
    bool has = cJSON_GetObjectItemCaseSensitive(root, key) ||
               cJSON_GetObjectItemCaseSensitive(group, parts.name);
    cJSON_Delete(root);
    return has;
}

static void put_value(cJSON *root, const char *key, cJSON *value) {
    KeyParts parts = split_key(key);
    cJSON *group = cJSON_GetObjectItemCaseSensitive(root, parts.group);
    if (!cJSON_IsObject(group)) {
        cJSON_DeleteItemFromObjectCaseSensitive(root, parts.group);
        group = cJSON_AddObjectToObject(root, parts.group);
    }
    cJSON_DeleteItemFromObjectCaseSensitive(root, key);
    cJSON_DeleteItemFromObjectCaseSensitive(group, parts.name);
    cJSON_AddItemToObject(group, parts.name, value);
}

static bool begin_change(const char *path, cJSON **root, Error *error) {
    if (file_exists(path)) {
        return json_load(path, SETTINGS_VERSION, root, error);
    }
    *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(*root, "version", SETTINGS_VERSION);
    return true;
}

static bool end_change(const char *path, cJSON *root, Error *error) {
    char *text = cJSON_Print(root);
    bool saved = text ? safe_write_text(path, text, error)
                      : fail(error, "%s: there is no memory to write it with", path);
    cJSON_free(text);
    cJSON_Delete(root);
    return saved;
}

bool settings_save_one(const char *path, const Settings *settings, const char *key, Error *error) {
    cJSON *root;
    if (!begin_change(path, &root, error)) {
        return false;
    }
    const Field *field = field_find(settings_fields(), key);
    char text[FIELD_TEXT_SIZE];
    field_format(field, settings, text, sizeof text);
    bool is_number = field->kind == FIELD_FLOAT || field->kind == FIELD_INT;
    put_value(root, key,
              is_number ? cJSON_CreateNumber(strtod(text, NULL)) : cJSON_CreateString(text));
    return end_change(path, root, error);
}

bool settings_save_wheel(const char *path, const Bindings *bindings, Error *error) {
    cJSON *root;
    if (!begin_change(path, &root, error)) {
        return false;
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        char key[FIELD_TEXT_SIZE];
        snprintf(key, sizeof key, "wheel.%s", ACTION_KEYS[action]);
        put_value(root, key, cJSON_CreateString(bindings->names[action]));
    }
    return end_change(path, root, error);
}
