#include "view/start_lights.h"

#include <string.h>

#define LENS_PREFIX "signal_"
#define GREEN_S 4.0f

/* In the model's units: enough to clear a domed lens even where the skin is simplified to a disc.
 */
#define SKIN_LIFT 0.08f

#define GLOW 3.5f

static const Vec3 RED = {{1, 0.012f, 0.004f}};
static const Vec3 GREEN = {{0.004f, 0.5f, 0.025f}};

/* The count at which a mesh lights, from 1; or 0 if it is no lens. */
static int count_of(const Model *model, const ModelMesh *mesh) {
    const char *name = model->materials[mesh->material].name;
    int count = model_name_starts_with(name, LENS_PREFIX) ? name[strlen(LENS_PREFIX)] - '0' : 0;
    return count >= 1 && count <= COUNTDOWN_S ? count : 0;
}

static bool has_lenses(const Model *model) {
    for (int i = 0; i < model->mesh_count; i++) {
        if (count_of(model, &model->meshes[i]) > 0) {
            return true;
        }
    }
    return false;
}

static ModelMesh skin_over(Arena *arena, const ModelMesh *lens) {
    ModelMesh skin = *lens;
    skin.material = 0;
    skin.vertices = ARENA_ARRAY(arena, ModelVertex, lens->vertex_count);
    for (int i = 0; i < lens->vertex_count; i++) {
        ModelVertex vertex = lens->vertices[i];
        vertex.position = v3_add_scaled(vertex.position, vertex.normal, SKIN_LIFT);
        skin.vertices[i] = vertex;
        skin.bounds = box_grow(skin.bounds, vertex.position);
    }
    return skin;
}

/* The model with nothing but skins over the lenses that are lit by that count. */
static const Model *lit_lenses(Arena *arena, const Model *source, int count, Vec3 glow) {
    Model *model = ARENA_NEW(arena, Model);
    *model = (Model){
        .path = source->path,
        .nodes = ARENA_ARRAY(arena, ModelNode, source->node_count),
        .meshes = ARENA_ARRAY(arena, ModelMesh, source->mesh_count),
        .materials = ARENA_NEW(arena, ModelMaterial),
        .node_count = source->node_count,
        .mesh_count = source->mesh_count,
        .material_count = 1,
        .bounds = source->bounds,
    };
    *model->materials = (ModelMaterial){"lit", v4(0, 0, 0, 1), glow, .roughness = 1};
    for (int i = 0; i < source->node_count; i++) {
        const ModelNode *from = &source->nodes[i];
        ModelNode *node = &model->nodes[i];
        *node = *from;
        node->meshes = ARENA_ARRAY(arena, int, from->mesh_count);
        node->mesh_count = 0;
        for (int j = 0; j < from->mesh_count; j++) {
            const ModelMesh *mesh = &source->meshes[from->meshes[j]];
            if (count_of(source, mesh) > 0 && count_of(source, mesh) <= count) {
                model->meshes[from->meshes[j]] = skin_over(arena, mesh);
                node->meshes[node->mesh_count++] = from->meshes[j];
            }
        }
    }
    return model;
}

StartLights start_lights_create(Arena *arena, const Track *track, ShapeDesc *shapes,
                                int *shape_count) {
    StartLights lights = {.first_shape = *shape_count};
    for (int i = 0; i < track->prop_count && lights.prop_count < START_LIGHTS_MOST_PROPS; i++) {
        const Prop *prop = &track->props[i];
        const Model *model = &track->models[prop->model];
        if (prop_is_loose(prop) || !has_lenses(model)) {
            continue;
        }
        lights.props[lights.prop_count++] = prop;
        for (int count = 1; count <= START_LIGHTS_ASPECTS; count++) {
            Vec3 glow = v3_scale(count > COUNTDOWN_S ? GREEN : RED, GLOW);
            shapes[(*shape_count)++] = (ShapeDesc){.model = lit_lenses(arena, model, count, glow)};
        }
    }
    return lights;
}

void start_lights_add(StartLights *lights, RenderWorld *world) {
    for (int i = 0; i < lights->prop_count * START_LIGHTS_ASPECTS; i++) {
        InstanceDesc desc = {.shape = lights->first_shape + i,
                             .transform = lights->props[i / START_LIGHTS_ASPECTS]->transform,
                             .material = MATERIAL_SCENERY,
                             .trim = true};
        lights->instances[i] = world_add_instance(world, &desc);
        world_set_hidden(world, lights->instances[i], true);
    }
}

int start_lights_aspect(const RaceFrame *frame) {
    if (frame->mode == MODE_FREE_ROAM || frame->time_s < -COUNTDOWN_S || frame->time_s > GREEN_S) {
        return START_LIGHTS_DARK;
    }
    return int_min((int)floorf(frame->time_s) + COUNTDOWN_S, COUNTDOWN_S);
}

void start_lights_show(const StartLights *lights, RenderWorld *world, const RaceFrame *frame) {
    int aspect = start_lights_aspect(frame);
    for (int i = 0; i < lights->prop_count * START_LIGHTS_ASPECTS; i++) {
        world_set_hidden(world, lights->instances[i], i % START_LIGHTS_ASPECTS != aspect);
    }
}
