/* gltf.c: what Assimp drops of glTF's nodes, clips and lights. */

#include "content/import/gltf.h"

#include "core/log.h"

#include <ctype.h>
#include <stdlib.h>

cJSON *gltf_part(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

cJSON *gltf_extension(const cJSON *object, const char *name) {
    return gltf_part(gltf_part(object, "extensions"), name);
}

GltfList gltf_list(Arena *arena, const cJSON *object, const char *key) {
    cJSON *array = gltf_part(object, key);
    GltfList list = {ARENA_ARRAY(arena, cJSON *, cJSON_GetArraySize(array)), 0};
    cJSON *item;
    cJSON_ArrayForEach(item, array) {
        list.items[list.count++] = item;
    }
    return list;
}

cJSON *gltf_item(GltfList list, const cJSON *index) {
    bool is_in = cJSON_IsNumber(index) && index->valueint >= 0 && index->valueint < list.count;
    return is_in ? list.items[index->valueint] : NULL;
}

/* Or -1. */
static int index_named(GltfList list, const char *key) {
    long index = isdigit((uint8_t)key[0]) ? strtol(key, NULL, 10) : list.count;
    return index < list.count ? (int)index : -1;
}

cJSON *gltf_item_named(GltfList list, const char *key) {
    int index = index_named(list, key);
    return index >= 0 ? list.items[index] : NULL;
}

const char *gltf_text(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(gltf_part(object, key));
    return text ? text : "";
}

/* What is too great for a float is left infinite, to be refused with its owner's name. */
static float float_of(const cJSON *number, float otherwise) {
    if (!cJSON_IsNumber(number)) {
        return otherwise;
    }
    return fabs(number->valuedouble) <= FLT_MAX ? (float)number->valuedouble : INFINITY;
}

float gltf_number(const cJSON *object, const char *key, float otherwise) {
    return float_of(gltf_part(object, key), otherwise);
}

Vec4 gltf_vector(const cJSON *object, const char *key, Vec4 otherwise) {
    for (int i = 0; i < COUNT_OF(otherwise.raw); i++) {
        otherwise.raw[i] =
            float_of(cJSON_GetArrayItem(gltf_part(object, key), i), otherwise.raw[i]);
    }
    return otherwise;
}

static const cJSON *source_of(const Import *import, int node) {
    return gltf_item_named(((const Gltf *)import->state)->nodes, import->node_keys[node]);
}

static void amend_node(Import *import, int index) {
    const Gltf *gltf = import->state;
    const cJSON *source = source_of(import, index);
    if (!source) {
        return;
    }
    ModelNode *node = &import->model.nodes[index];
    const char *name = gltf_text(source, GLTF_GIVEN_NAME);
    if (!name[0]) {
        name = gltf_text(gltf_item(gltf->meshes, gltf_part(source, "mesh")), "name");
    }
    node->name = name[0] ? arena_printf(import->arena, "%s", name)
                         : arena_printf(import->arena, "nodes[%s]", import->node_keys[index]);

    /* A matrix does not tell which axis is mirrored, and a clip may replace only the turn. */
    Vec3 scale = glms_vec3(gltf_vector(source, "scale", glms_vec4_one()));
    if (glms_vec3_min(scale) < 0) {
        Vec4 turn = gltf_vector(source, "rotation", v4(0, 0, 0, 1));
        node->rest.scale = scale;
        node->rest.rotation = glms_quat_normalize(glms_quat_init(turn.x, turn.y, turn.z, turn.w));
    }
    if (gltf_extension(source, "EXT_mesh_gpu_instancing")) {
        log_warning("%s: node %s is shown once, not at each of its GPU instances; export again "
                    "with those off",
                    import->model.path, node->name);
    }
}

/* Each value gets a second key, at the time of the next. */
static void hold_keys(Arena *arena, Keys *keys) {
    if (keys->count < 2) {
        return;
    }
    int count = 2 * keys->count - 1;
    Keys held = {ARENA_ARRAY(arena, float, count), ARENA_ARRAY(arena, Vec4, count), count};
    for (int i = 0; i < count; i++) {
        held.times_s[i] = keys->times_s[(i + 1) / 2];
        held.values[i] = keys->values[i / 2];
    }
    *keys = held;
}

static const char *const CHANNEL_PATHS[] = {"translation", "rotation", "scale"};

/* For each of those paths of one of the file's nodes, the latest clip that steps it, or null. */
typedef struct {
    const Clip *by[COUNT_OF(CHANNEL_PATHS)];
} Stepping;

/* Of channels with the same target, Assimp keeps the last. */
static void find_steps(Import *import, const Clip *clip, const cJSON *source, Stepping *steppings) {
    const Gltf *gltf = import->state;
    GltfList samplers = gltf_list(&import->scratch, source, "samplers");
    bool morphs = false;
    const cJSON *channel;
    cJSON_ArrayForEach(channel, gltf_part(source, "channels")) {
        const cJSON *sampler = gltf_item(samplers, gltf_part(channel, "sampler"));
        bool steps = strcmp(gltf_text(sampler, "interpolation"), "STEP") == 0;
        const cJSON *target = gltf_part(channel, "target");
        const cJSON *node = gltf_part(target, "node");
        const char *path = gltf_text(target, "path");
        for (int i = 0; gltf_item(gltf->nodes, node) && i < COUNT_OF(CHANNEL_PATHS); i++) {
            if (strcmp(path, CHANNEL_PATHS[i]) == 0) {
                steppings[node->valueint].by[i] = steps ? clip : NULL;
            }
        }
        morphs |= strcmp(path, "weights") == 0;
    }
    if (morphs) {
        log_warning("%s: clip %s moves shape keys, which stay at their basis; use bones instead",
                    import->model.path, clip->name);
    }
}

static void hold_steps(Import *import, Clip *clip, const Stepping *steppings) {
    const Gltf *gltf = import->state;
    for (int i = 0; i < clip->channel_count; i++) {
        ClipChannel *channel = &clip->channels[i];
        Keys *keys[] = {&channel->positions, &channel->rotations, &channel->scales};
        int node = index_named(gltf->nodes, import->node_keys[channel->node]);
        for (int j = 0; node >= 0 && j < COUNT_OF(keys); j++) {
            if (steppings[node].by[j] == clip) {
                hold_keys(import->arena, keys[j]);
            }
        }
    }
}

static void amend_clips(Import *import) {
    const Gltf *gltf = import->state;
    Stepping *steppings = ARENA_ARRAY(&import->scratch, Stepping, gltf->nodes.count);
    for (int i = 0; i < int_min(import->model.clip_count, gltf->animations.count); i++) {
        find_steps(import, &import->model.clips[i], gltf->animations.items[i], steppings);
        hold_steps(import, &import->model.clips[i], steppings);
    }
}

static bool read_lamp(const Import *import, int node, Lamp *out) {
    const Gltf *gltf = import->state;
    const cJSON *use = gltf_extension(source_of(import, node), GLTF_LIGHTS);
    const cJSON *light = gltf_item(gltf->lights, gltf_part(use, "light"));
    bool is_spot = strcmp(gltf_text(light, "type"), "spot") == 0;
    out->direction = v3(0, 0, -1);
    out->intensity_cd = v3_scale(glms_vec3(gltf_vector(light, "color", glms_vec4_one())),
                                 gltf_number(light, "intensity", 1));
    out->range_m = gltf_number(light, "range", 0);
    if (is_spot) {
        const cJSON *spot = gltf_part(light, "spot");
        out->inner_rad = gltf_number(spot, "innerConeAngle", 0);
        out->outer_rad = greater(gltf_number(spot, "outerConeAngle", PI / 4), FLT_EPSILON);
    }
    return is_spot || strcmp(gltf_text(light, "type"), "point") == 0;
}

static void close_file(Import *import) {
    if (import->state) {
        cJSON_Delete(((Gltf *)import->state)->root);
    }
}

const ImportFormat GLTF_FORMAT = {
    .cure = "export it again as glTF 2.0, without compression",
    .open = gltf_open,
    .close = close_file,
    .amend_node = amend_node,
    .amend_clips = amend_clips,
    .read_material = gltf_read_material,
    .read_lamp = read_lamp,
};
