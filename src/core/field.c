#include "core/field.h"

#include "core/maths.h"
#include "core/spelling.h"

#include <SDL_stdinc.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A track may have dozens of surfaces to choose from. */
#define ALLOWED_SIZE 640

const Field *field_find(FieldTable table, const char *key) {
    for (int i = 0; i < table.count; i++) {
        if (strcmp(table.fields[i].key, key) == 0) {
            return &table.fields[i];
        }
    }
    return NULL;
}

/* Reads a number in range that `ending` follows, and steps past both. */
static bool take_number(const char **text, double low, double high, char ending, double *out) {
    char *end;
    *out = strtod(*text, &end);
    bool found = end != *text;
    end += strspn(end, " ");
    *text = end + 1;
    return found && *end == ending && *out >= low && *out <= high;
}

static bool take_int(const char **text, double low, double high, char ending, int *out) {
    double number;
    if (!take_number(text, low, high, ending, &number) || number != floor(number)) {
        return false;
    }
    *out = (int)number;
    return true;
}

static bool parse_float(const Field *field, const char *text, float *out) {
    double number;
    if (!take_number(&text, field->low, field->high, '\0', &number)) {
        return false;
    }
    *out = (float)number;
    return true;
}

static bool parse_choice(const char *const *choices, const char *text, int *out) {
    for (int i = 0; choices[i]; i++) {
        if (SDL_strcasecmp(choices[i], text) == 0) {
            *out = i;
            return true;
        }
    }
    return false;
}

static bool parse_switch(const char *text, bool *out) {
    static const char *const words[] = {"off", "on", "false", "true", "no", "yes", "0", "1", NULL};
    int index;
    if (!parse_choice(words, text, &index)) {
        return false;
    }
    *out = index % 2;
    return true;
}

static bool parse_text(const char *text, char *out) {
    size_t size = strlen(text) + 1;
    if (size > FIELD_TEXT_SIZE) {
        return false;
    }
    memcpy(out, text, size);
    return true;
}

static bool parse_list(const Field *field, const char *text, FloatList *out) {
    FloatList list = {0};
    for (bool more = true; more;) {
        more = strchr(text, ',');
        double number;
        if (list.count == FIELD_LIST_SIZE ||
            !take_number(&text, field->low, field->high, more ? ',' : '\0', &number)) {
            return false;
        }
        list.values[list.count++] = (float)number;
    }
    *out = list;
    return true;
}

static bool parse_time(const char *text, float *out_h) {
    int hours;
    int minutes;
    if (!take_int(&text, 0, 23, ':', &hours) || !take_int(&text, 0, 59, '\0', &minutes)) {
        return false;
    }
    *out_h = (float)hours + (float)minutes / 60;
    return true;
}

static bool parse_size(const Field *field, const char *text, PixelSize *out) {
    PixelSize size;
    if (!take_int(&text, field->low, field->high, 'x', &size.width) ||
        !take_int(&text, field->low, field->high, '\0', &size.height)) {
        return false;
    }
    *out = size;
    return true;
}

static bool parse_colour(const char *text, Vec3 *out) {
    const size_t digit_count = 6;
    text += *text == '#';
    if (strlen(text) != digit_count || strspn(text, "0123456789abcdefABCDEF") != digit_count) {
        return false;
    }
    unsigned long bytes = strtoul(text, NULL, 16);
    for (int i = 2; i >= 0; i--, bytes >>= 8) {
        out->raw[i] = linear_of_srgb((float)(bytes & UINT8_MAX) / UINT8_MAX);
    }
    return true;
}

