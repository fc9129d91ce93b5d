#include "content/cook/blocks.h"

#include "core/maths.h"

#include <stb_dxt.h>

#include <limits.h>
#include <string.h>

#define SIDE 4
#define TEXELS (SIDE * SIDE)

/* A block is one or two parts. Each has two ends, and for each texel a step between them. */
#define PART_BYTES 8
#define COLOUR_STEPS 4
#define CHANNEL_STEPS 8

/* The ends of a colour part have 5, 6 and 5 bits, so even a pure grey may be rounded to green. */
#define ONE_GREEN (1 << 5)
#define ALL_GREEN (63 << 5)
#define MOST_NEUTRAL_EXCESS 2 /* a texel with more green than this is paint */
#define MOST_ADDED_EXCESS 1
#define EXCESS_COST (1 << 18) /* for each level: more than any honest error in a texel */

typedef struct {
    uint8_t texels[TEXELS][IMAGE_CHANNELS];
} Block;

typedef struct {
    int ends[2];
    uint32_t steps; /* two bits for each texel */
} ColourPart;

typedef struct {
    uint8_t colours[COLOUR_STEPS][IMAGE_CHANNELS];
} Palette;

static size_t block_bytes(BlockFormat format) {
    return format == BLOCKS_BC1 ? PART_BYTES : 2 * PART_BYTES;
}

size_t blocks_size(BlockFormat format, int width, int height) {
    return (size_t)((width + SIDE - 1) / SIDE) * (size_t)((height + SIDE - 1) / SIDE) *
           block_bytes(format);
}

static uint64_t load_part(const uint8_t *bytes) {
    uint64_t bits = 0;
    for (int i = 0; i < PART_BYTES; i++) {
        bits |= (uint64_t)bytes[i] << (CHAR_BIT * i);
    }
    return bits;
}

static ColourPart load_colour_part(const uint8_t *bytes) {
    uint64_t bits = load_part(bytes);
    return (ColourPart){{(uint16_t)bits, (uint16_t)(bits >> 16)}, (uint32_t)(bits >> 32)};
}

/* The greater end must come first, or the last step means black. */
static void store_colour_part(ColourPart part, uint8_t *bytes) {
    const uint32_t swap_steps = 0x55555555;
    if (part.ends[0] < part.ends[1]) {
        part = (ColourPart){{part.ends[1], part.ends[0]}, part.steps ^ swap_steps};
    }
    uint64_t steps = part.ends[0] == part.ends[1] ? 0 : part.steps;
    uint64_t bits = (uint64_t)part.ends[0] | (uint64_t)part.ends[1] << 16 | steps << 32;
    for (int i = 0; i < PART_BYTES; i++) {
        bytes[i] = (uint8_t)(bits >> (CHAR_BIT * i));
    }
}

static Palette palette_of(const ColourPart *part) {
    Palette palette = {0};
    for (int end = 0; end < 2; end++) {
        int red = part->ends[end] >> 11;
        int green = (part->ends[end] & ALL_GREEN) / ONE_GREEN;
        int blue = part->ends[end] % ONE_GREEN;
        palette.colours[end][IMAGE_RED] = (uint8_t)(red << 3 | red >> 2);
        palette.colours[end][IMAGE_GREEN] = (uint8_t)(green << 2 | green >> 4);
        palette.colours[end][IMAGE_BLUE] = (uint8_t)(blue << 3 | blue >> 2);
    }
    for (int channel = 0; channel < IMAGE_ALPHA; channel++) {
        int first = palette.colours[0][channel];
        int second = palette.colours[1][channel];
        palette.colours[2][channel] = (uint8_t)((2 * first + second) / 3);
        palette.colours[3][channel] = (uint8_t)((first + 2 * second) / 3);
    }
    return palette;
}

static int green_excess(const uint8_t *colour) {
    return int_max(colour[IMAGE_GREEN] - int_max(colour[IMAGE_RED], colour[IMAGE_BLUE]), 0);
}

static int unwanted_green(const uint8_t *texel, const uint8_t *shown) {
    int excess = green_excess(texel);
    return excess > MOST_NEUTRAL_EXCESS
               ? 0
               : int_max(green_excess(shown) - excess - MOST_ADDED_EXCESS, 0);
}

static bool has_unwanted_green(const Block *block, const ColourPart *part) {
    Palette palette = palette_of(part);
    for (int i = 0; i < TEXELS; i++) {
        int step = (int)(part->steps >> (2 * i) & 3);
        if (unwanted_green(block->texels[i], palette.colours[step]) > 0) {
            return true;
        }
    }
    return false;
}

/* Gives the block's error with the best steps for the part's ends. */
static int choose_steps(const Block *block, ColourPart *part) {
    Palette palette = palette_of(part);
    int total = 0;
    part->steps = 0;
    for (int i = 0; i < TEXELS; i++) {
        int least = INT_MAX;
        uint32_t best = 0;
        for (uint32_t step = 0; step < COLOUR_STEPS; step++) {
            int cost = EXCESS_COST * unwanted_green(block->texels[i], palette.colours[step]);
            for (int channel = 0; channel < IMAGE_ALPHA; channel++) {
                int difference = block->texels[i][channel] - palette.colours[step][channel];
                cost += difference * difference;
            }
            best = cost < least ? step : best;
            least = int_min(cost, least);
        }
        part->steps |= best << (2 * i);
        total += least;
    }
    return total;
}

