#include "content/model_material.h"

#include "core/file.h"

#include <assimp/material.h>

#include <stdlib.h>
#include <string.h>

#define USUAL_ROUGHNESS 0.7f

typedef struct {
    Arena *arena;
    const struct aiScene *scene;
    const char *path;
    PackedImage *embedded; /* kept once each, however many materials use them */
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

static bool read_image(MaterialReader *reader, const struct aiMaterial *material,
                       enum aiTextureType type, Image *out, PackedImage *packed, Error *error) {
    struct aiString name;
    if (aiGetMaterialTexture(material, type, 0, &name, NULL, NULL, NULL, NULL, NULL, NULL) !=
        aiReturn_SUCCESS) {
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
    const char *path = path_beside(reader->arena, reader->path, name.data);
    return image_load(reader->arena, path, out, error) || fail_within(error, "%s: ", reader->path);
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
    aiGetMaterialFloatArray(source, AI_MATKEY_ROUGHNESS_FACTOR, &out->roughness, NULL);
    aiGetMaterialFloatArray(source, AI_MATKEY_METALLIC_FACTOR, &out->metalness, NULL);

    PackedImage *packed = out->packed_images;
    /* Assimp files glTF's combined roughness and metalness image under "unknown". */
    return read_image(reader, source, aiTextureType_DIFFUSE, &out->base_colour_image,
                      &packed[MATERIAL_IMAGE_BASE_COLOUR], error) &&
           read_image(reader, source, aiTextureType_NORMALS, &out->normal_image,
                      &packed[MATERIAL_IMAGE_NORMAL], error) &&
           read_image(reader, source, aiTextureType_UNKNOWN, &out->metal_rough_image,
                      &packed[MATERIAL_IMAGE_METAL_ROUGH], error);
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
