#include "content/track/parts.h"

/* A stage gets more road at each end, for the grid and for stopping on. Where the land is made to
 * fit, the finish has room to stop from top speed; a height map may not reach so far. */
#define STAGE_APRON_M 90.0f
#define STAGE_RUN_OFF_M 220.0f
#define SPARE_POINTS 2 /* at each end */

/* Points this near count as one, when a loop is closed by giving its first point again. */
#define SAME_POINT_M 0.01f

typedef struct {
    bool closed;
} RoadEntry;

typedef struct {
    FloatList at;
    float width_m;
    float bank_deg;
    char surface[FIELD_TEXT_SIZE];
    RoadBridging bridging;
} PointEntry;

static const Field ROAD_FIELDS[] = {
    {"closed", FIELD_ROW(RoadEntry, closed, FIELD_SWITCH, "true", 0, 0, "false for a stage")},
};

const FieldTable TRACK_ROAD_KEYS = FIELD_TABLE(ROAD_FIELDS);

static const char *const BRIDGINGS[] = {"auto", "always", "never", NULL};

#define ROW(...) FIELD_ROW(PointEntry, __VA_ARGS__)

static const Field POINT_FIELDS[] = {
    {"at", ROW(at, FIELD_LIST, NULL, -TRACK_MOST_COORDINATE_M, TRACK_MOST_COORDINATE_M, "x, y, z")},
    {"width", ROW(width_m, FIELD_FLOAT, "12", 4, 100, "metres from edge to edge")},
    {"bank", ROW(bank_deg, FIELD_FLOAT, "0", -35, 35, "degrees; positive raises the left edge")},
    {"surface", ROW(surface, FIELD_TEXT, "dirt", 0, 0, "from here to the next point")},
    {"bridge", ROW(bridging, FIELD_CHOICE, "auto", 0, 0, "from here to the next point"),
     .choices = BRIDGINGS},
};

const FieldTable TRACK_POINT_KEYS = FIELD_TABLE(POINT_FIELDS);

/* An author finds a point by its position more easily than by counting. */
static bool fail_at_position(const cJSON *point, Error *error) {
    const cJSON *at = cJSON_GetObjectItemCaseSensitive(point, "at");
    double position[3];
    for (int i = 0; i < COUNT_OF(position); i++) {
        position[i] = cJSON_GetNumberValue(cJSON_GetArrayItem(at, i));
        if (!isfinite(position[i])) {
            return false;
        }
    }
    Error cause = *error;
    return fail(error, "%s (the point at [%g, %g, %g])", cause.message, position[0], position[1],
                position[2]);
}

static bool read_points(const TrackReader *reader, const cJSON *list, RoadPoint *points,
                        Error *error) {
    JsonLayout layout = {.path = reader->path, .table = TRACK_POINT_KEYS};
    PointEntry entry;
    fields_set_presets(layout.table, &entry);

    int index = 0;
    for (const cJSON *item = list->child; item; item = item->next, index++) {
        /* Width and surface carry on from the point before. */
        entry.at.count = 0;
        entry.bank_deg = 0;
        entry.bridging = ROAD_BRIDGE_AUTO;
        layout.place = arena_printf(reader->scratch, "road.points[%d].", index);
        if (!json_read(item, &layout, &entry, error)) {
            return fail_at_position(item, error);
        }
        if (entry.at.count != 3) {
            return fail(error, "%s: %sat must be three numbers: [x, y, z], with y up", layout.path,
                        layout.place);
        }
        RoadPoint *point = &points[index];
        point->at = v3(entry.at.values[0], entry.at.values[1], entry.at.values[2]);
        point->width_m = entry.width_m;
        point->bank_deg = entry.bank_deg;
        if (!surfaces_find(reader->track->surfaces, entry.surface, &point->surface, error)) {
            return fail_within(error, "%s: %ssurface: ", layout.path, layout.place);
        }
        const SurfaceDef *surface = &reader->track->surfaces->defs[point->surface];
        point->looseness = saturate(surface->dust + surface->mud);
        point->bridging = entry.bridging;
    }
    return true;
}

static RoadPoint apron_point(RoadPoint end, RoadPoint neighbour, float length_m) {
    Vec3 outward = v3_unit(v3_flat(v3_sub(end.at, neighbour.at)));
    end.at = v3_add_scaled(end.at, outward, length_m);
    end.bank_deg = 0;
    end.added = true;
    return end;
}

/* `points` has spare places before its first and after its last. */
static bool build_stage(const TrackReader *reader, RoadPoint *points, int count, Error *error) {
    Track *track = reader->track;
    points[-1] = apron_point(points[0], points[1], STAGE_APRON_M);
    points[-2] = apron_point(points[0], points[1], STAGE_RUN_OFF_M);
    points[count] = apron_point(points[count - 1], points[count - 2], STAGE_APRON_M);
    points[count + 1] = apron_point(points[count - 1], points[count - 2], STAGE_RUN_OFF_M);

    int before = 1 + (!reader->has_height_map && reader->reversed);
    int after = 1 + (!reader->has_height_map && !reader->reversed);
    if (!road_build(reader->arena, points - before, before + count + after, false, &track->road,
                    error)) {
        return false;
    }
    const Road *road = &track->road;
    float before_m = before > 1 ? STAGE_RUN_OFF_M : STAGE_APRON_M;
    float after_m = after > 1 ? STAGE_RUN_OFF_M : STAGE_APRON_M;
    track->start_m = road_follow(road, before_m, points[0].at).distance_m;
    track->finish_m = road_follow(road, road->length_m - after_m, points[count - 1].at).distance_m;
    return true;
}

static bool build_loop(const TrackReader *reader, RoadPoint *points, int count, Error *error) {
    Track *track = reader->track;
    if (v3_distance(points[0].at, points[count - 1].at) < SAME_POINT_M) {
        count--;
    }
    if (!road_build(reader->arena, points, count, true, &track->road, error)) {
        return false;
    }
    track->finish_m = track->road.length_m;
    return true;
}

bool track_read_road(const TrackReader *reader, const cJSON *road, Error *error) {
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(road, "points");
    int count = cJSON_IsArray(list) ? cJSON_GetArraySize(list) : 0;
    if (count < ROAD_LEAST_POINTS || count > ROAD_MOST_POINTS) {
        return fail(error, "%s: road.points must be a list of %d to %d points, and has %d",
                    reader->path, ROAD_LEAST_POINTS, ROAD_MOST_POINTS, count);
    }
    JsonLayout layout = {
        .path = reader->path,
        .place = "road.",
        .table = TRACK_ROAD_KEYS,
        .other_keys = (const char *[]){"points", NULL},
    };
    RoadEntry entry;
    fields_set_presets(layout.table, &entry);
    RoadPoint *points =
        ARENA_ARRAY(reader->scratch, RoadPoint, count + 2 * SPARE_POINTS) + SPARE_POINTS;
    if (!json_read(road, &layout, &entry, error) || !read_points(reader, list, points, error)) {
        return false;
    }
    bool built = entry.closed ? build_loop(reader, points, count, error)
                              : build_stage(reader, points, count, error);
    return built || fail_within(error, "%s: ", reader->path);
}
