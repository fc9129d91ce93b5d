#include "editor/edits.h"

#include "content/track/parts.h"
#include "core/json_text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Steps to a unit. Modules must meet more exactly than other things need be placed. */
#define USUAL_STEPS 100.0
#define MODULE_STEPS 10000.0
#define STROKE_STEPS 10.0

/* What a light with no range of its own is taken to have, when it is scaled. */
#define USUAL_RANGE_M 30.0f

/* A road point that lacks one of these keys has the value of the point before. */
typedef enum {
    CARRIED_WIDTH,
    CARRIED_SURFACE,
    CARRIED_KEYS
} CarriedKey;

static const char *const CARRIED_NAMES[CARRIED_KEYS] = {"width", "surface"};

/* One thing's own text, which is far quicker to edit than the whole. */
typedef struct {
    Arena *arena;
    ThingKind kind;
    const char *text;
} Item;

static float rounded(float value, double steps) {
    float within = clamp(value, -TRACK_MOST_COORDINATE_M, TRACK_MOST_COORDINATE_M);
    return (float)(round(within * steps) / steps);
}

static double steps_of(ThingKind kind) {
    return kind == THING_MODULE ? MODULE_STEPS : USUAL_STEPS;
}

static const char *json_of_vector(Arena *arena, Vec3 vector, bool flat, double steps) {
    float numbers[] = {rounded(vector.x, steps), rounded(flat ? vector.z : vector.y, steps),
                       rounded(vector.z, steps)};
    return json_of_numbers(arena, numbers, flat ? 2 : 3);
}

/* A key that the kind lacks is passed over, and so is a default that was not written. */
static void set_number(Item *item, const char *key, float value) {
    const Field *field = field_find(*THING_KIND_DEFS[item->kind].keys, key);
    if (!field) {
        return;
    }
    value = rounded(clamp(value, (float)field->low, (float)field->high), steps_of(item->kind));
    bool is_default = item->kind != THING_POINT && value == strtof(field->preset, NULL);
    if (!is_default || json_text_get(item->arena, item->text, key)) {
        item->text =
            json_text_set(item->arena, item->text, key, json_of_number(item->arena, value));
    }
}

static void set_vector(Item *item, const char *key, Vec3 vector, bool flat) {
    item->text = json_text_set(item->arena, item->text, key,
                               json_of_vector(item->arena, vector, flat, steps_of(item->kind)));
}

static bool differs(float one, float other) {
    return fabsf(one - other) > 1 / MODULE_STEPS;
}

/* Writes only what has changed, so that the rest keeps the digits that it was typed with. */
static void write_thing(Item *item, const Thing *before, const Thing *after) {
    Vec3 base = v3_add_scaled(after->at, V3_UP, -after->lift_m);
    bool had_place = things_member(before->json, "at") != NULL;
    if (!had_place) {
        set_number(item, "yaw_deg", after->angles_deg.y);
    }
    if (!had_place || differs(before->at.x, base.x) || differs(before->at.z, base.z) ||
        (!after->grounded && differs(before->at.y - before->lift_m, base.y))) {
        set_vector(item, "at", base, after->grounded);
    }
    const struct {
        const char *key;
        float before;
        float after;
    } numbers[] = {
        {"lift_m", before->lift_m, after->lift_m},
        {"yaw_deg", before->angles_deg.y, after->angles_deg.y},
        {"pitch_deg", before->angles_deg.x, after->angles_deg.x},
        {item->kind == THING_POINT ? "bank" : "roll_deg", before->angles_deg.z,
         after->angles_deg.z},
        {THING_KIND_DEFS[item->kind].size_key, before->size, after->size},
    };
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (differs(numbers[i].before, numbers[i].after)) {
            set_number(item, numbers[i].key, numbers[i].after);
        }
    }
    if (item->kind == THING_LIGHT && differs(v3_distance(before->direction, after->direction), 0)) {
        set_vector(item, "direction", after->direction, false);
    }
}

static Item item_of(Editing editing, const Thing *thing) {
    const char *text =
        json_text_get(editing.arena, editing.text, thing_place(editing.arena, thing->id));
    return (Item){editing.arena, thing->id.kind, text[0] == '{' ? text : "{\"at\": [0, 0, 0]}"};
}

