#include "content/track/list.h"

#include "core/problems.h"

bool list_read(const TrackReader *reader, const cJSON *list, const ListDesc *desc, Error *error) {
    if (list && !cJSON_IsArray(list)) {
        return fail(error, "%s: %s must be a list, in [ and ]", reader->path, desc->key);
    }
    int count = cJSON_GetArraySize(list);
    if (desc->most > 0 && count > desc->most) {
        return fail(error, "%s: %s has %d items; give no more than %d", reader->path, desc->key,
                    count, desc->most);
    }
    ListItem item = {
        .layout = {.path = reader->path, .table = desc->table, .other_keys = desc->other_keys}};
    for (item.json = list ? list->child : NULL; item.json; item.json = item.json->next) {
        item.layout.place = arena_printf(reader->scratch, "%s[%d].", desc->key, item.index);
        if (!desc->read(reader, &item, error) && !problems_forgive(error)) {
            return false;
        }
        item.index++;
    }
    return true;
}

bool list_item_read(const ListItem *item, void *record, Error *error) {
    fields_set_presets(item->layout.table, record);
    return json_read(item->json, &item->layout, record, error);
}
