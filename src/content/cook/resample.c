#include "content/cook/resample.h"

#include "core/maths.h"

#define LEVELS (UINT8_MAX + 1)
#define ROOT_LEVELS 4096
#define TRANSPARENT_WEIGHT 1e-3f

typedef struct {
    TexelMeaning meaning;
    float values[LEVELS];
    uint8_t srgb_of_root[ROOT_LEVELS]; /* by the square root, which spreads the darks out */
} Codec;

/* The texels along one axis that a new texel covers. */
typedef struct {
    int *places;
    float *weights;
    int count;
} Footprint;

static bool is_srgb(TexelMeaning meaning) {
    return meaning == TEXELS_SRGB || meaning == TEXELS_SRGB_CUTOUT;
}

static Codec codec_of(TexelMeaning meaning) {
    Codec codec = {.meaning = meaning};
    for (int i = 0; i < LEVELS; i++) {
        float unit = (float)i / UINT8_MAX;
        codec.values[i] = is_srgb(meaning)           ? linear_of_srgb(unit)
                          : meaning == TEXELS_ROOT   ? square(unit)
                          : meaning == TEXELS_NORMAL ? 2 * unit - 1
                                                     : unit;
    }
    for (int i = 0; is_srgb(meaning) && i < ROOT_LEVELS; i++) {
        codec.srgb_of_root[i] = unit_to_byte(srgb_of_linear(square((float)i / (ROOT_LEVELS - 1))));
    }
    return codec;
}

static void encode(const Codec *codec, Vec3 value, uint8_t *texel) {
    if (codec->meaning == TEXELS_NORMAL) {
        value = glms_vec3_adds(v3_scale(v3_unit(value), 0.5f), 0.5f);
    }
    for (int channel = 0; channel < IMAGE_ALPHA; channel++) {
        float unit = saturate(value.raw[channel]);
        texel[channel] = is_srgb(codec->meaning)
                             ? codec->srgb_of_root[(int)(sqrtf(unit) * (ROOT_LEVELS - 1))]
                             : unit_to_byte(codec->meaning == TEXELS_ROOT ? sqrtf(unit) : unit);
    }
}

/* A footprint is never narrower than a texel, which is what makes enlarging bilinear. */
static Footprint *footprints_of(Arena *arena, int from_size, int to_size) {
    Footprint *footprints = ARENA_ARRAY(arena, Footprint, to_size);
    double step = (double)from_size / to_size;
    double width = fmax(step, 1);
    for (int i = 0; i < to_size; i++) {
        double start = (i + 0.5) * step - width / 2;
        int first = (int)floor(start);
        int count = (int)ceil(start + width) - first;
        footprints[i] =
            (Footprint){ARENA_ARRAY(arena, int, count), ARENA_ARRAY(arena, float, count), count};
        for (int j = 0; j < count; j++) {
            double overlap = fmin(first + j + 1, start + width) - fmax(first + j, start);
            footprints[i].places[j] = int_wrap(first + j, from_size);
            footprints[i].weights[j] = (float)(overlap / width);
        }
    }
    return footprints;
}

static void average(const Codec *codec, const Image *image, const Footprint *across,
                    const Footprint *down, uint8_t *out) {
    Vec3 sum = v3(0, 0, 0);
    float total_weight = 0;
    float alpha = 0;
    for (int row = 0; row < down->count; row++) {
        for (int column = 0; column < across->count; column++) {
            const uint8_t *texel = image_texel(image, across->places[column], down->places[row]);
            float weight = across->weights[column] * down->weights[row];
            alpha += weight * (float)texel[IMAGE_ALPHA];
            if (codec->meaning == TEXELS_SRGB_CUTOUT) {
                weight *= (float)texel[IMAGE_ALPHA] + TRANSPARENT_WEIGHT;
            }
            for (int channel = 0; channel < IMAGE_ALPHA; channel++) {
                sum.raw[channel] += weight * codec->values[texel[channel]];
            }
            total_weight += weight;
        }
    }
    encode(codec, v3_scale(sum, 1 / total_weight), out);
    out[IMAGE_ALPHA] = unit_to_byte(alpha / UINT8_MAX);
}

