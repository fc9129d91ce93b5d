/* What we read of models and images for ourselves: OBJ, MTL, glTF, Radiance HDR, and the ends of
 * other images. The seeds are a few triangles, so that little time goes inside Assimp. */

#include "content/hdr_image.h"
#include "content/model.h"
#include "fuzz/harness.h"

#include <string.h>

enum {
    READ_OBJ,
    READ_MTL,
    READ_GLTF,
    READ_HDR,
    READ_IMAGE
};

static const char OBJ[] = "mtllib a.mtl\no Box\nv 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 1 1 0 0 0 1\n"
                          "v 0 1 0 1 1 1\nvt 0 0\nvt 1 1\nvn 0 0 1\nusemtl red\ns 1\n"
                          "f 1/1/1 2/2/1 3/2/1 4/1/1\no collision\nusemtl glass\nf -1 -2 -3\n";

static const char MTL[] = "newmtl red\nKd 1 0 0\nKe 0.5\nNs 250\nPr 0.5\nPm 1\nPc 1\n"
                          "map_Kd -s 2 2 -o 0.5 0 -clamp on a.png\nmap_Bump -bm 0.5 a.png\n"
                          "map_Pr \"a.png\"\nnewmtl glass\nd 0.5\nTr 0.5\nmap_d a.png\n";

typedef struct {
    float positions[3][3];
    float uvs[3][2];
    float weights[3][4];
    float times_s[3];
    float bind[4][4];
    uint8_t joints[3][4];
    uint16_t indices[4];
} Buffer;

static const char GLTF[] =
    "{\"asset\": {\"version\": \"2.0\"}, \"extensionsUsed\": [\"KHR_lights_punctual\"], "
    "\"extensionsRequired\": [\"KHR_texture_transform\"], \"scene\": 0, \"scenes\": [{\"nodes\": "
    "[0]}], \"nodes\": [{\"name\": \"Root\", \"children\": [1, 2], \"scale\": [1, -1, 1]}, "
    "{\"mesh\": 0, \"skin\": 0, \"translation\": [0, 1, 0]}, {\"name\": \"Bone\", \"rotation\": "
    "[0, 0, 0, 1], \"extensions\": {\"KHR_lights_punctual\": {\"light\": 0}}}], \"extensions\": "
    "{\"KHR_lights_punctual\": {\"lights\": [{\"type\": \"spot\", \"intensity\": 9, \"range\": 5, "
    "\"color\": [1, 1, 0], \"spot\": {\"outerConeAngle\": 0.5}}]}}, \"meshes\": [{\"primitives\": "
    "[{\"attributes\": {\"POSITION\": 0, \"TEXCOORD_0\": 1, \"WEIGHTS_0\": 2, \"JOINTS_0\": 5}, "
    "\"indices\": 6, \"material\": 0, \"mode\": 4}]}], \"skins\": [{\"joints\": [2], "
    "\"inverseBindMatrices\": 4}], \"animations\": [{\"name\": \"steer\", \"channels\": "
    "[{\"sampler\": 0, \"target\": {\"node\": 2, \"path\": \"translation\"}}], \"samplers\": "
    "[{\"input\": 3, \"output\": 0, \"interpolation\": \"STEP\"}]}], \"materials\": [{\"name\": "
    "\"Red\", \"alphaMode\": \"BLEND\", \"alphaCutoff\": 0.5, \"emissiveFactor\": [1, 0, 0], "
    "\"normalTexture\": {\"index\": 0, \"scale\": 2}, \"pbrMetallicRoughness\": "
    "{\"baseColorFactor\": [1, 0, 0, 1], \"roughnessFactor\": 0.5, \"baseColorTexture\": "
    "{\"index\": 0, \"texCoord\": 0, \"extensions\": {\"KHR_texture_transform\": {\"scale\": [2, "
    "2], \"rotation\": 1}}}}}], \"textures\": [{\"source\": 0, \"sampler\": 0}], \"samplers\": "
    "[{\"wrapS\": 33071, \"magFilter\": 9728}], \"images\": [{\"uri\": \"a.png\"}], "
    "\"accessors\": ["
    "{\"bufferView\": 0, \"count\": 3, \"componentType\": 5126, \"type\": \"VEC3\"}, "
    "{\"bufferView\": 0, \"byteOffset\": 36, \"count\": 3, \"componentType\": 5126, \"type\": "
    "\"VEC2\"}, {\"bufferView\": 0, \"byteOffset\": 60, \"count\": 3, \"componentType\": 5126, "
    "\"type\": \"VEC4\"}, {\"bufferView\": 0, \"byteOffset\": 108, \"count\": 3, "
    "\"componentType\": 5126, \"type\": \"SCALAR\"}, {\"bufferView\": 0, \"byteOffset\": 120, "
    "\"count\": 1, \"componentType\": 5126, \"type\": \"MAT4\"}, {\"bufferView\": 0, "
    "\"byteOffset\": 184, \"count\": 3, \"componentType\": 5121, \"type\": \"VEC4\"}, "
    "{\"bufferView\": 0, \"byteOffset\": 196, \"count\": 3, \"componentType\": 5123, \"type\": "
    "\"SCALAR\"}], \"bufferViews\": [{\"buffer\": 0, \"byteOffset\": 0, \"byteLength\": 204}], "
    "\"buffers\": [{\"uri\": \"a.bin\", \"byteLength\": 204}]}";

/* Assimp loses a little memory on some of the files that it refuses, which we cannot mend. */
const char *leaks_to_ignore(void) __asm__("__lsan_default_suppressions");

const char *leaks_to_ignore(void) {
    return "leak:libassimp";
}

