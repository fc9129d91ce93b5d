#include "editor/sketch.h"

#include "content/track/parts.h"
#include "core/asset_path.h"
#include "core/hash.h"

#include <string.h>

/* What a scene can follow without being made again. */
static const char *const LIGHT_WORK_KEYS[] = {"props", "lights", "time", "name", "description"};

static bool is_light_work(const char *key) {
    for (int i = 0; i < COUNT_OF(LIGHT_WORK_KEYS); i++) {
        if (strcmp(key, LIGHT_WORK_KEYS[i]) == 0) {
            return true;
        }
    }
    return false;
}

static uint64_t hash_value(uint64_t hash, const cJSON *value) {
    const char *texts[] = {value->string, value->valuestring};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        hash = texts[i] ? hash_bytes(hash, texts[i], strlen(texts[i]) + 1) : hash;
    }
    for (const cJSON *child = value->child; child; child = child->next) {
        hash = hash_value(hash, child);
    }
    const double numbers[] = {value->type, value->valuedouble};
    return hash_bytes(hash, numbers, sizeof numbers);
}

static uint64_t land_key_of(const cJSON *root) {
    uint64_t hash = HASH_START;
    for (const cJSON *member = root->child; member; member = member->next) {
        hash = is_light_work(member->string) ? hash : hash_value(hash, member);
    }
    return hash;
}

static Module bare_module(const Thing *thing) {
    return (Module){.pose = {thing->at, thing->angles_deg.y}, .scale = thing->size};
}

bool sketch_find_module(Arena *arena, const SketchDesc *desc, const Thing *thing, Module *out,
                        Error *error) {
    const char *path;
    Model model;
    *out = bare_module(thing);
    return asset_path_resolve(arena, desc->path, thing->model_name, &path, error) &&
           model_shelf_load(desc->shelf, path, &model, error) &&
           module_shape_find(arena, &model, thing->size, &out->shape, error);
}

static bool have_one_shape(const Thing *one, const Thing *other) {
    return one->model_name && strcmp(one->model_name, other->model_name) == 0 &&
           one->size == other->size;
}

static ModuleShape shape_of(Sketch *sketch, const SketchDesc *desc, int index) {
    const Thing *things = sketch->things.of_kind[THING_MODULE];
    Module module = {0};
    for (int i = 0; things[index].model_name && i < index; i++) {
        if (have_one_shape(&things[i], &things[index])) {
            return sketch->modules[i].shape;
        }
    }
    Error told_by_outline;
    if (things[index].model_name) {
        sketch_find_module(&sketch->arena, desc, &things[index], &module, &told_by_outline);
    }
    return module.shape;
}

/* One that is given no place joins the one before, and its thing is put there too. */
static void find_modules(Sketch *sketch, const SketchDesc *desc) {
    int count = sketch->things.counts[THING_MODULE];
    sketch->modules = ARENA_ARRAY(&sketch->arena, Module, count);
    for (int i = 0; i < count; i++) {
        Thing *thing = &sketch->things.of_kind[THING_MODULE][i];
        Module *module = &sketch->modules[i];
        *module = bare_module(thing);
        module->shape = shape_of(sketch, desc, i);
        module->backwards = cJSON_IsTrue(things_member(thing->json, "backwards"));
        if (i > 0 && !things_member(thing->json, "at")) {
            const Module *before = module - 1;
            module->pose =
                module_pose_joined(&module->shape, module_way_in(module),
                                   module_end(before, module_other_side(module_way_in(before))));
            thing->at = module->pose.at;
            thing->angles_deg.y = module->pose.yaw_deg;
        }
    }
}

static float time_of(const cJSON *root) {
    const Field *field = field_find(TRACK_KEYS, "time");
    const char *given = cJSON_GetStringValue(things_member(root, field->key));
    Track track;
    Error told_by_outline;
    fields_set_presets((FieldTable){field, 1}, &track);
    field_parse(field, &track, given ? given : "", &told_by_outline);
    return track.daytime.time_h;
}

