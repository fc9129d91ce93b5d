#include "content/model_material.h"

#include "core/file.h"
#include "core/log.h"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_ROUGHNESS 0.7f
#define USUAL_ALPHA_CUTOFF 0.5f

/* Assimp files glTF's combined roughness and metalness image under "unknown", and its occlusion as
 * a light map. */
static const enum aiTextureType IMAGE_TYPES[MATERIAL_IMAGES] = {
    [MATERIAL_IMAGE_BASE_COLOUR] = aiTextureType_DIFFUSE,
    [MATERIAL_IMAGE_NORMAL] = aiTextureType_NORMALS,
    [MATERIAL_IMAGE_METAL_ROUGH] = aiTextureType_UNKNOWN,
    [MATERIAL_IMAGE_OCCLUSION] = aiTextureType_LIGHTMAP,
};

typedef struct ImageFile {
    const char *path;
    PackedImage packed;
    const char *missing;
    struct ImageFile *next;
} ImageFile;

typedef struct {
    Arena *arena;
    const struct aiScene *scene;
    const char *path;
    PackedImage *embedded; /* kept once each, however many materials use them */
    ImageFile *files;      /* likewise */
} MaterialReader;

static bool read_embedded_image(MaterialReader *reader, unsigned index, PackedImage *out,
                                Error *error) {
    if (index >= reader->scene->mNumTextures || reader->scene->mTextures[index]->mHeight != 0) {
        return fail(error, "%s: its image %u is missing; export it again", reader->path, index);
    }
    const struct aiTexture *texture = reader->scene->mTextures[index];
    PackedImage *image = &reader->embedded[index];
    const char *name = arena_printf(reader->arena, "%s: its image %u", reader->path, index);
    if (!image->bytes &&
        !image_keep_packed(reader->arena, name, texture->pcData, texture->mWidth, image, error)) {
        return false;
    }
    *out = *image;
    return true;
}

/* glTF's paths are URIs, in which a space is %20. */
static const char *percent_decoded(Arena *arena, const char *text) {
    const int hexadecimal = 16;
    char *decoded = ARENA_ARRAY(arena, char, strlen(text) + 1);
    for (char *next = decoded; *text; next++) {
        if (text[0] == '%' && isxdigit((uint8_t)text[1]) && isxdigit((uint8_t)text[2])) {
            *next = (char)strtol((char[]){text[1], text[2], 0}, NULL, hexadecimal);
            text += 3;
        } else {
            *next = *text++;
        }
    }
    return decoded;
}

/* FBX may name a folder on the artist's machine, so the last place to look is beside the model. */
static const char *find_image_file(const MaterialReader *reader, const char *name) {
    Arena *arena = reader->arena;
    const char *decoded = path_beside(arena, reader->path, percent_decoded(arena, name));
    const char *slash = strrchr(decoded, '/');
    const char *places[] = {decoded, path_beside(arena, reader->path, name),
                            path_beside(arena, reader->path, slash ? slash + 1 : decoded)};
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (file_exists(places[i])) {
            return places[i];
        }
    }
    return decoded;
}

/* Null on failure, which a missing file is not. */
static const ImageFile *read_image_file(MaterialReader *reader, const char *name, Error *error) {
    const char *path = find_image_file(reader, name);
    for (const ImageFile *known = reader->files; known; known = known->next) {
        if (strcmp(known->path, path) == 0) {
            return known;
        }
    }
    ImageFile *file = ARENA_NEW(reader->arena, ImageFile);
    *file = (ImageFile){.path = path, .next = reader->files};
    if (!file_exists(path)) {
        file->missing = arena_printf(
            reader->arena, "%s: its image %s is missing; put it there, or embed it in the model",
            reader->path, path);
        log_warning("%s", file->missing);
    } else if (!image_load_packed(reader->arena, path, &file->packed, error)) {
        return NULL;
    }
    reader->files = file;
    return file;
}

