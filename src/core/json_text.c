#include "core/json_text.h"

#include "core/file.h"
#include "core/maths.h"

#include <assert.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

#define INDENT "  "
#define MINUTES_PER_HOUR 60
#define MINUTES_PER_DAY (24 * MINUTES_PER_HOUR)

/* A member of an object, or an item of a list. */
typedef struct {
    const char *start; /* of its key, if it has one; null past the last */
    const char *value;
    const char *end;
} Entry;

/* How far a place could be followed. */
typedef struct {
    const char *container; /* the bracket that opens what holds `entry` */
    Entry entry;
    Entry before;     /* its neighbour */
    const char *rest; /* of the place, from the first step that is not there */
} Trail;

bool json_text_load(Arena *arena, const char *path, int newest_version, const char **out,
                    Error *error) {
    Bytes bytes;
    if (!file_read(arena, path, &bytes, error)) {
        return false;
    }
    char *text;
    cJSON *root;
    if (!file_text_of(path, bytes, &text, error) ||
        !json_parse(path, text, newest_version, &root, error)) {
        return false;
    }
    cJSON_Delete(root);
    *out = (const char *)bytes.data;
    return true;
}

/* cJSON takes every control character for a space. */
static bool is_space(char byte) {
    return byte > 0 && byte <= ' ';
}

static const char *past_spaces(const char *at) {
    while (is_space(*at)) {
        at++;
    }
    return at;
}

static const char *before_spaces(const char *at) {
    while (is_space(at[-1])) {
        at--;
    }
    return at;
}

static const char *past_string(const char *at) {
    for (at++; *at != '"'; at++) {
        at += *at == '\\';
    }
    return at + 1;
}

static const char *past_value(const char *at) {
    if (!strchr("\"[{", *at)) {
        return before_spaces(at + strcspn(at, ",]}"));
    }
    int depth = 0;
    do {
        at += strcspn(at, "\"[]{}");
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at = *at == '"' ? past_string(at) : at + 1;
    } while (depth > 0);
    return at;
}

/* The entry that follows an opening bracket, or the end of another entry. */
static Entry entry_after(const char *container, const char *at) {
    at = past_spaces(at);
    at = *at == ',' ? past_spaces(at + 1) : at;
    if (*at == ']' || *at == '}') {
        return (Entry){0};
    }
    const char *value = *container == '{' ? past_spaces(past_spaces(past_string(at)) + 1) : at;
    return (Entry){at, value, past_value(value)};
}

static bool has_key(Entry entry, const char *key, size_t length) {
    cJSON *name =
        cJSON_ParseWithLength(entry.start, (size_t)(past_string(entry.start) - entry.start));
    bool same =
        name && strlen(name->valuestring) == length && strncmp(name->valuestring, key, length) == 0;
    cJSON_Delete(name);
    return same;
}

/* Finds the entry for the first step of `trail->rest`, which is a key or an index in brackets. */
static bool take_step(Trail *trail) {
    const char *step = trail->rest;
    const char *container = trail->entry.value;
    bool is_index = *step == '[';
    if (*container != (is_index ? '[' : '{')) {
        return false;
    }
    size_t length = is_index ? strcspn(step, "]") + 1 : strcspn(step, ".[");
    long index = is_index ? strtol(step + 1, NULL, 10) : 0;
    *trail = (Trail){container, entry_after(container, container + 1), .rest = step};
    while (trail->entry.start && (is_index ? index-- > 0 : !has_key(trail->entry, step, length))) {
        trail->before = trail->entry;
        trail->entry = entry_after(container, trail->entry.end);
    }
    if (trail->entry.start) {
        trail->rest = step + length + (step[length] == '.');
    }
    return trail->entry.start != NULL;
}

/* It ends at the place; or past the last entry of a container that lacks the next step; or at a
 * value that is not the kind of container that the next step needs. */
static Trail follow(const char *text, const char *place) {
    const char *root = strchr(text, '{');
    Trail trail = {.entry = {root, root, NULL}, .rest = place};
    while (*trail.rest && take_step(&trail)) {
    }
    return trail;
}

static const char *splice(Arena *arena, const char *text, const char *from, const char *to,
                          const char *insertion) {
    return arena_printf(arena, "%.*s%s%s", (int)(from - text), text, insertion, to);
}

/* A line end as the file has them, and the indent of the line that `at` is on. */
static const char *new_line_like(Arena *arena, const char *text, const char *at) {
    while (at > text && at[-1] != '\n') {
        at--;
    }
    return arena_printf(arena, "%s%.*s", strstr(text, "\r\n") ? "\r\n" : "\n",
                        (int)strspn(at, " \t"), at);
}

/* What to put after a comma next to `entry`. A first entry may hug its bracket. */
static const char *gap_like(Arena *arena, Entry entry) {
    const char *gap = before_spaces(entry.start);
    return gap == entry.start ? " " : arena_printf(arena, "%.*s", (int)(entry.start - gap), gap);
}