static const char *with_item(Editing editing, ThingId id, const char *text) {
    return json_text_set(editing.arena, editing.text, thing_place(editing.arena, id), text);
}

static const Thing *thing_after(const Things *things, const Thing *thing) {
    return things_find(things, (ThingId){thing->id.kind, thing->id.index + 1});
}

/* Gives a road point the value that it may have only by carrying it on. Anything else, or null, is
 * passed over. */
static const char *pin(Editing editing, const Thing *point, CarriedKey carried) {
    if (!point || point->id.kind != THING_POINT) {
        return editing.text;
    }
    const char *key = CARRIED_NAMES[carried];
    Item item = item_of(editing, point);
    if (json_text_get(editing.arena, item.text, key)) {
        return editing.text;
    }
    const char *value = carried == CARRIED_WIDTH ? json_of_number(editing.arena, point->size)
                                                 : json_of_string(editing.arena, point->surface);
    return with_item(editing, point->id, json_text_set(editing.arena, item.text, key, value));
}

static const char *rewrite(Editing editing, const Thing *before, const Thing *after) {
    if (differs(before->size, after->size)) {
        editing.text = pin(editing, thing_after(editing.things, before), CARRIED_WIDTH);
    }
    Item item = item_of(editing, before);
    write_thing(&item, before, after);
    return with_item(editing, before->id, item.text);
}

typedef const char *ThingEdit(Editing editing, const Thing *thing, const void *context);

static int compare_later_first(const void *one, const void *other) {
    const ThingId *a = one;
    const ThingId *b = other;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : b->index - a->index;
}

/* From the end of each list, so that a removal moves none that is still to come. Each edit copies
 * the whole text, so only the last copy is kept. */
static const char *edit_each(Editing editing, const Selection *selection, ThingEdit *edit,
                             const void *context) {
    Selection sorted = *selection;
    qsort(sorted.ids, (size_t)sorted.count, sizeof(ThingId), compare_later_first);
    Arena last = {0};
    const char *text = editing.text;
    for (int i = 0; i < sorted.count; i++) {
        Arena next = {0};
        text = edit((Editing){&next, text, editing.things},
                    things_find(editing.things, sorted.ids[i]), context);
        text = arena_copy(&next, text, strlen(text) + 1);
        arena_free(&last);
        last = next;
    }
    text = arena_copy(editing.arena, text, strlen(text) + 1);
    arena_free(&last);
    return text;
}

static Vec3 turned_angles_deg(Vec3 angles_deg, const Motion *motion) {
    if (motion->axis.x == 0 && motion->axis.z == 0) {
        float yaw_rad = radians(angles_deg.y) + motion->axis.y * motion->turn_rad;
        return v3(angles_deg.x, degrees(angle_wrap(yaw_rad)), angles_deg.z);
    }
    Mat4 turned = glms_mat4_mul(glms_rotate_make(motion->turn_rad, motion->axis),
                                prop_transform(v3(0, 0, 0), angles_deg, 1));
    Vec3 forward = glms_vec3(turned.col[2]);
    return v3(degrees(asinf(clamp(-forward.y, -1, 1))), degrees(v3_heading_rad(forward)),
              degrees(atan2f(turned.col[0].y, turned.col[1].y)));
}

static const char *move_thing(Editing editing, const Thing *thing, const void *context) {
    const Motion *motion = context;
    Thing moved = *thing;
    Vec3 offset = v3_scale(v3_sub(thing->at, motion->pivot), 1 + motion->growth);
    if (motion->turn_rad != 0) {
        offset = glms_vec3_rotate(offset, motion->turn_rad, motion->axis);
        moved.direction = glms_vec3_rotate(thing->direction, motion->turn_rad, motion->axis);
        moved.angles_deg = turned_angles_deg(thing->angles_deg, motion);
    }
    moved.at = v3_add(v3_add(motion->pivot, offset), motion->shift);
    moved.lift_m += thing->grounded ? motion->shift.y : 0;
    if (motion->growth != 0) {
        moved.size = (thing->size > 0 ? thing->size : USUAL_RANGE_M) * (1 + motion->growth);
    }
    return rewrite(editing, thing, &moved);
}

