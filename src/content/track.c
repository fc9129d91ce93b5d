#include "content/track.h"

#include "content/track_parts.h"

#define TRACK_VERSION 1

#define ROW(...) FIELD_ROW(Track, __VA_ARGS__)

static const Field TRACK_FIELDS[] = {
    {"name", ROW(name, FIELD_TEXT, "Unnamed track", 0, 0, "what players see")},
    {"time", ROW(daytime.time_h, FIELD_TIME, "15:30", 0, 0, "the solar time of day")},
    {"latitude_deg", ROW(daytime.latitude_deg, FIELD_FLOAT, "37", -90, 90, "north is positive")},
    {"day_of_year",
     ROW(daytime.day_of_year, FIELD_INT, "110", 1, 366, "1 is the first of January")},
};

static void reverse(Track *track) {
    road_reverse(&track->road);
    if (!track->road.closed) {
        float start_m = track->start_m;
        track->start_m = track->road.length_m - track->finish_m;
        track->finish_m = track->road.length_m - start_m;
    }
}

static bool read_track(const TrackReader *reader, const cJSON *root, bool reversed, Error *error) {
    Track *track = reader->track;
    JsonLayout layout = {
        .path = reader->path,
        .table = FIELD_TABLE(TRACK_FIELDS),
        .other_keys = (const char *[]){"version", "road", "terrain", "props", NULL},
    };
    fields_set_presets(layout.table, track);
    if (!json_read(root, &layout, track, error) ||
        !track_read_road(reader, cJSON_GetObjectItemCaseSensitive(root, "road"), error)) {
        return false;
    }
    if (reversed) {
        reverse(track);
    }
    track->road_mesh = road_mesh_build(reader->arena, &track->road);
    return track_read_terrain(reader, cJSON_GetObjectItemCaseSensitive(root, "terrain"), error) &&
           track_read_props(reader, cJSON_GetObjectItemCaseSensitive(root, "props"), error);
}

bool track_load(Arena *arena, const TrackDesc *desc, Track *out, Error *error) {
    cJSON *root;
    if (!json_load(desc->path, TRACK_VERSION, &root, error)) {
        return false;
    }
    Arena scratch = {0};
    Track track = {.surfaces = desc->surfaces};
    TrackReader reader = {.arena = arena, .scratch = &scratch, .path = desc->path, .track = &track};
    bool loaded = read_track(&reader, root, desc->reverse, error);
    arena_free(&scratch);
    cJSON_Delete(root);
    if (loaded) {
        *out = track;
    }
    return loaded;
}
