#include "content/track/list.h"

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

static bool check(const ShelterEntry *entry, Error *error) {
    if (entry->at.count != 2) {
        return fail(error, "at must be [x, z]");
    }
    return entry->size_m.count == 2 || fail(error, "size_m must be [width, length]");
}

static bool read_shelter(const TrackReader *reader, const ListItem *item, Error *error) {
    ShelterEntry entry = {0};
    if (!list_item_read(item, &entry, error)) {
        return false;
    }
    if (!check(&entry, error)) {
        return list_item_fail(item, error);
    }
    Shelters *shelters = &reader->track->shelters;
    shelters->list[shelters->count++] = (Shelter){
        .middle = v3(entry.at.values[0], 0, entry.at.values[1]),
        .along = v3_from_heading(radians(entry.yaw_deg)),
        .half_width_m = entry.size_m.values[0] / 2,
        .half_length_m = entry.size_m.values[1] / 2,
    };
    return true;
}

bool track_read_shelters(const TrackReader *reader, const cJSON *list, Error *error) {
    reader->track->shelters.list = ARENA_ARRAY(reader->arena, Shelter, MOST_SHELTERS);
    ListDesc desc = {"shelters", FIELD_TABLE(SHELTER_FIELDS), .most = MOST_SHELTERS,
                     .read = read_shelter};
    return list_read(reader, list, &desc, error);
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
