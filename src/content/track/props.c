#include "content/model_shelf.h"
#include "content/track/list.h"
#include "core/asset_path.h"

#include <string.h>

typedef struct {
    char model[FIELD_TEXT_SIZE];
    FloatList at;
    float lift_m;
    float yaw_deg;
    float pitch_deg;
    float roll_deg;
    float scale;
    float mass_kg;
    bool solid;
} PropEntry;

#define LEAST_MASS_KG 0.5f

#define FAR TRACK_MOST_COORDINATE_M
#define ROW(...) FIELD_ROW(PropEntry, __VA_ARGS__)

static const Field PROP_FIELDS[] = {
    {"model", ROW(model, FIELD_TEXT, "", 0, 0, "a model's file")},
    {"at", ROW(at, FIELD_LIST, NULL, -FAR, FAR, "x, z to stand on the ground, or x, y, z")},
    {"lift_m", ROW(lift_m, FIELD_FLOAT, "0", -1000, 1000, "raises it; negative sinks it")},
    {"yaw_deg", ROW(yaw_deg, FIELD_FLOAT, "0", -360, 360, "turns its +Z towards +X")},
    {"pitch_deg", ROW(pitch_deg, FIELD_FLOAT, "0", -360, 360, "tips its +Z down")},
    {"roll_deg", ROW(roll_deg, FIELD_FLOAT, "0", -360, 360, "raises its +X")},
    {"mass_kg",
     ROW(mass_kg, FIELD_FLOAT, "0", 0, 5000, "above 0 it is loose, and scatters when hit")},
    {"scale", ROW(scale, FIELD_FLOAT, "1", 0.01, 100, "its size")},
    {"solid", ROW(solid, FIELD_SWITCH, "true", 0, 0, "whether cars hit it")},
};

const FieldTable TRACK_PROP_KEYS = FIELD_TABLE(PROP_FIELDS);

/* A list has room for the next power of two, so it is full only when its count is one. */
static void *with_room_for_one_more(Arena *arena, void *list, int count, size_t size) {
    if ((count & (count - 1)) != 0) {
        return list;
    }
    void *longer = arena_alloc(arena, (size_t)int_max(2 * count, 1), size);
    return count > 0 ? memcpy(longer, list, (size_t)count * size) : longer;
}

int track_add_model(const TrackReader *reader, const Model *model) {
    Track *track = reader->track;
    track->models =
        with_room_for_one_more(reader->arena, track->models, track->model_count, sizeof(Model));
    track->models[track->model_count] = *model;
    return track->model_count++;
}

void track_add_prop(const TrackReader *reader, Prop prop) {
    Track *track = reader->track;
    track->props =
        with_room_for_one_more(reader->arena, track->props, track->prop_count, sizeof(Prop));
    track->props[track->prop_count++] = prop;
}

bool track_find_model(const TrackReader *reader, const char *path, int *out, Error *error) {
    const Track *track = reader->track;
    for (*out = 0; *out < track->model_count; ++*out) {
        if (strcmp(track->models[*out].path, path) == 0) {
            return true;
        }
    }
    Model model;
    if (!(reader->shelf ? model_shelf_load(reader->shelf, path, &model, error)
                        : model_load(reader->arena, path, &model, error))) {
        return false;
    }
    *out = track_add_model(reader, &model);
    return true;
}

Mat4 prop_transform(Vec3 position, Vec3 angles_deg, float scale) {
    Mat4 transform = glms_rotate_y(glms_translate_make(position), radians(angles_deg.y));
    transform = glms_rotate_x(transform, radians(angles_deg.x));
    transform = glms_rotate_z(transform, radians(angles_deg.z));
    return glms_scale_uni(transform, scale);
}

