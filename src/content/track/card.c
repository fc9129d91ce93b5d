#include "content/track/card.h"

#include "content/photo.h"
#include "content/track/parts.h"
#include "core/asset_path.h"
#include "core/file.h"

#include <float.h>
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

/* What is wrong with it is reported when the land is read. */
static float land_area_m2(const cJSON *root) {
    const cJSON *terrain = cJSON_GetObjectItemCaseSensitive(root, "terrain");
    const cJSON *size = cJSON_GetObjectItemCaseSensitive(terrain, "size_m");
    double area_m2 = cJSON_GetNumberValue(cJSON_GetArrayItem(size, 0)) *
                     cJSON_GetNumberValue(cJSON_GetArrayItem(size, 1));
    return area_m2 > 0 && area_m2 < (double)FLT_MAX ? (float)area_m2 : 0;
}

bool track_read_card(const TrackReader *reader, const cJSON *root, TrackCard *out, Error *error) {
    CardEntry entry;
    if (!read_entry(reader->path, root, &entry, error)) {
        return false;
    }
    const Track *track = reader->track;
    const char *preview;
    if (!asset_path_resolve(reader->arena, reader->path,
                            entry.preview[0] ? entry.preview : USUAL_PREVIEW, &preview, error)) {
        return fail_within(error, "%s: preview: ", reader->path);
    }
    *out = (TrackCard){
        .preview_path = entry.preview[0] || file_exists(preview) ? preview : NULL,
        .land_m2 = land_area_m2(root),
        .daytime = track->daytime,
        .road = track->road,
        .start_m = track->start_m,
        .finish_m = track->finish_m,
    };
    memcpy(out->name, track->name, sizeof out->name);
    memcpy(out->description, entry.description, sizeof out->description);
    return true;
}

bool track_card_load_preview(Arena *arena, TrackCard *card, Error *error) {
    return !card->preview_path || photo_load(arena, card->preview_path, &card->preview, error);
}
