#include "content/track.h"

#include "content/identity.h"
#include "content/library.h"
#include "content/track/card.h"
#include "content/track/parts.h"
#include "content/versions.h"
#include "core/asset_path.h"
#include "core/problems.h"

#include <string.h>

#define ROW(...) FIELD_ROW(Track, __VA_ARGS__)

static const Field TRACK_FIELDS[] = {
    {"name", ROW(name, FIELD_TEXT, "Unnamed track", 0, 0, "what players see")},
    {"time", ROW(daytime.time_h, FIELD_TIME, "15:30", 0, 0, "the solar time of day")},
    {"latitude_deg", ROW(daytime.latitude_deg, FIELD_FLOAT, "37", -90, 90, "north is positive")},
    {"day_of_year",
     ROW(daytime.day_of_year, FIELD_INT, "110", 1, 366, "1 is the first of January")},
    {"time_scale",
     ROW(time_scale, FIELD_FLOAT, "0", 0, 3600, "seconds of the day for each of the race")},
    {"wind_mps",
     ROW(wind_mps, FIELD_FLOAT, "3", 0, 30, "carries dust and clouds, and sways plants")},
    {"wind_from_deg", ROW(wind_from_deg, FIELD_FLOAT, "250", 0, 360, "0 is north and 90 east")},
    {"wetness", ROW(wetness, FIELD_FLOAT, "0", 0, 1, "0 is dry, and 1 is just after heavy rain")},
    {"puddles", ROW(puddles, FIELD_FLOAT, "0.5", 0, 1, "how much water stands on wet ground")},
    {"ambience", ROW(ambience, FIELD_TEXT, "", 0, 0, "a sound that loops behind the race")},
    {"model", ROW(model, FIELD_TEXT, "", 0, 0, "a model whose meshes are the ground")},
    {"model_scale", ROW(model_scale, FIELD_FLOAT, "1", 0.001, 1000, "its size")},
    {"model_surface",
     ROW(model_surface, FIELD_TEXT, "dirt", 0, 0, "of its materials that name none")},
};

const FieldTable TRACK_KEYS = FIELD_TABLE(TRACK_FIELDS);

static void reverse(Track *track) {
    road_reverse(&track->road);
    if (!track->road.closed) {
        float start_m = track->start_m;
        track->start_m = track->road.length_m - track->finish_m;
        track->finish_m = track->road.length_m - start_m;
    }
}

static const cJSON *part(const cJSON *root, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(root, key);
}

/* The road, and no file but the models that it is made of. */
static bool read_outline(const TrackReader *reader, const cJSON *root, Error *error) {
    JsonLayout layout = {
        .path = reader->path,
        .table = TRACK_KEYS,
        .other_keys = (const char *[]){"version", "description", "preview", "sky", "grade", "road",
                                       "water", "terrain", "bridges", "markings", "props", "lights",
                                       "scatter", "shelters", "modules", NULL},
    };
    fields_set_presets(layout.table, reader->track);
    return json_read(root, &layout, reader->track, error) &&
           track_read_modules(reader, part(root, "modules"), error) &&
           track_read_road(reader, part(root, "road"), error);
}

/* For what the rest of the track can be checked without. */
static bool passes(bool read, const Error *error) {
    return read || problems_forgive(error);
}

static bool find_ambience(const TrackReader *reader, Error *error) {
    Track *track = reader->track;
    return !track->ambience[0] ||
           asset_path_resolve(reader->arena, reader->path, track->ambience, &track->ambience_path,
                              error) ||
           fail_within(error, "%s: ambience: ", reader->path);
}

/* A check goes on with land that is made to fit. */
static bool read_land(const TrackReader *reader, const cJSON *root, Error *error) {
    return track_read_terrain_and_bridges(reader, part(root, "terrain"), part(root, "bridges"),
                                          error) ||
           (problems_forgive(error) && track_read_terrain_and_bridges(reader, NULL, NULL, error));
}

