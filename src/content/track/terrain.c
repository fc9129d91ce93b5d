#include "content/land/land_cook.h"
#include "content/track/layers.h"
#include "content/track/strokes.h"
#include "core/asset_path.h"
#include "core/file.h"
#include "core/log.h"

typedef struct {
    char height_map[FIELD_TEXT_SIZE];
    FloatList centre_m;
    FloatList size_m;
    FloatList height_range_m;
    char colour_map[FIELD_TEXT_SIZE];
    Horizon horizon;
} TerrainEntry;

#define FAR TRACK_MOST_COORDINATE_M
#define ROW(...) FIELD_ROW(TerrainEntry, __VA_ARGS__)

static const char *const HORIZONS[] = {"mesas", "mountains", "plain", "sea", "dunes", NULL};

static const Field TERRAIN_FIELDS[] = {
    {"height_map", ROW(height_map, FIELD_TEXT, "", 0, 0, "a grey image")},
    {"centre_m", ROW(centre_m, FIELD_LIST, "0, 0", -FAR, FAR, "x and z of its middle")},
    {"size_m", ROW(size_m, FIELD_LIST, "1024, 1024", 50, 2 * FAR, "its size along x and z")},
    {"height_range_m", ROW(height_range_m, FIELD_LIST, "0, 100", -FAR, FAR, "black and white")},
    {"colour_map", ROW(colour_map, FIELD_TEXT, "", 0, 0, "an image that tints the ground")},
    {"horizon", ROW(horizon, FIELD_CHOICE, "mesas", 0, 0, "the country beyond the border"),
     .choices = HORIZONS},
};

const FieldTable TRACK_TERRAIN_KEYS = FIELD_TABLE(TERRAIN_FIELDS);

static bool place_maps(const TerrainEntry *entry, Box *out, Error *error) {
    if (entry->centre_m.count != 2 || entry->size_m.count != 2) {
        return fail(error, "centre_m and terrain.size_m must each be two numbers: [x, z]");
    }
    const float *range_m = entry->height_range_m.values;
    if (entry->height_range_m.count != 2 || range_m[0] > range_m[1]) {
        return fail(error, "height_range_m must be two numbers: [lowest, highest]");
    }
    *out = box_around(v3(entry->centre_m.values[0], 0, entry->centre_m.values[1]),
                      v3(entry->size_m.values[0] / 2, 0, entry->size_m.values[1] / 2));
    out->low.y = range_m[0];
    out->high.y = range_m[1];
    return true;
}

static bool open_height_map(const TrackReader *reader, const char *name, LandRecipe *recipe,
                            Error *error) {
    if (!name[0]) {
        return true;
    }
    const char *path;
    if (!asset_path_resolve(reader->scratch, reader->path, name, &path, error) ||
        !image_load_packed(reader->scratch, path, &recipe->height_map, error)) {
        return fail_within(error, "height_map: ");
    }
    for (int i = 0; i < recipe->road->count; i++) {
        Vec3 at = recipe->road->samples[i].centre;
        at.y = recipe->bounds.low.y;
        if (!box_overlaps(&recipe->bounds, &(Box){at, at})) {
            return fail(error,
                        "height_map: the road leaves the height map at x %.0f, z %.0f; move it, or "
                        "change terrain.centre_m or terrain.size_m",
                        at.x, at.z);
        }
    }
    return true;
}

static bool open_splat_maps(const TrackReader *reader, const cJSON *list, LandRecipe *recipe,
                            Error *error) {
    if (list && (!json_is_list_of(list, cJSON_IsString) || cJSON_GetArraySize(list) > SPLAT_MAPS)) {
        return fail(error, "splat_maps must be a list of one or two paths: [\"splat.png\"]");
    }
    for (int i = 0; i < cJSON_GetArraySize(list); i++) {
        const char *name = cJSON_GetArrayItem(list, i)->valuestring;
        const char *path;
        if (!asset_path_resolve(reader->scratch, reader->path, name, &path, error) ||
            !image_load_packed(reader->scratch, path, &recipe->splat_maps[i], error)) {
            return fail_within(error, "splat_maps: ");
        }
    }
    return true;
}

static bool open_colour_map(const TrackReader *reader, const char *name, Error *error) {
    if (!name[0]) {
        return true;
    }
    Terrain *terrain = &reader->track->terrain;
    const char *path;
    if (!asset_path_resolve(reader->arena, reader->path, name, &path, error)) {
        return fail_within(error, "colour_map: ");
    }
    if (!file_exists(path)) {
        terrain->missing_colour_map = arena_printf(
            reader->arena,
            "%s: terrain.colour_map: the image %s is missing; put it there, or correct its "
            "name",
            reader->path, path);
        log_warning("%s", terrain->missing_colour_map);
        terrain->colour_map.image = image_placeholder(reader->arena);
        return true;
    }
    return image_load_packed(reader->arena, path, &terrain->colour_map.packed, error) ||
           fail_within(error, "colour_map: ");
}

bool track_read_terrain(const TrackReader *reader, const cJSON *terrain, Error *error) {
    JsonLayout layout = {
        .path = reader->path,
        .place = "terrain.",
        .table = TRACK_TERRAIN_KEYS,
        .other_keys = (const char *[]){"layers", "splat_maps", "strokes", NULL},
    };
    Track *track = reader->track;
    TerrainEntry entry;
    LandRecipe recipe = {
        .road = &track->road, .mesh = &track->road_mesh, .modelled = track->modelled};
    fields_set_presets(layout.table, &entry);
    if ((terrain && !json_read(terrain, &layout, &entry, error)) ||
        !track_read_layers(reader, cJSON_GetObjectItemCaseSensitive(terrain, "layers"),
                           &recipe.layers, error) ||
        !track_read_strokes(reader, cJSON_GetObjectItemCaseSensitive(terrain, "strokes"),
                            recipe.layers.count, &recipe.strokes, error)) {
        return false;
    }
    if (!place_maps(&entry, &recipe.bounds, error) ||
        !open_height_map(reader, entry.height_map, &recipe, error) ||
        !open_splat_maps(reader, cJSON_GetObjectItemCaseSensitive(terrain, "splat_maps"), &recipe,
                         error) ||
        !open_colour_map(reader, entry.colour_map, error) ||
        !land_cook(reader->arena, &recipe, &track->terrain, error)) {
        return fail_within(error, "%s: terrain.", reader->path);
    }
    track->terrain.typical = layers_typical(&recipe.layers);
    track->terrain.horizon = entry.horizon;
    track->terrain.map_bounds = recipe.bounds;
    return true;
}
