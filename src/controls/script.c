#include "controls/script.h"

#include "core/csv.h"
#include "core/field.h"
#include "sim/frame.h"

#define MOST_TIME_S 1000000

typedef struct {
    float time_s;
    CarControls controls;
} Entry;

#define COLUMN(key, member, low, high)                                                             \
    { key, FIELD_ROW(Entry, member, FIELD_FLOAT, NULL, low, high, "") }

static const Field COLUMNS[] = {
    COLUMN("time", time_s, -COUNTDOWN_S, MOST_TIME_S), COLUMN("steer", controls.steer, -1, 1),
    COLUMN("throttle", controls.throttle, 0, 1),       COLUMN("brake", controls.brake, 0, 1),
    COLUMN("handbrake", controls.handbrake, 0, 1),
};

static bool make_rows(Arena *arena, const char *path, const CsvRecords *records, InputScript *out,
                      Error *error) {
    const Entry *entries = records->items;
    InputScript script = {ARENA_ARRAY(arena, ScriptRow, records->count), records->count};
    for (int i = 0; i < script.count; i++) {
        if (i > 0 && entries[i].time_s < entries[i - 1].time_s) {
            return fail(error, "%s:%d: time goes back from %g to %g; sort the rows by time", path,
                        records->lines[i], entries[i - 1].time_s, entries[i].time_s);
        }
        script.rows[i].tick = (int)lroundf(entries[i].time_s * TICKS_PER_SECOND);
        script.rows[i].input = input_pack(entries[i].controls);
    }
    *out = script;
    return true;
}

bool script_load(Arena *arena, const char *path, InputScript *out, Error *error) {
    Arena scratch = {0};
    CsvRecords records;
    bool loaded = csv_load(&scratch, path, (FieldTable)FIELD_TABLE(COLUMNS), sizeof(Entry),
                           &records, error) &&
                  make_rows(arena, path, &records, out, error);
    arena_free(&scratch);
    return loaded;
}

CarInput script_input(const InputScript *script, int tick) {
    int begun = 0;
    int end = script->count;
    while (begun < end) {
        int middle = (begun + end) / 2;
        if (script->rows[middle].tick <= tick) {
            begun = middle + 1;
        } else {
            end = middle;
        }
    }
    return begun > 0 ? script->rows[begun - 1].input : (CarInput){0};
}