const char *edit_move(Editing editing, const Selection *selection, const Motion *motion) {
    return edit_each(editing, selection, move_thing, motion);
}

const char *edit_pose_module(Editing editing, int module, ModulePose pose) {
    const Thing *thing = things_find(editing.things, (ThingId){THING_MODULE, module});
    Thing posed = *thing;
    posed.at = pose.at;
    posed.angles_deg.y = pose.yaw_deg;
    return rewrite(editing, thing, &posed);
}

typedef struct {
    const Selection *selection;
    ThingKind kind;
    const char *key;
    const char *value;
} Assignment;

/* Whether it changes the value that is carried on from a point. */
static bool changes_what_follows(const Assignment *assignment, const Things *things, ThingId id) {
    for (; selection_holds(assignment->selection, id); id.index--) {
        if (assignment->value || things_member(things_find(things, id)->json, assignment->key)) {
            return true;
        }
    }
    return false;
}

static const char *set_key(Editing editing, const Thing *thing, const void *context) {
    const Assignment *assignment = context;
    if (thing->id.kind != assignment->kind) {
        return editing.text;
    }
    const Thing *next = thing_after(editing.things, thing);
    for (CarriedKey carried = 0; next && carried < CARRIED_KEYS; carried++) {
        if (strcmp(assignment->key, CARRIED_NAMES[carried]) == 0 &&
            !selection_holds(assignment->selection, next->id) &&
            changes_what_follows(assignment, editing.things, thing->id)) {
            editing.text = pin(editing, next, carried);
        }
    }
    const char *text = item_of(editing, thing).text;
    return with_item(editing, thing->id,
                     assignment->value
                         ? json_text_set(editing.arena, text, assignment->key, assignment->value)
                         : json_text_remove(editing.arena, text, assignment->key));
}

const char *edit_set(Editing editing, const Selection *selection, const char *key,
                     const char *value) {
    Assignment assignment = {selection, selection_last(selection, editing.things)->id.kind, key,
                             value};
    return edit_each(editing, selection, set_key, &assignment);
}

/* Adds to one point's text the keys that it would carry on from another's. */
static const char *with_carried_keys(Arena *arena, const char *point, const char *source) {
    for (CarriedKey carried = 0; carried < CARRIED_KEYS; carried++) {
        const char *key = CARRIED_NAMES[carried];
        const char *value = json_text_get(arena, source, key);
        if (value && !json_text_get(arena, point, key)) {
            point = json_text_set(arena, point, key, value);
        }
    }
    return point;
}

/* What follows it in the text is given whatever it had only from it. If that is not the very next
 * thing, it was given a place when the next one went. */
static const char *remove_thing(Editing editing, const Thing *thing, const void *context) {
    (void)context;
    Arena *arena = editing.arena;
    ThingId next = {thing->id.kind, thing->id.index + 1};
    const char *following = json_text_get(arena, editing.text, thing_place(arena, next));
    bool is_followed = following && following[0] == '{';
    if (is_followed && next.kind == THING_POINT) {
        const char *own = item_of(editing, thing).text;
        editing.text = with_item(editing, next, with_carried_keys(arena, following, own));
    } else if (is_followed && next.kind == THING_MODULE && !json_text_get(arena, following, "at")) {
        const Thing *joined = things_find(editing.things, next);
        editing.text = rewrite(editing, joined, joined);
    }
    return json_text_remove(arena, editing.text, thing_place(arena, thing->id));
}

const char *edit_remove(Editing editing, const Selection *selection) {
    return edit_each(editing, selection, remove_thing, NULL);
}

static const char *append(Editing editing, const Item *item) {
    return json_text_insert(editing.arena, editing.text, THING_KIND_DEFS[item->kind].list, INT_MAX,
                            item->text);
}

static const char *copy_thing(Editing editing, const Thing *thing, const void *shift) {
    Thing copy = *thing;
    copy.at = v3_add(thing->at, *(const Vec3 *)shift);
    Item item = item_of(editing, thing);
    write_thing(&item, thing, &copy);
    return append(editing, &item);
}

