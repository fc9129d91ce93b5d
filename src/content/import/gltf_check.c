/* gltf_check.c: whether a glTF file's parts fit each other. Assimp takes that on trust, and reads
 * outside its buffers or leaks where they do not. */

#include "content/import/gltf.h"
#include "core/input_limits.h"

#define MOST_STRIDE 252
#define MOST_WHOLE 2e9

typedef struct {
    const Gltf *gltf;
    GltfList buffers;
    GltfList views;
} Checker;

/* Of one of a list's items. It gives the key that is at fault, or null. */
typedef const char *Check(const Checker *checker, const cJSON *item);

/* Negative if it is given, but is no whole number from 0 up. */
static double whole(const cJSON *object, const char *key, double otherwise) {
    const cJSON *value = gltf_part(object, key);
    double number = cJSON_IsNumber(value) ? value->valuedouble : -1;
    return !value ? otherwise : number == floor(number) && number <= MOST_WHOLE ? number : -1;
}

static const cJSON *follow(GltfList list, const cJSON *object, const char *key) {
    return whole(object, key, -1) >= 0 ? gltf_item(list, gltf_part(object, key)) : NULL;
}

/* Of an accessor; these two give 0 for what glTF does not have. */
static int width_of(const cJSON *accessor) {
    static const struct {
        const char *type;
        int width;
    } TYPES[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
                 {"MAT2", 4},   {"MAT3", 9}, {"MAT4", 16}};
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (strcmp(gltf_text(accessor, "type"), TYPES[i].type) == 0) {
            return TYPES[i].width;
        }
    }
    return 0;
}

static int component_size(const cJSON *accessor) {
    static const int SIZES[] = {1, 1, 2, 2, 0, 4, 4};
    double index = whole(accessor, "componentType", -1) - GLTF_COMPONENT_BYTE;
    return index >= 0 && index < COUNT_OF(SIZES) ? SIZES[(int)index] : 0;
}

static double count_of(const cJSON *accessor) {
    return whole(accessor, "count", -1);
}

static bool has_data(const cJSON *accessor) {
    return gltf_part(accessor, "bufferView") || gltf_part(accessor, "sparse");
}

static bool has_floats(const cJSON *accessor, int width) {
    return width_of(accessor) == width && has_data(accessor) &&
           whole(accessor, "componentType", -1) == GLTF_COMPONENT_FLOAT;
}

static const char *check_view(const Checker *checker, const cJSON *view) {
    double offset = whole(view, "byteOffset", 0);
    double length = whole(view, "byteLength", -1);
    double stride = whole(view, "byteStride", 0);
    double room = whole(follow(checker->buffers, view, "buffer"), "byteLength", -1);
    if (offset < 0 || length < 0 || offset + length > room) {
        return "buffer";
    }
    return stride < 0 || stride > MOST_STRIDE ? "byteStride" : NULL;
}

static bool lies_in_view(const Checker *checker, const cJSON *user, double count, int size) {
    const cJSON *view = follow(checker->views, user, "bufferView");
    double offset = whole(user, "byteOffset", 0);
    double stride = whole(view, "byteStride", 0);
    return offset >= 0 && size > 0 && (stride == 0 || stride >= size) &&
           offset + (count - 1) * fmax(stride, size) + size <= whole(view, "byteLength", -1);
}

static const char *check_accessor(const Checker *checker, const cJSON *accessor) {
    int size = width_of(accessor) * component_size(accessor);
    double count = count_of(accessor);
    if (size == 0 || count < 0 || count > 3.0 * MODEL_MOST_TRIANGLES) {
        return size == 0 ? "type" : "count";
    }
    if (gltf_part(accessor, "bufferView") && !lies_in_view(checker, accessor, count, size)) {
        return "bufferView";
    }
    const cJSON *sparse = gltf_part(accessor, "sparse");
    const cJSON *indices = gltf_part(sparse, "indices");
    bool fits = count_of(sparse) >= 0 && count_of(sparse) <= count &&
                lies_in_view(checker, indices, count_of(sparse), component_size(indices)) &&
                lies_in_view(checker, gltf_part(sparse, "values"), count_of(sparse), size);
    return sparse && !fits ? "sparse" : NULL;
}

static bool suits_attribute(const char *name, const cJSON *accessor) {
    static const struct {
        const char *prefix;
        int least_width, most_width;
    } KINDS[] = {{"POSITION", 3, 3}, {"NORMAL", 3, 3}, {"TANGENT", 4, 4}, {"TEXCOORD", 2, 2},
                 {"COLOR", 3, 4},    {"JOINT", 4, 4},  {"WEIGHT", 4, 4}};
    bool suits = accessor != NULL;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        suits &= !model_name_starts_with(name, KINDS[i].prefix) ||
                 (width_of(accessor) >= KINDS[i].least_width &&
                  width_of(accessor) <= KINDS[i].most_width);
    }
    return suits;
}

