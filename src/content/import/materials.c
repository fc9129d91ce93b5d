/* materials.c: makes each format's materials into the one kind that the renderer draws. */

#include "content/import/pictures.h"
#include "core/input_limits.h"
#include "core/log.h"

#define USUAL_GREY 0.8f
#define USUAL_ROUGHNESS 0.7f
#define MOST_EMISSIVE 1000.0f
#define USUAL_ALPHA_CUTOFF 0.5f
#define GAUZE_ALPHA_CUTOFF 0.1f
#define LEAST_GAUZE_SHARE 0.3f    /* of its texels, that are neither clear nor solid */
#define LEAST_NORMAL_BLUE_LEAD 40 /* over red and green, in the mean of a normal map's bytes */

static const struct {
    const char *name;
    int image; /* the material's that it goes into */
} SLOT_ROWS[SLOTS] = {
    [MATERIAL_IMAGE_BASE_COLOUR] = {"colour", MATERIAL_IMAGE_BASE_COLOUR},
    [MATERIAL_IMAGE_NORMAL] = {"normal", MATERIAL_IMAGE_NORMAL},
    [MATERIAL_IMAGE_METAL_ROUGH] = {"roughness", MATERIAL_IMAGE_METAL_ROUGH},
    [MATERIAL_IMAGE_OCCLUSION] = {"occlusion", MATERIAL_IMAGE_OCCLUSION},
    [MATERIAL_IMAGE_EMISSIVE] = {"emission", MATERIAL_IMAGE_EMISSIVE},
    [SLOT_OPACITY] = {"opacity", MATERIAL_IMAGE_BASE_COLOUR},
    [SLOT_ROUGHNESS] = {"roughness", MATERIAL_IMAGE_METAL_ROUGH},
    [SLOT_METALNESS] = {"metalness", MATERIAL_IMAGE_METAL_ROUGH},
    [SLOT_BUMP] = {"bump", MATERIAL_IMAGE_NORMAL},
};

/* One material being made. */
typedef struct {
    Import *import;
    MaterialSource source;
    Picture *pictures[SLOTS]; /* null for those that it does without */
    ModelMaterial *material;
    MaterialUse *use;
} Making;

void import_let_images_rule(MaterialSource *source) {
    ModelMaterial *material = &source->material;
    const char *const *images = source->images;

    /* Programs disagree on which way opacity runs, and none means a thing to be invisible. */
    float opacity = material->base_colour.a;
    opacity = images[SLOT_OPACITY] || opacity <= 0 ? 1 : opacity;
    material->base_colour = glms_vec4(
        images[MATERIAL_IMAGE_BASE_COLOUR] ? glms_vec3_one() : glms_vec3(material->base_colour),
        opacity);
    material->emissive = images[MATERIAL_IMAGE_EMISSIVE] ? glms_vec3_one() : material->emissive;
    material->roughness = images[SLOT_ROUGHNESS] ? 1 : material->roughness;
    material->metalness = images[SLOT_METALNESS] ? 1 : material->metalness;
    material->two_sided = true;
    source->alpha = images[SLOT_OPACITY] || opacity < 1 ? ALPHA_BLEND : ALPHA_OPAQUE;
}

static MaterialSource read_source(Import *import, int index) {
    MaterialSource source = {.material = {.name = "",
                                          .base_colour = v4(USUAL_GREY, USUAL_GREY, USUAL_GREY, 1),
                                          .roughness = USUAL_ROUGHNESS,
                                          .alpha_cutoff = USUAL_ALPHA_CUTOFF}};
    for (int slot = 0; slot < SLOTS; slot++) {
        source.mappings[slot].scale = v2(1, 1);
    }
    import->format->read_material(import, index, &source);
    return source;
}

static bool is_finite(const MaterialSource *source) {
    const ModelMaterial *material = &source->material;
    float sum = glms_vec4_dot(material->base_colour, glms_vec4_one()) +
                glms_vec3_hadd(material->emissive) + material->roughness + material->metalness +
                material->clear_coat + material->alpha_cutoff + material->flattening;
    for (int slot = 0; slot < SLOTS; slot++) {
        const UvMapping *mapping = &source->mappings[slot];
        sum += glms_vec2_dot(mapping->scale, mapping->offset) + mapping->turn_rad;
    }
    return isfinite(sum);
}

static bool is_same_mapping(const UvMapping *a, const UvMapping *b) {
    return a->set == b->set && a->turn_rad == b->turn_rad && glms_vec2_eqv(a->scale, b->scale) &&
           glms_vec2_eqv(a->offset, b->offset);
}

/* The first image's mapping is the material's. Through it, another's would mark the wrong places.
 */
