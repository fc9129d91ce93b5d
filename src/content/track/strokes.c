#include "content/track/strokes.h"

/* Of the rectangles that the strokes work on, which is what their time goes by. */
#define MOST_WORK_KM2 2000.0f
#define SQUARE_METRES_PER_KM2 1e6f

typedef struct {
    LandStroke stroke;
    char surface[FIELD_TEXT_SIZE];
} StrokeEntry;

typedef struct {
    const TrackReader *reader;
    JsonLayout layout;
    int layer_count;
    float work_km2;
} Reading;

#define FAR TRACK_MOST_COORDINATE_M
#define ROW(...) FIELD_ROW(StrokeEntry, __VA_ARGS__)

static const Field STROKE_FIELDS[] = {
    {"brush", ROW(stroke.brush, FIELD_CHOICE, "raise", 0, 0, "what it does"),
     .choices = BRUSH_NAMES},
    {"radius_m", ROW(stroke.radius_m, FIELD_FLOAT, "20", 1, 500, "how far it reaches")},
    {"height_m", ROW(stroke.height_m, FIELD_FLOAT, "0", -FAR, FAR, "to raise by, or to level to")},
    {"strength", ROW(stroke.strength, FIELD_FLOAT, "1", 0, 1, "how fully it does so")},
    {"surface", ROW(surface, FIELD_TEXT, "", 0, 0, "what it paints")},
};

static float area_km2(Box box, float reach_m) {
    Vec3 size = box_size(box);
    return (size.x + 2 * reach_m) * (size.z + 2 * reach_m) / SQUARE_METRES_PER_KM2;
}

static bool read_points(Reading *reading, const cJSON *list, LandStroke *stroke, Error *error) {
    Vec2 *points = ARENA_ARRAY(reading->reader->scratch, Vec2, cJSON_GetArraySize(list));
    Box whole = box_empty();
    Vec3 last = {0};
    const cJSON *item = cJSON_IsArray(list) ? list->child : NULL;
    for (; item; item = item->next) {
        Vec3 at = v3((float)cJSON_GetNumberValue(cJSON_GetArrayItem(item, 0)), 0,
                     (float)cJSON_GetNumberValue(cJSON_GetArrayItem(item, 1)));
        if (cJSON_GetArraySize(item) != 2 || !(fabsf(at.x) <= FAR && fabsf(at.z) <= FAR)) {
            break;
        }
        Box leg = box_grow((Box){at, at}, stroke->point_count > 0 ? last : at);
        reading->work_km2 += area_km2(leg, stroke->radius_m);
        whole = box_grow(whole, at);
        points[stroke->point_count++] = v2(at.x, at.z);
        last = at;
    }
    if (item || stroke->point_count == 0) {
        return fail(error, "points must be a list of one or more [x, z], each within %d of 0", FAR);
    }
    stroke->points = points;
    reading->work_km2 += area_km2(whole, stroke->radius_m);
    return reading->work_km2 <= MOST_WORK_KM2 ||
           fail(error,
                "points: the strokes so far pass over more than %.0f square km; remove some, or "
                "use a height map",
                MOST_WORK_KM2);
}

static bool find_layer(Reading *reading, const char *name, int *out, Error *error) {
    Track *track = reading->reader->track;
    int *surfaces = track->terrain.layer_surfaces;
    int surface;
    if (!surfaces_find(track->surfaces, name, &surface, error)) {
        return fail_within(error, "surface: ");
    }
    for (*out = 0; *out < reading->layer_count; ++*out) {
        if (surfaces[*out] == surface) {
            return true;
        }
    }
    if (reading->layer_count == TERRAIN_LAYERS) {
        return fail(error,
                    "surface: the land has %d layers already, and none is %s; paint one of those, "
                    "or list fewer in terrain.layers",
                    TERRAIN_LAYERS, name);
    }
    surfaces[reading->layer_count++] = surface;
    return true;
}

static bool read_stroke(Reading *reading, const cJSON *item, LandStroke *out, Error *error) {
    const JsonLayout *layout = &reading->layout;
    StrokeEntry entry = {0};
    fields_set_presets(layout->table, &entry);
    if (!json_read(item, layout, &entry, error)) {
        return false;
    }
    *out = entry.stroke;
    return (read_points(reading, cJSON_GetObjectItemCaseSensitive(item, "points"), out, error) &&
            (out->brush != BRUSH_PAINT ||
             find_layer(reading, entry.surface, &out->layer, error))) ||
           fail_within(error, "%s: %s", layout->path, layout->place);
}

bool track_read_strokes(const TrackReader *reader, const cJSON *list, int layer_count,
                        LandStrokes *out, Error *error) {
    if (list && !cJSON_IsArray(list)) {
        return fail(error, "%s: terrain.strokes must be a list, in [ and ]", reader->path);
    }
    Reading reading = {
        .reader = reader,
        .layout = {.path = reader->path,
                   .table = FIELD_TABLE(STROKE_FIELDS),
                   .other_keys = (const char *[]){"points", NULL}},
        .layer_count = layer_count,
    };
    LandStroke *strokes = ARENA_ARRAY(reader->scratch, LandStroke, cJSON_GetArraySize(list));
    int count = 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next, count++) {
        reading.layout.place = arena_printf(reader->scratch, "terrain.strokes[%d].", count);
        if (!read_stroke(&reading, item, &strokes[count], error)) {
            return false;
        }
    }
    *out = (LandStrokes){strokes, count};
    return true;
}
