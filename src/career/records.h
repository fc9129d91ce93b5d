/* records.h: the best lap of each track, each way, in each car. They are saved as records.json. */
#pragma once

#include "core/field.h"
#include "session/race_content.h"

/* What a lap was driven on, and in. */
typedef struct {
    char track[FIELD_TEXT_SIZE]; /* these two are folders' names */
    char car[FIELD_TEXT_SIZE];
    bool reverse;
    char track_hash[FIELD_TEXT_SIZE]; /* from identity.h, in hexadecimal */
    char car_hash[FIELD_TEXT_SIZE];
} LapKey;

typedef struct {
    LapKey key;
    char driver[FIELD_TEXT_SIZE];
    float lap_s;
    FloatList splits_s; /* at the ends of equal parts of the lap */
} LapRecord;

/* Zeroed, it is empty. */
typedef struct {
    Arena arena;
    LapRecord *items; /* the latest is last */
    int count;
    int capacity;
} Records;

/* Takes the paths of track.json and car.json, and reads both: keep what it gives. */
LapKey lap_key_of(const char *track_path, bool reverse, const char *car_path);
LapKey lap_key_in_race(const RaceContent *content, const RaceCar *car);

/* Null if a lap with key `then` compares fairly with one `now`; otherwise a label that says why
 * not, such as "track has changed". */
const char *lap_key_mismatch(const LapKey *then, const LapKey *now);

/* The record for that key or, failing that, the latest from before the track or the car changed. It
 * is null if there is neither, and lasts until the next is added. */
const LapRecord *records_find(const Records *records, const LapKey *key);

/* Keeps the lap if none with its key is as quick, and says whether it did. */
bool records_offer(Records *records, const LapRecord *lap);

void records_free(Records *records);

/* As save_file_load and save_file_write do. Loading offers each lap in the file. */
bool records_load(const char *path, Records *records, Error *error);
bool records_save(const char *path, const Records *records, Error *error);

/* For other files that hold one. */
FieldTable record_fields(void);
