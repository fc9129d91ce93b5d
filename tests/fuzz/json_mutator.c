/* json_mutator.c: the part of harness.h that changes JSON. Random bytes seldom leave a file valid,
 * and almost never bring a field to the end of its range, which is where faults lie. */

#include "fuzz/harness.h"

#include "core/json.h"

#include <SDL_stdinc.h>

#include <string.h>

#define MOST_TABLES 128
#define MOST_VALUES 8192
#define TRIES 32
#define MOST_COPIES 70

bool watched_json_read(const cJSON *object, const JsonLayout *layout, void *record, Error *error)
    IN_PLACE_OF(json_read);
bool real_json_read(const cJSON *object, const JsonLayout *layout, void *record, Error *error)
    ORIGINAL(json_read);

typedef struct {
    cJSON *items[MOST_VALUES];
    cJSON *parents[MOST_VALUES];
    int count;
} Values;

static FieldTable tables[MOST_TABLES];
static int table_count;
static Values known; /* of the seeds */

/* Every table that is shown to json_read is a static one. */
bool watched_json_read(const cJSON *object, const JsonLayout *layout, void *record, Error *error) {
    int index = 0;
    while (index < table_count && tables[index].fields != layout->table.fields) {
        index++;
    }
    if (index == table_count && index < MOST_TABLES && layout->table.count > 0) {
        tables[table_count++] = layout->table;
    }
    return real_json_read(object, layout, record, error);
}

static void list_within(cJSON *parent, Values *values) {
    for (cJSON *item = parent->child; item && values->count < MOST_VALUES; item = item->next) {
        values->parents[values->count] = parent;
        values->items[values->count++] = item;
        list_within(item, values);
    }
}

void fuzz_learn_json(Bytes text) {
    cJSON *root = cJSON_ParseWithLength((const char *)text.data, text.size);
    if (root && root->child && known.count < MOST_VALUES) {
        list_within(root, &known);
    } else {
        cJSON_Delete(root);
    }
}

#define PICK(random, array) (array)[random_below(random, COUNT_OF(array))]

static double number_for(Random *random, const Field *field) {
    double span = field->high - field->low;
    double share = random_between(random, 0, 1);
    const double numbers[] = {field->low,
                              field->high,
                              field->low + share * span,
                              field->low + pow(share, 8) * span,
                              fmin(fmax(share * 20 - 10, field->low), field->high),
                              fmin(fmax(1e-30, field->low), field->high)};
    double number = PICK(random, numbers);
    return field->kind == FIELD_INT ? floor(number) : number;
}

static cJSON *odd_number(Random *random, double old) {
    static const double ODD[] = {0,   1,   -1,   2,    0.5,   1e-9,      1e-40,     255,
                                 256, 1e4, -1e4, 1e30, 1e300, INT32_MAX, INT32_MIN, UINT32_MAX};
    const double numbers[] = {PICK(random, ODD),
                              -old,
                              2 * old,
                              old / 2,
                              old + 1,
                              old - 1,
                              old + random_between(random, -30, 30)};
    return cJSON_CreateNumber(PICK(random, numbers));
}

/* Null if none with that key is found soon. A null key takes any. */
static const cJSON *known_value(Random *random, const char *key) {
    int first = random_below(random, known.count);
    for (int i = 0; i < known.count; i++) {
        const cJSON *value = known.items[(first + i) % known.count];
        if (!key || (value->string && strcmp(value->string, key) == 0)) {
            return value;
        }
    }
    return NULL;
}

static cJSON *odd_text(Arena *arena, Random *random, const char *old) {
    static const char *const ODD[] = {"", " ", ".", "..", "%s%n", "\xff\xc3", "\n", "nan", "砂漠"};
    static const int LENGTHS[] = {47, 63, 64, 127, 159, 254, 255, 256, 1100};
    if (one_in(random, 3)) {
        return cJSON_CreateString(PICK(random, ODD));
    }
    if (one_in(random, 2)) {
        return cJSON_CreateString(arena_printf(arena, "%.20s%0*d", old,
                                               PICK(random, LENGTHS) - (int)strnlen(old, 20), 0));
    }
    Bytes text = fuzz_mutate_bytes(arena, random, (Bytes){(uint8_t *)old, strlen(old)});
    return cJSON_CreateString((const char *)text.data);
}

static cJSON *list_for(Random *random, const Field *field) {
    static const int COUNTS[] = {0, 1, 2, 2, 2, 3, 3, 3, 4, 8, FIELD_LIST_SIZE};
    cJSON *list = cJSON_CreateArray();
    for (int count = PICK(random, COUNTS); count > 0; count--) {
        cJSON_AddItemToArray(list, cJSON_CreateNumber(number_for(random, field)));
    }
    return list;
}

static cJSON *choice_for(Random *random, const Field *field) {
    int count = 0;
    while (field->choices[count]) {
        count++;
    }
    return cJSON_CreateString(field->choices[random_below(random, count)]);
}

