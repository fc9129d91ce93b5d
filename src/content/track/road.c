#include "content/track/parts.h"
#include "core/problems.h"

#include <string.h>

/* A stage gets more road at each end, for the grid and for stopping on. Where the land is made to
 * fit, the finish has room to stop from top speed; a height map may not reach so far. */
#define STAGE_APRON_M 90.0f
#define STAGE_RUN_OFF_M 220.0f
#define SPARE_POINTS 2 /* at each end */

/* A model may be walled all round, so the grid and the stopping are within its route. */
#define MODEL_APRON_M 80.0f
#define LEAST_MODEL_STAGE_M 200.0f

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
    {"width", ROW(width_m, FIELD_FLOAT, "12", ROAD_LEAST_WIDTH_M, ROAD_MOST_WIDTH_M,
                  "metres from edge to edge")},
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

static bool set_surface(const Surfaces *surfaces, const char *name, RoadPoint *point,
                        Error *error) {
    if (!surfaces_find(surfaces, name, &point->surface, error)) {
        return false;
    }
    const SurfaceDef *surface = &surfaces->defs[point->surface];
    point->looseness = saturate(surface->dust + surface->mud);
    return true;
}

/* Width and surface carry on in `entry` from the point before. */
static bool read_point(const TrackReader *reader, const cJSON *item, const JsonLayout *layout,
                       PointEntry *entry, RoadPoint *point, Error *error) {
    const Surfaces *surfaces = reader->track->surfaces;
    entry->at.count = 0;
    entry->bank_deg = 0;
    entry->bridging = ROAD_BRIDGE_AUTO;
    if (!json_read(item, layout, entry, error)) {
        return fail_at_position(item, error);
    }
    if (!set_surface(surfaces, entry->surface, point, error)) {
        error_prefix(error, "%s: %ssurface: ", layout->path, layout->place);
        if (!problems_forgive(error)) {
            return false;
        }
        memcpy(entry->surface, surfaces->defs[point->surface].name, sizeof entry->surface);
    }
    if (entry->at.count != 3) {
        return fail(error, "%s: %sat must be three numbers: [x, y, z], with y up", layout->path,
                    layout->place);
    }
    point->at = v3(entry->at.values[0], entry->at.values[1], entry->at.values[2]);
    point->width_m = entry->width_m;
    point->bank_deg = entry->bank_deg;
    point->bridging = entry->bridging;
    return true;
}

/* A check hears of every point that is wrong, but there is no road without them. */
static bool read_points(const TrackReader *reader, const cJSON *list, RoadPoint *points,
                        Error *error) {
    JsonLayout layout = {.path = reader->path, .table = TRACK_POINT_KEYS};
    PointEntry entry;
    fields_set_presets(layout.table, &entry);

    Error fault;
    bool whole = true;
    int index = 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next, index++) {
        layout.place = arena_printf(reader->scratch, "road.points[%d].", index);
        points[index].entry = index;
        if (!read_point(reader, item, &layout, &entry, &points[index], &fault)) {
            *error = fault;
            whole = false;
            if (!problems_forgive(error)) {
                break;
            }
        }
    }
    return whole;
}

static RoadPoint apron_point(RoadPoint end, RoadPoint neighbour, float length_m) {
    Vec3 outward = v3_unit(v3_flat(v3_sub(end.at, neighbour.at)));
    end.at = v3_add_scaled(end.at, outward, length_m);
    end.bank_deg = 0;
    end.making = ROAD_LAID;
    return end;
}

