/* fbx.c: FBX, which Assimp leaves in its author's units and axes, and with that program's own idea
 * of a material. */

#include "content/import/import.h"

#include <SDL_endian.h>

#include <stdlib.h>

#define BINARY_MAGIC "Kaydara FBX Binary  "
#define BINARY_VERSION_PLACE 23
#define TEXT_VERSION_KEY "FBXVersion:"
#define OLDEST_VERSION 7100 /* FBX 2011 */

#define METRES_PER_CENTIMETRE 0.01f
#define UNIT_KEY "UnitScaleFactor" /* centimetres in one unit */

/* Blender writes a light's watts, and this makes them the candela that its glTF would have. */
#define CANDELA_PER_UNIT (683 / (4 * PI))

/* 3ds Max's glTF and physical materials come through only as raw properties. */
#define MAX_GLTF "$raw.3dsMax|main|"
#define MAX_PHYSICAL "$raw.3dsMax|Parameters|"

/* For our X, Y and Z: which of the file's axes it is, and which way. */
static const char *const AXIS_KEYS[3][2] = {
    {"CoordAxis", "CoordAxisSign"},
    {"UpAxis", "UpAxisSign"},
    {"FrontAxis", "FrontAxisSign"},
};

/* Where each image may be, in the order that they are tried. */
static const struct {
    int slot;
    enum aiTextureType type;
    const char *raw_name; /* in place of a type */
} IMAGE_PLACES[] = {
    {MATERIAL_IMAGE_BASE_COLOUR, aiTextureType_BASE_COLOR, NULL},
    {MATERIAL_IMAGE_BASE_COLOUR, aiTextureType_DIFFUSE, NULL},
    {MATERIAL_IMAGE_BASE_COLOUR, aiTextureType_UNKNOWN, MAX_GLTF "baseColorMap"},
    {MATERIAL_IMAGE_NORMAL, aiTextureType_NORMALS, NULL},
    {MATERIAL_IMAGE_NORMAL, aiTextureType_UNKNOWN, MAX_GLTF "normalMap"},
    {MATERIAL_IMAGE_OCCLUSION, aiTextureType_AMBIENT_OCCLUSION, NULL},
    {MATERIAL_IMAGE_OCCLUSION, aiTextureType_UNKNOWN, MAX_GLTF "ambientOcclusionMap"},
    {MATERIAL_IMAGE_EMISSIVE, aiTextureType_EMISSION_COLOR, NULL},
    {MATERIAL_IMAGE_EMISSIVE, aiTextureType_EMISSIVE, NULL},
    {MATERIAL_IMAGE_EMISSIVE, aiTextureType_UNKNOWN, MAX_GLTF "emissionMap"},
    {SLOT_OPACITY, aiTextureType_OPACITY, NULL},
    {SLOT_OPACITY, aiTextureType_UNKNOWN, MAX_GLTF "AlphaMap"},
    {SLOT_ROUGHNESS, aiTextureType_DIFFUSE_ROUGHNESS, NULL},
    {SLOT_ROUGHNESS, aiTextureType_SHININESS, NULL}, /* only Blender means roughness by it */
    {SLOT_ROUGHNESS, aiTextureType_UNKNOWN, MAX_GLTF "roughnessMap"},
    {SLOT_METALNESS, aiTextureType_METALNESS, NULL},
    {SLOT_METALNESS, aiTextureType_UNKNOWN, MAX_GLTF "metalnessMap"},
    {SLOT_BUMP, aiTextureType_NORMAL_CAMERA, NULL},
    {SLOT_BUMP, aiTextureType_HEIGHT, NULL},
};

/* 0 if it is no FBX. */
static long version_of(Bytes file) {
    const char *text = (const char *)file.data;
    uint32_t version;
    if (file.size >= BINARY_VERSION_PLACE + sizeof version && strcmp(text, BINARY_MAGIC) == 0) {
        memcpy(&version, text + BINARY_VERSION_PLACE, sizeof version);
        return (long)SDL_SwapLE32(version);
    }
    const char *key = strstr(text, TEXT_VERSION_KEY);
    return key ? strtol(key + strlen(TEXT_VERSION_KEY), NULL, 10) : 0;
}

