#include "content/engine_sound_def.h"

#include "core/asset_path.h"
#include "core/json.h"
#include "core/maths.h"

#include <SDL_stdinc.h>

#define LEAST_CYLINDERS_IN_A_VEE 6

/* With odd and even banks, a cross-plane crank. */
static const int V8_ORDER[] = {1, 8, 4, 3, 6, 5, 7, 2};

typedef struct {
    char file[FIELD_TEXT_SIZE];
    float rpm;
    bool load;
} LoopEntry;

static const Field LOOP_FIELDS[] = {
    {"file", FIELD_ROW(LoopEntry, file, FIELD_TEXT, "", 0, 0, "a WAV or Ogg Vorbis file")},
    {"rpm", FIELD_ROW(LoopEntry, rpm, FIELD_FLOAT, NULL, 300, 20000, "the revs in it")},
    {"load", FIELD_ROW(LoopEntry, load, FIELD_SWITCH, "on", 0, 0, "whether the engine pulls")},
};

static bool has_usual_order(const EngineSoundDef *def) {
    return def->firing_order.count <= 1 && def->firing_order.values[0] == 0;
}

Firing engine_sound_def_firing(const EngineSoundDef *def, int cylinders, int place) {
    bool one_bank = def->banks == BANKS_INLINE ||
                    (def->banks == BANKS_USUAL && cylinders < LEAST_CYLINDERS_IN_A_VEE);
    bool halves = def->banks == BANKS_HALVES && !has_usual_order(def);
    int cylinder = (int)def->firing_order.values[place] - 1;
    if (has_usual_order(def)) {
        cylinder = cylinders == COUNT_OF(V8_ORDER) ? V8_ORDER[place] - 1 : place;
    }
    int bank = halves ? cylinder * ENGINE_MOST_BANKS / cylinders : cylinder % ENGINE_MOST_BANKS;
    return (Firing){cylinder, one_bank ? 0 : bank};
}

static bool check_order(const FloatList *order, int cylinders, Error *error) {
    if (order->count != cylinders) {
        return fail(error, "has %d numbers", order->count);
    }
    bool named[ENGINE_MOST_CYLINDERS] = {0};
    for (int i = 0; i < order->count; i++) {
        int number = (int)order->values[i];
        if ((float)number != order->values[i] || number < 1 || number > cylinders) {
            return fail(error, "names cylinder %g", order->values[i]);
        }
        if (named[number - 1]) {
            return fail(error, "names cylinder %d twice", number);
        }
        named[number - 1] = true;
    }
    return true;
}

bool engine_sound_def_check(const EngineSoundDef *def, int cylinders, Error *error) {
    return has_usual_order(def) || check_order(&def->firing_order, cylinders, error) ||
           fail_within(error,
                       "engine.firing_order must name each of the %d in engine.cylinders once, "
                       "counting from 1, or be 0 for the usual order; it ",
                       cylinders);
}

static bool add_loop(Arena *scratch, const cJSON *item, const char *path, EngineSoundDef *def,
                     Error *error) {
    const char *name = arena_printf(scratch, ENGINE_LOOPS_KEY "[%d]", def->loop_count);
    JsonLayout layout = {
        .path = path,
        .place = arena_printf(scratch, "%s.", name),
        .table = FIELD_TABLE(LOOP_FIELDS),
    };
    LoopEntry entry = {0};
    fields_set_presets(layout.table, &entry);
    if (!json_read(item, &layout, &entry, error)) {
        return false;
    }
    if (!entry.file[0] || entry.rpm == 0) {
        return fail(error, "%s: %s needs a file and the rpm at which it was recorded", path, name);
    }
    for (int i = 0; i < def->loop_count; i++) {
        if (def->loops[i].rpm == entry.rpm && def->loops[i].on_load == entry.load) {
            return fail(error, "%s: %s has the rpm and load of an earlier loop; keep one", path,
                        name);
        }
    }

    EngineLoopDef *loop = &def->loops[def->loop_count++];
    loop->rpm = entry.rpm;
    loop->on_load = entry.load;
    const char *whole_path;
    if (!asset_path_resolve(scratch, path, entry.file, &whole_path, error)) {
        return fail_within(error, "%s: %s.file: ", path, name);
    }
    return SDL_strlcpy(loop->path, whole_path, sizeof loop->path) < sizeof loop->path ||
           fail(error, "%s: %s.file has a whole path of %d bytes or more; shorten it", path, name,
                ENGINE_LOOP_PATH_SIZE);
}

bool engine_sound_def_read_loops(const cJSON *root, const char *path, EngineSoundDef *def,
                                 Error *error) {
    const cJSON *engine = cJSON_GetObjectItemCaseSensitive(root, "engine");
    const cJSON *loops = cJSON_GetObjectItemCaseSensitive(engine, "loops");
    if (!loops) {
        loops = cJSON_GetObjectItemCaseSensitive(root, ENGINE_LOOPS_KEY);
    }
    if (!loops) {
        return true;
    }
    if (!cJSON_IsArray(loops) || cJSON_GetArraySize(loops) > ENGINE_MOST_LOOPS) {
        return fail(error, "%s: " ENGINE_LOOPS_KEY " must be a list of up to %d loops, in [ and ]",
                    path, ENGINE_MOST_LOOPS);
    }
    Arena scratch = {0};
    bool read = true;
    for (const cJSON *item = loops->child; item && read; item = item->next) {
        read = add_loop(&scratch, item, path, def, error);
    }
    arena_free(&scratch);
    return read;
}
