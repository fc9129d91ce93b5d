/* json_text.h: edits a JSON file as text, so that all but the edit stays as its author typed it:
 * the order of keys, keys that we do not know, spacing, line ends and a byte-order mark.
 *
 * A place is written as in messages: "road.points[3].width". The text must be valid JSON, and each
 * edit gives a new one that is valid too. Save it with settings/safe_write.h. */
#pragma once

#include "core/arena.h"
#include "core/json.h"

/* The file's very bytes, if json_load would take them. */
bool json_text_load(Arena *arena, const char *path, int newest_version, const char **out,
                    Error *error);

/* `value` is JSON. A new key goes last, laid out as its neighbours are. Objects on the way to it
 * are made where they are missing, but an item of a list must be there already. */
const char *json_text_set(Arena *arena, const char *text, const char *place, const char *value);

/* Puts `value` before item `index` of a list, or after its last. A missing list is made. */
const char *json_text_insert(Arena *arena, const char *text, const char *list_place, int index,
                             const char *value);

/* Gives `text` itself if nothing is there. */
const char *json_text_remove(Arena *arena, const char *text, const char *place);

/* What is there, as it is written, or null. */
const char *json_text_get(Arena *arena, const char *text, const char *place);

/* Values as JSON. A number has no more digits than a float needs, and must be finite. */
const char *json_of_number(Arena *arena, float number);
const char *json_of_numbers(Arena *arena, const float *numbers, int count);
const char *json_of_string(Arena *arena, const char *string);

/* The field's member of `record`, as json_read takes it. Not for paths or sizes. */
const char *json_of_field(Arena *arena, const Field *field, const void *record);