Image resample(Arena *arena, const Image *image, TexelMeaning meaning, int width, int height) {
    Arena scratch = {0};
    Codec codec = codec_of(meaning);
    const Footprint *across = footprints_of(&scratch, image->width, width);
    const Footprint *down = footprints_of(&scratch, image->height, height);
    Image result = image_create(arena, width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            average(&codec, image, &across[x], &down[y], image_texel(&result, x, y));
        }
    }
    arena_free(&scratch);
    return result;
}

static void halve_rows(const uint8_t *upper, const uint8_t *lower, int width,
                       uint8_t *restrict out) {
    for (int x = 0; x < width; x++) {
        for (int channel = 0; channel < IMAGE_CHANNELS; channel++) {
            int left = 2 * x * IMAGE_CHANNELS + channel;
            int right = left + IMAGE_CHANNELS;
            *out++ = (uint8_t)((upper[left] + upper[right] + lower[left] + lower[right] + 2) / 4);
        }
    }
}

Image resample_halve(Arena *arena, const Image *image, TexelMeaning meaning) {
    int width = int_max(image->width / 2, 1);
    int height = int_max(image->height / 2, 1);
    if (meaning != TEXELS_PLAIN || image->width != 2 * width || image->height != 2 * height) {
        return resample(arena, image, meaning, width, height);
    }
    Image half = image_create(arena, width, height);
    for (int y = 0; y < height; y++) {
        halve_rows(image_texel(image, 0, 2 * y), image_texel(image, 0, 2 * y + 1), width,
                   image_texel(&half, 0, y));
    }
    return half;
}

/* For each level of alpha, the share of the texels that reach it. */
static void measure_shares(const Image *image, float shares[LEVELS]) {
    size_t counts[LEVELS] = {0};
    size_t total = image_texel_count(image);
    for (size_t i = 0; i < total; i++) {
        counts[image->pixels[i * IMAGE_CHANNELS + IMAGE_ALPHA]]++;
    }
    size_t reached = 0;
    for (int level = UINT8_MAX; level >= 0; level--) {
        reached += counts[level];
        shares[level] = (float)reached / (float)total;
    }
}

static int level_of_cutoff(float cutoff) {
    return int_max((int)ceilf(saturate(cutoff) * UINT8_MAX), 1);
}

float alpha_coverage(const Image *image, float cutoff) {
    float shares[LEVELS];
    measure_shares(image, shares);
    return shares[level_of_cutoff(cutoff)];
}

/* Of the levels that give the same share, the one that compression is least likely to cross. */
static int middle_of_run(const float shares[LEVELS], int level) {
    int low = level;
    int high = level;
    while (low > 1 && shares[low - 1] == shares[level]) {
        low--;
    }
    while (high < UINT8_MAX && shares[high + 1] == shares[level]) {
        high++;
    }
    return (low + high) / 2;
}

void alpha_set_coverage(Image *image, float cutoff, float coverage) {
    float shares[LEVELS];
    measure_shares(image, shares);
    int wanted = level_of_cutoff(cutoff);
    int best = wanted;
    for (int level = UINT8_MAX; level > 0; level--) {
        bool vanished = shares[best] == 0 && coverage > 0;
        bool nearer = fabsf(shares[level] - coverage) < fabsf(shares[best] - coverage);
        if (shares[level] > 0 && (vanished || nearer)) {
            best = level;
        }
    }
    best = middle_of_run(shares, best);
    for (size_t i = 0; i < image_texel_count(image); i++) {
        uint8_t *alpha = &image->pixels[i * IMAGE_CHANNELS + IMAGE_ALPHA];
        *alpha = (uint8_t)int_min(*alpha * wanted / best, UINT8_MAX);
    }
}
