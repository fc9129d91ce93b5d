#include "editor/things.h"

#include "content/track/parts.h"

#include <stdlib.h>
#include <string.h>

const ThingKindDef THING_KIND_DEFS[THING_KINDS] = {
    [THING_POINT] = {"Road point", "road.points", &TRACK_POINT_KEYS, "width"},
    [THING_MODULE] = {"Module", "modules", &TRACK_MODULE_KEYS, "scale"},
    [THING_PROP] = {"Prop", "props", &TRACK_PROP_KEYS, "scale"},
    [THING_LIGHT] = {"Light", "lights", &TRACK_LIGHT_KEYS, "range_m"},
};

const cJSON *things_member(const cJSON *object, const char *key) {
    const char *dot = strchr(key, '.');
    if (!dot) {
        return cJSON_GetObjectItemCaseSensitive(object, key);
    }
    char group[FIELD_TEXT_SIZE];
    snprintf(group, sizeof group, "%.*s", (int)(dot - key), key);
    return things_member(things_member(object, group), dot + 1);
}

const cJSON *things_list(const cJSON *root, ThingKind kind) {
    const cJSON *list = things_member(root, THING_KIND_DEFS[kind].list);
    return cJSON_IsArray(list) ? list : NULL;
}

static float number_or(const cJSON *value, float fallback) {
    return cJSON_IsNumber(value)
               ? clamp((float)value->valuedouble, -TRACK_MOST_COORDINATE_M, TRACK_MOST_COORDINATE_M)
               : fallback;
}

static float number_of(const cJSON *item, const char *key) {
    return number_or(things_member(item, key), 0);
}

static Vec3 vector_of(const cJSON *list) {
    return v3(number_or(cJSON_GetArrayItem(list, 0), 0), number_or(cJSON_GetArrayItem(list, 1), 0),
              number_or(cJSON_GetArrayItem(list, 2), 0));
}

/* `usual` has what a key that is not given stands for. */
static Thing read_thing(const cJSON *item, Thing usual, const Track *land) {
    const cJSON *at = things_member(item, "at");
    const cJSON *direction = things_member(item, "direction");
    const char *surface = cJSON_GetStringValue(things_member(item, "surface"));
    const char *roll_key = usual.id.kind == THING_POINT ? "bank" : "roll_deg";
    Thing thing = {
        .id = usual.id,
        .json = item,
        .at = vector_of(at),
        .grounded = cJSON_GetArraySize(at) == 2,
        .lift_m = number_of(item, "lift_m"),
        .angles_deg =
            v3(number_of(item, "pitch_deg"), number_of(item, "yaw_deg"), number_of(item, roll_key)),
        .direction = direction ? v3_unit(vector_of(direction)) : v3(0, -1, 0),
        .size = number_or(things_member(item, THING_KIND_DEFS[usual.id.kind].size_key), usual.size),
        .surface = surface ? surface : usual.surface,
        .model_name = cJSON_GetStringValue(things_member(item, "model")),
    };
    if (thing.grounded) {
        thing.at.z = thing.at.y;
        thing.at.y = land ? track_ground_height_m(land, thing.at.x, thing.at.z) : 0;
    }
    thing.at.y += thing.lift_m;
    return thing;
}

static void head_points(Things *things) {
    Thing *points = things->of_kind[THING_POINT];
    int count = things->counts[THING_POINT];
    for (int i = 0; i < count; i++) {
        int before = things->closed ? int_wrap(i - 1, count) : int_max(i - 1, 0);
        int after = things->closed ? int_wrap(i + 1, count) : int_min(i + 1, count - 1);
        points[i].angles_deg.y =
            degrees(v3_heading_rad(v3_sub(points[after].at, points[before].at)));
    }
}

Things things_read(Arena *arena, const cJSON *root, const Track *land) {
    Things things = {.closed = !cJSON_IsFalse(things_member(root, "road.closed"))};
    for (ThingKind kind = 0; kind < THING_KINDS; kind++) {
        const ThingKindDef *def = &THING_KIND_DEFS[kind];
        const cJSON *list = things_list(root, kind);
        Thing usual = {.id.kind = kind,
                       .size = strtof(field_find(*def->keys, def->size_key)->preset, NULL),
                       .surface = field_find(TRACK_POINT_KEYS, "surface")->preset};
        things.of_kind[kind] = ARENA_ARRAY(arena, Thing, cJSON_GetArraySize(list));
        const cJSON *item;
        cJSON_ArrayForEach(item, list) {
            usual.id.index = things.counts[kind]++;
            Thing thing = read_thing(item, usual, land);
            things.of_kind[kind][usual.id.index] = thing;
            usual = kind == THING_POINT ? thing : usual;
        }
    }
    head_points(&things);
    return things;
}

const Thing *things_find(const Things *things, ThingId id) {
    bool there = id.index >= 0 && id.index < things->counts[id.kind];
    return there ? &things->of_kind[id.kind][id.index] : NULL;
}

const Thing *things_named_in(const Things *things, const char *message) {
    for (ThingKind kind = 0; kind < THING_KINDS; kind++) {
        char opening[FIELD_TEXT_SIZE];
        int length = snprintf(opening, sizeof opening, " %s[", THING_KIND_DEFS[kind].list);
        const char *place = strstr(message, opening);
        if (place) {
            return things_find(things, (ThingId){kind, (int)strtol(place + length, NULL, 10)});
        }
    }
    return NULL;
}

Mat4 thing_transform(const Thing *thing) {
    return prop_transform(thing->at, thing->angles_deg, thing->model_name ? thing->size : 1);
}

const char *thing_place(Arena *arena, ThingId id) {
    return arena_printf(arena, "%s[%d]", THING_KIND_DEFS[id.kind].list, id.index);
}
