#include "content/identity.h"

#include "content/library.h"
#include "core/asset_path.h"
#include "core/file.h"
#include "core/hash.h"
#include "core/json.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#define NUMBER_STEP 1e-6

/* Keys, at any depth, that cannot change a lap's time. */
static const char *const COSMETIC_KEYS[] = {
    /* Of both */
    "version", "name", "description",
    /* A track's */
    "preview", "ambience", "time", "time_scale", "latitude_deg", "day_of_year", "wind_mps",
    "wind_from_deg", "sky", "grade", "lights", "markings", "colour", "colour_map", "horizon",
    "draw_m",
    /* A car's */
    "paint_key", "cylinders", "firing_order", "banks", "lope", "exhaust", "loops", "whine", NULL};

const char *identity_name(Arena *arena, const char *path) {
    const char *end = strrchr(path, '/');
    end = end ? end : path;
    while (end > path && end[-1] == '/') {
        end--;
    }
    const char *start = end;
    while (start > path && start[-1] != '/') {
        start--;
    }
    return arena_printf(arena, "%.*s", (int)(end - start), start);
}

static bool is_cosmetic(const char *key) {
    for (const char *const *cosmetic = COSMETIC_KEYS; *cosmetic; cosmetic++) {
        if (strcmp(*cosmetic, key) == 0) {
            return true;
        }
    }
    return false;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text) + 1);
}

static uint64_t hash_word(uint64_t hash, uint64_t word) {
    uint8_t bytes[sizeof word];
    for (size_t i = 0; i < sizeof word; i++) {
        bytes[i] = (uint8_t)(word >> (CHAR_BIT * i));
    }
    return hash_bytes(hash, bytes, sizeof bytes);
}

static uint64_t hash_value(uint64_t hash, const cJSON *value);

/* A sum, since the order of keys means nothing. */
static uint64_t hash_members(const cJSON *object) {
    uint64_t sum = 0;
    for (const cJSON *member = object->child; member; member = member->next) {
        if (!is_cosmetic(member->string)) {
            sum += hash_word(HASH_START, hash_value(hash_text(HASH_START, member->string), member));
        }
    }
    return sum;
}

static uint64_t hash_value(uint64_t hash, const cJSON *value) {
    if (cJSON_IsObject(value)) {
        return hash_word(hash, hash_members(value));
    }
    if (cJSON_IsString(value)) {
        return hash_text(hash, value->valuestring);
    }
    if (cJSON_IsNumber(value)) {
        return hash_word(hash, (uint64_t)llround(value->valuedouble / NUMBER_STEP));
    }
    for (const cJSON *item = value->child; item; item = item->next) {
        hash = hash_value(hash, item);
    }
    return hash_text(hash, cJSON_IsTrue(value) ? "true" : "");
}

static uint64_t hash_contents(uint64_t hash, const char *path) {
    Arena scratch = {0};
    Bytes bytes;
    Error unreadable;
    if (file_read(&scratch, path, &bytes, &unreadable)) {
        hash = hash_bytes(hash, bytes.data, bytes.size);
    }
    arena_free(&scratch);
    return hash;
}

/* Of the file that a key of an object names, if it does. */
static uint64_t hash_named(uint64_t hash, const cJSON *object, const char *key, const char *path) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
    Arena scratch = {0};
    const char *file;
    Error outside;
    if (name && asset_path_resolve(&scratch, path, name, &file, &outside)) {
        hash = hash_contents(hash, file);
    }
    arena_free(&scratch);
    return hash;
}

static bool repeats_a_model(const cJSON *modules, const cJSON *module) {
    const cJSON *own = cJSON_GetObjectItemCaseSensitive(module, "model");
    for (const cJSON *earlier = modules->child; earlier != module; earlier = earlier->next) {
        if (cJSON_Compare(own, cJSON_GetObjectItemCaseSensitive(earlier, "model"), true)) {
            return true;
        }
    }
    return false;
}

/* The files that are driven on. */
static uint64_t hash_ground(uint64_t hash, const cJSON *root, const char *path) {
    hash = hash_named(hash, cJSON_GetObjectItemCaseSensitive(root, "terrain"), "height_map", path);
    hash = hash_named(hash, root, "model", path);
    const cJSON *modules = cJSON_GetObjectItemCaseSensitive(root, "modules");
    for (const cJSON *module = modules ? modules->child : NULL; module; module = module->next) {
        hash = repeats_a_model(modules, module) ? hash : hash_named(hash, module, "model", path);
    }
    return hash;
}

static uint64_t hash_file(const char *path, bool has_land) {
    if (library_is_model(path)) {
        return hash_contents(0, path);
    }
    cJSON *root;
    Error unreadable;
    if (!json_load(path, INT_MAX, &root, &unreadable)) {
        return 0;
    }
    uint64_t hash = hash_value(HASH_START, root);
    hash = has_land ? hash_ground(hash, root, path) : hash;
    cJSON_Delete(root);
    return hash;
}

uint64_t identity_track_hash(const char *path) {
    return hash_file(path, true);
}

uint64_t identity_car_hash(const char *path) {
    return hash_file(path, false);
}

/* `seen` is an object with a key for each that has been counted. */
static uint64_t sum_of_models(const cJSON *value, const char *path, cJSON *seen) {
    uint64_t sum = 0;
    for (const cJSON *item = value->child; item; item = item->next) {
        sum += sum_of_models(item, path, seen);
    }
    const char *name = cJSON_GetStringValue(value);
    if (name && library_is_model(name) && !cJSON_GetObjectItemCaseSensitive(seen, name)) {
        Arena scratch = {0};
        const char *model;
        if (asset_path_resolve(&scratch, path, name, &model, &(Error){0})) {
            sum += hash_contents(HASH_START, model);
        }
        cJSON_AddNullToObject(seen, name);
        arena_free(&scratch);
    }
    return sum;
}

uint64_t identity_whole_hash(const char *path) {
    uint64_t hash = hash_file(path, true);
    cJSON *root;
    if (!library_is_model(path) && json_load(path, INT_MAX, &root, &(Error){0})) {
        cJSON *seen = cJSON_CreateObject();
        hash = hash_word(hash, sum_of_models(root, path, seen));
        cJSON_Delete(seen);
        cJSON_Delete(root);
    }
    return hash;
}