static bool find_pictures(Making *making, Error *error) {
    const MaterialSource *source = &making->source;
    MaterialUse *use = making->use;
    use->mapping = source->mappings[0];
    for (int slot = 0; slot < SLOTS; slot++) {
        if (!source->images[slot]) {
            continue;
        }
        use->mapping = use->has_images ? use->mapping : source->mappings[slot];
        use->has_images = true;
        if (!is_same_mapping(&use->mapping, &source->mappings[slot])) {
            log_warning("%s: material \"%s\" has its %s image left out; give it the same UVs and "
                        "mapping as the others",
                        making->import->model.path, making->material->name, SLOT_ROWS[slot].name);
            continue;
        }
        Picture *picture = picture_find(making->import, source->images[slot], error);
        if (!picture) {
            return false;
        }
        if (picture->missing) {
            making->material->missing_images[SLOT_ROWS[slot].image] = picture->missing;
        } else {
            making->pictures[slot] = picture;
        }
    }
    return true;
}

/* A factor that was meant to be multiplied by an image would be far too strong alone. */
static void settle_factors(Making *making) {
    ModelMaterial *material = making->material;
    bool lacks[SLOTS];
    for (int slot = 0; slot < SLOTS; slot++) {
        lacks[slot] = making->source.images[slot] && !making->pictures[slot];
    }
    if (lacks[MATERIAL_IMAGE_EMISSIVE]) {
        material->emissive = v3(0, 0, 0);
    }
    if (lacks[MATERIAL_IMAGE_METAL_ROUGH] || lacks[SLOT_ROUGHNESS]) {
        material->roughness = USUAL_ROUGHNESS;
    }
    if (lacks[MATERIAL_IMAGE_METAL_ROUGH] || lacks[SLOT_METALNESS]) {
        material->metalness = 0;
    }
    material->base_colour = glms_vec4_maxv(material->base_colour, glms_vec4_zero());
    material->emissive = glms_vec3_clamp(material->emissive, 0, MOST_EMISSIVE);
    material->roughness = saturate(material->roughness);
    material->metalness = saturate(material->metalness);
    material->alpha_cutoff = saturate(material->alpha_cutoff);
}

/* One channel of a picture, which is white if there is none. */
typedef struct {
    const Picture *picture;
    int channel;
} ChannelSource;

static Image merge_channels(Arena *arena, const ChannelSource sources[IMAGE_CHANNELS]) {
    int width = 1;
    int height = 1;
    for (int i = 0; i < IMAGE_CHANNELS; i++) {
        width = sources[i].picture ? int_max(width, sources[i].picture->decoded.width) : width;
        height = sources[i].picture ? int_max(height, sources[i].picture->decoded.height) : height;
    }
    Image merged = image_create(arena, width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Vec2 uv = v2(((float)x + 0.5f) / (float)width, ((float)y + 0.5f) / (float)height);
            for (int i = 0; i < IMAGE_CHANNELS; i++) {
                const Picture *from = sources[i].picture;
                image_texel(&merged, x, y)[i] =
                    from ? image_texel_at(&from->decoded, uv.x, uv.y)[sources[i].channel]
                         : UINT8_MAX;
            }
        }
    }
    return merged;
}

/* A grey image is right as it is, where the other of the two factors is zero. */
static bool merge_finish(Making *making, Error *error) {
    Picture *rough = making->pictures[SLOT_ROUGHNESS];
    Picture *metal = making->pictures[SLOT_METALNESS];
    if (rough && making->material->metalness == 0) {
        making->pictures[MATERIAL_IMAGE_METAL_ROUGH] = rough;
    } else if (rough || metal) {
        if (!picture_decode(making->import, rough, error) ||
            !picture_decode(making->import, metal, error)) {
            return false;
        }
        const ChannelSource sources[IMAGE_CHANNELS] = {
            [IMAGE_GREEN] = {rough, IMAGE_GREEN}, [IMAGE_BLUE] = {metal, IMAGE_BLUE}};
        making->material->metal_rough_image = merge_channels(making->import->arena, sources);
    }
    return true;
}

static bool take_bump_for_normals(Making *making, Error *error) {
    Picture *bump = making->pictures[SLOT_BUMP];
    if (!bump || making->pictures[MATERIAL_IMAGE_NORMAL]) {
        return true;
    }
    if (!picture_decode(making->import, bump, error)) {
        return false;
    }
    int64_t lead = 0;
    size_t count = image_texel_count(&bump->decoded);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *texel = &bump->decoded.pixels[i * IMAGE_CHANNELS];
        lead += texel[IMAGE_BLUE] - (texel[IMAGE_RED] + texel[IMAGE_GREEN]) / 2;
    }
    if (lead >= LEAST_NORMAL_BLUE_LEAD * (int64_t)count) {
        making->pictures[MATERIAL_IMAGE_NORMAL] = bump;
    } else {
        log_warning("%s holds heights, and is left out; bake it to a normal map",
                    bump->packed.name);
    }
    return true;
}