static Mat4 place(const Track *track, const PropEntry *entry) {
    const float *at = entry->at.values;
    Vec3 position = v3(at[0], at[1], at[2]);
    if (entry->at.count == 2) {
        position = v3(at[0], track_ground_height_m(track, at[0], at[1]), at[1]);
    }
    position.y += entry->lift_m;
    return prop_transform(position, v3(entry->pitch_deg, entry->yaw_deg, entry->roll_deg),
                          entry->scale);
}

typedef struct NamedModel {
    const char *name;
    int model;
    struct NamedModel *next;
} NamedModel;

/* A path takes dozens of system calls to resolve, and a thousand props share a few names. */
static bool find_named(const TrackReader *reader, const char *name, int *out, Error *error) {
    for (const NamedModel *known = *reader->named; known; known = known->next) {
        if (strcmp(known->name, name) == 0) {
            *out = known->model;
            return true;
        }
    }
    const char *path;
    if (!asset_path_resolve(reader->scratch, reader->path, name, &path, error) ||
        !track_find_model(reader, path, out, error)) {
        return false;
    }
    NamedModel named = {arena_printf(reader->scratch, "%s", name), *out, *reader->named};
    *reader->named = arena_copy(reader->scratch, &named, sizeof named);
    return true;
}

static bool add_entry(const TrackReader *reader, const PropEntry *entry, Error *error) {
    if (!entry->model[0]) {
        return fail(error, "model must name a model's file");
    }
    if (entry->at.count != 2 && entry->at.count != 3) {
        return fail(error, "at must be [x, z] or [x, y, z]");
    }
    if (entry->mass_kg > 0 && (entry->mass_kg < LEAST_MASS_KG || !entry->solid)) {
        return fail(error,
                    "mass_kg makes a prop loose, so it must be %g or more, and the prop solid",
                    LEAST_MASS_KG);
    }
    Prop prop = {
        .transform = place(reader->track, entry), .solid = entry->solid, .mass_kg = entry->mass_kg};
    if (!find_named(reader, entry->model, &prop.model, error)) {
        return fail_within(error, "model: ");
    }
    track_add_prop(reader, prop);
    return true;
}

static bool read_prop(const TrackReader *reader, const ListItem *item, Error *error) {
    PropEntry entry = {0};
    return list_item_read(item, &entry, error) &&
           (add_entry(reader, &entry, error) || list_item_fail(item, error));
}

bool track_read_props(const TrackReader *reader, const cJSON *props, Error *error) {
    Track *track = reader->track;
    track->first_listed_prop = track->prop_count;
    ListDesc desc = {"props", TRACK_PROP_KEYS, .read = read_prop};
    NamedModel *named = NULL;
    TrackReader naming = *reader;
    naming.named = &named;
    if (!list_read(&naming, props, &desc, error)) {
        return false;
    }
    int loose_count = 0;
    for (int i = track->first_listed_prop; i < track->prop_count; i++) {
        loose_count += prop_is_loose(&track->props[i]);
    }
    if (loose_count > TRACK_MOST_LOOSE_PROPS) {
        track->prop_count = track->first_listed_prop; /* a check goes on */
        return fail(error, "%s: %d props have a mass_kg, and only %d may be loose; fix some",
                    reader->path, loose_count, TRACK_MOST_LOOSE_PROPS);
    }
    return true;
}

bool track_read_substances(const TrackReader *reader, Error *error) {
    Track *track = reader->track;
    Substance *said = ARENA_ARRAY(reader->scratch, Substance, track->model_count);
    for (int i = 0; i < track->model_count; i++) {
        said[i] = SUBSTANCE_COUNT;
        if (!substance_of_model(track->models[i].path, &said[i], error)) {
            return false;
        }
    }
    for (int i = 0; i < track->prop_count; i++) {
        Prop *prop = &track->props[i];
        Substance usual = prop_is_loose(prop) ? SUBSTANCE_PLASTIC : SUBSTANCE_ROCK;
        prop->substance = said[prop->model] == SUBSTANCE_COUNT ? usual : said[prop->model];
    }
    return true;
}
