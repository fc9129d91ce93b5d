#include "content/model_lamps.h"

/* Assimp multiplies a glTF light's colour by its candela, and passes its cone on as half angles.
 * It has no member for the range, which it leaves on the node. */
#define RANGE_KEY "PBR_LightRange"

typedef struct {
    const struct aiScene *scene;
    Model *model;
    int next_node; /* the model lists its nodes in the order that they are visited here */
} LampReader;

/* Null if there is none. */
static const void *find_entry(const struct aiMetadata *data, const char *key, aiMetadataType type) {
    for (unsigned i = 0; data && i < data->mNumProperties; i++) {
        if (data->mValues[i].mType == type && strcmp(data->mKeys[i].data, key) == 0) {
            return data->mValues[i].mData;
        }
    }
    return NULL;
}

/* The number that a node's light has in the glTF file, or null. */
static const uint64_t *light_number(const struct aiNode *node) {
    const struct aiMetadata *extensions = find_entry(node->mMetaData, "extensions", AI_AIMETADATA);
    return find_entry(find_entry(extensions, "KHR_lights_punctual", AI_AIMETADATA), "light",
                      AI_UINT64);
}

static bool shows_light(const struct aiNode *node, const char *name, uint64_t number) {
    const uint64_t *own = light_number(node);
    bool found = own && *own == number && strcmp(node->mName.data, name) == 0;
    for (unsigned i = 0; !found && i < node->mNumChildren; i++) {
        found = shows_light(node->mChildren[i], name, number);
    }
    return found;
}

/* Assimp names a light after only one of the nodes that share it, so the others are matched to
 * that one by the light's number. Null if the node has no light. */
static const struct aiLight *light_of(const struct aiScene *scene, const struct aiNode *node) {
    const uint64_t *number = light_number(node);
    for (unsigned i = 0; number && i < scene->mNumLights; i++) {
        if (shows_light(scene->mRootNode, scene->mLights[i]->mName.data, *number)) {
            return scene->mLights[i];
        }
    }
    return NULL;
}

static Lamp lamp_of(const struct aiLight *light, const struct aiNode *node) {
    struct aiColor3D colour = light->mColorDiffuse;
    Lamp lamp = {
        .direction = v3(0, 0, -1),
        .intensity_cd = v3(colour.r, colour.g, colour.b),
        .radius_m = LAMP_USUAL_RADIUS_M,
        .glare = 1,
    };
    if (light->mType == aiLightSource_SPOT) {
        lamp.outer_rad = clamp(light->mAngleOuterCone, FLT_EPSILON, PI / 2);
        lamp.inner_rad = clamp(light->mAngleInnerCone, 0, lamp.outer_rad);
    }
    const float *range_m = find_entry(node->mMetaData, RANGE_KEY, AI_FLOAT);
    lamp.range_m =
        range_m && *range_m > 0 ? lesser(*range_m, LAMP_MOST_RANGE_M) : lamp_natural_range_m(&lamp);
    return lamp;
}

static bool is_sound(const Lamp *lamp) {
    return glms_vec3_isvalid(lamp->position) && glms_vec3_isvalid(lamp->direction) &&
           glms_vec3_isvalid(lamp->intensity_cd) && glms_vec3_min(lamp->intensity_cd) >= 0 &&
           lamp_peak_cd(lamp) <= LAMP_MOST_INTENSITY_CD;
}

static bool read_node(LampReader *reader, const struct aiNode *source, Error *error) {
    Model *model = reader->model;
    const ModelNode *node = &model->nodes[reader->next_node++];
    const struct aiLight *light = light_of(reader->scene, source);
    if (light && (light->mType == aiLightSource_POINT || light->mType == aiLightSource_SPOT)) {
        Lamp lamp = lamp_of(light, source);
        lamp = lamp_moved(&lamp, node->to_model);
        if (!is_sound(&lamp)) {
            return fail(error,
                        "%s: light %s needs a finite place, and from 0 to %.0f candela; correct "
                        "it and export again",
                        model->path, node->name, LAMP_MOST_INTENSITY_CD);
        }
        model->lamps[model->lamp_count++] = lamp;
    }
    for (unsigned i = 0; i < source->mNumChildren; i++) {
        if (!read_node(reader, source->mChildren[i], error)) {
            return false;
        }
    }
    return true;
}

bool model_read_lamps(Arena *arena, const struct aiScene *scene, Model *model, Error *error) {
    if (scene->mNumLights == 0) {
        return true;
    }
    model->lamps = ARENA_ARRAY(arena, Lamp, model->node_count);
    return read_node(&(LampReader){.scene = scene, .model = model}, scene->mRootNode, error);
}
