#include "render/skins.h"

#include "content/model_roles.h"
#include "core/hash.h"
#include "render/samplers.h"

#include <string.h>

/* Leaves room in the world's pool for everything else. */
#define MOST_IMAGES (GPU_POOL_SIZE - 64)

#define GLOW_UNIT 7          /* in shaders/models.frag and scenery.frag too */
#define MOST_PALETTE_SIDE 32 /* an image this small is a palette, whose colours must be exact */

/* The different textures that are needed. */
typedef struct {
    TextureRecipe recipes[MOST_IMAGES];
    ImageSampling samplings[MOST_IMAGES];
    uint64_t hashes[MOST_IMAGES];
    CookedTexture cooked[MOST_IMAGES];
    GLuint textures[MOST_IMAGES];
    int count;
} TextureSet;

/* A material's places in that set. */
typedef struct {
    int textures[SKIN_IMAGES];
    bool textured;
    bool mapped;
    bool glows;
} Choice;

static bool is_there(const ImageSource *source) {
    return source->image.pixels || source->packed.size > 0;
}

static bool is_blocky(const ModelMaterial *material, const PackedImage *image) {
    return image->size > 0 && (material->sampling.pixelated || image->width <= MOST_PALETTE_SIDE);
}

static void list_recipes(const ModelMaterial *material, TextureRecipe recipes[SKIN_IMAGES]) {
    const PackedImage *packed = material->packed_images;
    recipes[SKIN_COLOUR] = (TextureRecipe){
        .kind = TEXTURE_COLOUR,
        .image = {material->base_colour_image, packed[MATERIAL_IMAGE_BASE_COLOUR]},
        .alpha_cutoff = material->alpha_cutoff,
        .blocky = is_blocky(material, &packed[MATERIAL_IMAGE_BASE_COLOUR]),
    };
    recipes[SKIN_NORMAL] = (TextureRecipe){
        .kind = TEXTURE_NORMAL,
        .image.packed = packed[MATERIAL_IMAGE_NORMAL],
        .flattening = material->flattening,
    };
    recipes[SKIN_FINISH] = (TextureRecipe){
        .kind = TEXTURE_FINISH,
        .image = {material->metal_rough_image, packed[MATERIAL_IMAGE_METAL_ROUGH]},
        .extra.packed = packed[MATERIAL_IMAGE_OCCLUSION],
    };
    const PackedImage *glow = &packed[MATERIAL_IMAGE_EMISSIVE];
    recipes[SKIN_GLOW] = (TextureRecipe){
        .kind = TEXTURE_COLOUR, .image.packed = *glow, .blocky = is_blocky(material, glow)};
}

static bool choose_textures(TextureSet *set, const SkinUse *use, Choice *choice, Error *error) {
    TextureRecipe recipes[SKIN_IMAGES];
    list_recipes(use->material, recipes);
    ImageSampling sampling = use->material->sampling;
    const int sampled[] = {sampling.wraps[0], sampling.wraps[1], sampling.pixelated};
    choice->glows = is_there(&recipes[SKIN_GLOW].image);
    choice->textured = use->material->alpha_cutoff > 0;
    for (int i = 0; i < SKIN_IMAGES; i++) {
        if (i == SKIN_GLOW && !choice->glows) {
            choice->textures[i] = choice->textures[SKIN_COLOUR];
            continue;
        }
        uint64_t hash = hash_bulk(texture_recipe_hash(&recipes[i]), sampled, sizeof sampled);
        int place = 0;
        while (place < set->count && set->hashes[place] != hash) {
            place++;
        }
        if (place == MOST_IMAGES) {
            return fail(error,
                        "%s: material \"%s\": a race's models may have %d different images at most",
                        use->model->path, use->material->name, MOST_IMAGES);
        }
        if (place == set->count) {
            set->recipes[place] = recipes[i];
            set->samplings[place] = sampling;
            set->hashes[set->count++] = hash;
        }
        choice->textures[i] = place;
        bool there = is_there(&recipes[i].image) || is_there(&recipes[i].extra);
        choice->textured |= there;
        choice->mapped |= there && (i == SKIN_NORMAL || i == SKIN_FINISH);
    }
    return true;
}

static bool choose_all(TextureSet *set, const SkinUse *uses, int count, Choice *choices,
                       Error *error) {
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (uses[first].material != uses[i].material) {
            first++;
        }
        if (first < i) {
            choices[i] = choices[first];
        } else if (!choose_textures(set, &uses[i], &choices[i], error)) {
            return false;
        }
    }
    return true;
}

