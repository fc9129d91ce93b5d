#include "content/track/list.h"

typedef struct {
    FloatList at;
    FloatList direction;
    Vec3 colour;
    float lift_m;
    float intensity_cd;
    float range_m;
    float inner_deg;
    float outer_deg;
    float radius_m;
    float glare;
} LightEntry;

#define FAR TRACK_MOST_COORDINATE_M
#define ROW(...) FIELD_ROW(LightEntry, __VA_ARGS__)

static const Field LIGHT_FIELDS[] = {
    {"at", ROW(at, FIELD_LIST, NULL, -FAR, FAR, "x, z on the ground, or x, y, z")},
    {"lift_m", ROW(lift_m, FIELD_FLOAT, "0", -1000, 1000, "raises it")},
    {"colour", ROW(colour, FIELD_COLOUR, "#FFFFFF", 0, 0, "multiplies its intensity")},
    {"intensity_cd",
     ROW(intensity_cd, FIELD_FLOAT, "1000", 0, LAMP_MOST_INTENSITY_CD, "lux at one metre")},
    {"range_m",
     ROW(range_m, FIELD_FLOAT, "0", 0, LAMP_MOST_RANGE_M, "where it ends; 0 goes by intensity")},
    {"direction", ROW(direction, FIELD_LIST, "0, -1, 0", -FAR, FAR, "the way that a spot shines")},
    {"inner_deg", ROW(inner_deg, FIELD_FLOAT, "0", 0, 90, "a spot is full to this, off its axis")},
    {"outer_deg", ROW(outer_deg, FIELD_FLOAT, "0", 0, 90, "and ends at this; 0 shines all round")},
    {"radius_m", ROW(radius_m, FIELD_FLOAT, "0.2", 0.01, 2.5, "its size, which widens highlights")},
    {"glare", ROW(glare, FIELD_FLOAT, "1", 0, 4, "how the lamp itself shows; 0 hides it")},
};

const FieldTable TRACK_LIGHT_KEYS = FIELD_TABLE(LIGHT_FIELDS);

static Vec3 vector_of(const FloatList *list) {
    return v3(list->values[0], list->values[1], list->values[2]);
}

static bool check(const LightEntry *entry, Error *error) {
    if (entry->at.count != 2 && entry->at.count != 3) {
        return fail(error, "at must be [x, z] or [x, y, z]");
    }
    if (entry->direction.count != 3 || v3_length(v3_unit(vector_of(&entry->direction))) == 0) {
        return fail(error, "direction must be [x, y, z], and not all zero");
    }
    if (entry->inner_deg > entry->outer_deg) {
        return fail(error, "inner_deg is over outer_deg; lower it, or raise outer_deg");
    }
    return true;
}

static Lamp lamp_of(const Track *track, const LightEntry *entry) {
    Lamp lamp = {
        .position = vector_of(&entry->at),
        .direction = v3_unit(vector_of(&entry->direction)),
        .intensity_cd = v3_scale(entry->colour, entry->intensity_cd),
        .inner_rad = radians(entry->inner_deg),
        .outer_rad = radians(entry->outer_deg),
        .radius_m = entry->radius_m,
        .glare = entry->glare,
    };
    if (entry->at.count == 2) {
        const float *at = entry->at.values;
        float ground_m = track_ground_height_m(track, at[0], at[1]);
        lamp.position = v3(at[0], ground_m, at[1]);
    }
    lamp.position.y += entry->lift_m;
    lamp.range_m = entry->range_m > 0 ? entry->range_m : lamp_natural_range_m(&lamp);
    return lamp;
}

static bool read_light(const TrackReader *reader, const ListItem *item, Error *error) {
    LightEntry entry = {0};
    if (!list_item_read(item, &entry, error)) {
        return false;
    }
    if (!check(&entry, error)) {
        return list_item_fail(item, error);
    }
    Track *track = reader->track;
    track->lamps[track->lamp_count++] = lamp_of(track, &entry);
    return true;
}

bool track_read_lights(const TrackReader *reader, const cJSON *lights, Error *error) {
    reader->track->lamps = ARENA_ARRAY(reader->arena, Lamp, cJSON_GetArraySize(lights));
    ListDesc desc = {"lights", TRACK_LIGHT_KEYS, .read = read_light};
    return list_read(reader, lights, &desc, error);
}