/* With Draco, the data lies in the extension. */
static const char *check_primitive(const Checker *checker, const cJSON *primitive) {
    GltfList accessors = checker->gltf->accessors;
    bool packed = gltf_extension(primitive, GLTF_DRACO);
    const cJSON *attributes = gltf_part(primitive, "attributes");
    const cJSON *positions = follow(accessors, attributes, "POSITION");
    if (!positions) {
        return "POSITION";
    }
    for (const cJSON *attribute = attributes->child; attribute; attribute = attribute->next) {
        const cJSON *accessor = follow(accessors, attributes, attribute->string);
        if (!suits_attribute(attribute->string, accessor) || !(packed || has_data(accessor)) ||
            count_of(accessor) != count_of(positions)) {
            return attribute->string;
        }
    }
    const cJSON *indices = follow(accessors, primitive, "indices");
    bool are_whole = width_of(indices) == 1 && (packed || has_data(indices)) &&
                     whole(indices, "componentType", -1) != GLTF_COMPONENT_FLOAT;
    return gltf_part(primitive, "indices") && !are_whole ? "indices" : NULL;
}

static const char *check_mesh(const Checker *checker, const cJSON *mesh) {
    const char *fault = NULL;
    const cJSON *primitive;
    cJSON_ArrayForEach(primitive, gltf_part(mesh, "primitives")) {
        fault = fault ? fault : check_primitive(checker, primitive);
    }
    return fault;
}

static const char *check_skin(const Checker *checker, const cJSON *skin) {
    const cJSON *joints = gltf_part(skin, "joints");
    bool found = cJSON_IsArray(joints) && joints->child;
    const cJSON *joint;
    cJSON_ArrayForEach(joint, joints) {
        found &= gltf_item(checker->gltf->nodes, joint) && joint->valuedouble == joint->valueint;
    }
    if (!found) {
        return "joints";
    }
    /* glTF lets them be left out, but Assimp 5.2 then reads through a null pointer. */
    const char *key = "inverseBindMatrices";
    const cJSON *matrices = follow(checker->gltf->accessors, skin, key);
    bool fit = has_floats(matrices, sizeof(Mat4) / (sizeof(float))) &&
               count_of(matrices) >= cJSON_GetArraySize(joints);
    return fit ? NULL : key;
}

static const char *check_channel(const Checker *checker, GltfList samplers, const cJSON *channel) {
    const cJSON *sampler = follow(samplers, channel, "sampler");
    const cJSON *times = follow(checker->gltf->accessors, sampler, "input");
    const cJSON *values = follow(checker->gltf->accessors, sampler, "output");
    const cJSON *target = gltf_part(channel, "target");
    const char *path = gltf_text(target, "path");
    if (!has_floats(times, 1) || count_of(times) < 1 || !has_data(values)) {
        return "sampler";
    }
    bool moves = strcmp(path, "translation") == 0 || strcmp(path, "scale") == 0;
    bool turns = strcmp(path, "rotation") == 0;
    if (!follow(checker->gltf->nodes, target, "node") ||
        !(moves || turns || strcmp(path, "weights") == 0)) {
        return "target";
    }
    /* Each key of a cubic has its two tangents. */
    int for_each_key = strcmp(gltf_text(sampler, "interpolation"), "CUBICSPLINE") == 0 ? 3 : 1;
    bool fit = count_of(values) >= for_each_key * count_of(times) &&
               (!(moves || turns) || width_of(values) == (turns ? 4 : 3));
    return fit ? NULL : "output";
}

static const char *check_animation(const Checker *checker, const cJSON *animation) {
    Arena scratch = {0};
    GltfList samplers = gltf_list(&scratch, animation, "samplers");
    const char *fault = NULL;
    const cJSON *channel;
    cJSON_ArrayForEach(channel, gltf_part(animation, "channels")) {
        fault = fault ? fault : check_channel(checker, samplers, channel);
    }
    arena_free(&scratch);
    return fault;
}

bool gltf_check_parts(Import *import, const Gltf *gltf, Error *error) {
    static const struct {
        const char *list;
        Check *check;
    } CHECKS[] = {{"bufferViews", check_view},
                  {"accessors", check_accessor},
                  {"meshes", check_mesh},
                  {"skins", check_skin},
                  {"animations", check_animation}};
    Arena *arena = &import->scratch;
    Checker checker = {gltf, gltf_list(arena, gltf->root, "buffers"),
                       gltf_list(arena, gltf->root, "bufferViews")};
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        GltfList list = gltf_list(arena, gltf->root, CHECKS[i].list);
        for (int item = 0; item < list.count; item++) {
            const char *fault = CHECKS[i].check(&checker, list.items[item]);
            if (fault) {
                return fail(error,
                            "%s: is not a readable model: in %s[%d], %.40s is missing or does not "
                            "fit; export it again",
                            import->model.path, CHECKS[i].list, item, fault);
            }
        }
    }
    return true;
}
