#include "settings/json_list.h"

#include "settings/save_file.h"

#include <SDL_stdinc.h>

static bool read_item(const cJSON *source, const JsonLayout *layout, const JsonList *list,
                      void *item, Error *error) {
    fields_set_presets(list->table, item);
    if (!json_read(source, layout, item, error)) {
        return false;
    }
    for (const char *const *key = list->needed; key && *key; key++) {
        const cJSON *value = cJSON_GetObjectItemCaseSensitive(source, *key);
        if (!value || (cJSON_IsString(value) && !value->valuestring[0])) {
            return fail(error, "%s: %s%s is missing or empty", layout->path, layout->place, *key);
        }
    }
    return !list->more || list->more(source, layout, item, error);
}

bool json_list_read(const cJSON *object, const JsonLayout *owner, const JsonList *list, void *items,
                    int *count, Error *error) {
    const char *owners_place = owner->place ? owner->place : "";
    const cJSON *array = cJSON_GetObjectItemCaseSensitive(object, list->key);
    int size = cJSON_GetArraySize(array);
    if ((array && !cJSON_IsArray(array)) || size < list->least || size > list->most) {
        return fail(error, "%s: %s%s must be a list of %d to %d objects, in [ and ]", owner->path,
                    owners_place, list->key, list->least, list->most);
    }
    int index = 0;
    for (const cJSON *source = array ? array->child : NULL; source; source = source->next) {
        char place[FIELD_TEXT_SIZE];
        snprintf(place, sizeof place, "%s%s[%d].", owners_place, list->key, index);
        JsonLayout layout = {owner->path, place, list->table, list->other_keys};
        if (!read_item(source, &layout, list, (char *)items + (size_t)index++ * list->item_size,
                       error)) {
            return false;
        }
    }
    *count = size;
    return true;
}

bool json_list_read_names(const cJSON *object, const char *path, const char *key, int most,
                          char (*names)[FIELD_TEXT_SIZE], int *count, Error *error) {
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(object, key);
    bool good = cJSON_IsArray(list) && list->child && cJSON_GetArraySize(list) <= most;
    *count = 0;
    for (const cJSON *name = good ? list->child : NULL; good && name; name = name->next) {
        good = cJSON_IsString(name) &&
               SDL_strlcpy(names[(*count)++], name->valuestring, FIELD_TEXT_SIZE) > 0;
    }
    return good ||
           fail(error, "%s: %s must be a list of 1 to %d names, in quotes", path, key, most);
}

cJSON *json_list_put(cJSON *object, const JsonList *list, const void *items, int count) {
    cJSON *array = cJSON_AddArrayToObject(object, list->key);
    for (int i = 0; i < count; i++) {
        cJSON *item = cJSON_CreateObject();
        save_file_put(item, list->table, (const char *)items + (size_t)i * list->item_size);
        cJSON_AddItemToArray(array, item);
    }
    return array;
}