static bool parse_member(const Field *field, const char *text, void *member) {
    switch (field->kind) {
    case FIELD_FLOAT:
        return parse_float(field, text, member);
    case FIELD_INT:
        return take_int(&text, field->low, field->high, '\0', member);
    case FIELD_SWITCH:
        return parse_switch(text, member);
    case FIELD_CHOICE:
        return parse_choice(field->choices, text, member);
    case FIELD_TEXT:
        return parse_text(text, member);
    case FIELD_PATH:
        *(const char **)member = text;
        return true;
    case FIELD_LIST:
        return parse_list(field, text, member);
    case FIELD_TIME:
        return parse_time(text, member);
    case FIELD_SIZE:
        return parse_size(field, text, member);
    case FIELD_COLOUR:
        return parse_colour(text, member);
    }
    return false;
}

bool field_parse(const Field *field, void *record, const char *text, Error *error) {
    if (parse_member(field, text, (char *)record + field->offset)) {
        return true;
    }
    char allowed[ALLOWED_SIZE];
    field_describe(field, allowed, sizeof allowed);
    const char *nearest =
        field->kind == FIELD_CHOICE ? spelling_nearest(text, field->choices) : NULL;
    if (nearest) {
        return fail(error, "%s must be %s, not \"%.80s\"; did you mean %s?", field->key, allowed,
                    text, nearest);
    }
    return fail(error, "%s must be %s, not \"%.80s\"", field->key, allowed, text);
}

void field_format(const Field *field, const void *record, char *text, size_t size) {
    const void *member = (const char *)record + field->offset;
    switch (field->kind) {
    case FIELD_FLOAT:
        snprintf(text, size, "%g", *(const float *)member);
        break;
    case FIELD_INT:
        snprintf(text, size, "%d", *(const int *)member);
        break;
    case FIELD_SWITCH:
        snprintf(text, size, "%s", *(const bool *)member ? "on" : "off");
        break;
    case FIELD_CHOICE:
        snprintf(text, size, "%s", field->choices[*(const int *)member]);
        break;
    default:
        assert(field->kind == FIELD_TEXT);
        snprintf(text, size, "%s", (const char *)member);
    }
}

static void describe_choices(const char *const *choices, char *text, size_t size) {
    text[0] = '\0';
    for (int i = 0; choices[i]; i++) {
        if (i > 0) {
            SDL_strlcat(text, choices[i + 1] ? ", " : " or ", size);
        }
        SDL_strlcat(text, choices[i], size);
    }
}

void field_describe(const Field *field, char *text, size_t size) {
    double low = field->low;
    double high = field->high;
    switch (field->kind) {
    case FIELD_FLOAT:
        snprintf(text, size, "a number from %.10g to %.10g", low, high);
        break;
    case FIELD_INT:
        snprintf(text, size, "a whole number from %.0f to %.0f", low, high);
        break;
    case FIELD_SWITCH:
        snprintf(text, size, "on or off");
        break;
    case FIELD_CHOICE:
        describe_choices(field->choices, text, size);
        break;
    case FIELD_TEXT:
        snprintf(text, size, "text of under %d bytes", FIELD_TEXT_SIZE);
        break;
    case FIELD_PATH:
        snprintf(text, size, "a path");
        break;
    case FIELD_LIST:
        snprintf(text, size, "a list of up to %d numbers from %.10g to %.10g", FIELD_LIST_SIZE, low,
                 high);
        break;
    case FIELD_TIME:
        snprintf(text, size, "a time from 00:00 to 23:59");
        break;
    case FIELD_SIZE:
        snprintf(text, size, "WIDTHxHEIGHT, each from %.0f to %.0f", low, high);
        break;
    case FIELD_COLOUR:
        snprintf(text, size, "a colour as #RRGGBB, such as #ff8000");
        break;
    }
}

void fields_set_presets(FieldTable table, void *record) {
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (field->preset && !parse_member(field, field->preset, (char *)record + field->offset)) {
            assert(!"a preset lies outside its own field's range");
        }
    }
}

const char *fields_nearest_key(FieldTable table, const char *key) {
    Spelling spelling = {.typed = key};
    for (int i = 0; i < table.count; i++) {
        spelling_offer(&spelling, table.fields[i].key);
    }
    return spelling.nearest;
}
