/* gltf_open.c: checks a glTF file while that is cheap, and serves it to Assimp. */

#include "content/import/gltf.h"

#include "core/bytes.h"
#include "core/input_limits.h"
#include "core/json.h"

#include <SDL_endian.h>

#define GLB_MAGIC "glTF"
#define GLB_VERSION 2
#define GLB_JSON_CHUNK "JSON"
#define GLB_ALIGNMENT 4
#define MODE_TRIANGLES 4 /* strips and fans come after it, and points and lines before */

typedef struct {
    char magic[4];
    uint32_t version;
    uint32_t size;
    uint32_t json_size;
    char json_kind[4];
} GlbHeader;

/* Of the extensions that a file may say it cannot do without. Any of KHR_materials_ passes too. */
static const struct {
    const char *name;
    const char *cure; /* null for one that is read */
} EXTENSIONS[] = {
    {GLTF_LIGHTS, NULL},
    {"KHR_texture_transform", NULL},
    {GLTF_DRACO, NULL},
    {"EXT_meshopt_compression", "export it again without compression"},
    {"KHR_mesh_quantization", "export it again without quantization (gltfpack -noq)"},
    {"KHR_texture_basisu", "export it again with PNG or JPEG images"},
    {"EXT_texture_webp", "export it again with PNG or JPEG images"},
    {"EXT_texture_avif", "export it again with PNG or JPEG images"},
    {"EXT_mesh_gpu_instancing", "export it again with GPU instances off"},
};

/* Assimp would take whole numbers in these for the bits of floats. */
static const char *const FLOAT_ATTRIBUTES[] = {"POSITION",   "NORMAL",     "TANGENT",
                                               "TEXCOORD_0", "TEXCOORD_1", "WEIGHTS_0"};

/* `binary` is what follows a .glb's JSON, and has no data for a .gltf. */
static bool take_apart(Import *import, Bytes file, char **json, Bytes *binary, Error *error) {
    const char *path = import->model.path;
    GlbHeader header = {0};
    memcpy(&header, file.data, file.size < sizeof header ? file.size : sizeof header);
    if (memcmp(header.magic, GLB_MAGIC, sizeof header.magic) != 0) {
        return (file_text_of(path, file, json, error) &&
                (*json)[strspn(*json, " \t\r\n")] == '{') ||
               fail(error,
                    "%s: is not a readable model, as glTF or its UTF-8 text; export it again",
                    path);
    }
    size_t size = SDL_SwapLE32(header.size);
    size_t json_end = sizeof header + SDL_SwapLE32(header.json_size);
    if (file.size >= sizeof header && SDL_SwapLE32(header.version) != GLB_VERSION) {
        return fail(error, "%s: is not glTF 2; export it again as glTF 2.0", path);
    }
    if (size > file.size || json_end > size) {
        return fail(error, "%s: is cut short, at %zu bytes; export it again", path, file.size);
    }
    *json = arena_printf(&import->scratch, "%.*s", (int)(json_end - sizeof header),
                         (const char *)file.data + sizeof header);
    *binary = (Bytes){file.data + json_end, size - json_end};
    return true;
}

static Bytes put_together(Arena *arena, const char *json, Bytes binary) {
    size_t length = strlen(json);
    size_t json_size = (length + GLB_ALIGNMENT - 1) / GLB_ALIGNMENT * GLB_ALIGNMENT;
    size_t size = sizeof(GlbHeader) + json_size + binary.size;
    GlbHeader header = {GLB_MAGIC, SDL_SwapLE32(GLB_VERSION), SDL_SwapLE32((uint32_t)size),
                        SDL_SwapLE32((uint32_t)json_size), GLB_JSON_CHUNK};
    ByteWriter writer = {arena, {ARENA_ARRAY(arena, uint8_t, size + 1), 0}, size + 1};
    bytes_write(&writer, &header, sizeof header);
    bytes_write(&writer, json, length);
    bytes_write(&writer, "   ", json_size - length);
    bytes_write(&writer, binary.data, binary.size);
    return writer.bytes;
}

static Gltf *index_lists(Arena *arena, cJSON *root) {
    Gltf gltf = {
        .root = root,
        .nodes = gltf_list(arena, root, "nodes"),
        .meshes = gltf_list(arena, root, "meshes"),
        .accessors = gltf_list(arena, root, "accessors"),
        .materials = gltf_list(arena, root, "materials"),
        .textures = gltf_list(arena, root, "textures"),
        .samplers = gltf_list(arena, root, "samplers"),
        .lights = gltf_list(arena, gltf_extension(root, GLTF_LIGHTS), "lights"),
        .animations = gltf_list(arena, root, "animations"),
    };
    return arena_copy(arena, &gltf, sizeof gltf);
}

