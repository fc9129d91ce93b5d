/* json_list.h: a JSON object's list of objects, as an array of structs. */
#pragma once

#include "core/json.h"

/* Reads or checks what a table cannot, once the item's fields have been read. */
typedef bool JsonListMore(const cJSON *source, const JsonLayout *layout, void *item, Error *error);

typedef struct {
    const char *key;
    FieldTable table;
    const char *const *other_keys; /* as a JsonLayout has them */
    const char *const *needed;     /* ends with a null: keys that each item must give */
    JsonListMore *more;            /* or null */
    size_t item_size;
    int least;
    int most;
} JsonList;

/* Each item starts from the table's presets. `owner` has the path and the place of `object`. */
bool json_list_read(const cJSON *object, const JsonLayout *owner, const JsonList *list, void *items,
                    int *count, Error *error);

/* A member that must be a list of 1 to `most` names. */
bool json_list_read_names(const cJSON *object, const char *path, const char *key, int most,
                          char (*names)[FIELD_TEXT_SIZE], int *count, Error *error);

/* Gives the new array. */
cJSON *json_list_put(cJSON *object, const JsonList *list, const void *items, int count);