static void check_mesh(const Model *model, const ModelMesh *mesh) {
    assert(mesh->material >= 0 && mesh->material < model->material_count);
    for (int i = 0; i < mesh->index_count; i++) {
        assert(mesh->indices[i] < (uint32_t)mesh->vertex_count);
    }
    for (const ModelVertex *at = mesh->vertices; at < mesh->vertices + mesh->vertex_count; at++) {
        assert(ALL_FINITE(at->position) && ALL_FINITE(at->normal) && ALL_FINITE(at->uv));
        assert(ALL_FINITE(at->tangent) && ALL_FINITE(at->colour) && ALL_FINITE(at->weights));
        assert(at->bones[0] >= 0 && at->bones[0] < model->node_count);
    }
}

static bool load(Arena *arena, const char *path, Error *error) {
    Model model;
    if (!model_load(arena, path, &model, error)) {
        return false;
    }
    for (int i = 0; i < model.mesh_count; i++) {
        check_mesh(&model, &model.meshes[i]);
    }
    for (int i = 0; i < model.node_count; i++) {
        assert(model.nodes[i].parent < i && ALL_FINITE(model.nodes[i].to_model));
    }
    for (const ModelMaterial *at = model.materials; at < model.materials + model.material_count;
         at++) {
        assert(ALL_FINITE(at->base_colour) && ALL_FINITE(at->emissive));
        assert(isfinite(at->roughness + at->metalness + at->alpha_cutoff + at->clear_coat));
        assert(isfinite(at->flattening));
    }
    for (int i = 0; i < model.lamp_count; i++) {
        assert(ALL_FINITE(model.lamps[i].direction) && ALL_FINITE(model.lamps[i].intensity_cd));
    }
    return true;
}

static Bytes bytes_of(const char *text) {
    return (Bytes){(uint8_t *)text, strlen(text)};
}

static void read_obj(Arena *arena, Bytes input) {
    fuzz_write(arena, "a.mtl", bytes_of(MTL));
    load(arena, fuzz_write(arena, "a.obj", input), &(Error){0});
}

static void read_mtl(Arena *arena, Bytes input) {
    fuzz_write(arena, "a.mtl", input);
    load(arena, fuzz_write(arena, "a.obj", bytes_of(OBJ)), &(Error){0});
}

static void read_gltf(Arena *arena, Bytes input) {
    load(arena, fuzz_write(arena, "a.gltf", input), &(Error){0});
}

static void read_hdr(Arena *arena, Bytes input) {
    hdr_image_decode(arena, "a.hdr", input, &(HdrImage){0}, &(Error){0});
}

static void read_image(Arena *arena, Bytes input) {
    image_keep_packed(arena, "a.png", input.data, input.size, &(PackedImage){0}, &(Error){0});
}

static void seed_images(void) {
    static const char FLAT[] = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n+Y 1 +X 2\nabcdefgh";
    static const char PACKED[] = "#?RGBE\n\n-Y 1 +X 8\n\2\2\0\10\210a\210b\10abcdefgh\210c";
    static const char TGA[] = "\0\0\12\0\0\0\0\0\0\0\0\0\2\0\2\0\30\0\202abc\0def";
    fuzz_seed_text(READ_HDR, FLAT);
    fuzz_seed(READ_HDR, (Bytes){(uint8_t *)PACKED, sizeof PACKED - 1});
    fuzz_seed(READ_IMAGE, (Bytes){(uint8_t *)TGA, sizeof TGA - 1});
    fuzz_seed_text(READ_IMAGE, FLAT);
    fuzz_seed_file(READ_IMAGE, "assets/scenery/modules/timber_finish.jpg");

    Arena *arena = test_arena();
    Image image = image_create(arena, 2, 2);
    memset(image.pixels, UINT8_MAX / 2, image_texel_count(&image) * IMAGE_CHANNELS);
    Bytes png = {0};
    Error error;
    assert_succeeds(image_save_png(&image, scratch_path("a.png"), &error) &&
                        file_read(arena, scratch_path("a.png"), &png, &error),
                    &error);
    fuzz_seed(READ_IMAGE, png);
}

static void prepare(void) {
    Arena *arena = test_arena();
    Buffer buffer = {
        .positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
        .uvs = {{0, 0}, {1, 0}, {0, 1}},
        .weights = {{1}, {1}, {1}},
        .times_s = {0, 1, 2},
        .bind = {{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}},
        .indices = {0, 1, 2},
    };
    fuzz_write(arena, "a.bin", (Bytes){(uint8_t *)&buffer, sizeof buffer});
    seed_images();
    fuzz_seed_text(READ_OBJ, OBJ);
    fuzz_seed_text(READ_MTL, MTL);
    fuzz_seed_text(READ_GLTF, GLTF);

    Error error;
    assert_succeeds(load(arena, fuzz_write(arena, "a.gltf", bytes_of(GLTF)), &error), &error);
}

static const char *const WORDS[] = {"\nv ", "\nvt ", "\nvn ", "\nf ",      "\ng ",      "\nl ",
                                    "nan",  "inf",   "1e38",  "-1",        "\nnorm ",   "\nbump ",
                                    "\\\n", "//",    " -s ",  "\nmap_Ke ", "\nmap_Pm ", NULL};
static const FuzzReader READERS[] = {
    [READ_OBJ] = {.read = read_obj},
    [READ_MTL] = {.read = read_mtl},
    [READ_GLTF] = {read_gltf, fuzz_mutate_json},
    [READ_HDR] = {.read = read_hdr},
    [READ_IMAGE] = {.read = read_image},
};
const FuzzTarget FUZZ_TARGET = {prepare, READERS, COUNT_OF(READERS), WORDS};