/* Before the trail's entry or, with none, at the end of its container. */
static const char *add_entry(Arena *arena, const char *text, const Trail *trail,
                             const char *addition) {
    Entry before = trail->before;
    Entry after = trail->entry;
    if (after.start) {
        return splice(arena, text, after.start, after.start,
                      arena_printf(arena, "%s,%s", addition, gap_like(arena, after)));
    }
    if (before.start) {
        return splice(arena, text, before.end, before.end,
                      arena_printf(arena, ",%s%s", gap_like(arena, before), addition));
    }
    const char *inside = trail->container + 1;
    const char *line = new_line_like(arena, text, trail->container);
    return splice(arena, text, inside, past_spaces(inside),
                  arena_printf(arena, "%s" INDENT "%s%s", line, addition, line));
}

const char *json_text_set(Arena *arena, const char *text, const char *place, const char *value) {
    Trail trail = follow(text, place);
    if (!*trail.rest) {
        return splice(arena, text, trail.entry.value, trail.entry.end, value);
    }
    assert(!strchr(trail.rest, '['));
    if (trail.entry.start) {
        text = splice(arena, text, trail.entry.value, trail.entry.end, "{}");
        return json_text_set(arena, text, place, value);
    }
    int length = (int)strcspn(trail.rest, ".");
    bool is_last = !trail.rest[length];
    const char *member =
        arena_printf(arena, "\"%.*s\": %s", length, trail.rest, is_last ? value : "{}");
    text = add_entry(arena, text, &trail, member);
    return is_last ? text : json_text_set(arena, text, place, value);
}

const char *json_text_insert(Arena *arena, const char *text, const char *list_place, int index,
                             const char *value) {
    Trail list = follow(text, list_place);
    if (*list.rest || *list.entry.value != '[') {
        text = json_text_set(arena, text, list_place, "[]");
    }
    Trail trail = follow(text, arena_printf(arena, "%s[%d]", list_place, index));
    return add_entry(arena, text, &trail, value);
}

const char *json_text_remove(Arena *arena, const char *text, const char *place) {
    Trail trail = follow(text, place);
    if (*trail.rest) {
        return text;
    }
    Entry after = entry_after(trail.container, trail.entry.end);
    if (after.start) {
        return splice(arena, text, trail.entry.start, after.start, "");
    }
    return trail.before.start
               ? splice(arena, text, trail.before.end, trail.entry.end, "")
               : splice(arena, text, trail.container + 1, past_spaces(trail.entry.end), "");
}

const char *json_text_get(Arena *arena, const char *text, const char *place) {
    Trail trail = follow(text, place);
    return *trail.rest ? NULL
                       : arena_printf(arena, "%.*s", (int)(trail.entry.end - trail.entry.value),
                                      trail.entry.value);
}

const char *json_of_number(Arena *arena, float number) {
    assert(isfinite(number));
    char text[FIELD_TEXT_SIZE];
    for (int digits = 1; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtof(text, NULL) == number) {
            break;
        }
    }
    /* Printed again, since one digit gives 300 as 3e+02. Adding zero takes the sign off -0. */
    return arena_printf(arena, "%.*g", FLT_DECIMAL_DIG, strtod(text, NULL) + 0.0);
}

const char *json_of_numbers(Arena *arena, const float *numbers, int count) {
    const char *list = "";
    for (int i = 0; i < count; i++) {
        list =
            arena_printf(arena, "%s%s%s", list, i ? ", " : "", json_of_number(arena, numbers[i]));
    }
    return arena_printf(arena, "[%s]", list);
}

const char *json_of_string(Arena *arena, const char *string) {
    cJSON *value = cJSON_CreateStringReference(string);
    char *printed = cJSON_PrintUnformatted(value);
    const char *text = arena_printf(arena, "%s", printed);
    cJSON_free(printed);
    cJSON_Delete(value);
    return text;
}

static const char *json_of_time(Arena *arena, float time_h) {
    int minutes = int_wrap((int)lroundf(time_h * MINUTES_PER_HOUR), MINUTES_PER_DAY);
    return arena_printf(arena, "\"%02d:%02d\"", minutes / MINUTES_PER_HOUR,
                        minutes % MINUTES_PER_HOUR);
}

static const char *json_of_colour(Arena *arena, Vec3 linear) {
    unsigned long bytes = 0;
    for (int i = 0; i < 3; i++) {
        bytes = bytes << 8 |
                (unsigned long)lroundf(UINT8_MAX * srgb_of_linear(saturate(linear.raw[i])));
    }
    return arena_printf(arena, "\"#%06lx\"", bytes);
}

const char *json_of_field(Arena *arena, const Field *field, const void *record) {
    const void *member = (const char *)record + field->offset;
    const FloatList *list = member;
    switch (field->kind) {
    case FIELD_FLOAT:
        return json_of_number(arena, *(const float *)member);
    case FIELD_INT:
        return arena_printf(arena, "%d", *(const int *)member);
    case FIELD_SWITCH:
        return *(const bool *)member ? "true" : "false";
    case FIELD_CHOICE:
        return json_of_string(arena, field->choices[*(const int *)member]);
    case FIELD_LIST:
        return json_of_numbers(arena, list->values, list->count);
    case FIELD_TIME:
        return json_of_time(arena, *(const float *)member);
    case FIELD_COLOUR:
        return json_of_colour(arena, *(const Vec3 *)member);
    default:
        assert(field->kind == FIELD_TEXT);
        return json_of_string(arena, member);
    }
}