/* Cut at half, an image that is largely see-through would vanish where it is meant to show. */
static bool is_gauzy(const Image *image) {
    uint8_t least = unit_to_byte(GAUZE_ALPHA_CUTOFF);
    size_t count = 0;
    for (size_t i = 0; i < image_texel_count(image); i++) {
        uint8_t alpha = image->pixels[i * IMAGE_CHANNELS + IMAGE_ALPHA];
        count += alpha > least && alpha < UINT8_MAX - least;
    }
    return (float)count > LEAST_GAUZE_SHARE * (float)image_texel_count(image);
}

/* Exporters give BLEND to any image with holes in it, so only its even parts are glass. */
static bool settle_alpha(Making *making, Error *error) {
    ModelMaterial *material = making->material;
    Picture *colour = making->pictures[MATERIAL_IMAGE_BASE_COLOUR];
    Picture *opacity = making->pictures[SLOT_OPACITY];
    bool blends = making->source.alpha == ALPHA_BLEND;
    bool is_apart = opacity && opacity != colour;
    material->glass = blends && material->base_colour.a < 1;
    if (making->source.alpha == ALPHA_OPAQUE || material->glass || (!colour && !opacity)) {
        material->alpha_cutoff = making->source.alpha == ALPHA_MASK ? material->alpha_cutoff : 0;
        return true;
    }
    if (!blends && !is_apart) {
        return true;
    }
    if (!picture_decode(making->import, colour, error) ||
        !picture_decode(making->import, opacity, error)) {
        return false;
    }
    Image image = colour ? colour->decoded : (Image){0};
    if (is_apart) {
        const ChannelSource sources[IMAGE_CHANNELS] = {
            {colour, IMAGE_RED},
            {colour, IMAGE_GREEN},
            {colour, IMAGE_BLUE},
            {opacity, image_has_alpha(&opacity->decoded) ? IMAGE_ALPHA : IMAGE_GREEN}};
        image = material->base_colour_image = merge_channels(making->import->arena, sources);
        making->pictures[MATERIAL_IMAGE_BASE_COLOUR] = NULL;
    }
    if (!image_has_alpha(&image)) {
        material->alpha_cutoff = 0;
    } else if (blends) {
        making->use->blended = image;
        material->alpha_cutoff = is_gauzy(&image) ? GAUZE_ALPHA_CUTOFF : USUAL_ALPHA_CUTOFF;
    }
    return true;
}

static void show_as_missing(Arena *arena, ModelMaterial *material) {
    material->base_colour = v4(1, 1, 1, 1);
    material->base_colour_image = image_placeholder(arena);
    material->packed_images[MATERIAL_IMAGE_BASE_COLOUR] = (PackedImage){0};
    material->glass = false;
}

static bool make_material(Import *import, int index, Error *error) {
    Making making = {import, read_source(import, index),
                     .material = &import->model.materials[index],
                     .use = &import->material_uses[index]};
    ModelMaterial *material = making.material;
    *material = making.source.material;
    material->name = arena_printf(import->arena, "%s", material->name);
    if (!is_finite(&making.source)) {
        return fail(error,
                    "%s: material \"%s\" has a value that is not a finite number; correct it and "
                    "export again",
                    import->model.path, material->name);
    }
    material->missing_images[MATERIAL_IMAGE_BASE_COLOUR] = making.source.lost;
    if (!find_pictures(&making, error)) {
        return false;
    }
    settle_factors(&making);
    if (!merge_finish(&making, error) || !take_bump_for_normals(&making, error) ||
        !settle_alpha(&making, error)) {
        return false;
    }

    bool any_missing = false;
    for (int i = 0; i < MATERIAL_IMAGES; i++) {
        material->packed_images[i] =
            making.pictures[i] ? making.pictures[i]->packed : (PackedImage){0};
        any_missing |= material->missing_images[i] != NULL;
    }
    if (any_missing) {
        show_as_missing(import->arena, material);
    }
    return true;
}

bool import_materials(Import *import, Error *error) {
    Model *model = &import->model;
    int count = (int)import->scene->mNumMaterials;

    /* Assimp adds one, for meshes that have none. */
    if (count > MODEL_MOST_MATERIALS + 1) {
        return fail(error, "%s: may have up to %d materials; merge those that are alike",
                    model->path, MODEL_MOST_MATERIALS);
    }
    int room_for_panes = (int)import->scene->mNumMeshes;
    model->materials = ARENA_ARRAY(import->arena, ModelMaterial, count + room_for_panes);
    model->material_count = count;
    import->material_uses = ARENA_ARRAY(&import->scratch, MaterialUse, count);
    for (int i = 0; i < count; i++) {
        if (!make_material(import, i, error)) {
            return false;
        }
    }
    return true;
}