static void set_sampling(GLuint texture, ImageSampling sampling) {
    static const GLint WRAPS[] = {[IMAGE_WRAP_REPEAT] = GL_REPEAT,
                                  [IMAGE_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [IMAGE_WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, WRAPS[sampling.wraps[0]]);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_T, WRAPS[sampling.wraps[1]]);
    glTextureParameteri(texture, GL_TEXTURE_MAG_FILTER,
                        sampling.pixelated ? GL_NEAREST : GL_LINEAR);
}

/* Gives the bytes. In software, a second mip costs as much as the
 * first. A cut-out keeps it, as its edges would jump from one mip to the next. Anisotropy may blur
 * what is meant to be pixelated. */
static size_t upload_all(GpuPool *pool, TextureSet *set, Texturing texturing) {
    bool software = gpu_is_software();
    size_t bytes = 0;
    for (int i = 0; i < set->count; i++) {
        CookedTextureDesc desc = {
            .textures = &set->cooked[i], .texturing = texturing, .label = "model image"};
        if (set->samplings[i].pixelated) {
            desc.texturing.anisotropy = 0;
        }
        UploadedTexture uploaded = cooked_texture_create(pool, &desc);
        if (software && set->recipes[i].alpha_cutoff == 0) {
            glTextureParameteri(uploaded.texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        }
        set_sampling(uploaded.texture, set->samplings[i]);
        set->textures[i] = uploaded.texture;
        bytes += uploaded.bytes;
    }
    return bytes;
}

static int add_skin(Skins *skins, const Skin *skin) {
    for (int i = 0; i < skins->count; i++) {
        const Skin *known = &skins->list[i];
        if (known->two_sided == skin->two_sided && known->boned == skin->boned &&
            known->soft == skin->soft && known->glows == skin->glows &&
            known->plate == skin->plate &&
            memcmp(known->textures, skin->textures, sizeof skin->textures) == 0) {
            return i;
        }
    }
    skins->list[skins->count] = *skin;
    return skins->count++;
}

bool skins_create(Arena *arena, GpuPool *pool, const SkinUse *uses, int use_count,
                  Texturing texturing, Skins *out, Error *error) {
    Arena scratch = {0};
    TextureSet *set = ARENA_NEW(&scratch, TextureSet);
    Choice *choices = ARENA_ARRAY(&scratch, Choice, use_count);
    if (!choose_all(set, uses, use_count, choices, error) ||
        !texture_cook_all(&scratch, set->recipes, set->count, set->cooked, error)) {
        arena_free(&scratch);
        return false;
    }

    Skins skins = {.list = ARENA_ARRAY(arena, Skin, use_count),
                   .of_use = ARENA_ARRAY(arena, int, use_count),
                   .texture_bytes = upload_all(pool, set, texturing)};
    for (int i = 0; i < use_count; i++) {
        Skin skin = {.textured = choices[i].textured,
                     .two_sided = uses[i].material->two_sided,
                     .boned = uses[i].boned,
                     .soft = uses[i].soft,
                     .plate = uses[i].plate,
                     .mapped = choices[i].mapped,
                     .holed = uses[i].material->alpha_cutoff > 0,
                     .glows = choices[i].glows};
        for (int image = 0; image < SKIN_IMAGES; image++) {
            skin.textures[image] = set->textures[choices[i].textures[image]];
        }
        skins.of_use[i] = add_skin(&skins, &skin);
        skins.list[skins.of_use[i]].leafy |= material_role(uses[i].material) >= ROLE_FOLIAGE;
    }
    arena_free(&scratch);
    *out = skins;
    return true;
}

void skin_bind(const Skin *skin, const Gpu *gpu, SoftwareSampling sampling) {
    if (gpu->software) {
        glTextureParameterf(skin->textures[SKIN_COLOUR], GL_TEXTURE_LOD_BIAS, sampling.mip_bias);
        GLint decoding = sampling.encoded ? SRGB_LEFT_ENCODED : SRGB_DECODED;
        glTextureParameteri(skin->textures[SKIN_COLOUR], SRGB_DECODING, decoding);
        glTextureParameteri(skin->textures[SKIN_GLOW], SRGB_DECODING, decoding);
    }
    if (gpu->software && skin->holed) {
        glTextureParameteri(skin->textures[SKIN_COLOUR], GL_TEXTURE_MIN_FILTER,
                            sampling.one_mip ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    }
    glBindTextures(0, SKIN_GLOW, skin->textures);
    glBindTextureUnit(GLOW_UNIT, skin->textures[SKIN_GLOW]);
}
