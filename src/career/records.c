#include "career/records.h"

#include "content/identity.h"
#include "settings/json_list.h"
#include "settings/save_file.h"

#include <inttypes.h>
#include <string.h>

#define RECORDS_VERSION 1
#define MOST_RECORDS 100000
#define FIRST_CAPACITY 16
#define SHORTEST_LAP_S 0.001
#define LONGEST_LAP_S 1e7

#define RECORD(key, member, ...)                                                                   \
    { key, FIELD_ROW(LapRecord, member, __VA_ARGS__, NULL) }

static const Field RECORD_FIELDS[] = {
    RECORD("track", key.track, FIELD_TEXT, "", 0, 0),
    RECORD("reverse", key.reverse, FIELD_SWITCH, "off", 0, 0),
    RECORD("car", key.car, FIELD_TEXT, "", 0, 0),
    RECORD("track_hash", key.track_hash, FIELD_TEXT, "", 0, 0),
    RECORD("car_hash", key.car_hash, FIELD_TEXT, "", 0, 0),
    RECORD("driver", driver, FIELD_TEXT, "", 0, 0),
    RECORD("lap_s", lap_s, FIELD_FLOAT, NULL, SHORTEST_LAP_S, LONGEST_LAP_S),
    RECORD("splits_s", splits_s, FIELD_LIST, NULL, 0, LONGEST_LAP_S),
};

static const JsonList RECORD_LIST = {
    .key = "records",
    .table = FIELD_TABLE(RECORD_FIELDS),
    .needed = (const char *const[]){"track", "car", "lap_s", "splits_s", NULL},
    .item_size = sizeof(LapRecord),
    .most = MOST_RECORDS,
};

FieldTable record_fields(void) {
    return RECORD_LIST.table;
}

static LapKey make_key(const char *track, uint64_t track_hash, bool reverse, const char *car,
                       uint64_t car_hash) {
    LapKey key = {.reverse = reverse};
    snprintf(key.track, sizeof key.track, "%s", track);
    snprintf(key.car, sizeof key.car, "%s", car);
    snprintf(key.track_hash, sizeof key.track_hash, "%016" PRIx64, track_hash);
    snprintf(key.car_hash, sizeof key.car_hash, "%016" PRIx64, car_hash);
    return key;
}

LapKey lap_key_of(const char *track_path, bool reverse, const char *car_path) {
    Arena scratch = {0};
    LapKey key = make_key(identity_name(&scratch, track_path), identity_track_hash(track_path),
                          reverse, identity_name(&scratch, car_path), identity_car_hash(car_path));
    arena_free(&scratch);
    return key;
}

LapKey lap_key_in_race(const RaceContent *content, const RaceCar *car) {
    return make_key(content->track_id, content->track_hash, content->reverse, car->id, car->hash);
}

const char *lap_key_mismatch(const LapKey *then, const LapKey *now) {
    if (strcmp(then->track_hash, now->track_hash) != 0) {
        return "track has changed";
    }
    return strcmp(then->car_hash, now->car_hash) != 0 ? "car has changed" : NULL;
}

static bool is_same_contest(const LapKey *a, const LapKey *b) {
    return strcmp(a->track, b->track) == 0 && strcmp(a->car, b->car) == 0 &&
           a->reverse == b->reverse;
}

const LapRecord *records_find(const Records *records, const LapKey *key) {
    const LapRecord *latest = NULL;
    for (int i = 0; i < records->count; i++) {
        const LapRecord *record = &records->items[i];
        if (is_same_contest(&record->key, key)) {
            if (!lap_key_mismatch(&record->key, key)) {
                return record;
            }
            latest = record;
        }
    }
    return latest;
}

static void make_room(Records *records) {
    if (records->count == records->capacity) {
        records->capacity = int_max(2 * records->capacity, FIRST_CAPACITY);
        LapRecord *items = ARENA_ARRAY(&records->arena, LapRecord, records->capacity);
        for (int i = 0; i < records->count; i++) {
            items[i] = records->items[i];
        }
        records->items = items;
    }
}

bool records_offer(Records *records, const LapRecord *lap) {
    const LapRecord *old = records_find(records, &lap->key);
    if (old && !lap_key_mismatch(&old->key, &lap->key)) {
        if (old->lap_s <= lap->lap_s) {
            return false;
        }
        int index = (int)(old - records->items);
        memmove(records->items + index, old + 1, (size_t)(--records->count - index) * sizeof *old);
    }
    make_room(records);
    records->items[records->count++] = *lap;
    return true;
}

void records_free(Records *records) {
    arena_free(&records->arena);
    *records = (Records){0};
}

static bool read_records(const cJSON *root, const char *path, void *out, Error *error) {
    Arena scratch = {0};
    int count = cJSON_GetArraySize(cJSON_GetObjectItemCaseSensitive(root, RECORD_LIST.key));
    LapRecord *laps = ARENA_ARRAY(&scratch, LapRecord, int_min(count, MOST_RECORDS));
    JsonLayout layout = {path, .other_keys = (const char *[]){"version", RECORD_LIST.key, NULL}};
    bool read = json_read(root, &layout, NULL, error) &&
                json_list_read(root, &layout, &RECORD_LIST, laps, &count, error);
    for (int i = 0; read && i < count; i++) {
        records_offer(out, &laps[i]);
    }
    arena_free(&scratch);
    return read;
}

bool records_load(const char *path, Records *records, Error *error) {
    return save_file_load((SaveFile){path, RECORDS_VERSION}, read_records, records, error);
}

bool records_save(const char *path, const Records *records, Error *error) {
    SaveFile file = {path, RECORDS_VERSION};
    cJSON *root = save_file_begin(file);
    json_list_put(root, &RECORD_LIST, records->items, records->count);
    return save_file_write(file, root, error);
}
