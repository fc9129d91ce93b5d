#include "content/track/list.h"

#define LEAST_STEP_M 0.01f
#define MOST_LENGTH_M 200000.0f /* of all together */

#define ROW(...) FIELD_ROW(Marking, __VA_ARGS__)

static const Field MARKING_FIELDS[] = {
    {"width_m", ROW(width_m, FIELD_FLOAT, "0.15", 0.01, 20, "from edge to edge")},
    {"dash_m", ROW(dash_m, FIELD_FLOAT, "3", 0.01, 1000, "the length of a dash")},
    {"gap_m", ROW(gap_m, FIELD_FLOAT, "0", 0, 1000, "between dashes; 0 is an unbroken line")},
    {"colour", ROW(colour, FIELD_COLOUR, "#d8d6ce", 0, 0, "of the paint")},
    {"opacity", ROW(opacity, FIELD_FLOAT, "1", 0, 1, "how far it hides the ground")},
    {"wear", ROW(wear, FIELD_FLOAT, "0.3", 0, 1, "about the share that has flaked off")},
};

static bool is_coordinate(const cJSON *value) {
    return cJSON_IsNumber(value) && fabs(value->valuedouble) <= TRACK_MOST_COORDINATE_M;
}

static bool read_points(Arena *arena, const cJSON *list, Marking *marking, Error *error) {
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) < 2) {
        return fail(error, "points must list two places or more, such as [[0, 0], [10, 0]]");
    }
    Vec2 *points = ARENA_ARRAY(arena, Vec2, cJSON_GetArraySize(list));
    int count = 0;
    for (const cJSON *item = list->child; item; item = item->next, count++) {
        if (!cJSON_IsArray(item) || cJSON_GetArraySize(item) != 2 || !is_coordinate(item->child) ||
            !is_coordinate(item->child->next)) {
            return fail(error, "points[%d] must be [x, z], each from -%d to %d", count,
                        TRACK_MOST_COORDINATE_M, TRACK_MOST_COORDINATE_M);
        }
        points[count] = v2((float)item->child->valuedouble, (float)item->child->next->valuedouble);
        float step_m = count > 0 ? glms_vec2_distance(points[count - 1], points[count]) : 0;
        if (count > 0 && step_m < LEAST_STEP_M) {
            return fail(error, "points[%d] is within %g m of the one before; remove it", count,
                        LEAST_STEP_M);
        }
        marking->length_m += step_m;
    }
    marking->points = points;
    marking->point_count = count;
    return true;
}

static bool read_marking(const TrackReader *reader, const ListItem *item, Error *error) {
    Marking marking = {0};
    if (!list_item_read(item, &marking, error)) {
        return false;
    }
    const cJSON *points = cJSON_GetObjectItemCaseSensitive(item->json, "points");
    if (!read_points(reader->arena, points, &marking, error)) {
        return list_item_fail(item, error);
    }
    Markings *markings = &reader->track->markings;
    markings->list[markings->count++] = marking;
    return true;
}

bool track_read_markings(const TrackReader *reader, const cJSON *list, Error *error) {
    Markings *markings = &reader->track->markings;
    markings->list = ARENA_ARRAY(reader->arena, Marking, cJSON_GetArraySize(list));
    ListDesc desc = {"markings", FIELD_TABLE(MARKING_FIELDS), (const char *[]){"points", NULL},
                     .read = read_marking};
    if (!list_read(reader, list, &desc, error)) {
        return false;
    }
    float length_m = 0;
    for (int i = 0; i < markings->count; i++) {
        length_m += markings->list[i].length_m;
    }
    if (length_m > MOST_LENGTH_M) {
        markings->count = 0; /* a check goes on */
        return fail(error,
                    "%s: markings come to %.0f m of line, and there may be %.0f; remove some",
                    reader->path, length_m, MOST_LENGTH_M);
    }
    return true;
}
