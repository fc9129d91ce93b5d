#include "content/track/parts.h"

#define ROW(...) FIELD_ROW(SkyDef, __VA_ARGS__)

static const Field SKY_FIELDS[] = {
    {"haze", ROW(haze, FIELD_FLOAT, "1", 0, 8, "0 is the cleanest air, 1 a dry day, and 8 mist")},
    {"clouds", ROW(clouds, FIELD_FLOAT, "0.4", 0, 1, "how much heaped cloud there is")},
    {"cirrus", ROW(cirrus, FIELD_FLOAT, "0.4", 0, 1, "how much high, thin cloud there is")},
    {"bounce_colour",
     ROW(bounce_colour, FIELD_COLOUR, NULL, 0, 0, "of the land, for the light it throws back")},
};

bool track_read_sky(const TrackReader *reader, const cJSON *sky, Error *error) {
    JsonLayout layout = {.path = reader->path, .place = "sky.", .table = FIELD_TABLE(SKY_FIELDS)};
    fields_set_presets(layout.table, &reader->track->sky);
    return !sky || json_read(sky, &layout, &reader->track->sky, error);
}
