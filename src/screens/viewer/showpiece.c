#include "screens/viewer/showpiece.h"

#include "content/identity.h"
#include "content/modelled/route_nodes.h"
#include "core/asset_path.h"
#include "session/hull_cook.h"

#include <string.h>

/* It is outside tracks/, so that nobody is offered a race on it. */
#define GROUND_FILE "showroom/track.json"

/* Beyond these, the ground's grain or its hills would be in the way. */
#define LEAST_SHOWN_M 1.0f
#define MOST_SHOWN_M 16.0f

/* Keeps a flat underside out of the ground. */
#define LIFT_M 0.03f

/* Finding */

/* Where it is kept says what a model is for, if it is kept among cars or tracks. */
static ShowpieceFile model_file(Arena *arena, const char *path) {
    const char *tail =
        arena_printf(arena, "%s/%s", identity_name(arena, path), path_last_name(path));
    const char *json = path_beside(arena, path, "car.json");
    CarTuning tuning;
    Error unreadable;
    if (file_exists(json)) {
        bool is_its = car_tuning_load(json, &tuning, &unreadable) &&
                      strcmp(tuning.model, path_last_name(path)) == 0;
        return is_its ? (ShowpieceFile){json, .kind = SHOWPIECE_CAR}
                      : (ShowpieceFile){path, .kind = SHOWPIECE_MODEL};
    }
    bool is_car = path_has_ending(path, arena_printf(arena, "cars/%s", tail));
    return (ShowpieceFile){path, .kind = is_car ? SHOWPIECE_CAR : SHOWPIECE_MODEL};
}

static const char *names_of(Arena *arena, const Library *library, const char *kind) {
    FolderList list = library_names(arena, library, kind);
    const char *names = "";
    for (int i = 0; i < list.count; i++) {
        names = arena_printf(arena, "%s%s%s", names, i > 0 ? ", " : "", list.names[i]);
    }
    return names;
}

bool showpiece_find(Arena *arena, const Library *library, const char *name, ShowpieceFile *out,
                    Error *error) {
    if (!library_check(library, error)) {
        return false;
    }
    if (library_is_model(name)) {
        *out = model_file(arena, name);
        return true;
    }
    if (path_has_ending(name, ".json")) {
        *out = (ShowpieceFile){name, .kind = path_has_ending(name, "car.json") ? SHOWPIECE_CAR
                                                                               : SHOWPIECE_TRACK};
        return true;
    }
    const char *car;
    const char *track;
    Error no_track;
    bool is_car = library_find(arena, library, "car", name, &car, error);
    bool is_track = library_find(arena, library, "track", name, &track, &no_track);
    if (is_car && !library_is_model(car)) {
        *out = (ShowpieceFile){car, .kind = SHOWPIECE_CAR};
    } else if (is_track && !(is_car && library_is_model(track))) {
        *out = (ShowpieceFile){track, .kind = SHOWPIECE_TRACK};
    } else if (is_car) {
        *out = model_file(arena, car);
        out->is_folder = true;
    } else if (!file_exists(name)) {
        return fail(error,
                    "there is no \"%s\"; give a model's file, a car's or a track's folder, or one "
                    "of: %s, %s",
                    name, names_of(arena, library, "car"), names_of(arena, library, "track"));
    }
    return is_car || is_track;
}

/* Loading */

static bool load_track(Showpiece *piece, const Library *library, const char *path, Error *error) {
    TrackDesc desc = {path, .surfaces = &piece->surfaces};
    return library_surfaces(&piece->arena, library, path, &piece->surfaces, error) &&
           track_load(&piece->arena, &desc, &piece->track, error);
}

static bool show_track(Showpiece *piece, const Library *library, const char *path, Error *error) {
    if (!load_track(piece, library, path, error)) {
        return false;
    }
    const Road *road = &piece->track.road;
    piece->kind = SHOWPIECE_TRACK;
    piece->model = NULL;
    piece->name = piece->track.name;
    piece->hulls = hull_cook_all(&piece->arena, &piece->track);
    piece->bounds = box_empty();
    for (int i = 0; i < road->count; i++) {
        piece->bounds = box_grow(piece->bounds, road->samples[i].centre);
    }
    return true;
}

static void wrap_car(Showpiece *piece) {
    const CarShape *shape = &piece->car.shape;
    Hull hull = hull_wrap(&piece->arena, shape->hull, shape->hull_count);
    ModelHulls hulls = {arena_copy(&piece->arena, &hull, sizeof hull), 1};
    piece->hulls = arena_copy(&piece->arena, &hulls, sizeof hulls);
}