static bool read_image(MaterialReader *reader, const struct aiMaterial *source, int image,
                       ModelMaterial *material, Error *error) {
    struct aiString name;
    unsigned uv_set = 0;
    PackedImage *packed = &material->packed_images[image];
    if (aiGetMaterialTexture(source, IMAGE_TYPES[image], 0, &name, NULL, &uv_set, NULL, NULL, NULL,
                             NULL) != aiReturn_SUCCESS) {
        return true;
    }
    /* Only the first UVs are kept, and through them such an image would shade the wrong places. */
    if (image == MATERIAL_IMAGE_OCCLUSION && uv_set != 0) {
        log_warning("%s: material \"%s\" has occlusion that is left out; bake it to the first UVs",
                    reader->path, material->name);
        return true;
    }
    /* Assimp names an embedded image by a star and its index. */
    if (name.data[0] == '*') {
        return read_embedded_image(reader, (unsigned)strtoul(name.data + 1, NULL, 10), packed,
                                   error);
    }
    /* FBX names an embedded image by the file that it came from. */
    for (unsigned i = 0; i < reader->scene->mNumTextures; i++) {
        if (strcmp(reader->scene->mTextures[i]->mFilename.data, name.data) == 0) {
            return read_embedded_image(reader, i, packed, error);
        }
    }
    const ImageFile *file = read_image_file(reader, name.data, error);
    if (!file) {
        return fail_within(error, "%s: ", reader->path);
    }
    *packed = file->packed;
    material->missing_images[image] = file->missing;
    return true;
}

/* Exporters give BLEND to any image with holes in it, and that is no glass. */
static void read_alpha(const struct aiMaterial *source, ModelMaterial *material) {
    struct aiString mode = {0};
    float cutoff = USUAL_ALPHA_CUTOFF;
    aiGetMaterialString(source, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    aiGetMaterialFloatArray(source, AI_MATKEY_GLTF_ALPHACUTOFF, &cutoff, NULL);
    bool blends = strcmp(mode.data, "BLEND") == 0;
    bool has_image = aiGetMaterialTextureCount(source, IMAGE_TYPES[MATERIAL_IMAGE_BASE_COLOUR]) > 0;
    material->glass = blends && (!has_image || material->base_colour.a < 1);
    bool cut_out = strcmp(mode.data, "MASK") == 0 || (blends && !material->glass);
    material->alpha_cutoff = cut_out ? saturate(cutoff) : 0;
}

static bool read_material(MaterialReader *reader, const struct aiMaterial *source,
                          ModelMaterial *out, Error *error) {
    struct aiString name = {0};
    struct aiColor4D base = {1, 1, 1, 1};
    struct aiColor4D emissive = {0};
    int two_sided = 0;
    aiGetMaterialString(source, AI_MATKEY_NAME, &name);
    aiGetMaterialColor(source, AI_MATKEY_COLOR_DIFFUSE, &base);
    aiGetMaterialColor(source, AI_MATKEY_COLOR_EMISSIVE, &emissive);
    aiGetMaterialIntegerArray(source, AI_MATKEY_TWOSIDED, &two_sided, NULL);

    *out = (ModelMaterial){
        .name = arena_printf(reader->arena, "%s", name.data),
        .base_colour = v4(base.r, base.g, base.b, base.a),
        .emissive = v3(emissive.r, emissive.g, emissive.b),
        .roughness = USUAL_ROUGHNESS,
        .two_sided = two_sided != 0,
    };
    read_alpha(source, out);
    aiGetMaterialFloatArray(source, AI_MATKEY_ROUGHNESS_FACTOR, &out->roughness, NULL);
    aiGetMaterialFloatArray(source, AI_MATKEY_METALLIC_FACTOR, &out->metalness, NULL);
    aiGetMaterialFloatArray(source, AI_MATKEY_CLEARCOAT_FACTOR, &out->clear_coat, NULL);

    bool any_missing = false;
    for (int i = 0; i < MATERIAL_IMAGES; i++) {
        if (!read_image(reader, source, i, out, error)) {
            return false;
        }
        any_missing |= out->missing_images[i] != NULL;
    }
    if (any_missing) {
        out->base_colour = v4(1, 1, 1, 1);
        out->base_colour_image = image_placeholder(reader->arena);
        out->packed_images[MATERIAL_IMAGE_BASE_COLOUR] = (PackedImage){0};
    }
    return true;
}

bool model_read_materials(Arena *arena, const struct aiScene *scene, Model *model, Error *error) {
    MaterialReader reader = {
        .arena = arena,
        .scene = scene,
        .path = model->path,
        .embedded = ARENA_ARRAY(arena, PackedImage, scene->mNumTextures),
    };
    model->material_count = (int)scene->mNumMaterials;
    model->materials = ARENA_ARRAY(arena, ModelMaterial, model->material_count);
    for (int i = 0; i < model->material_count; i++) {
        if (!read_material(&reader, scene->mMaterials[i], &model->materials[i], error)) {
            return false;
        }
    }
    return true;
}
