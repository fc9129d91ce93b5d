#include "core/json.h"

#include "core/file.h"
#include "core/input_limits.h"
#include "core/json_slip.h"
#include "core/log.h"
#include "core/problems.h"
#include "core/spelling.h"

#include <SDL_stdinc.h>

#include <math.h>
#include <string.h>

#define KEY_SIZE 256
#define VALUE_SIZE 1024

static int line_of(const char *text, const char *place) {
    int line = 1;
    for (; text < place; text++) {
        line += *text == '\n';
    }
    return line;
}

/* The first bracket that lies too deep, or null. */
static const char *find_too_deep(const char *text) {
    int depth = 0;
    for (bool quoted = false; *text; text++) {
        if (quoted && *text == '\\' && text[1]) {
            text++;
        } else if (*text == '"') {
            quoted = !quoted;
        } else if (!quoted) {
            depth += (*text == '[' || *text == '{') - (*text == ']' || *text == '}');
        }
        if (depth > JSON_MOST_DEPTH) {
            return text;
        }
    }
    return NULL;
}

/* cJSON reads 1e999 as infinity. The error starts with the way to such a number. */
static bool check_finite(const cJSON *value, Error *error) {
    if (cJSON_IsNumber(value) && !isfinite(value->valuedouble)) {
        return fail(error, " is not a finite number; write a smaller one");
    }
    int index = 0;
    for (const cJSON *item = value->child; item; item = item->next, index++) {
        if (!check_finite(item, error)) {
            const char *dot = error->message[0] == ' ' || error->message[0] == '[' ? "" : ".";
            return item->string ? fail_within(error, "%s%s", item->string, dot)
                                : fail_within(error, "[%d]%s", index, dot);
        }
    }
    return true;
}

bool json_parse_foreign(const char *path, const char *text, cJSON **out, Error *error) {
    if (!text[strspn(text, " \t\r\n")]) {
        return fail(error, "%s: is empty; it must hold one object, in { and }", path);
    }
    const char *end = find_too_deep(text);
    if (end) {
        return fail(error, "%s:%d: has brackets more than %d deep; close some, or flatten it", path,
                    line_of(text, end), JSON_MOST_DEPTH);
    }
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    if (!root) {
        JsonSlip slip = json_find_slip(text);
        if (!slip.place || line_of(text, slip.place) > line_of(text, end)) {
            slip =
                (JsonSlip){end, "look for a bracket or a comma too many or too few, or for a word "
                                "that is not in double quotes"};
        }
        return fail(error, "%s:%d: is not valid JSON; %s", path, line_of(text, slip.place),
                    slip.cure);
    }
    if (!check_finite(root, error)) {
        cJSON_Delete(root);
        return fail_within(error, "%s: ", path);
    }
    *out = root;
    return true;
}

static bool check_version(const cJSON *root, const char *path, int newest, Error *error) {
    if (!cJSON_IsObject(root)) {
        return fail(error, "%s: must hold one object, in { and }", path);
    }
    const cJSON *version = cJSON_GetObjectItemCaseSensitive(root, "version");
    if (!cJSON_IsNumber(version) || version->valueint < 1 ||
        version->valuedouble != version->valueint) {
        return fail(error,
                    "%s: needs a whole number, without quotes, as its version: \"version\": %d",
                    path, newest);
    }
    if (version->valueint > newest) {
        return fail(error, "%s: has version %d, and this Roost reads up to %d; get a newer Roost",
                    path, version->valueint, newest);
    }
    return true;
}

bool json_parse(const char *path, const char *text, int newest_version, cJSON **out, Error *error) {
    if (strlen(text) >> 20 >= JSON_MOST_MIB) {
        return fail(error, "%s: must be under %d MiB; keep bulky data in models and images", path,
                    JSON_MOST_MIB);
    }
    cJSON *root = NULL;
    if (!json_parse_foreign(path, text, &root, error) ||
        !check_version(root, path, newest_version, error)) {
        cJSON_Delete(root);
        return false;
    }
    *out = root;
    return true;
}

bool json_load(const char *path, int newest_version, cJSON **out, Error *error) {
    Arena scratch = {0};
    char *text;
    bool loaded = file_read_text(&scratch, path, &text, error) &&
                  json_parse(path, text, newest_version, out, error);
    arena_free(&scratch);
    return loaded;
}

void json_append_typed(const cJSON *value, char *text, size_t size) {
    if (cJSON_IsArray(value)) {
        for (const cJSON *item = value->child; item; item = item->next) {
            json_append_typed(item, text, size);
            SDL_strlcat(text, item->next ? ", " : "", size);
        }
    } else if (cJSON_IsNumber(value)) {
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%.15g", value->valuedouble);
    } else if (cJSON_IsString(value)) {
        SDL_strlcat(text, value->valuestring, size);
    } else if (cJSON_IsBool(value)) {
        SDL_strlcat(text, cJSON_IsTrue(value) ? "true" : "false", size);
    } else {
        SDL_strlcat(text, cJSON_IsNull(value) ? "null" : "{...}", size);
    }
}

bool json_is_list_of(const cJSON *list, cJSON_bool (*is_kind)(const cJSON *item)) {
    const cJSON *item = list ? list->child : NULL;
    while (item && is_kind(item)) {
        item = item->next;
    }
    return cJSON_IsArray(list) && !item;
}

