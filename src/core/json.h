/* json.h: the game's JSON files, read into structs through field tables. */
#pragma once

#include "core/field.h"

#include <cJSON.h>

typedef struct {
    const char *path;  /* of the file, for messages */
    const char *place; /* of the object in it, ending in a dot, such as "road.points[3]." */
    FieldTable table;  /* a key with dots in it names a member of a nested object */
    const char *const *other_keys; /* ends with a null: keys that the caller reads for itself */
} JsonLayout;

/* Reads an object whose "version" is from 1 to `newest_version`. Free it with cJSON_Delete. */
bool json_load(const char *path, int newest_version, cJSON **out, Error *error);

/* The same, from a file's text. `path` is for messages. */
bool json_parse(const char *path, const char *text, int newest_version, cJSON **out, Error *error);

/* For JSON that is not the game's own, and so has neither its version nor its limit of size. */
bool json_parse_foreign(const char *path, const char *text, cJSON **out, Error *error);

/* Sets each member of `record` that the object gives, and warns of keys that nothing reads. */
bool json_read(const cJSON *object, const JsonLayout *layout, void *record, Error *error);

/* `is_kind` is cJSON_IsNumber or the like. An empty list is one of any kind, and null is no list.
 */
bool json_is_list_of(const cJSON *list, cJSON_bool (*is_kind)(const cJSON *item));

/* Adds a value to `text` as a user would type it, which is what fields parse. */
void json_append_typed(const cJSON *value, char *text, size_t size);