static bool open_file(Import *import, Bytes file, Error *error) {
    const char *path = import->model.path;
    long version = version_of(file);
    if (version == 0) {
        return fail(error, "%s: is not a readable model, as it is no FBX; export it again", path);
    }
    if (version < OLDEST_VERSION) {
        return fail(error,
                    "%s: is FBX version %ld, which is too old; export it as FBX 2011 or later",
                    path, version);
    }
    char *text;
    Error is_binary;
    if (file_text_of(path, file, &text, &is_binary)) {
        file = (Bytes){(uint8_t *)text, strlen(text)};
    }
    import_serve(import, "model.fbx", file);
    return true;
}

/* Null if there is none. */
static const struct aiMetadataEntry *find_setting(const struct aiScene *scene, const char *key) {
    const struct aiMetadata *settings = scene->mMetaData;
    for (unsigned i = 0; settings && i < settings->mNumProperties; i++) {
        if (strcmp(settings->mKeys[i].data, key) == 0) {
            return &settings->mValues[i];
        }
    }
    return NULL;
}

static float setting(const struct aiScene *scene, const char *key, float otherwise) {
    const struct aiMetadataEntry *entry = find_setting(scene, key);
    switch (entry ? entry->mType : AI_META_MAX) {
    case AI_INT32:
        return (float)*(const int32_t *)entry->mData;
    case AI_FLOAT:
        return *(const float *)entry->mData;
    case AI_DOUBLE:
        return (float)*(const double *)entry->mData;
    default:
        return otherwise;
    }
}

static bool is_from_blender(const struct aiScene *scene) {
    const struct aiMetadataEntry *maker = find_setting(scene, "SourceAsset_Generator");
    return maker && maker->mType == AI_AISTRING &&
           model_name_starts_with(((const struct aiString *)maker->mData)->data, "Blender");
}

/* An FBX root has no transform of its own, so whatever Assimp may have put there is replaced. */
static void amend_node(Import *import, int node) {
    if (node > 0) {
        return;
    }
    const struct aiScene *scene = import->scene;
    float unit_m = setting(scene, UNIT_KEY, 1) * METRES_PER_CENTIMETRE;
    Mat4 transform = glms_mat4_zero();
    transform.col[3].w = 1;
    for (int ours = 0; ours < COUNT_OF(AXIS_KEYS); ours++) {
        int theirs = (int)clamp(setting(scene, AXIS_KEYS[ours][0], (float)ours), 0, 2);
        transform.col[theirs].raw[ours] = copysignf(unit_m, setting(scene, AXIS_KEYS[ours][1], 1));
    }
    import->model.nodes[node].to_model = transform;
}

static void amend_clips(Import *import) {
    if (import->scene->mNumAnimations > 0) {
        import->model.frames_per_second = (float)import->scene->mAnimations[0]->mTicksPerSecond;
    }
}

/* Blender writes the scale and the turn of the image, and other programs those of the UVs. */
static UvMapping read_mapping(const Import *import, const struct aiMaterial *source,
                              const char *key, enum aiTextureType type) {
    struct aiUVTransform given = {.mScaling = {1, 1}};
    unsigned count = sizeof given / sizeof(float);
    aiGetMaterialFloatArray(source, key, type, 0, (float *)&given, &count);
    UvMapping mapping = {.scale = v2(given.mScaling.x, given.mScaling.y),
                         .offset = v2(given.mTranslation.x, given.mTranslation.y)};
    aiGetMaterialIntegerArray(source, AI_MATKEY_UVWSRC(type, 0), &mapping.set, NULL);
    if (is_from_blender(import->scene) && mapping.scale.x * mapping.scale.y != 0) {
        mapping.scale = glms_vec2_div(glms_vec2_one(), mapping.scale);
        mapping.turn_rad = -given.mRotation;
    } else {
        mapping.turn_rad = radians(given.mRotation);
    }
    return mapping;
}

