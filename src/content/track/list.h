/* list.h: the lists of objects in track.json, such as its props and its lights. */
#pragma once

#include "content/track/parts.h"

typedef struct {
    const cJSON *json;
    int index; /* in the file's list, which may have had items that were left out */
    JsonLayout layout;
} ListItem;

typedef struct {
    const char *key;
    FieldTable table;
    const char *const *other_keys;
    int most; /* 0 for any number */

    /* It leaves the track as it was if it fails. */
    bool (*read)(const TrackReader *reader, const ListItem *item, Error *error);
} ListDesc;

/* `list` may be null. Where problems are forgiven, a bad item is left out. */
bool list_read(const TrackReader *reader, const cJSON *list, const ListDesc *desc, Error *error);

/* Gives a zeroed record the table's defaults, and then the item's own values. */
bool list_item_read(const ListItem *item, void *record, Error *error);

/* Puts the file and the item's place in front of an error, and gives false. */
static inline bool list_item_fail(const ListItem *item, Error *error) {
    return fail_within(error, "%s: %s", item->layout.path, item->layout.place);
}
