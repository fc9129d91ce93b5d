/* check.c: `roost check`, which loads cars, tracks and models, and measures a car's rig. */

#include "app/command.h"
#include "app/report.h"
#include "content/car_parts.h"
#include "content/hdr_image.h"
#include "content/rig/fit.h"
#include "content/surface_images.h"
#include "content/track/card.h"
#include "core/file.h"
#include "core/log.h"
#include "session/hull_cook.h"
#include "session/lane_cook.h"

#include <SDL_stdinc.h>

#include <string.h>

#define MM_PER_M 1000.0f
#define JSON_ENDING ".json"

static const Field OPTIONS[] = {
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write the findings to this JSON file"),
};

/* One asset being checked. */
typedef struct {
    Arena arena;
    const Library *library;
    const Options *options;
    const char *name; /* as it was given */
    cJSON *entry;
    cJSON *problems;
} Check;

static void add_problem(Check *check, const Error *problem) {
    cJSON_AddItemToArray(check->problems, cJSON_CreateString(problem->message));
    log_error(problem);
}

/* Loading has already warned of each. Materials that share a file list it once. */
static void add_missing(Check *check, const char *const *messages, int count) {
    for (int i = 0; i < count; i++) {
        const cJSON *known = check->problems->child;
        while (messages[i] && known && strcmp(known->valuestring, messages[i]) != 0) {
            known = known->next;
        }
        if (messages[i] && !known) {
            cJSON_AddItemToArray(check->problems, cJSON_CreateString(messages[i]));
        }
    }
}

static bool check_images(Check *check, const Model *model, Error *error) {
    for (int i = 0; i < model->material_count; i++) {
        add_missing(check, model->materials[i].missing_images, MATERIAL_IMAGES);
    }
    return model_check_images(model, error);
}

static bool check_surfaces(Check *check, const Surfaces *surfaces, Error *error) {
    for (int i = 0; i < surfaces->count * SURFACE_SCALES; i++) {
        SurfaceImages files;
        if (!surface_load_images(&check->arena, surfaces, i / SURFACE_SCALES, i % SURFACE_SCALES,
                                 &files, error)) {
            return false;
        }
        add_missing(check, files.missing, COUNT_OF(files.missing));
    }
    return true;
}

static bool check_dome(Check *check, const SkyDef *sky, Error *error) {
    HdrImage dome;
    return !sky->dome_path || hdr_image_load(&check->arena, sky->dome_path, &dome, error);
}

static void add_size(Check *check, int triangles, Box bounds) {
    Vec3 size = triangles > 0 ? box_size(bounds) : v3(0, 0, 0);
    cJSON_AddNumberToObject(check->entry, "triangles", triangles);
    cJSON *sides = cJSON_AddArrayToObject(check->entry, "size_m");
    for (int i = 0; i < COUNT_OF(size.raw); i++) {
        cJSON_AddItemToArray(sides, report_number(size.raw[i]));
    }
    printf("%s: %d triangles, %.2f by %.2f by %.2f m\n", check->name, triangles, size.x, size.y,
           size.z);
}

static void add_rig(Check *check, const Car *car) {
    RigFit fit = fit_measure(car);
    const struct {
        const char *key;
        const char *fault;
        const char *unit;
        const char *cure;
        const Misfit *worst;
        float value;
        float most;
    } rows[] = {
        {"travel_error_mm", "is off the physics' travel", "mm",
         "keep other clips from raising it: less caster, kingpin lean or scrub radius",
         &fit.travel_m, fit.travel_m.error * MM_PER_M, FIT_MOST_TRAVEL_ERROR_M * MM_PER_M},
        {"steer_error_deg", "is off the physics' steering angle", "degrees",
         "take out the rig's bump steer, or match steering.ackermann in car.json to it",
         &fit.steer_rad, degrees(fit.steer_rad.error), FIT_MOST_STEER_ERROR_DEG},
        {"joint_gap_mm", "is apart from its partner", "mm",
         "parent one side of the joint to the other, or bake more keys", &fit.joint_gap_m,
         fit.joint_gap_m.error * MM_PER_M, FIT_MOST_JOINT_GAP_M * MM_PER_M},
    };

    Error problem;
    cJSON *rig = cJSON_AddObjectToObject(check->entry, "rig");
    cJSON_AddNumberToObject(rig, "joints", fit.joint_count);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Misfit *worst = rows[i].worst;
        cJSON_AddItemToObject(rig, rows[i].key, report_number(rows[i].value));
        printf("  %-18s%6.2f of %-5g%s\n", rows[i].key, rows[i].value, rows[i].most,
               worst->bone ? worst->bone : "(none marked)");
        if (rows[i].value > rows[i].most) {
            error_set(&problem,
                      "%s: %s %s by %.1f %s, where %g is allowed, at %+.2f m of travel and %+.0f "
                      "degrees of steering; %s",
                      car->model.path, worst->bone, rows[i].fault, rows[i].value, rows[i].unit,
                      rows[i].most, worst->travel_m, degrees(worst->steer_rad), rows[i].cure);
            add_problem(check, &problem);
        }
    }
    if (fit.lone_joint) {
        error_set(&problem,
                  "%s: bone %s has no partner; mark a joint with both joint_NAME_a and "
                  "joint_NAME_b",
                  car->model.path, fit.lone_joint);
        add_problem(check, &problem);
    }
}

static void check_parts(Check *check, const Car *car) {
    int count = car_parts_count(&car->model);
    if (count > CAR_MOST_PARTS) {
        Error problem;
        error_set(&problem,
                  "%s: has %d parts that can tear off, and those after %s never will; keep to %d "
                  "nodes named panel, light_bar or loose, by renaming some or putting them under "
                  "others",
                  car->model.path, count,
                  car->model.nodes[car->shape.parts[car->shape.part_count - 1].node].name,
                  CAR_MOST_PARTS);
        add_problem(check, &problem);
    }
}