static bool check_extensions(const char *path, const cJSON *root, Error *error) {
    if (gltf_text(gltf_part(root, "asset"), "version")[0] != '2') {
        return fail(error, "%s: is not glTF 2; export it again as glTF 2.0", path);
    }
    const cJSON *required;
    cJSON_ArrayForEach(required, gltf_part(root, "extensionsRequired")) {
        const char *name = cJSON_IsString(required) ? required->valuestring : "";
        const char *cure =
            model_name_starts_with(name, "KHR_materials_") ? NULL : "export it again without that";
        for (int i = 0; i < COUNT_OF(EXTENSIONS); i++) {
            cure = strcmp(name, EXTENSIONS[i].name) == 0 ? EXTENSIONS[i].cure : cure;
        }
        if (cure) {
            return fail(error, "%s: needs %s, which Roost cannot read; %s", path, name, cure);
        }
    }
    return true;
}

/* Assimp follows children without looking where they lead. */
static bool check_tree(Import *import, const Gltf *gltf, Error *error) {
    const char *path = import->model.path;
    if (gltf->nodes.count > MODEL_MOST_NODES) {
        return fail(error, "%s: has %d nodes, and a model may have %d; join some objects", path,
                    gltf->nodes.count, MODEL_MOST_NODES);
    }
    int *above = ARENA_ARRAY(&import->scratch, int, gltf->nodes.count); /* a parent, plus one */
    for (int i = 0; i < gltf->nodes.count; i++) {
        const cJSON *child;
        cJSON_ArrayForEach(child, gltf_part(gltf->nodes.items[i], "children")) {
            if (!gltf_item(gltf->nodes, child) || above[child->valueint] != 0) {
                return fail(error,
                            "%s: nodes[%d] has a child that is missing, or is another's too; "
                            "export it again",
                            path, i);
            }
            above[child->valueint] = i + 1;
        }
    }
    for (int i = 0; i < gltf->nodes.count; i++) {
        int depth = 0;
        for (int node = i; node >= 0; node = above[node] - 1) {
            if (++depth > MODEL_MOST_DEPTH) {
                return fail(error,
                            "%s: nodes[%d] lies within itself, or more than %d deep; clear some "
                            "parents and export again",
                            path, i, MODEL_MOST_DEPTH);
            }
        }
    }
    return true;
}

static bool count_triangles(const Gltf *gltf, const cJSON *primitive, double *count, Error *error) {
    const cJSON *attributes = gltf_part(primitive, "attributes");
    for (int i = 0; i < COUNT_OF(FLOAT_ATTRIBUTES); i++) {
        const cJSON *accessor =
            gltf_item(gltf->accessors, gltf_part(attributes, FLOAT_ATTRIBUTES[i]));
        if (gltf_number(accessor, "componentType", GLTF_COMPONENT_FLOAT) != GLTF_COMPONENT_FLOAT) {
            return fail(error, "has its %s in whole numbers; export it again without quantization",
                        FLOAT_ATTRIBUTES[i]);
        }
    }
    const cJSON *indices = gltf_part(primitive, "indices");
    const cJSON *corners = indices ? indices : gltf_part(attributes, "POSITION");
    double corner_count = greater(gltf_number(gltf_item(gltf->accessors, corners), "count", 0), 0);
    *count += gltf_number(primitive, "mode", MODE_TRIANGLES) > MODE_TRIANGLES ? corner_count
                                                                              : corner_count / 3;
    return true;
}

/* Assimp refuses TEXCOORD_1 ahead of TEXCOORD_0, though JSON's keys have no order. */
static void order_sets(cJSON *attributes) {
    static const char *const KINDS[] = {"TEXCOORD", "COLOR", "JOINTS", "WEIGHTS"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        for (int set = 0; set < AI_MAX_NUMBER_OF_TEXTURECOORDS; set++) {
            char key[sizeof "TEXCOORD_0"];
            snprintf(key, sizeof key, "%.8s_%c", KINDS[i], '0' + set);
            cJSON *attribute = gltf_part(attributes, key);
            if (!attribute) {
                break;
            }
            cJSON_AddItemToObject(attributes, key,
                                  cJSON_DetachItemViaPointer(attributes, attribute));
        }
    }
}

