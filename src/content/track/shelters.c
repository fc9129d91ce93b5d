#include "content/track/parts.h"

#define FAR TRACK_MOST_COORDINATE_M

typedef struct {
    FloatList at;
    FloatList size_m;
    float yaw_deg;
} ShelterEntry;

#define ROW(...) FIELD_ROW(ShelterEntry, __VA_ARGS__)

static const Field SHELTER_FIELDS[] = {
    {"at", ROW(at, FIELD_LIST, NULL, -FAR, FAR, "x, z of its middle")},
    {"size_m", ROW(size_m, FIELD_LIST, NULL, 1, FAR, "from wall to wall, and from end to end")},
    {"yaw_deg", ROW(yaw_deg, FIELD_FLOAT, "0", -360, 360, "turns its length from +Z to +X")},
};

static bool read_shelter(const TrackReader *reader, const cJSON *item, Error *error) {
    Shelters *shelters = &reader->track->shelters;
    JsonLayout layout = {
        .path = reader->path,
        .place = arena_printf(reader->scratch, "shelters[%d].", shelters->count),
        .table = FIELD_TABLE(SHELTER_FIELDS),
    };
    ShelterEntry entry = {0};
    fields_set_presets(layout.table, &entry);
    if (!json_read(item, &layout, &entry, error)) {
        return false;
    }
    if (entry.at.count != 2) {
        return fail(error, "%s: %sat must be [x, z]", layout.path, layout.place);
    }
    if (entry.size_m.count != 2) {
        return fail(error, "%s: %ssize_m must be [width, length]", layout.path, layout.place);
    }
    shelters->list[shelters->count++] = (Shelter){
        .middle = v3(entry.at.values[0], 0, entry.at.values[1]),
        .along = v3_from_heading(radians(entry.yaw_deg)),
        .half_width_m = entry.size_m.values[0] / 2,
        .half_length_m = entry.size_m.values[1] / 2,
    };
    return true;
}

bool track_read_shelters(const TrackReader *reader, const cJSON *list, Error *error) {
    if (list && !cJSON_IsArray(list)) {
        return fail(error, "%s: shelters must be a list, in [ and ]", reader->path);
    }
    int count = cJSON_GetArraySize(list);
    if (count > MOST_SHELTERS) {
        return fail(error, "%s: there are %d shelters; give no more than %d", reader->path, count,
                    MOST_SHELTERS);
    }
    reader->track->shelters.list = ARENA_ARRAY(reader->arena, Shelter, count);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        if (!read_shelter(reader, item, error)) {
            return false;
        }
    }
    return true;
}

float shelters_depth_m(const Shelters *shelters, Vec3 place) {
    float depth_m = 0;
    for (int i = 0; i < shelters->count; i++) {
        const Shelter *shelter = &shelters->list[i];
        Vec3 offset = v3_sub(place, shelter->middle);
        if (fabsf(v3_dot(offset, v3_cross(V3_UP, shelter->along))) <= shelter->half_width_m) {
            float along_m = fabsf(v3_dot(offset, shelter->along));
            depth_m = greater(depth_m, shelter->half_length_m - along_m);
        }
    }
    return depth_m;
}
