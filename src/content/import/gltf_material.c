/* gltf_material.c: glTF's materials, from its JSON. Assimp only unpacks their images. */

#include "content/import/gltf.h"

#define FILTER_NEAREST 9728
#define WRAP_CLAMP_TO_EDGE 33071
#define WRAP_MIRRORED_REPEAT 33648

#define LEAST_GLASS_TRANSMISSION 0.5f
#define CLEAN_GLASS_OPACITY 0.1f

/* glTF turns about the image's top left corner, with V downwards. */
static UvMapping read_mapping(const cJSON *use) {
    const cJSON *transform = gltf_extension(use, "KHR_texture_transform");
    Vec4 scale = gltf_vector(transform, "scale", glms_vec4_one());
    Vec4 offset = gltf_vector(transform, "offset", glms_vec4_zero());
    float turn_rad = gltf_number(transform, "rotation", 0);
    float set = gltf_number(transform, "texCoord", gltf_number(use, "texCoord", 0));
    return (UvMapping){
        .set = (int)clamp(set, 0, AI_MAX_NUMBER_OF_TEXTURECOORDS),
        .scale = v2(scale.x, scale.y),
        .turn_rad = turn_rad,
        .offset = v2(offset.x + scale.y * sinf(turn_rad), 1 - scale.y * cosf(turn_rad) - offset.y),
    };
}

static ImageWrap read_wrap(const cJSON *sampler, const char *key) {
    float wrap = gltf_number(sampler, key, 0);
    if (wrap == WRAP_CLAMP_TO_EDGE) {
        return IMAGE_WRAP_CLAMP;
    }
    return wrap == WRAP_MIRRORED_REPEAT ? IMAGE_WRAP_MIRROR : IMAGE_WRAP_REPEAT;
}

/* Null if it has none. */
static const char *image_name(Import *import, int material, enum aiTextureType type) {
    struct aiString name = {0};
    aiGetMaterialString(import->scene->mMaterials[material], AI_MATKEY_TEXTURE(type, 0), &name);
    return name.length > 0 ? arena_printf(&import->scratch, "%s", name.data) : NULL;
}

static void read_images(Import *import, int index, const cJSON *source, MaterialSource *out) {
    const Gltf *gltf = import->state;
    const cJSON *metal = gltf_part(source, "pbrMetallicRoughness");
    const cJSON *gloss = gltf_extension(source, "KHR_materials_pbrSpecularGlossiness");
    const cJSON *diffuse = gltf_part(gloss, "diffuseTexture");

    /* Assimp files roughness and metalness under "unknown", and occlusion as a light map. */
    const struct {
        const cJSON *use;
        enum aiTextureType type;
    } images[MATERIAL_IMAGES] = {
        [MATERIAL_IMAGE_BASE_COLOUR] = {diffuse ? diffuse : gltf_part(metal, "baseColorTexture"),
                                        aiTextureType_DIFFUSE},
        [MATERIAL_IMAGE_NORMAL] = {gltf_part(source, "normalTexture"), aiTextureType_NORMALS},
        [MATERIAL_IMAGE_METAL_ROUGH] = {gltf_part(metal, "metallicRoughnessTexture"),
                                        aiTextureType_UNKNOWN},
        [MATERIAL_IMAGE_OCCLUSION] = {gltf_part(source, "occlusionTexture"),
                                      aiTextureType_LIGHTMAP},
        [MATERIAL_IMAGE_EMISSIVE] = {gltf_part(source, "emissiveTexture"), aiTextureType_EMISSIVE},
    };

    /* Backwards, so that the first image's sampler is the material's. */
    for (int i = MATERIAL_IMAGES - 1; i >= 0; i--) {
        if (images[i].use) {
            const cJSON *texture = gltf_item(gltf->textures, gltf_part(images[i].use, "index"));
            const cJSON *sampler = gltf_item(gltf->samplers, gltf_part(texture, "sampler"));
            out->images[i] = image_name(import, index, images[i].type);
            out->mappings[i] = read_mapping(images[i].use);
            out->material.sampling = (ImageSampling){
                .wraps = {read_wrap(sampler, "wrapS"), read_wrap(sampler, "wrapT")},
                .pixelated = gltf_number(sampler, "magFilter", 0) == FILTER_NEAREST,
            };
        }
    }
    out->material.flattening = 1 - gltf_number(images[MATERIAL_IMAGE_NORMAL].use, "scale", 1);
}

static void read_finish(const cJSON *source, ModelMaterial *material) {
    const cJSON *metal = gltf_part(source, "pbrMetallicRoughness");
    const cJSON *gloss = gltf_extension(source, "KHR_materials_pbrSpecularGlossiness");
    if (gloss) {
        material->base_colour = gltf_vector(gloss, "diffuseFactor", glms_vec4_one());
        if (!gltf_part(gloss, "specularGlossinessTexture")) {
            material->roughness = 1 - gltf_number(gloss, "glossinessFactor", 1);
        }
        return;
    }
    bool unlit = gltf_extension(source, "KHR_materials_unlit");
    material->base_colour = gltf_vector(metal, "baseColorFactor", glms_vec4_one());
    material->roughness = gltf_number(metal, "roughnessFactor", 1);
    material->metalness = unlit ? 0 : gltf_number(metal, "metallicFactor", 1);
}

static void read_alpha(const cJSON *source, MaterialSource *out) {
    const char *mode = gltf_text(source, "alphaMode");
    out->material.alpha_cutoff = gltf_number(source, "alphaCutoff", out->material.alpha_cutoff);
    if (strcmp(mode, "MASK") == 0) {
        out->alpha = ALPHA_MASK;
    } else if (strcmp(mode, "BLEND") == 0) {
        out->alpha = ALPHA_BLEND;
    }

    /* With an image, most of it may be solid. */
    const cJSON *transmission = gltf_extension(source, "KHR_materials_transmission");
    float through = gltf_number(transmission, "transmissionFactor", 0);
    if (through >= LEAST_GLASS_TRANSMISSION && !gltf_part(transmission, "transmissionTexture")) {
        out->alpha = ALPHA_BLEND;
        out->material.base_colour.a *= greater(1 - through, CLEAN_GLASS_OPACITY);
    }
}

void gltf_read_material(Import *import, int material, MaterialSource *out) {
    struct aiString key = {0};
    aiGetMaterialString(import->scene->mMaterials[material], AI_MATKEY_NAME, &key);
    const cJSON *source = gltf_item_named(((const Gltf *)import->state)->materials, key.data);
    if (!source) {
        return;
    }
    const cJSON *strength = gltf_extension(source, "KHR_materials_emissive_strength");
    out->material.name = gltf_text(source, GLTF_GIVEN_NAME);
    out->material.emissive =
        v3_scale(glms_vec3(gltf_vector(source, "emissiveFactor", glms_vec4_zero())),
                 gltf_number(strength, "emissiveStrength", 1));
    out->material.clear_coat =
        gltf_number(gltf_extension(source, "KHR_materials_clearcoat"), "clearcoatFactor", 0);
    out->material.two_sided = cJSON_IsTrue(gltf_part(source, "doubleSided"));
    read_finish(source, &out->material);
    read_alpha(source, out);
    read_images(import, material, source, out);
}