static void read_images(Import *import, int material, MaterialSource *out) {
    const struct aiMaterial *source = import->scene->mMaterials[material];
    Arena *arena = &import->scratch;
    for (int i = 0; i < COUNT_OF(IMAGE_PLACES); i++) {
        int slot = IMAGE_PLACES[i].slot;
        enum aiTextureType type = IMAGE_PLACES[i].type;
        const char *raw = IMAGE_PLACES[i].raw_name;
        struct aiString name = {0};
        aiGetMaterialString(source, raw ? arena_printf(arena, "%s|file", raw) : "$tex.file", type,
                            0, &name);
        bool is_gloss = type == aiTextureType_SHININESS && !is_from_blender(import->scene);
        if (!out->images[slot] && name.length > 0 && !is_gloss) {
            out->images[slot] = arena_printf(arena, "%s", name.data);
            out->mappings[slot] =
                read_mapping(import, source,
                             raw ? arena_printf(arena, "%s|uvtrafo", raw) : "$tex.uvtrafo", type);
        }
    }
}

/* Leaves `out` as it is if the material has no such property. */
static void read_number(const struct aiMaterial *source, const char *key, float *out) {
    unsigned count = 1;
    aiGetMaterialFloatArray(source, key, 0, 0, out, &count);
}

static void read_material(Import *import, int index, MaterialSource *out) {
    const struct aiMaterial *source = import->scene->mMaterials[index];
    ModelMaterial *material = &out->material;
    struct aiString name = {0};
    struct aiColor4D base = {1, 1, 1, 1};
    struct aiColor4D emissive = {0};
    aiGetMaterialString(source, AI_MATKEY_NAME, &name);
    aiGetMaterialColor(source, AI_MATKEY_COLOR_DIFFUSE, &base);
    aiGetMaterialColor(source, AI_MATKEY_COLOR_EMISSIVE, &emissive);
    material->name = arena_printf(&import->scratch, "%s", name.data);
    material->base_colour = v4(base.r, base.g, base.b, 1);
    material->emissive = v3(emissive.r, emissive.g, emissive.b);

    read_number(source, "$mat.opacity", &material->base_colour.a);
    read_number(source, "$mat.roughnessFactor", &material->roughness);
    read_number(source, "$mat.metallicFactor", &material->metalness);
    if (is_from_blender(import->scene)) {
        read_number(source, "$mat.reflectivity", &material->metalness);
    }
    read_number(source, MAX_PHYSICAL "roughness", &material->roughness);
    read_number(source, MAX_PHYSICAL "metalness", &material->metalness);
    read_number(source, MAX_GLTF "roughness", &material->roughness);
    read_number(source, MAX_GLTF "metalness", &material->metalness);
    read_images(import, index, out);
    import_let_images_rule(out);

    /* It counts from 1, in the order of ours. */
    float alpha_mode = (float)out->alpha + 1;
    read_number(source, MAX_GLTF "alphaMode", &alpha_mode);
    read_number(source, MAX_GLTF "alphaCutoff", &material->alpha_cutoff);
    out->alpha = (AlphaMode)clamp(alpha_mode - 1, ALPHA_OPAQUE, ALPHA_BLEND);
}

static bool read_lamp(const Import *import, int node, Lamp *out) {
    for (unsigned i = 0; i < import->scene->mNumLights; i++) {
        const struct aiLight *light = import->scene->mLights[i];
        bool is_spot = light->mType == aiLightSource_SPOT;
        if ((is_spot || light->mType == aiLightSource_POINT) &&
            strcmp(light->mName.data, import->node_keys[node]) == 0) {
            struct aiColor3D colour = light->mColorDiffuse;
            out->direction = from_vector(light->mDirection);
            out->intensity_cd = v3_scale(v3(colour.r, colour.g, colour.b), CANDELA_PER_UNIT);
            out->inner_rad = is_spot ? light->mAngleInnerCone / 2 : 0;
            out->outer_rad = is_spot ? light->mAngleOuterCone / 2 : 0;
            return true;
        }
    }
    return false;
}

const ImportFormat FBX_FORMAT = {
    .cure = "export it again as binary FBX, or as glTF",
    .has_srgb_colours = true,
    .open = open_file,
    .amend_node = amend_node,
    .amend_clips = amend_clips,
    .read_material = read_material,
    .read_lamp = read_lamp,
};
