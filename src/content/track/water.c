#include "content/track/parts.h"

#define SURFACE_NAME "water"
#define FAR TRACK_MOST_COORDINATE_M

typedef struct {
    WaterSheet sheet;
    FloatList at;
    FloatList size_m;
    float yaw_deg;
} SheetEntry;

#define ROW(...) FIELD_ROW(SheetEntry, __VA_ARGS__)

static const Field SHEET_FIELDS[] = {
    {"level_m", ROW(sheet.level_m, FIELD_FLOAT, "0", -FAR, FAR, "the height of its surface")},
    {"colour", ROW(sheet.colour, FIELD_COLOUR, "#1C3A3E", 0, 0, "where it is deep")},
    {"clarity_m",
     ROW(sheet.clarity_m, FIELD_FLOAT, "2.5", 0.05, 50, "the depth at which its bed is lost")},
    {"waves", ROW(sheet.waves, FIELD_FLOAT, "0.35", 0, 1, "0 is a mirror, and 1 a stiff chop")},
    {"at", ROW(at, FIELD_LIST, NULL, -FAR, FAR, "x, z of the middle of its bounds")},
    {"size_m", ROW(size_m, FIELD_LIST, NULL, 0.1, 2 * FAR, "their width and length")},
    {"yaw_deg", ROW(yaw_deg, FIELD_FLOAT, "0", -360, 360, "turns their length from +Z to +X")},
};

static bool read_sheet(const TrackReader *reader, const cJSON *object, const char *place,
                       Error *error) {
    Water *water = &reader->track->water;
    JsonLayout layout = {.path = reader->path, .place = place, .table = FIELD_TABLE(SHEET_FIELDS)};
    SheetEntry entry = {0};
    fields_set_presets(layout.table, &entry);
    if (!json_read(object, &layout, &entry, error)) {
        return false;
    }

    WaterSheet sheet = entry.sheet;
    sheet.bounded = entry.at.count > 0 || entry.size_m.count > 0;
    if (sheet.bounded && (entry.at.count != 2 || entry.size_m.count != 2)) {
        return fail(error,
                    "%s: %s%s: bounds need both \"at\": [x, z] and \"size_m\": [width, length]; "
                    "leave both out for a sea",
                    reader->path, place, entry.at.count != 2 ? "at" : "size_m");
    }
    if (!sheet.bounded && water_sea_level_m(water) > WATER_NONE_M) {
        return fail(error,
                    "%s: %sat: only one sheet can be the sea, so give this one \"at\" and "
                    "\"size_m\"",
                    reader->path, place);
    }
    sheet.middle = v3(entry.at.values[0], sheet.level_m, entry.at.values[1]);
    sheet.along = v3_from_heading(radians(entry.yaw_deg));
    sheet.half_width_m = entry.size_m.values[0] / 2;
    sheet.half_length_m = entry.size_m.values[1] / 2;
    water->sheets[water->count++] = sheet;
    return true;
}

static bool read_sheets(const TrackReader *reader, const cJSON *water, Error *error) {
    if (!cJSON_IsArray(water)) {
        return read_sheet(reader, water, "water.", error);
    }
    int count = cJSON_GetArraySize(water);
    if (count > WATER_MOST_SHEETS) {
        return fail(error, "%s: water: there are %d sheets; give no more than %d", reader->path,
                    count, WATER_MOST_SHEETS);
    }
    for (int i = 0; i < count; i++) {
        const char *place = arena_printf(reader->scratch, "water[%d].", i);
        if (!read_sheet(reader, cJSON_GetArrayItem(water, i), place, error)) {
            return false;
        }
    }
    return true;
}

static bool check_fords(const TrackReader *reader, Error *error) {
    const Track *track = reader->track;
    for (int i = 0; i < track->road.count; i++) {
        Vec3 at = track->road.samples[i].centre;
        if (water_depth_m(&track->water, at) > WATER_DEEP_M) {
            return fail(error,
                        "%s: water: the road at x = %.0f, z = %.0f is more than %.1f m under "
                        "water; raise the road, or lower level_m",
                        reader->path, at.x, at.z, WATER_DEEP_M);
        }
    }
    return true;
}

bool track_read_water(const TrackReader *reader, const cJSON *water, Error *error) {
    Track *track = reader->track;
    if (!water) {
        return true;
    }
    if (!surfaces_find(track->surfaces, SURFACE_NAME, &track->water.surface, error)) {
        return fail_within(error, "%s: water: ", reader->path);
    }
    return read_sheets(reader, water, error) && check_fords(reader, error);
}
