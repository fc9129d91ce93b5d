#include "career/progress.h"

#include "settings/json_list.h"
#include "settings/save_file.h"

#include <string.h>

#define PROGRESS_VERSION 1

static const Field CUP_FIELDS[] = {
    {"name", FIELD_ROW(CupProgress, name, FIELD_TEXT, "", 0, 0, NULL)},
    {"medal", FIELD_ROW(CupProgress, medal, FIELD_CHOICE, "none", 0, 0, NULL),
     .choices = MEDAL_NAMES},
};

static const Field ATTEMPT_FIELDS[] = {
    {"players", FIELD_ROW(CupAttempt, players, FIELD_INT, "1", 1, MAX_PLAYERS, NULL)},
    {"medal_before", FIELD_ROW(CupAttempt, medal_before, FIELD_CHOICE, "none", 0, 0, NULL),
     .choices = MEDAL_NAMES},
};

static const Field RESULT_FIELDS[] = {
    {"track", FIELD_ROW(CupResult, track, FIELD_TEXT, "", 0, 0, NULL)},
    {"places", FIELD_ROW(CupResult, places, FIELD_LIST, NULL, 0, CUP_FIELD, NULL)},
};

static JsonListMore read_attempts, read_results, check_result;

static const JsonList CUP_LIST = {
    .key = "cups",
    .table = FIELD_TABLE(CUP_FIELDS),
    .other_keys = (const char *const[]){"attempts", NULL},
    .needed = (const char *const[]){"name", NULL},
    .more = read_attempts,
    .item_size = sizeof(CupProgress),
    .most = MOST_CUPS_KEPT,
};

static const JsonList ATTEMPT_LIST = {
    .key = "attempts",
    .table = FIELD_TABLE(ATTEMPT_FIELDS),
    .other_keys = (const char *const[]){"results", NULL},
    .more = read_results,
    .item_size = sizeof(CupAttempt),
    .most = MAX_PLAYERS,
};

static const JsonList RESULT_LIST = {
    .key = "results",
    .table = FIELD_TABLE(RESULT_FIELDS),
    .needed = (const char *const[]){"track", "places", NULL},
    .more = check_result,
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

static bool check_result(const cJSON *source, const JsonLayout *layout, void *item, Error *error) {
    (void)source;
    return ((CupResult *)item)->places.count == CUP_FIELD ||
           fail(error, "%s: %splaces must hold %d numbers", layout->path, layout->place, CUP_FIELD);
}

static bool read_results(const cJSON *source, const JsonLayout *layout, void *item, Error *error) {
    CupAttempt *attempt = item;
    return json_list_read(source, layout, &RESULT_LIST, attempt->results, &attempt->race_count,
                          error);
}

static bool read_attempts(const cJSON *source, const JsonLayout *layout, void *item, Error *error) {
    CupProgress *cup = item;
    if (!json_list_read(source, layout, &ATTEMPT_LIST, cup->attempts, &cup->attempt_count, error)) {
        return false;
    }
    unsigned seen = 0;
    for (int i = 0; i < cup->attempt_count; i++) {
        unsigned bit = 1U << cup->attempts[i].players;
        if (seen & bit) {
            return fail(error, "%s: %sattempts has two with as many players; keep one",
                        layout->path, layout->place);
        }
        seen |= bit;
    }
    return true;
}

static bool read_progress(const cJSON *root, const char *path, void *out, Error *error) {
    Arena scratch = {0};
    CareerProgress *progress = ARENA_NEW(&scratch, CareerProgress);
    JsonLayout layout = {path, .other_keys = (const char *[]){"version", CUP_LIST.key, NULL}};
    bool read = json_read(root, &layout, NULL, error) &&
                json_list_read(root, &layout, &CUP_LIST, progress->cups, &progress->count, error);
    if (read) {
        *(CareerProgress *)out = *progress;
    }
    arena_free(&scratch);
    return read;
}

bool career_progress_load(const char *path, CareerProgress *progress, Error *error) {
    return save_file_load((SaveFile){path, PROGRESS_VERSION}, read_progress, progress, error);
}

static void put_attempts(cJSON *object, const CupProgress *cup) {
    cJSON *list = json_list_put(object, &ATTEMPT_LIST, cup->attempts, cup->attempt_count);
    for (int i = 0; i < cup->attempt_count; i++) {
        const CupAttempt *attempt = &cup->attempts[i];
        json_list_put(cJSON_GetArrayItem(list, i), &RESULT_LIST, attempt->results,
                      attempt->race_count);
    }
}

bool career_progress_save(const char *path, const CareerProgress *progress, Error *error) {
    SaveFile file = {path, PROGRESS_VERSION};
    cJSON *root = save_file_begin(file);
    cJSON *list = json_list_put(root, &CUP_LIST, progress->cups, progress->count);
    for (int i = 0; i < progress->count; i++) {
        put_attempts(cJSON_GetArrayItem(list, i), &progress->cups[i]);
    }
    return save_file_write(file, root, error);
}
