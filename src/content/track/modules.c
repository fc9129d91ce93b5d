#include "content/track/list.h"
#include "core/asset_path.h"

#define MOST_MODULES 2000

typedef struct {
    char model[FIELD_TEXT_SIZE];
    FloatList at;
    float yaw_deg;
    float scale;
    char surface[FIELD_TEXT_SIZE];
    bool backwards;
} ModuleEntry;

#define FAR TRACK_MOST_COORDINATE_M
#define ROW(...) FIELD_ROW(ModuleEntry, __VA_ARGS__)

static const Field MODULE_FIELDS[] = {
    {"model", ROW(model, FIELD_TEXT, "", 0, 0, "a piece of road")},
    {"at", ROW(at, FIELD_LIST, NULL, -FAR, FAR, "x, y, z; without it, it joins the one before")},
    {"yaw_deg", ROW(yaw_deg, FIELD_FLOAT, "0", -360, 360, "turns its +Z towards +X")},
    {"scale", ROW(scale, FIELD_FLOAT, "1", 0.01, 100, "its size")},
    {"surface", ROW(surface, FIELD_TEXT, "dirt", 0, 0, "of its materials that name none")},
    {"backwards", ROW(backwards, FIELD_SWITCH, "false", 0, 0, "enters it by its exit")},
};

const FieldTable TRACK_MODULE_KEYS = FIELD_TABLE(MODULE_FIELDS);

/* Most modules are copies of a few. */
static bool find_shape(const TrackReader *reader, int model, Module *module, Error *error) {
    const Track *track = reader->track;
    for (int i = track->module_count - 1; i >= 0; i--) {
        const Module *earlier = &track->modules[i];
        if (track->props[earlier->prop].model == model && earlier->scale == module->scale) {
            module->shape = earlier->shape;
            return true;
        }
    }
    return module_shape_find(reader->arena, &track->models[model], module->scale, &module->shape,
                             error);
}

/* A first module with no place stays on its own origin. */
static ModulePose pose_of(const Track *track, const ModuleEntry *entry, const ModuleShape *shape) {
    if (entry->at.count > 0 || track->module_count == 0) {
        const float *at = entry->at.values;
        return (ModulePose){v3(at[0], at[1], at[2]), entry->yaw_deg};
    }
    const Module *before = &track->modules[track->module_count - 1];
    return module_pose_joined(shape, entry->backwards ? MODULE_EXIT : MODULE_ENTRY,
                              module_end(before, module_other_side(module_way_in(before))));
}

static bool place_module(const TrackReader *reader, const ModuleEntry *entry, int number,
                         Error *error) {
    Track *track = reader->track;
    Module module = {.scale = entry->scale,
                     .backwards = entry->backwards,
                     .entry = number,
                     .prop = track->prop_count};
    if (!entry->model[0]) {
        return fail(error, "model must name a model's file");
    }
    if (entry->at.count != 0 && entry->at.count != 3) {
        return fail(error, "at must be three numbers: [x, y, z], with y up");
    }
    if (!surfaces_find(track->surfaces, entry->surface, &module.surface, error)) {
        return fail_within(error, "surface: ");
    }
    const char *path;
    int model;
    if (!asset_path_resolve(reader->scratch, reader->path, entry->model, &path, error) ||
        !track_find_model(reader, path, &model, error) ||
        !find_shape(reader, model, &module, error)) {
        return fail_within(error, "model: ");
    }
    module.pose = pose_of(track, entry, &module.shape);
    if (glms_vec3_max(glms_vec3_abs(module.pose.at)) > FAR) {
        return fail(error, "at would be over %d m from the origin; start the run further off", FAR);
    }
    track_add_prop(reader,
                   (Prop){.model = model, .transform = module_transform(&module), .ground = true});
    track->modules[track->module_count++] = module;
    return true;
}

static bool read_module(const TrackReader *reader, const ListItem *item, Error *error) {
    ModuleEntry entry = {0};
    return list_item_read(item, &entry, error) &&
           (place_module(reader, &entry, item->index, error) || list_item_fail(item, error));
}

bool track_read_modules(const TrackReader *reader, const cJSON *list, Error *error) {
    reader->track->modules =
        ARENA_ARRAY(reader->arena, Module, int_min(cJSON_GetArraySize(list), MOST_MODULES));
    ListDesc desc = {"modules", TRACK_MODULE_KEYS, .most = MOST_MODULES, .read = read_module};
    return list_read(reader, list, &desc, error);
}