/* Takes green from one end, the other or both, for as long as that helps. */
static void remove_green(const Block *block, uint8_t *bytes) {
    static const int CUTS[][2] = {{1, 0}, {0, 1}, {1, 1}};
    ColourPart best = load_colour_part(bytes);
    if (!has_unwanted_green(block, &best)) {
        return;
    }
    int least = choose_steps(block, &best);
    int before;
    do {
        before = least;
        ColourPart start = best;
        for (int i = 0; i < COUNT_OF(CUTS); i++) {
            ColourPart tried = start;
            for (int end = 0; end < 2; end++) {
                tried.ends[end] -= tried.ends[end] & ALL_GREEN ? CUTS[i][end] * ONE_GREEN : 0;
            }
            int cost = choose_steps(block, &tried);
            best = cost < least ? tried : best;
            least = int_min(cost, least);
        }
    } while (least < before);
    store_colour_part(best, bytes);
}

/* Past the image's edge, a block repeats its last texels. */
static Block gather_block(const Image *image, int left, int top) {
    Block block;
    for (int i = 0; i < TEXELS; i++) {
        int x = int_min(left + i % SIDE, image->width - 1);
        int y = int_min(top + i / SIDE, image->height - 1);
        memcpy(block.texels[i], image_texel(image, x, y), IMAGE_CHANNELS);
    }
    return block;
}

static void compress_block(BlockFormat format, const Block *block, bool guard_green, uint8_t *out) {
    if (format == BLOCKS_BC5) {
        uint8_t pairs[TEXELS][2];
        for (int i = 0; i < TEXELS; i++) {
            memcpy(pairs[i], block->texels[i], sizeof pairs[i]);
        }
        stb_compress_bc5_block(out, (const uint8_t *)pairs);
        return;
    }
    stb_compress_dxt_block(out, (const uint8_t *)block, format == BLOCKS_BC3, STB_DXT_HIGHQUAL);
    if (guard_green) {
        remove_green(block, out + block_bytes(format) - PART_BYTES);
    }
}

void blocks_compress(BlockFormat format, const Image *image, bool guard_green, uint8_t *blocks) {
    for (int top = 0; top < image->height; top += SIDE) {
        for (int left = 0; left < image->width; left += SIDE) {
            /* stb reads the texels as words. */
            _Alignas(uint32_t) Block block = gather_block(image, left, top);
            compress_block(format, &block, guard_green, blocks);
            blocks += block_bytes(format);
        }
    }
}

static void expand_colour(const uint8_t *bytes, Block *block) {
    ColourPart part = load_colour_part(bytes);
    Palette palette = palette_of(&part);
    for (int i = 0; i < TEXELS; i++) {
        memcpy(block->texels[i], palette.colours[part.steps >> (2 * i) & 3], IMAGE_CHANNELS);
        block->texels[i][IMAGE_ALPHA] = UINT8_MAX;
    }
}

/* Our blocks always have the greater end first, so the format's other mode is not needed. */
static void expand_channel(const uint8_t *bytes, int channel, Block *block) {
    const int last = CHANNEL_STEPS - 1;
    uint8_t values[CHANNEL_STEPS] = {bytes[0], bytes[1]};
    for (int i = 1; i < last; i++) {
        values[i + 1] = (uint8_t)(((last - i) * bytes[0] + i * bytes[1] + last / 2) / last);
    }
    uint64_t steps = load_part(bytes) >> 16;
    for (int i = 0; i < TEXELS; i++) {
        block->texels[i][channel] = values[(steps >> (3 * i)) % CHANNEL_STEPS];
    }
}

static Block expand_block(BlockFormat format, const uint8_t *bytes) {
    Block block = {0};
    switch (format) {
    case BLOCKS_BC1:
        expand_colour(bytes, &block);
        break;
    case BLOCKS_BC3:
        expand_colour(bytes + PART_BYTES, &block);
        expand_channel(bytes, IMAGE_ALPHA, &block);
        break;
    case BLOCKS_BC5:
        expand_channel(bytes, IMAGE_RED, &block);
        expand_channel(bytes + PART_BYTES, IMAGE_GREEN, &block);
        break;
    }
    return block;
}

Image blocks_expand(Arena *arena, BlockFormat format, const uint8_t *blocks, int width,
                    int height) {
    Image image = image_create(arena, width, height);
    for (int top = 0; top < height; top += SIDE) {
        for (int left = 0; left < width; left += SIDE) {
            Block block = expand_block(format, blocks);
            blocks += block_bytes(format);
            size_t row_size = (size_t)int_min(SIDE, width - left) * IMAGE_CHANNELS;
            for (int row = 0; row < int_min(SIDE, height - top); row++) {
                memcpy(image_texel(&image, left, top + row),
                       (const uint8_t *)&block + (size_t)row * SIDE * IMAGE_CHANNELS, row_size);
            }
        }
    }
    return image;
}
