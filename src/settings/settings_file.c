/* settings_file.c: also the part of settings.h that reads and writes the user's file. */

#include "settings/settings_file.h"

#include "core/file.h"
#include "core/folders.h"
#include "core/json.h"
#include "settings/save_file.h"

#include <SDL_stdinc.h>

#include <stdlib.h>
#include <string.h>

#define SETTINGS_VERSION 1

const char *settings_path(Arena *arena) {
    return arena_printf(arena, "%s/settings.json", folder_of_settings(arena));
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

static const cJSON *find_value(const cJSON *root, const char *key) {
    KeyParts parts = split_key(key);
    const cJSON *whole = cJSON_GetObjectItemCaseSensitive(root, key);
    const cJSON *group = cJSON_GetObjectItemCaseSensitive(root, parts.group);
    return whole ? whole : cJSON_GetObjectItemCaseSensitive(group, parts.name);
}

bool settings_file_has(const char *path, const char *key) {
    cJSON *root;
    Error unreadable;
    if (!json_load(path, SETTINGS_VERSION, &root, &unreadable)) {
        return false;
    }
    bool has = find_value(root, key);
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

/* Reading */

static void drop_if_taken(char *binding, const Bindings *sets, int set_count) {
    for (int i = 0; i < set_count * ACTION_COUNT; i++) {
        const char *other = sets[i / ACTION_COUNT].names[i % ACTION_COUNT];
        if (other != binding && SDL_strcasecmp(other, binding) == 0) {
            binding[0] = '\0';
        }
    }
}

/* A file that does not mention rewind may have given its usual controls to something else. */
static void make_way_for_own_bindings(const cJSON *root, Settings *settings) {
    static const char *const KEYS[KEYBOARD_PLAYERS] = {"keys1.rewind", "keys2.rewind"};
    for (int set = 0; set < KEYBOARD_PLAYERS; set++) {
        if (!find_value(root, KEYS[set])) {
            drop_if_taken(settings->keys[set].names[ACTION_REWIND], settings->keys,
                          KEYBOARD_PLAYERS);
        }
    }
    if (!find_value(root, "pad.rewind")) {
        drop_if_taken(settings->pad_bindings.names[ACTION_REWIND], &settings->pad_bindings, 1);
    }
}

/* `check` may be null. */
static bool read_settings(const cJSON *root, const char *path, SettingsCheck *check,
                          Settings *settings, Error *error) {
    JsonLayout layout = {
        .path = path,
        .table = settings_fields(),
        .other_keys = (const char *[]){"version", NULL},
    };
    Settings read = *settings;
    if (!json_read(root, &layout, &read, error)) {
        return false;
    }
    if (check && !check(&read, error)) {
        return fail_within(error, "%s: ", path);
    }
    make_way_for_own_bindings(root, &read);
    *settings = read;
    return true;
}

bool settings_load(const char *path, Settings *settings, Error *error) {
    cJSON *root = NULL;
    bool loaded = !file_exists(path) || (json_load(path, SETTINGS_VERSION, &root, error) &&
                                         read_settings(root, path, NULL, settings, error));
    cJSON_Delete(root);
    return loaded;
}

typedef struct {
    SaveFile file;
    SettingsCheck *check;
    Settings *settings;
    cJSON *salvage; /* of a file that is JSON, but has something wrong in it */
} Mending;

static bool is_sound(const Mending *mending, const char *key, const cJSON *value) {
    cJSON *alone = cJSON_CreateObject();
    put_value(alone, key, cJSON_Duplicate(value, true));
    Settings trial = *mending->settings;
    Error error;
    bool sound = read_settings(alone, mending->file.path, mending->check, &trial, &error);
    cJSON_Delete(alone);
    return sound;
}

static bool read_or_salvage(const cJSON *root, const char *path, void *out, Error *error) {
    Mending *mending = out;
    if (read_settings(root, path, mending->check, mending->settings, error)) {
        return true;
    }
    mending->salvage = save_file_begin(mending->file);
    FieldTable table = settings_fields();
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        const cJSON *value = find_value(root, field->key);
        if (value && is_sound(mending, field->key, value)) {
            put_value(mending->salvage, field->key, cJSON_Duplicate(value, true));
        }
    }
    return false;
}

bool settings_load_or_mend(const char *path, Settings *settings, SettingsCheck *check,
                           Error *error) {
    Mending mending = {{path, SETTINGS_VERSION}, check, .settings = settings};
    bool loaded = save_file_load(mending.file, read_or_salvage, &mending, error);
    if (!mending.salvage) {
        return loaded;
    }
    /* Where the damaged file could not be moved it must not be replaced. */
    Error unreported;
    read_settings(mending.salvage, path, check, settings, &unreported);
    if (file_exists(path)) {
        cJSON_Delete(mending.salvage);
    } else if (save_file_write(mending.file, mending.salvage, &unreported)) {
        SDL_strlcat(error->message, ". Your other settings are as they were.",
                    sizeof error->message);
    }
    return false;
}

/* Writing */

static bool begin_change(const char *path, cJSON **root, Error *error) {
    if (file_exists(path)) {
        return json_load(path, SETTINGS_VERSION, root, error);
    }
    *root = save_file_begin((SaveFile){path, SETTINGS_VERSION});
    return true;
}

static bool end_change(const char *path, cJSON *root, Error *error) {
    return save_file_write((SaveFile){path, SETTINGS_VERSION}, root, error);
}

static void put_setting(cJSON *root, const Field *field, const Settings *settings) {
    char text[FIELD_TEXT_SIZE];
    field_format(field, settings, text, sizeof text);
    bool is_number = field->kind == FIELD_FLOAT || field->kind == FIELD_INT;
    put_value(root, field->key,
              is_number ? cJSON_CreateNumber(strtod(text, NULL)) : cJSON_CreateString(text));
}

bool settings_save_one(const char *path, const Settings *settings, const char *key, Error *error) {
    cJSON *root;
    if (!begin_change(path, &root, error)) {
        return false;
    }
    put_setting(root, field_find(settings_fields(), key), settings);
    return end_change(path, root, error);
}

static bool differs(const Field *field, const Settings *a, const Settings *b) {
    char texts[2][FIELD_TEXT_SIZE];
    field_format(field, a, texts[0], sizeof texts[0]);
    field_format(field, b, texts[1], sizeof texts[1]);
    return strcmp(texts[0], texts[1]) != 0;
}

bool settings_differ(const Settings *a, const Settings *b, const char *prefix) {
    FieldTable table = settings_fields();
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        if (strncmp(field->key, prefix, strlen(prefix)) == 0 && differs(field, a, b)) {
            return true;
        }
    }
    return false;
}

bool settings_save_changes(const char *path, const Settings *settings, const Settings *before,
                           Error *error) {
    if (!settings_differ(settings, before, "")) {
        return true;
    }
    cJSON *root;
    if (!begin_change(path, &root, error)) {
        return false;
    }
    FieldTable table = settings_fields();
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        if (differs(field, settings, before)) {
            put_setting(root, field, settings);
        }
    }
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