static bool check_car(Check *check, const char *path, Error *error) {
    Car car;
    if (!car_load(&check->arena, path, &car, error) || !check_images(check, &car.model, error)) {
        return false;
    }
    add_size(check, model_triangle_count(&car.model), car.model.bounds);
    check_parts(check, &car);
    if (linkage_exists(&car.linkage)) {
        add_rig(check, &car);
    }
    return true;
}

static bool check_drivable(Check *check, const Track *track, const char *path, Error *error) {
    Arena *arena = &check->arena;
    const char *car_path;
    Car car;
    RacingLine lanes[LANE_COUNT];
    LaneCookDesc desc = {track, path, hull_cook_all(arena, track), &car};
    return library_find(arena, check->library, "car", check->options->car, &car_path, error) &&
           car_load(arena, car_path, &car, error) && lane_cook_all(arena, &desc, lanes, error);
}

/* Its figures are those of the road and the props. How much terrain is drawn depends on the view.
 */
static bool check_track(Check *check, const char *path, Error *error) {
    Arena *arena = &check->arena;
    Surfaces surfaces;
    Track track;
    TrackCard card;
    TrackDesc desc = {.path = path, .surfaces = &surfaces, .reverse = check->options->reverse};
    if (!library_surfaces(arena, check->library, path, &surfaces, error) ||
        !track_load(arena, &desc, &track, error) || !check_surfaces(check, &surfaces, error) ||
        !check_dome(check, &track.sky, error) ||
        !track_card_load(arena, path, &surfaces, &card, error) ||
        !track_card_load_preview(arena, &card, error)) {
        return false;
    }
    add_missing(check, &track.terrain.missing_colour_map, 1);
    for (int i = 0; i < track.model_count; i++) {
        if (!check_images(check, &track.models[i], error)) {
            return false;
        }
    }

    const RoadMesh *road = &track.road_mesh;
    int triangles = road->index_count / 3;
    Box bounds = box_empty();
    for (int i = 0; i < road->vertex_count; i++) {
        bounds = box_grow(bounds, road->vertices[i].position);
    }
    for (int i = 0; i < track.prop_count; i++) {
        const Model *model = &track.models[track.props[i].model];
        int count = model_triangle_count(model);
        if (count > 0) {
            Box placed = box_transform(model->bounds, track.props[i].transform);
            bounds = box_grow(box_grow(bounds, placed.low), placed.high);
            triangles += count;
        }
    }
    add_size(check, triangles, bounds);
    return check_drivable(check, &track, path, error);
}

static bool check_model(Check *check, Error *error) {
    Model model;
    if (!model_load(&check->arena, check->name, &model, error) ||
        !check_images(check, &model, error)) {
        return false;
    }
    add_size(check, model_triangle_count(&model), model.bounds);
    return true;
}

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The library takes any JSON file for the kind that it is asked for, so the file's name decides. */
static bool find(Check *check, const char *kind, const char **out) {
    Error unknown;
    return library_find(&check->arena, check->library, kind, check->name, out, &unknown) &&
           strcmp(file_name(*out), arena_printf(&check->arena, "%s" JSON_ENDING, kind)) == 0;
}

static bool check_asset(Check *check, Error *error) {
    const char *path;
    if (find(check, "car", &path)) {
        return check_car(check, path, error);
    }
    if (find(check, "track", &path)) {
        return check_track(check, path, error);
    }
    const char *ending = strrchr(file_name(check->name), '.');
    if (ending && SDL_strcasecmp(ending, JSON_ENDING) != 0) {
        return check_model(check, error);
    }
    return fail(error,
                "%s: is no car, track or model; give a car's or a track's name, a folder that "
                "holds a car.json or a track.json, or a model's file",
                check->name);
}

/* Gives whether it is sound. */
static bool add_asset(cJSON *assets, const Library *library, const Options *options,
                      const char *name) {
    Check check = {
        .library = library, .options = options, .name = name, .entry = cJSON_CreateObject()};
    cJSON_AddItemToArray(assets, check.entry);
    cJSON_AddStringToObject(check.entry, "path", name);
    check.problems = cJSON_AddArrayToObject(check.entry, "problems");

    Error problem;
    if (!check_asset(&check, &problem)) {
        add_problem(&check, &problem);
    }
    bool sound = cJSON_GetArraySize(check.problems) == 0;
    cJSON_AddBoolToObject(check.entry, "ok", sound);
    arena_free(&check.arena);
    return sound;
}

static bool check_all(const Options *options, Error *error) {
    if (options->assets && !file_exists(options->assets)) {
        return fail(error, "%s: there is no such assets folder", options->assets);
    }
    Library library = {options->assets};
    cJSON *report = cJSON_CreateObject();
    cJSON *assets = cJSON_AddArrayToObject(report, "assets");
    int unsound = 0;
    for (int i = 0; i < options->argument_count; i++) {
        unsound += !add_asset(assets, &library, options, options->arguments[i]);
    }
    return report_save(report, options->report, error) &&
           (unsound == 0 ||
            fail(error, "%d of %d did not pass the check", unsound, options->argument_count));
}

static Status run_check(const Options *options, const Settings *settings, Error *error) {
    (void)settings;
    return status_of(check_all(options, error));
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .summary = "Check cars, tracks and models, and measure a car's rig",
    .syntax = {"PATH...", FIELD_TABLE(OPTIONS), OPTIONS_ASSETS | OPTIONS_CAR},
    .run = run_check,
};
