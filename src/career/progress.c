#include "career/progress.h"

#include "career/json_list.h"
#include "settings/save_file.h"

#include <limits.h>
#include <string.h>

#define PROGRESS_VERSION 1

static const Field CUP_FIELDS[] = {
    {"name", FIELD_ROW(CupProgress, name, FIELD_TEXT, "", 0, 0, NULL)},
    {"medal", FIELD_ROW(CupProgress, medal, FIELD_CHOICE, "none", 0, 0, NULL),
     .choices = MEDAL_NAMES},
    {"players", FIELD_ROW(CupProgress, players, FIELD_INT, "0", 0, MAX_PLAYERS, NULL)},
    {"seed", FIELD_ROW(CupProgress, seed, FIELD_INT, "0", 0, INT_MAX - CUP_MOST_RACES, NULL)},
};

static const Field RESULT_FIELDS[] = {
    {"track", FIELD_ROW(CupResult, track, FIELD_TEXT, "", 0, 0, NULL)},
    {"places", FIELD_ROW(CupResult, places, FIELD_LIST, NULL, 0, CUP_FIELD, NULL)},
};

static const JsonList CUP_LIST = {
    .key = "cups",
    .table = FIELD_TABLE(CUP_FIELDS),
    .other_keys = (const char *const[]){"results", NULL},
    .needed = (const char *const[]){"name", NULL},
    .item_size = sizeof(CupProgress),
    .most = MOST_CUPS_KEPT,
};

static const JsonList RESULT_LIST = {
    .key = "results",
    .table = FIELD_TABLE(RESULT_FIELDS),
    .needed = (const char *const[]){"track", "places", NULL},
    .item_size = sizeof(CupResult),
    .most = CUP_MOST_RACES,
};

static int index_of(const CareerProgress *progress, const char *name) {
    int index = 0;
    while (index < progress->count && strcmp(progress->cups[index].name, name) != 0) {
        index++;
    }
    return index;
}

const CupProgress *cup_progress_of(const CareerProgress *progress, const char *name) {
    static const CupProgress NEVER_ENTERED;
    int index = index_of(progress, name);
    return index < progress->count ? &progress->cups[index] : &NEVER_ENTERED;
}

CupProgress *cup_progress_edit(CareerProgress *progress, const char *name) {
    int index = index_of(progress, name);
    if (index == progress->count) {
        progress->count = int_min(index + 1, MOST_CUPS_KEPT);
        index = progress->count - 1;
        progress->cups[index] = (CupProgress){0};
        snprintf(progress->cups[index].name, FIELD_TEXT_SIZE, "%s", name);
    }
    return &progress->cups[index];
}

static bool read_results(const cJSON *source, const char *path, int index, CupProgress *cup,
                         Error *error) {
    char place[FIELD_TEXT_SIZE];
    snprintf(place, sizeof place, "cups[%d].", index);
    JsonLayout owner = {.path = path, .place = place};
    if (!json_list_read(source, &owner, &RESULT_LIST, cup->results, &cup->race_count, error)) {
        return false;
    }
    for (int i = 0; i < cup->race_count; i++) {
        if (cup->results[i].places.count != CUP_FIELD) {
            return fail(error, "%s: %sresults[%d].places must hold %d numbers", path, place, i,
                        CUP_FIELD);
        }
    }
    return true;
}

static bool read_progress(const cJSON *root, const char *path, void *out, Error *error) {
    CareerProgress progress = {0};
    JsonLayout layout = {path, .other_keys = (const char *[]){"version", CUP_LIST.key, NULL}};
    bool read = json_read(root, &layout, NULL, error) &&
                json_list_read(root, &layout, &CUP_LIST, progress.cups, &progress.count, error);
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(root, CUP_LIST.key);
    for (int i = 0; read && i < progress.count; i++) {
        read = read_results(cJSON_GetArrayItem(list, i), path, i, &progress.cups[i], error);
    }
    if (read) {
        *(CareerProgress *)out = progress;
    }
    return read;
}

bool career_progress_load(const char *path, CareerProgress *progress, Error *error) {
    return save_file_load((SaveFile){path, PROGRESS_VERSION}, read_progress, progress, error);
}

bool career_progress_save(const char *path, const CareerProgress *progress, Error *error) {
    SaveFile file = {path, PROGRESS_VERSION};
    cJSON *root = save_file_begin(file);
    cJSON *list = json_list_put(root, &CUP_LIST, progress->cups, progress->count);
    for (int i = 0; i < progress->count; i++) {
        const CupProgress *cup = &progress->cups[i];
        json_list_put(cJSON_GetArrayItem(list, i), &RESULT_LIST, cup->results, cup->race_count);
    }
    return save_file_write(file, root, error);
}