static bool read_track(const TrackReader *reader, const cJSON *root, Error *error) {
    Track *track = reader->track;
    if (!read_outline(reader, root, error) ||
        !passes(track_read_sky(reader, part(root, "sky"), error), error) ||
        !passes(track_read_grade(reader, part(root, "grade"), error), error) ||
        !passes(track_read_water(reader, part(root, "water"), error), error) ||
        !passes(find_ambience(reader, error), error)) {
        return false;
    }
    Surfaces wetted = surfaces_wetted(track->surfaces, track->wetness);
    track->surfaces = arena_copy(reader->arena, &wetted, sizeof wetted);
    if (reader->reversed) {
        reverse(track);
    }
    track->road_mesh = road_mesh_build(reader->arena, &track->road);
    return read_land(reader, root, error) &&
           passes(track_read_markings(reader, part(root, "markings"), error), error) &&
           passes(track_read_shelters(reader, part(root, "shelters"), error), error) &&
           passes(track_read_props(reader, part(root, "props"), error), error) &&
           passes(track_read_lights(reader, part(root, "lights"), error), error) &&
           passes(track_read_scatter(reader, part(root, "scatter"), error), error) &&
           track_read_substances(reader, error);
}

/* What a track.json beside a bare model would say. */
static cJSON *describe_model(const char *path) {
    Arena scratch = {0};
    const char *folder = identity_name(&scratch, path);
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "model", path_last_name(path));
    if (folder[0] && folder[0] != '.') {
        cJSON_AddStringToObject(root, "name", folder);
    }
    arena_free(&scratch);
    return root;
}

static bool open_file(const TrackDesc *desc, cJSON **out, Error *error) {
    if (!desc->text && library_is_model(desc->path)) {
        *out = describe_model(desc->path);
        return true;
    }
    Arena scratch = {0};
    const char *text = desc->text;
    bool opened = (text || format_load(&scratch, &TRACK_FORMAT, desc->path, &text, error)) &&
                  json_parse(desc->path, text, TRACK_VERSION, out, error);
    arena_free(&scratch);
    return opened;
}

typedef bool TrackRead(const TrackReader *reader, const cJSON *root, Error *error);

/* `card` may be null. */
static bool load(Arena *arena, const TrackDesc *desc, TrackRead *read, Track *out, TrackCard *card,
                 Error *error) {
    cJSON *root;
    if (!open_file(desc, &root, error)) {
        return false;
    }
    Arena scratch = {0};
    Track track = {.surfaces = desc->surfaces};
    TrackReader reader = {
        .arena = arena,
        .scratch = &scratch,
        .path = desc->path,
        .track = &track,
        .shelf = desc->shelf,
        .reversed = desc->reverse,
        .has_height_map = part(part(root, "terrain"), "height_map") != NULL,
        .bare = library_is_model(desc->path),
    };
    bool loaded =
        read(&reader, root, error) && (!card || track_read_card(&reader, root, card, error));
    arena_free(&scratch);
    cJSON_Delete(root);
    if (loaded) {
        *out = track;
    }
    return loaded;
}

bool track_load(Arena *arena, const TrackDesc *desc, Track *out, Error *error) {
    return load(arena, desc, read_track, out, NULL, error);
}

bool track_load_outline(Arena *arena, const TrackDesc *desc, Track *out, Error *error) {
    return load(arena, desc, read_outline, out, NULL, error);
}

/* A card outlives the models that its road was found from. */
bool track_card_load(Arena *arena, const char *path, const Surfaces *surfaces, TrackCard *out,
                     Error *error) {
    Arena scratch = {0};
    Track outline;
    bool loaded = load(&scratch, &(TrackDesc){.path = path, .surfaces = surfaces}, read_outline,
                       &outline, out, error);
    if (loaded) {
        Road *road = &out->road;
        road->samples = arena_copy(arena, road->samples, (size_t)road->count * sizeof(RoadSample));
        road->points = NULL;
        out->preview_path = out->preview_path ? arena_printf(arena, "%s", out->preview_path) : NULL;
    }
    arena_free(&scratch);
    return loaded;
}

Vec3 track_wind_mps(const Track *track) {
    float from_rad = radians(track->wind_from_deg);
    return v3_scale(v3(-sinf(from_rad), 0, cosf(from_rad)), track->wind_mps);
}
