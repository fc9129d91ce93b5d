#include "screens/viewer/car_draft.h"

#include "content/library.h"
#include "core/json_text.h"
#include "editor/own_copy.h"
#include "settings/safe_write.h"

#include <string.h>

#define CAR_FILE "car.json"

typedef struct {
    const char *prefix;
    FieldTable (*fields)(void);
    size_t offset;
} Section;

static const Section SECTIONS[] = {
    {"", car_tuning_fields, offsetof(CarKeys, tuning)},
    {PLACING_KEY ".", placing_fields, offsetof(CarKeys, placing)},
};

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool differ_at(Arena *arena, const char *text, const char *other, const char *key) {
    return !same_text(json_text_get(arena, text, key), json_text_get(arena, other, key));
}

static const char *with_key_of(Arena *arena, const char *text, const char *source,
                               const char *key) {
    const char *value = json_text_get(arena, source, key);
    return value ? json_text_set(arena, text, key, value) : json_text_remove(arena, text, key);
}

static const char *redo_edit(Arena *arena, const CarDraft *draft, const char *text,
                             const char *key) {
    return differ_at(arena, draft->text, draft->saved, key)
               ? with_key_of(arena, text, draft->text, key)
               : text;
}

static const char *redo_edits(Arena *arena, const CarDraft *draft, const char *text) {
    for (int section = 0; section < COUNT_OF(SECTIONS); section++) {
        FieldTable table = SECTIONS[section].fields();
        for (int i = 0; i < table.count; i++) {
            const char *key =
                arena_printf(arena, "%s%s", SECTIONS[section].prefix, table.fields[i].key);
            text = redo_edit(arena, draft, text, key);
        }
    }
    return redo_edit(arena, draft, text, TAKE_KEY);
}

bool car_draft_read(CarDraft *draft, const char *path, Error *error) {
    CarDraft fresh = {0};
    if (!car_text_load(&fresh.arena, path, &fresh.saved, error)) {
        arena_free(&fresh.arena);
        return false;
    }
    fresh.path = arena_printf(&fresh.arena, "%s", path);
    fresh.text =
        car_draft_is_saved(draft) ? fresh.saved : redo_edits(&fresh.arena, draft, fresh.saved);
    arena_free(&draft->arena);
    *draft = fresh;
    return true;
}

bool car_draft_is_saved(const CarDraft *draft) {
    return same_text(draft->text, draft->saved);
}

/* Whatever has been typed into the file since it was read would be lost under the draft's text. */
static bool check_unchanged(const CarDraft *draft, Error *error) {
    if (!file_exists(draft->path)) {
        return true;
    }
    Arena scratch = {0};
    const char *there;
    bool readable = car_text_load(&scratch, draft->path, &there, error);
    bool unchanged = readable && same_text(there, draft->saved);
    arena_free(&scratch);
    if (!readable) {
        return fail_within(error, "Not saved; mend the file, and save again. ");
    }
    return unchanged ||
           fail(error, "%s: has just been changed elsewhere; save again once that shows here",
                draft->path);
}

bool car_draft_save(CarDraft *draft, Error *error) {
    bool is_new = library_is_model(draft->path);
    const char *path = is_new ? path_beside(&draft->arena, draft->path, CAR_FILE) : draft->path;
    if (is_new && file_exists(path)) {
        return fail(error, "%s: is there already, for another model; give this one its own folder",
                    path);
    }
    if (!check_unchanged(draft, error) ||
        !safe_write(path, draft->text, strlen(draft->text), error)) {
        return false;
    }
    draft->path = path;
    draft->saved = draft->text;
    return true;
}

bool car_draft_save_copy(CarDraft *draft, const char *name, Error *error) {
    Arena *arena = &draft->arena;
    const char *text = json_text_set(arena, draft->text, "name",
                                     json_of_string(arena, arena_printf(arena, "%s (copy)", name)));
    const char *path = own_copy_make(arena, "cars", draft->path, error);
    if (!path || !safe_write(path, text, strlen(text), error)) {
        return false;
    }
    draft->path = path;
    draft->saved = draft->text = text;
    return true;
}

static bool take_is_marked(const Take *take, int clip) {
    const FloatList *range = &take->frames[clip];
    return range->count == 2 && range->values[0] < range->values[1];
}

static const char *with_take(Arena *arena, const char *text, const Take *take) {
    int marked = 0;
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        marked += take_is_marked(take, clip);
    }
    if (marked < RIG_CLIPS) {
        return marked > 0 ? text : json_text_remove(arena, text, TAKE_KEY);
    }
    FieldTable table = take_fields();
    for (int i = 0; i < table.count; i++) {
        text = json_text_set(arena, text, arena_printf(arena, TAKE_KEY ".%s", table.fields[i].key),
                             json_of_field(arena, &table.fields[i], take));
    }
    return text;
}

const char *car_draft_with_changes(CarDraft *draft, const CarKeys *before, const CarKeys *after) {
    if (memcmp((const char *)before, (const char *)after, sizeof *before) == 0) {
        return draft->text;
    }
    Arena scratch = {0};
    const char *text = draft->text;
    for (const Section *section = SECTIONS; section < SECTIONS + COUNT_OF(SECTIONS); section++) {
        FieldTable table = section->fields();
        for (const Field *field = table.fields; field < table.fields + table.count; field++) {
            const char *was =
                json_of_field(&scratch, field, (const char *)before + section->offset);
            const char *now = json_of_field(&scratch, field, (const char *)after + section->offset);
            if (!same_text(was, now)) {
                const char *key = arena_printf(&scratch, "%s%s", section->prefix, field->key);
                text = json_text_set(&draft->arena, text, key, now);
            }
        }
    }
    arena_free(&scratch);
    return take_equals(&before->take, &after->take) ? text
                                                    : with_take(&draft->arena, text, &after->take);
}

/* With its last edit gone it is the saved text itself, without the objects that edits made. */
const char *car_draft_with_saved_key(CarDraft *draft, const char *key) {
    if (!car_draft_has_edited(draft, key)) {
        return draft->text;
    }
    CarDraft without = *draft;
    without.text = with_key_of(&draft->arena, draft->text, draft->saved, key);
    return redo_edits(&draft->arena, &without, draft->saved);
}

bool car_draft_has_edited(const CarDraft *draft, const char *key) {
    Arena scratch = {0};
    bool edited = !car_draft_is_saved(draft) && differ_at(&scratch, draft->text, draft->saved, key);
    arena_free(&scratch);
    return edited;
}

/* What is wrong with them is told when the car is loaded. */
void car_draft_read_model_keys(const CarDraft *draft, CarKeys *keys) {
    cJSON *root = NULL;
    Error untold;
    if (json_parse(draft->path, draft->text, CAR_VERSION, &root, &untold)) {
        placing_read(root, draft->path, &keys->placing, &untold);
        take_read(root, draft->path, &keys->take, &untold);
    }
    if (!keys->take.given) {
        fields_set_presets(take_fields(), &keys->take);
    }
    cJSON_Delete(root);
}