static void show_car(Showpiece *piece) {
    piece->kind = SHOWPIECE_CAR;
    piece->name = piece->car.tuning.name;
    piece->model = &piece->car.model;
    piece->bounds = piece->model->bounds;
    wrap_car(piece);
}

/* One that stands still is a prop, and so looks as it will on a track. One with clips is left to be
 * a puppet, and only its lamps join the ground. */
static void show_model(Showpiece *piece, Model *model) {
    Arena *arena = &piece->arena;
    float size_m = greater(glms_vec3_max(box_size(model->bounds)), FLT_EPSILON);
    float scale = clamp(size_m, LEAST_SHOWN_M, MOST_SHOWN_M) / size_m;
    Vec3 foot = box_centre(model->bounds);
    foot.y = model->bounds.low.y - LIFT_M / scale;
    piece->model = model;
    piece->name = path_last_name(model->path);
    piece->scale = scale;
    piece->stand = glms_translate(glms_scale_make(v3(scale, scale, scale)), glms_vec3_negate(foot));
    piece->bounds = box_transform(model->bounds, piece->stand);

    Track with_prop = piece->track;
    Prop prop = {.transform = piece->stand, .solid = true};
    with_prop.props = arena_copy(arena, &prop, sizeof prop);
    with_prop.models = model;
    with_prop.prop_count = with_prop.model_count = 1;
    piece->hulls = hull_cook_all(arena, &with_prop);
    if (!showpiece_has_clips(piece)) {
        with_prop.props->ground = true; /* or the land's colour would creep up it */
        piece->track = with_prop;
        return;
    }
    piece->track.lamps = ARENA_ARRAY(arena, Lamp, model->lamp_count);
    piece->track.lamp_count = model->lamp_count;
    for (int i = 0; i < model->lamp_count; i++) {
        piece->track.lamps[i] = lamp_moved(&model->lamps[i], piece->stand);
    }
}

/* The model that a car.json names, even if the rest of that is wrong. */
static bool load_model_of(Arena *arena, const char *path, const char *car_text, Model *out,
                          Error *error) {
    cJSON *root = NULL;
    const char *model_path;
    bool loaded = json_parse(path, car_text, CAR_VERSION, &root, error);
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, "model"));
    loaded = loaded && name && asset_path_resolve(arena, path, name, &model_path, error) &&
             model_load(arena, model_path, out, error);
    cJSON_Delete(root);
    return loaded;
}

static bool load(Showpiece *piece, const Library *library, ShowpieceFile file, const char *car_text,
                 Error *error) {
    Arena *arena = &piece->arena;
    Model *model = ARENA_NEW(arena, Model);
    if (file.kind == SHOWPIECE_MODEL) {
        if (!model_load(arena, file.path, model, error)) {
            return false;
        }
        if (file.is_folder && route_is_named(model)) {
            file.kind = SHOWPIECE_TRACK;
        } else if (wheels_are_named(model)) {
            file.kind = SHOWPIECE_CAR;
        }
    }
    if (file.kind == SHOWPIECE_TRACK) {
        return show_track(piece, library, file.path, error);
    }
    if (!load_track(piece, library, library_file(arena, library, GROUND_FILE), error)) {
        return false;
    }
    if (file.kind == SHOWPIECE_CAR) {
        if (car_load_text(arena, file.path, car_text, &piece->car, error)) {
            show_car(piece);
            return true;
        }
        Error same;
        if (!model->path && !load_model_of(arena, file.path, car_text, model, &same)) {
            return false;
        }
        piece->flaw = arena_printf(arena, "%s", error->message);
    }
    show_model(piece, model);
    return true;
}

Showpiece *showpiece_load(const Library *library, ShowpieceFile file, const char *car_text,
                          Error *error) {
    Arena arena = {0};
    Showpiece *piece = ARENA_NEW(&arena, Showpiece);
    piece->arena = arena;
    piece->scale = 1;
    piece->stand = glms_mat4_identity();
    Problems *outer = problems_gather(&piece->warnings);
    bool loaded = load(piece, library, file, car_text, error);
    problems_gather(outer);
    if (!loaded) {
        showpiece_free(piece);
        return NULL;
    }
    return piece;
}

void showpiece_free(Showpiece *piece) {
    if (piece) {
        Arena arena = piece->arena;
        arena_free(&piece->warnings.arena);
        arena_free(&arena);
    }
}

bool showpiece_retune(Showpiece *piece, const char *path, const char *car_text, Error *error) {
    Problems *outer = problems_gather(&piece->warnings);
    bool retuned = car_retune_text(&piece->car, path, car_text, error);
    problems_gather(outer);
    if (retuned) {
        wrap_car(piece);
    }
    return retuned;
}