static bool read_value(const cJSON *value, const Field *field, void *record, Error *error) {
    if (field->kind == FIELD_TEXT && !cJSON_IsString(value)) {
        return fail(error, "%s must be text in double quotes", field->key);
    }
    /* As text, ["1,5", 2] would pass for three numbers. */
    if (field->kind == FIELD_LIST && !cJSON_IsNumber(value) &&
        !json_is_list_of(value, cJSON_IsNumber)) {
        return fail(error, "%s must be a list of numbers, in [ and ] and without quotes",
                    field->key);
    }
    char text[VALUE_SIZE] = "";
    json_append_typed(value, text, sizeof text);
    return field_parse(field, record, text, error);
}

static bool is_group_of(const char *group, const char *key) {
    size_t length = strlen(group);
    return strncmp(key, group, length) == 0 && key[length] == '.';
}

static bool is_group(FieldTable table, const char *key) {
    for (int i = 0; i < table.count; i++) {
        if (is_group_of(key, table.fields[i].key)) {
            return true;
        }
    }
    return false;
}

static bool is_other_key(const JsonLayout *layout, const char *key) {
    for (const char *const *other = layout->other_keys; other && *other; other++) {
        if (strcmp(*other, key) == 0) {
            return true;
        }
    }
    return false;
}

/* Among the table's keys, the groups that they lie in, and the caller's own. Or null. */
static const char *nearest_key(Arena *arena, const JsonLayout *layout, const char *key) {
    Spelling spelling = {.typed = key};
    for (const char *const *other = layout->other_keys; other && *other; other++) {
        spelling_offer(&spelling, *other);
    }
    for (int i = 0; i < layout->table.count; i++) {
        const char *name = layout->table.fields[i].key;
        spelling_offer(&spelling, name);
        for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
            spelling_offer(&spelling, arena_printf(arena, "%.*s", (int)(dot - name), name));
        }
    }
    return spelling.nearest;
}

static const char *place_of(const JsonLayout *layout) {
    return layout->place ? layout->place : "";
}

/* A key that is near a known one was meant to count, so a check takes it for a fault. */
static void warn_of_unknown_key(const JsonLayout *layout, const char *key) {
    Arena scratch = {0};
    const char *nearest = nearest_key(&scratch, layout, key);
    Error warning;
    if (nearest) {
        error_set(&warning, "%s: %s%s is ignored; did you mean %s?", layout->path, place_of(layout),
                  key, nearest);
    } else {
        error_set(&warning, "%s: %s%s is not a known key, and is ignored", layout->path,
                  place_of(layout), key);
    }
    if (!nearest || !problems_forgive(&warning)) {
        log_warning("%s", warning.message);
    }
    arena_free(&scratch);
}

typedef struct {
    const JsonLayout *layout;
    void *record;
    bool failed;
    Error *error; /* the first that was not forgiven */
} Reading;

/* What has no default cannot be done without, so the caller must hear of it. */
static void refuse(Reading *reading, bool has_default, Error *error) {
    error_prefix(error, "%s: %s", reading->layout->path, place_of(reading->layout));
    if (!((has_default || reading->failed) && problems_forgive(error)) && !reading->failed) {
        *reading->error = *error;
        reading->failed = true;
    }
}

/* It reads on after a fault, so that a check hears of them all. */
static void read_members(Reading *reading, const cJSON *object, const char *group) {
    const JsonLayout *layout = reading->layout;
    if (cJSON_GetArraySize(object) > JSON_MOST_KEYS) {
        Error error;
        error_set(&error, "%s%s%.127s is one of over %d keys in an object; remove those not in use",
                  group, *group ? "." : "", object->child->string, JSON_MOST_KEYS);
        refuse(reading, false, &error);
        return;
    }
    for (const cJSON *member = object->child; member; member = member->next) {
        char key[KEY_SIZE];
        snprintf(key, sizeof key, "%.127s%s%.127s", group, *group ? "." : "", member->string);
        const Field *field = field_find(layout->table, key);
        Error error;
        if (cJSON_GetObjectItemCaseSensitive(object, member->string) != member) {
            error_set(&error, "%s is given twice; keep one", key);
            refuse(reading, true, &error);
        } else if (field) {
            if (!read_value(member, field, reading->record, &error)) {
                refuse(reading, field->preset && field->preset[0], &error);
            }
        } else if (is_group(layout->table, key) && cJSON_IsObject(member)) {
            read_members(reading, member, key);
        } else if (is_group(layout->table, key)) {
            error_set(&error, "%s must be an object, in { and }", key);
            refuse(reading, true, &error);
        } else if (!is_other_key(layout, key) && (!reading->failed || problems_gathering())) {
            warn_of_unknown_key(layout, key);
        }
    }
}

bool json_read(const cJSON *object, const JsonLayout *layout, void *record, Error *error) {
    if (!cJSON_IsObject(object)) {
        int length = (int)strlen(place_of(layout)) - 1;
        return fail(error, "%s: %.*s must be an object, in { and }", layout->path, length,
                    place_of(layout));
    }
    Reading reading = {layout, record, false, error};
    read_members(&reading, object, "");
    return !reading.failed;
}
