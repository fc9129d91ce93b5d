#include "content/track/layers.h"

static const char DESERT[] =
    "[{\"surface\": \"sand\"},"
    " {\"surface\": \"pavement\", \"flow\": [0, 0.62], \"cover\": 0.55, \"patch_m\": 55},"
    " {\"surface\": \"grass\", \"slope_deg\": [0, 17], \"flow\": [0.3, 0.7], \"cover\": 0.4,"
    "  \"patch_m\": 26},"
    " {\"surface\": \"clay\", \"slope_deg\": [0, 3], \"flow\": [0.7, 1], \"cover\": 0.4,"
    "  \"patch_m\": 45},"
    " {\"surface\": \"scree\", \"slope_deg\": [23, 90]},"
    " {\"surface\": \"slickrock\", \"curvature\": [0.2, 1], \"cover\": 0.8, \"patch_m\": 50},"
    " {\"surface\": \"scree\", \"slope_deg\": [11, 90], \"curvature\": [-1, 0.1],"
    "  \"under_cliff_m\": [0, 40]},"
    " {\"surface\": \"rock\", \"slope_deg\": [43, 90]}]";

typedef struct {
    FloatList ranges[MEASURE_COUNT];
    char surface[FIELD_TEXT_SIZE];
    float cover;
    float patch_m;
} LayerEntry;

#define FAR TRACK_MOST_COORDINATE_M
#define ROW(...) FIELD_ROW(LayerEntry, __VA_ARGS__)
#define RANGE(measure, ...) ROW(ranges[measure], FIELD_LIST, __VA_ARGS__)

/* The measures come first, in their own order. */
static const Field LAYER_FIELDS[] = {
    {"slope_deg", RANGE(MEASURE_SLOPE, "0, 90", 0, 90, "0 is level")},
    {"height_m", RANGE(MEASURE_HEIGHT, "-10000, 10000", -FAR, FAR, "the land's y")},
    {"curvature", RANGE(MEASURE_CURVATURE, "-1, 1", -1, 1, "from hollow to crest")},
    {"flow", RANGE(MEASURE_FLOW, "0, 1", 0, 1, "from watershed to wash")},
    {"under_cliff_m",
     RANGE(MEASURE_UNDER_CLIFF, "0, 250", 0, TERRAIN_NO_CLIFF_M, "how far downhill of one")},
    {"surface", ROW(surface, FIELD_TEXT, "", 0, 0, "what it is made of")},
    {"cover", ROW(cover, FIELD_FLOAT, "1", 0, 1, "the share that it takes of such places")},
    {"patch_m", ROW(patch_m, FIELD_FLOAT, "40", 2, 2000, "the size of its patches")},
};

static bool read_layer(const TrackReader *reader, const cJSON *object, int layer, LayerRule *rule,
                       Error *error) {
    JsonLayout layout = {
        .path = reader->path,
        .place = arena_printf(reader->scratch, "terrain.layers[%d].", layer),
        .table = FIELD_TABLE(LAYER_FIELDS),
    };
    LayerEntry entry;
    fields_set_presets(layout.table, &entry);
    if (!json_read(object, &layout, &entry, error)) {
        return false;
    }
    *rule = (LayerRule){.cover = entry.cover, .patch_m = entry.patch_m};
    for (int i = 0; i < MEASURE_COUNT; i++) {
        const Field *field = &LAYER_FIELDS[i];
        const float *ends = entry.ranges[i].values;
        if (entry.ranges[i].count != 2 || ends[0] >= ends[1]) {
            return fail(error, "%s: %s%s must be two numbers, the smaller first: [least, most]",
                        layout.path, layout.place, field->key);
        }
        rule->bounds[i] = (Bounds){ends[0] > field->low ? ends[0] : -INFINITY,
                                   ends[1] < field->high ? ends[1] : INFINITY};
    }
    Track *track = reader->track;
    return surfaces_find(track->surfaces, entry.surface, &track->terrain.layer_surfaces[layer],
                         error) ||
           fail_within(error, "%s: %ssurface: ", layout.path, layout.place);
}

static bool read_list(const TrackReader *reader, const cJSON *list, LayerRules *out, Error *error) {
    if (!cJSON_IsArray(list) || !list->child || cJSON_GetArraySize(list) > TERRAIN_LAYERS) {
        return fail(error, "%s: terrain.layers must be a list of 1 to %d objects", reader->path,
                    TERRAIN_LAYERS);
    }
    LayerRules layers = {0};
    for (const cJSON *item = list->child; item; item = item->next, layers.count++) {
        if (!read_layer(reader, item, layers.count, &layers.rules[layers.count], error)) {
            return false;
        }
    }
    int *surfaces = reader->track->terrain.layer_surfaces;
    for (int unused = layers.count; unused < TERRAIN_LAYERS; unused++) {
        surfaces[unused] = surfaces[0];
    }
    *out = layers;
    return true;
}

bool track_read_layers(const TrackReader *reader, const cJSON *list, LayerRules *out,
                       Error *error) {
    if (list) {
        return read_list(reader, list, out, error);
    }
    cJSON *desert = cJSON_Parse(DESERT);
    bool read = read_list(reader, desert, out, error);
    cJSON_Delete(desert);
    return read || fail_within(error,
                               "%s lacks a surface of the default layers; add it, or give "
                               "the track its own: ",
                               reader->track->surfaces->path);
}