static cJSON *value_for(Arena *arena, Random *random, const Field *field) {
    static const char *const TIMES[] = {"00:00", "06:00", "12:00", "23:59"};
    static const char *const COLOURS[] = {"#000000", "#ffffff", "#808080", "#ff0000"};
    switch (field->kind) {
    case FIELD_FLOAT:
    case FIELD_INT:
        return cJSON_CreateNumber(number_for(random, field));
    case FIELD_LIST:
        return list_for(random, field);
    case FIELD_SWITCH:
        return cJSON_CreateBool(one_in(random, 2));
    case FIELD_CHOICE:
        return choice_for(random, field);
    case FIELD_TIME:
        return cJSON_CreateString(PICK(random, TIMES));
    case FIELD_COLOUR:
        return cJSON_CreateString(PICK(random, COLOURS));
    default:
        return odd_text(arena, random, field->preset ? field->preset : "");
    }
}

/* `key` may have dots in it. */
static void put(cJSON *object, const char *key, cJSON *value) {
    char name[FIELD_TEXT_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(key, "."), key);
    cJSON *old = cJSON_GetObjectItemCaseSensitive(object, name);
    const char *dot = strchr(key, '.');
    if (!dot || !cJSON_IsObject(old)) {
        cJSON_DeleteItemFromObjectCaseSensitive(object, name);
        old = dot ? cJSON_CreateObject() : value;
        cJSON_AddItemToObject(object, name, old);
    }
    if (dot) {
        put(old, dot + 1, value);
    }
}

static int keys_in_common(FieldTable table, const cJSON *object) {
    int count = 0;
    for (const cJSON *member = object->child; member; member = member->next) {
        size_t length = strlen(member->string);
        bool found = false;
        for (int i = 0; i < table.count && !found; i++) {
            const char *key = table.fields[i].key;
            found = SDL_strncmp(key, member->string, length) == 0 && strchr(".", key[length]);
        }
        count += found;
    }
    return count;
}

/* Sets a field of the table that the object is most like, if it is like any. */
static bool set_field(Arena *arena, Random *random, cJSON *object) {
    const FieldTable *best = NULL;
    int most = 0;
    for (int i = 0; i < table_count; i++) {
        int count = keys_in_common(tables[i], object);
        if (count > most || (count == most && best && one_in(random, 2))) {
            best = &tables[i];
            most = count;
        }
    }
    if (best) {
        const Field *field = &best->fields[random_below(random, best->count)];
        put(object, field->key, value_for(arena, random, field));
    }
    return best != NULL;
}

static cJSON *replacement(Arena *arena, Random *random, const cJSON *old) {
    const cJSON *alike = known_value(random, one_in(random, 4) ? NULL : old->string);
    if (cJSON_IsNumber(old) && !one_in(random, 8)) {
        return odd_number(random, old->valuedouble);
    }
    if (cJSON_IsString(old) && one_in(random, 2)) {
        return odd_text(arena, random, old->valuestring);
    }
    /* Without what lies within it, a list or an object is an empty one. */
    return alike ? cJSON_Duplicate(alike, !one_in(random, 8)) : cJSON_CreateNull();
}

static void replace(cJSON *parent, cJSON *old, cJSON *value) {
    cJSON_free(value->string);
    value->string = old->string;
    old->string = NULL;
    cJSON_ReplaceItemViaPointer(parent, old, value);
}

/* A copy keeps its key. */
static void repeat(Random *random, cJSON *parent, const cJSON *item) {
    int count = cJSON_IsArray(parent) && one_in(random, 8) ? random_below(random, MOST_COPIES) : 1;
    for (; count > 0; count--) {
        cJSON_AddItemToArray(parent, cJSON_Duplicate(item, true));
    }
}

/* Takes a member from an object of the seeds that has a key in common with this one. */
static void borrow_member(Random *random, cJSON *object, const cJSON *member) {
    const cJSON *other = known_value(random, member->string);
    for (int steps = random_below(random, TRIES); other && other->prev && steps > 0; steps--) {
        other = other->prev;
    }
    if (other && other->string) {
        cJSON_DeleteItemFromObjectCaseSensitive(object, other->string);
        cJSON_AddItemToArray(object, cJSON_Duplicate(other, true));
    }
}

static void change(Arena *arena, Random *random, cJSON *parent, cJSON *item) {
    if (cJSON_IsObject(parent) && one_in(random, 2) && set_field(arena, random, parent)) {
        return;
    }
    if (!one_in(random, 3)) {
        replace(parent, item, replacement(arena, random, item));
    } else if (one_in(random, 2)) {
        cJSON_Delete(cJSON_DetachItemViaPointer(parent, item));
    } else if (cJSON_IsArray(parent) || one_in(random, 8)) {
        repeat(random, parent, item);
    } else {
        borrow_member(random, parent, item);
    }
}

Bytes fuzz_mutate_json(Arena *arena, Random *random, Bytes input) {
    static Values values;
    cJSON *root = cJSON_Parse((const char *)input.data);
    if (!root || !root->child) {
        cJSON_Delete(root);
        return fuzz_mutate_bytes(arena, random, input);
    }
    values.count = 0;
    list_within(root, &values);
    int index = random_below(random, values.count);
    change(arena, random, values.parents[index], values.items[index]);

    char *text = cJSON_PrintUnformatted(root);
    Bytes changed = {(uint8_t *)arena_printf(arena, "%s", text), strlen(text)};
    cJSON_free(text);
    cJSON_Delete(root);
    return changed;
}