static bool check_meshes(Import *import, const Gltf *gltf, Error *error) {
    double *triangles = ARENA_ARRAY(&import->scratch, double, gltf->meshes.count);
    for (int i = 0; i < gltf->meshes.count; i++) {
        const cJSON *primitive;
        cJSON_ArrayForEach(primitive, gltf_part(gltf->meshes.items[i], "primitives")) {
            order_sets(gltf_part(primitive, "attributes"));
            if (!count_triangles(gltf, primitive, &triangles[i], error)) {
                return fail_within(error, "%s: meshes[%d] ", import->model.path, i);
            }
        }
    }
    double total = 0;
    for (int i = 0; i < gltf->nodes.count; i++) {
        const cJSON *mesh = gltf_part(gltf->nodes.items[i], "mesh");
        total += gltf_item(gltf->meshes, mesh) ? triangles[mesh->valueint] : 0;
    }
    if (total == 0) {
        return fail(error, "%s: holds no mesh; select the objects and export again",
                    import->model.path);
    }
    return import_check_triangles(import, total, error);
}

/* Channels may share their keys in the file, but each gets its own copy. */
static bool check_clips(Import *import, const Gltf *gltf, Error *error) {
    double count = 0;
    for (int i = 0; i < gltf->animations.count; i++) {
        GltfList samplers = gltf_list(&import->scratch, gltf->animations.items[i], "samplers");
        const cJSON *channel;
        cJSON_ArrayForEach(channel, gltf_part(gltf->animations.items[i], "channels")) {
            const cJSON *sampler = gltf_item(samplers, gltf_part(channel, "sampler"));
            const cJSON *times = gltf_item(gltf->accessors, gltf_part(sampler, "input"));
            count += greater(gltf_number(times, "count", 0), 0);
        }
    }
    return import_check_keys(import, count, error);
}

static void set_text(cJSON *object, const char *key, const char *text) {
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    cJSON_AddStringToObject(object, key, text);
}

static void name_by_index(Arena *arena, GltfList list) {
    for (int i = 0; i < list.count; i++) {
        if (cJSON_IsObject(list.items[i])) {
            set_text(list.items[i], GLTF_GIVEN_NAME,
                     arena_printf(arena, "%s", gltf_text(list.items[i], "name")));
            set_text(list.items[i], "name", arena_printf(arena, "%d", i));
        }
    }
}

static bool serve_buffers(Import *import, const cJSON *root, Error *error) {
    Arena *arena = &import->scratch;
    GltfList buffers = gltf_list(arena, root, "buffers");
    for (int i = 0; i < buffers.count; i++) {
        const char *uri = gltf_text(buffers.items[i], "uri");
        if (!uri[0] || model_name_starts_with(uri, "data:")) {
            continue;
        }
        const char *path;
        Bytes bytes;
        if (!import_find(import, "buffer", uri, &path, error) ||
            !file_read(arena, path, &bytes, error)) {
            return false;
        }
        if ((float)bytes.size < gltf_number(buffers.items[i], "byteLength", 0)) {
            return fail(error, "%s: its buffer %s is cut short, or is another's; export it again",
                        import->model.path, path);
        }
        const char *name = arena_printf(arena, "%d.bin", i);
        set_text(buffers.items[i], "uri", name);
        import_serve(import, name, bytes);
    }
    return true;
}

bool gltf_open(Import *import, Bytes file, Error *error) {
    Arena *arena = &import->scratch;
    const char *path = import->model.path;
    char *text;
    Bytes binary = {0};
    cJSON *root;
    if (!take_apart(import, file, &text, &binary, error) ||
        !json_parse_foreign(path, text, &root, error)) {
        return false;
    }
    Gltf *gltf = import->state = index_lists(arena, root);
    if (!check_extensions(path, root, error) || !check_tree(import, gltf, error) ||
        !check_meshes(import, gltf, error) || !check_clips(import, gltf, error) ||
        !serve_buffers(import, root, error) || !gltf_check_parts(import, gltf, error)) {
        return false;
    }
    name_by_index(arena, gltf->nodes);
    name_by_index(arena, gltf->materials);

    char *json = cJSON_PrintUnformatted(root);
    if (binary.data) {
        import_serve(import, "model.glb", put_together(arena, json, binary));
    } else {
        import_serve(import, "model.gltf",
                     (Bytes){arena_copy(arena, json, strlen(json)), strlen(json)});
    }
    cJSON_free(json);
    return true;
}
