#include "settings/save_file.h"

#include "core/file.h"
#include "core/hash.h"
#include "settings/safe_write.h"

#include <SDL_stdinc.h>

#include <errno.h>
#include <float.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Four such parts fit in the 255 bytes that file systems allow a name. */
#define MOST_NAME_BYTES 48

#define FIRST_NON_ASCII 0x80

typedef enum {
    FOUND_NOTHING,
    FOUND_JSON,
    FOUND_DAMAGE,
    FOUND_UNTOUCHABLE, /* newer, or unreadable: it may be perfectly good */
} Found;

static Found examine(SaveFile file, cJSON **root, Error *error) {
    *root = NULL;
    if (!file_exists(file.path)) {
        return FOUND_NOTHING;
    }

    /* The first try words the fault for our own version; the second finds a newer file. */
    Error unused;
    if (!json_load(file.path, file.version, root, error) &&
        !json_load(file.path, INT_MAX, root, &unused)) {
        Arena scratch = {0};
        Bytes bytes;
        bool readable = file_read(&scratch, file.path, &bytes, error);
        arena_free(&scratch);
        return readable ? FOUND_DAMAGE : FOUND_UNTOUCHABLE;
    }
    int version = cJSON_GetObjectItemCaseSensitive(*root, "version")->valueint;
    if (version > file.version) {
        error_set(error,
                  "%s: was saved by a newer Roost (version %d; this one reads up to %d). It is "
                  "left as it is, and nothing will be saved in it",
                  file.path, version, file.version);
        return FOUND_UNTOUCHABLE;
    }
    return FOUND_JSON;
}

/* Adds what it did to the error. An earlier damaged file is kept too. */
static bool set_aside(const char *path, Error *error) {
    Arena scratch = {0};
    const char *aside = arena_printf(&scratch, "%s.damaged", path);
    for (int number = 2; file_exists(aside); number++) {
        aside = arena_printf(&scratch, "%s.damaged-%d", path, number);
    }
    Error damage = *error;
    bool moved = rename(path, aside) == 0;
    if (moved) {
        error_set(error, "A damaged save has been kept aside as %s, and a new one begun. %s",
                  path_last_name(aside), damage.message);
    } else {
        error_set(error, "A damaged save cannot be moved aside (%s). %s", strerror(errno),
                  damage.message);
    }
    arena_free(&scratch);
    return moved;
}

bool save_file_load(SaveFile file, SaveReader *read, void *out, Error *error) {
    cJSON *root;
    Found found = examine(file, &root, error);
    if (found == FOUND_JSON && !read(root, file.path, out, error)) {
        found = FOUND_DAMAGE;
    }
    cJSON_Delete(root);
    if (found == FOUND_DAMAGE) {
        set_aside(file.path, error);
    }
    return found == FOUND_NOTHING || found == FOUND_JSON;
}

cJSON *save_file_begin(SaveFile file) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", file.version);
    return root;
}

/* Another Roost may have saved there since this one read it. */
static bool clear_the_way(SaveFile file, Error *error) {
    cJSON *old;
    Found found = examine(file, &old, error);
    cJSON_Delete(old);
    return found == FOUND_DAMAGE ? set_aside(file.path, error) : found != FOUND_UNTOUCHABLE;
}

bool save_file_write(SaveFile file, cJSON *root, Error *error) {
    char *text = cJSON_Print(root);
    bool saved =
        text ? clear_the_way(file, error) && safe_write(file.path, text, strlen(text), error)
             : fail(error, "%s: there is no memory to write it with", file.path);
    cJSON_free(text);
    cJSON_Delete(root);
    return saved;
}

/* With the fewest digits that read back as the same float: 0.1, and not 0.100000001490116. */
static cJSON *number_of(float value) {
    char text[FIELD_TEXT_SIZE];
    int digits = FLT_DIG;
    do {
        snprintf(text, sizeof text, "%.*g", digits++, (double)value);
    } while (digits <= FLT_DECIMAL_DIG && strtof(text, NULL) != value);
    return cJSON_CreateNumber(strtod(text, NULL));
}

static cJSON *list_of(const FloatList *list) {
    cJSON *array = cJSON_CreateArray();
    for (int i = 0; i < list->count; i++) {
        cJSON_AddItemToArray(array, number_of(list->values[i]));
    }
    return array;
}

static cJSON *value_of(const Field *field, const void *record) {
    const void *member = (const char *)record + field->offset;
    char text[FIELD_TEXT_SIZE];
    switch (field->kind) {
    case FIELD_FLOAT:
        return number_of(*(const float *)member);
    case FIELD_INT:
        return cJSON_CreateNumber(*(const int *)member);
    case FIELD_SWITCH:
        return cJSON_CreateBool(*(const bool *)member);
    case FIELD_LIST:
        return list_of(member);
    default:
        field_format(field, record, text, sizeof text);
        return cJSON_CreateString(text);
    }
}

void save_file_put(cJSON *object, FieldTable table, const void *record) {
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        cJSON_AddItemToObject(object, field->key, value_of(field, record));
    }
}

/* Capitals are not, since some systems take them for small letters. */
static bool is_plain(unsigned char byte) {
    return byte >= FIRST_NON_ASCII || SDL_islower(byte) || SDL_isdigit(byte) || byte == '-' ||
           byte == '_';
}

char *save_file_name(Arena *arena, const char *text) {
    char name[MOST_NAME_BYTES];
    bool altered = SDL_utf8strlcpy(name, text, sizeof name) != strlen(text) || !name[0];
    for (char *letter = name; *letter; letter++) {
        unsigned char byte = (unsigned char)*letter;
        if (!is_plain(byte)) {
            *letter = (char)(SDL_isupper(byte) ? byte : '_');
            altered = true;
        }
    }
    uint32_t hash = (uint32_t)hash_bytes(HASH_START, text, strlen(text));
    return altered ? arena_printf(arena, "%s~%08x", name, hash) : arena_printf(arena, "%s", name);
}