static bool build_stage(const TrackReader *reader, Route route, Error *error) {
    Track *track = reader->track;
    int count = route.count;
    RoadPoint *points =
        ARENA_ARRAY(reader->scratch, RoadPoint, count + 2 * SPARE_POINTS) + SPARE_POINTS;
    memcpy(points, route.points, (size_t)count * sizeof *points);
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

static bool build_model_stage(const TrackReader *reader, Route route, Error *error) {
    Track *track = reader->track;
    if (!road_build(reader->arena, route.points, route.count, false, &track->road, error)) {
        return false;
    }
    track->start_m = MODEL_APRON_M;
    track->finish_m = track->road.length_m - MODEL_APRON_M;
    return track->road.length_m >= LEAST_MODEL_STAGE_M ||
           fail(error,
                "the route is %.0f m long, and a stage on a model needs %.0f m; lengthen it, or "
                "bring its end round to its start",
                track->road.length_m, LEAST_MODEL_STAGE_M);
}

static bool build_road(const TrackReader *reader, Route route, Error *error) {
    Track *track = reader->track;
    if (!route.closed) {
        return track->model[0] ? build_model_stage(reader, route, error)
                               : build_stage(reader, route, error);
    }
    if (!road_build(reader->arena, route.points, route.count, true, &track->road, error)) {
        return false;
    }
    track->finish_m = track->road.length_m;
    return true;
}

/* With modules any number of points will do, and a model may have nodes in their place. */
static bool check_count(const TrackReader *reader, const cJSON *list, Error *error) {
    const Track *track = reader->track;
    int count = cJSON_IsArray(list) ? cJSON_GetArraySize(list) : 0;
    bool may_be_few = track->model[0] ? count == 0 : track->module_count > 0;
    if (count > ROAD_MOST_POINTS || (list && !cJSON_IsArray(list)) ||
        (count < ROAD_LEAST_POINTS && !may_be_few)) {
        return fail(error, "%s: road.points must be a list of %d to %d points, and has %d",
                    reader->path, ROAD_LEAST_POINTS, ROAD_MOST_POINTS, count);
    }
    return true;
}

/* As do those that were copied from a program whose z is up. */
static bool stand_in_one_plane(const RoadPoint *points, int count) {
    bool same_z = true;
    bool same_y = true;
    for (int i = 1; i < count; i++) {
        same_z &= points[i].at.z == points[0].at.z;
        same_y &= points[i].at.y == points[0].at.y;
    }
    return same_z && !same_y;
}

static bool read_route(const TrackReader *reader, const cJSON *road, Route *out, Error *error) {
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(road, "points");
    JsonLayout layout = {
        .path = reader->path,
        .place = "road.",
        .table = TRACK_ROAD_KEYS,
        .other_keys = (const char *[]){"points", NULL},
    };
    RoadEntry entry;
    fields_set_presets(layout.table, &entry);
    if ((cJSON_IsObject(road) && !json_read(road, &layout, &entry, error)) ||
        !check_count(reader, list, error)) {
        return false;
    }
    int count = cJSON_GetArraySize(list);
    RoadPoint *points = ARENA_ARRAY(reader->scratch, RoadPoint, count);
    if (!read_points(reader, list, points, error)) {
        return false;
    }
    if (entry.closed && count >= ROAD_LEAST_POINTS && stand_in_one_plane(points, count)) {
        return fail(error,
                    "%s: road.points all have the same z; a point is [x, y, z] with y as its "
                    "height, so swap the last two numbers of each",
                    reader->path);
    }
    if (entry.closed && count > 1 &&
        v3_distance(points[0].at, points[count - 1].at) < SAME_POINT_M) {
        count--;
    }
    *out = (Route){points, count, entry.closed};
    return true;
}

static bool follow_models(const TrackReader *reader, const cJSON *road, Route *route,
                          Error *error) {
    const Track *track = reader->track;
    RoadPoint usual = {0};
    const char *name = field_find(TRACK_POINT_KEYS, "surface")->preset;
    if (!set_surface(track->surfaces, name, &usual, error)) {
        return fail_within(error, "%s: ", reader->path);
    }
    bool closed_given = cJSON_GetObjectItemCaseSensitive(road, "closed") != NULL;
    return track_read_modelled(reader, closed_given, usual, route, error);
}

bool track_read_road(const TrackReader *reader, const cJSON *road, Error *error) {
    Track *track = reader->track;
    bool modelled = track->model[0] || track->module_count > 0;
    Route route;
    if (!read_route(reader, road, &route, error) ||
        (modelled && !follow_models(reader, road, &route, error))) {
        return false;
    }
    if (!build_road(reader, route, error)) {
        return fail_within(error, "%s: ", reader->path);
    }
    if (modelled) {
        route_drape(&track->road, &track->modelled);
    }
    return true;
}
