#include "content/track/card.h"

#include "content/track/parts.h"
#include "core/file.h"
#include "core/hash.h"

#include <string.h>

#define USUAL_PREVIEW "preview.jpg"

typedef struct {
    char description[FIELD_TEXT_SIZE];
    char preview[FIELD_TEXT_SIZE];
} CardEntry;

static const Field CARD_FIELDS[] = {
    {"description", FIELD_ROW(CardEntry, description, FIELD_TEXT, "", 0, 0, "for the menus")},
    {"preview", FIELD_ROW(CardEntry, preview, FIELD_TEXT, "", 0, 0, "its picture in the menus")},
};

/* The file's other keys are not this table's to warn of. */
static bool read_entry(const char *path, const cJSON *root, CardEntry *out, Error *error) {
    JsonLayout layout = {.path = path, .table = FIELD_TABLE(CARD_FIELDS)};
    cJSON *own = cJSON_CreateObject();
    for (int i = 0; i < COUNT_OF(CARD_FIELDS); i++) {
        const char *key = CARD_FIELDS[i].key;
        cJSON_AddItemReferenceToObject(own, key, cJSON_GetObjectItemCaseSensitive(root, key));
    }
    fields_set_presets(layout.table, out);
    bool read = json_read(own, &layout, out, error);
    cJSON_Delete(own);
    return read;
}

bool track_read_card(const TrackReader *reader, const cJSON *root, TrackCard *out, Error *error) {
    CardEntry entry;
    if (!read_entry(reader->path, root, &entry, error)) {
        return false;
    }
    const Track *track = reader->track;
    const char *preview =
        path_beside(reader->arena, reader->path, entry.preview[0] ? entry.preview : USUAL_PREVIEW);
    *out = (TrackCard){
        .preview_path = entry.preview[0] || file_exists(preview) ? preview : NULL,
        .time_h = track->daytime.time_h,
        .road = track->road,
        .start_m = track->start_m,
        .finish_m = track->finish_m,
    };
    memcpy(out->name, track->name, sizeof out->name);
    memcpy(out->description, entry.description, sizeof out->description);
    return true;
}

bool track_card_load_preview(Arena *arena, TrackCard *card, Error *error) {
    Image image;
    if (!card->preview_path) {
        return true;
    }
    if (!image_load(arena, card->preview_path, &image, error)) {
        return false;
    }
    uint64_t id = hash_bulk(HASH_START, image.pixels, image_texel_count(&image) * IMAGE_CHANNELS);
    card->preview = (Photo){image.pixels, image.width, image.height, id | 1};
    return true;
}
