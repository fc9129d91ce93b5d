#include "content/terrain_land.h"
#include "content/track/parts.h"
#include "core/file.h"

typedef struct {
    char height_map[FIELD_TEXT_SIZE];
    FloatList centre_m;
    FloatList size_m;
    FloatList height_range_m;
    char layers[TERRAIN_LAYERS][FIELD_TEXT_SIZE];
} TerrainEntry;

#define FAR TRACK_MOST_COORDINATE_M
#define ROW(...) FIELD_ROW(TerrainEntry, __VA_ARGS__)

/* The layers come first, in their own order. */
static const Field TERRAIN_FIELDS[] = {
    {"ground", ROW(layers[TERRAIN_GROUND], FIELD_TEXT, "sand", 0, 0, "level land")},
    {"patches", ROW(layers[TERRAIN_PATCHES], FIELD_TEXT, "grass", 0, 0, "scattered over it")},
    {"slopes", ROW(layers[TERRAIN_SLOPES], FIELD_TEXT, "gravel", 0, 0, "from about 20 degrees")},
    {"cliffs", ROW(layers[TERRAIN_CLIFFS], FIELD_TEXT, "rock", 0, 0, "from about 40 degrees")},
    {"height_map", ROW(height_map, FIELD_TEXT, "", 0, 0, "a grey image")},
    {"centre_m", ROW(centre_m, FIELD_LIST, "0, 0", -FAR, FAR, "x and z of its middle")},
    {"size_m", ROW(size_m, FIELD_LIST, "1024, 1024", 50, 2 * FAR, "its size along x and z")},
    {"height_range_m", ROW(height_range_m, FIELD_LIST, "0, 100", -FAR, FAR, "black and white")},
};

static bool place_height_map(const TerrainEntry *entry, const Road *road, Box *out, Error *error) {
    if (entry->centre_m.count != 2 || entry->size_m.count != 2) {
        return fail(error, "terrain.centre_m and terrain.size_m must each be two numbers: [x, z]");
    }
    const float *range_m = entry->height_range_m.values;
    if (entry->height_range_m.count != 2 || range_m[0] > range_m[1]) {
        return fail(error, "terrain.height_range_m must be two numbers: [lowest, highest]");
    }
    Box bounds = box_around(v3(entry->centre_m.values[0], 0, entry->centre_m.values[1]),
                            v3(entry->size_m.values[0] / 2, 0, entry->size_m.values[1] / 2));
    for (int i = 0; i < road->count; i++) {
        Vec3 at = v3_flat(road->samples[i].centre);
        if (!box_overlaps(&bounds, &(Box){at, at})) {
            return fail(error,
                        "the road leaves the height map at x %.0f, z %.0f; move it, or "
                        "change terrain.centre_m or terrain.size_m",
                        at.x, at.z);
        }
    }
    bounds.low.y = range_m[0];
    bounds.high.y = range_m[1];
    *out = bounds;
    return true;
}

static bool read_land(const TrackReader *reader, const TerrainEntry *entry, HeightField *out,
                      Error *error) {
    const Road *road = &reader->track->road;
    if (!entry->height_map[0]) {
        *out = land_to_fit_road(reader->arena, road);
        return true;
    }
    HeightMap map;
    const char *path = path_beside(reader->scratch, reader->path, entry->height_map);
    if (!image_load_grey(reader->scratch, path, &map.image, error)) {
        return fail_within(error, "%s: terrain.height_map: ", reader->path);
    }
    if (!place_height_map(entry, road, &map.bounds, error)) {
        return fail_within(error, "%s: ", reader->path);
    }
    *out = land_from_height_map(reader->arena, &map);
    return true;
}

bool track_read_terrain(const TrackReader *reader, const cJSON *terrain, Error *error) {
    JsonLayout layout = {
        .path = reader->path,
        .place = "terrain.",
        .table = FIELD_TABLE(TERRAIN_FIELDS),
    };
    TerrainEntry entry;
    fields_set_presets(layout.table, &entry);
    HeightField land;
    if ((terrain && !json_read(terrain, &layout, &entry, error)) ||
        !read_land(reader, &entry, &land, error)) {
        return false;
    }

    Track *track = reader->track;
    track->terrain = terrain_build(reader->arena, land, &track->road, &track->road_mesh);
    for (int layer = 0; layer < TERRAIN_LAYERS; layer++) {
        int *surface = &track->terrain.layer_surfaces[layer];
        if (!surfaces_find(track->surfaces, entry.layers[layer], surface, error)) {
            return fail_within(error, "%s: terrain.%s: ", reader->path, TERRAIN_FIELDS[layer].key);
        }
    }
    return true;
}