const char *edit_duplicate(Editing editing, Selection *selection, Vec3 shift) {
    Selection originals = {0};
    Selection copies = {0};
    int added[THING_KINDS] = {0};
    for (int i = 0; i < selection->count; i++) {
        ThingKind kind = selection->ids[i].kind;
        if (kind != THING_POINT) {
            originals.ids[originals.count++] = selection->ids[i];
            copies.ids[copies.count++] =
                (ThingId){kind, editing.things->counts[kind] + added[kind]++};
        }
    }
    *selection = copies.count > 0 ? copies : *selection;
    return edit_each(editing, &originals, copy_thing, &shift);
}

static float level_distance_m(Vec3 from, Vec3 to) {
    return v3_length(v3_flat(v3_sub(to, from)));
}

int edit_point_slot(const Things *things, Vec3 at) {
    const Thing *points = things->of_kind[THING_POINT];
    int count = things->counts[THING_POINT];
    int best = 0;
    float least_m = INFINITY;
    for (int slot = things->closed ? 1 : 0; count > 0 && slot <= count; slot++) {
        Vec3 before = points[int_max(slot - 1, 0)].at;
        Vec3 after = points[slot % count].at;
        float added_m = level_distance_m(before, at);
        if (things->closed || (slot > 0 && slot < count)) {
            added_m += level_distance_m(at, after) - level_distance_m(before, after);
        }
        best = added_m < least_m ? slot : best;
        least_m = lesser(least_m, added_m);
    }
    return best;
}

const char *edit_add_point(Editing editing, Vec3 at, ThingId *out) {
    Arena *arena = editing.arena;
    *out = (ThingId){THING_POINT, edit_point_slot(editing.things, at)};
    const char *text =
        arena_printf(arena, "{\"at\": %s}", json_of_vector(arena, at, false, USUAL_STEPS));

    /* Before the first point there is nothing to carry on from. */
    const Thing *first = out->index == 0 ? things_find(editing.things, *out) : NULL;
    text = first ? with_carried_keys(arena, text, item_of(editing, first).text) : text;
    return json_text_insert(arena, editing.text, THING_KIND_DEFS[THING_POINT].list, out->index,
                            text);
}

const char *edit_add(Editing editing, const Thing *thing, const char *keys, ThingId *out) {
    Arena *arena = editing.arena;
    ThingKind kind = thing->id.kind;
    const char *model = thing->model_name ? arena_printf(arena, "\"model\": %s, ",
                                                         json_of_string(arena, thing->model_name))
                                          : "";
    const char *at = json_of_vector(arena, thing->at, thing->grounded, steps_of(kind));
    Item item = {arena, kind, arena_printf(arena, "{%s\"at\": %s%s}", model, at, keys)};
    if (thing->model_name) {
        set_number(&item, "yaw_deg", thing->angles_deg.y);
        set_number(&item, "scale", thing->size);
    }
    *out = (ThingId){kind, editing.things->counts[kind]};
    return append(editing, &item);
}

const char *edit_add_stroke(Editing editing, const LandStroke *stroke, const char *surface) {
    Arena *arena = editing.arena;
    const char *text =
        arena_printf(arena, "{\"brush\": \"%s\", \"radius_m\": %s}", BRUSH_NAMES[stroke->brush],
                     json_of_number(arena, rounded(stroke->radius_m, STROKE_STEPS)));
    if (stroke->brush == BRUSH_PAINT) {
        text = json_text_set(arena, text, "surface", json_of_string(arena, surface));
    } else if (stroke->brush != BRUSH_SMOOTH) {
        text = json_text_set(arena, text, "height_m",
                             json_of_number(arena, rounded(stroke->height_m, USUAL_STEPS)));
    }
    if (stroke->strength < 1) {
        text = json_text_set(arena, text, "strength",
                             json_of_number(arena, rounded(stroke->strength, USUAL_STEPS)));
    }
    const char *points = "";
    for (int i = 0; i < stroke->point_count; i++) {
        Vec3 at = v3(stroke->points[i].x, 0, stroke->points[i].y);
        points = arena_printf(arena, "%s%s%s", points, i > 0 ? ", " : "",
                              json_of_vector(arena, at, true, STROKE_STEPS));
    }
    text = json_text_set(arena, text, "points", arena_printf(arena, "[%s]", points));
    return json_text_insert(arena, editing.text, "terrain.strokes", INT_MAX, text);
}