static void read_outline(Sketch *sketch, const SketchDesc *desc) {
    const Sketch *lender = desc->lender;
    if (lender && lender->has_road && lender->land_key == sketch->land_key) {
        sketch->has_road = true;
        sketch->outline = lender->outline;
        return;
    }
    TrackDesc track = {desc->path, desc->surfaces, .text = sketch->text, .shelf = desc->shelf};
    Error error;
    sketch->has_road = track_load_outline(&sketch->arena, &track, &sketch->outline, &error);
    sketch->fault = sketch->has_road ? NULL : arena_printf(&sketch->arena, "%s", error.message);
}

void sketch_read(Sketch *sketch, const SketchDesc *desc, const char *text) {
    Sketch fresh = {0};
    fresh.text = arena_copy(&fresh.arena, text, strlen(text) + 1);
    fresh.root = cJSON_Parse(text);
    fresh.land_key = land_key_of(fresh.root);
    fresh.time_h = time_of(fresh.root);
    fresh.things = things_read(&fresh.arena, fresh.root, desc->shown ? &desc->shown->track : NULL);

    /* A draft will give the same warnings, once. */
    Problems unheeded = {0};
    Problems *outer = problems_gather(&unheeded);
    read_outline(&fresh, desc);
    find_modules(&fresh, desc);
    problems_gather(outer);
    arena_free(&unheeded.arena);

    sketch_free(sketch);
    *sketch = fresh;
}

void sketch_free(Sketch *sketch) {
    cJSON_Delete(sketch->root);
    arena_free(&sketch->arena);
    *sketch = (Sketch){0};
}

const Model *thing_model(const Thing *thing, const Draft *shown) {
    const NamedModel *named =
        shown && thing->model_name ? draft_find_model(shown, thing->model_name) : NULL;
    return named && named->model >= 0 ? &shown->track.models[named->model] : NULL;
}

static void stand(Track *track, const Thing *thing, const Draft *shown) {
    const Model *model = thing_model(thing, shown);
    if (model && thing->size > 0) {
        track->props[track->prop_count++] = (Prop){.model = (int)(model - track->models),
                                                   .transform = thing_transform(thing),
                                                   .ground = thing->id.kind == THING_MODULE};
    }
}

static bool is_of_a_thing(const Track *track, int prop) {
    for (int i = 0; prop < track->first_listed_prop && i < track->module_count; i++) {
        if (track->modules[i].prop == prop) {
            return true;
        }
    }
    return prop >= track->first_listed_prop && prop < track->scatter.obstacle_count;
}

static void light(Arena *arena, Track *track, const Sketch *sketch, const char *path) {
    Problems unheeded = {.forgiving = true};
    Problems *outer = problems_gather(&unheeded);
    Error told;
    track->lamp_count = 0;
    track_read_lights(&(TrackReader){arena, arena, path, .track = track},
                      things_list(sketch->root, THING_LIGHT), &told);
    problems_gather(outer);
    arena_free(&unheeded.arena);
}

Track sketch_furnish(Arena *arena, const Sketch *sketch, const Draft *shown, const Thing *carried) {
    const Things *things = &sketch->things;
    Track track = shown->track;
    int room = track.prop_count + things->counts[THING_MODULE] + things->counts[THING_PROP] + 1;
    track.props = ARENA_ARRAY(arena, Prop, room);
    track.prop_count = 0;
    track.scatter = (Scatter){0};
    for (int i = 0; i < shown->track.prop_count; i++) {
        if (!is_of_a_thing(&shown->track, i)) {
            track.props[track.prop_count++] = shown->track.props[i];
        }
    }
    for (ThingKind kind = THING_MODULE; kind <= THING_PROP; kind++) {
        for (int i = 0; i < things->counts[kind]; i++) {
            stand(&track, &things->of_kind[kind][i], shown);
        }
    }
    if (carried) {
        stand(&track, carried, shown);
    }
    light(arena, &track, sketch, shown->desc.path);
    return track;
}
