#include "content/track/parts.h"

#include "core/asset_path.h"
#include "core/file.h"

typedef struct {
    SkyDef def;
    char hdr[FIELD_TEXT_SIZE];
} SkyKeys;

#define ROW(...) FIELD_ROW(SkyKeys, __VA_ARGS__)

static const Field SKY_FIELDS[] = {
    {"haze", ROW(def.haze, FIELD_FLOAT, "1", 0, 8, "0 is the cleanest air, 1 a dry day, 8 mist")},
    {"clouds", ROW(def.clouds, FIELD_FLOAT, "0.4", 0, 1, "how much heap cloud there is")},
    {"cirrus", ROW(def.cirrus, FIELD_FLOAT, "0.4", 0, 1, "how much high, thin cloud there is")},
    {"mist", ROW(def.mist, FIELD_FLOAT, "0", 0, 8, "1 hides half of what is 200 m away")},
    {"mist_floor_m",
     ROW(def.mist_floor_m, FIELD_FLOAT, "0", -10000, 10000, "the height where it is thickest")},
    {"mist_depth_m",
     ROW(def.mist_depth_m, FIELD_FLOAT, "25", 1, 1000, "the rise over which it thins to 37%")},
    {"bounce_colour",
     ROW(def.bounce_colour, FIELD_COLOUR, NULL, 0, 0, "of the land, for the light it throws back")},
    {"glow_colour",
     ROW(def.glow_colour, FIELD_COLOUR, NULL, 0, 0, "of a city's light on low cloud at night")},
    {"glow", ROW(def.glow, FIELD_FLOAT, "1", 0, 4, "how bright that is")},
    {"glow_from_deg",
     ROW(def.glow_from_deg, FIELD_FLOAT, "0", 0, 360, "where the city lies; 90 is east")},
    {"hdr", ROW(hdr, FIELD_TEXT, NULL, 0, 0, "an equirectangular .hdr picture of the sky")},
    {"hdr_turn_deg",
     ROW(def.dome_turn_deg, FIELD_FLOAT, "0", -360, 360, "where its middle faces; 90 is east")},
    {"hdr_brightness",
     ROW(def.dome_brightness, FIELD_FLOAT, "1", 0.01, 4, "1 is an afternoon, and 0.02 a night")},
};

const FieldTable TRACK_SKY_KEYS = FIELD_TABLE(SKY_FIELDS);

bool track_read_sky(const TrackReader *reader, const cJSON *sky, Error *error) {
    JsonLayout layout = {.path = reader->path, .place = "sky.", .table = TRACK_SKY_KEYS};
    SkyKeys keys = {0};
    fields_set_presets(layout.table, &keys);
    if (sky && !json_read(sky, &layout, &keys, error)) {
        return false;
    }
    if (keys.hdr[0]) {
        if (!asset_path_resolve(reader->arena, reader->path, keys.hdr, &keys.def.dome_path,
                                error)) {
            return fail_within(error, "%s: sky.hdr: ", reader->path);
        }
        if (!file_exists(keys.def.dome_path)) {
            return fail(error, "%s: sky.hdr: %s is missing; put it there, or correct its name",
                        reader->path, keys.def.dome_path);
        }
    }
    reader->track->sky = keys.def;
    return true;
}
