#include "render/noise.h"

#include "content/image.h"
#include "core/cook.h"
#include "core/hash.h"

#define TEXTURE_VERSION 1
#define TEXTURE_SIZE 512
#define TEXTURE_TEXELS ((size_t)TEXTURE_SIZE * TEXTURE_SIZE)
#define OCTAVE_GAIN 0.55f

static const struct {
    int period;
    int octaves;
} CHANNELS[] = {{8, 6}, {8, 6}, {32, 4}, {8, 1}};

static uint32_t scramble(uint32_t bits) {
    const uint32_t golden_ratio = 0x9e3779b1U;
    bits = (bits ^ (bits >> 15)) * golden_ratio;
    bits = (bits ^ (bits >> 13)) * golden_ratio;
    return bits ^ (bits >> 16);
}

/* The height, at an offset from a lattice point, of a randomly tilted plane through it. */
static float tilted_height(int column, int row, int period, uint32_t seed, float x, float y) {
    uint32_t bits = scramble(seed + (uint32_t)(int_wrap(column, period)));
    bits = scramble(bits + (uint32_t)int_wrap(row, period));
    float tilt_x = (float)(bits & UINT16_MAX) / INT16_MAX - 1;
    float tilt_y = (float)(bits >> 16) / INT16_MAX - 1;
    return tilt_x * x + tilt_y * y;
}

static float octave_at(Vec2 place, int period, uint32_t seed) {
    int column = (int)floorf(place.x);
    int row = (int)floorf(place.y);
    float x = place.x - (float)column;
    float y = place.y - (float)row;
    float across = smooth_ramp(0, 1, x);
    float near = lerp(tilted_height(column, row, period, seed, x, y),
                      tilted_height(column + 1, row, period, seed, x - 1, y), across);
    float far = lerp(tilted_height(column, row + 1, period, seed, x, y - 1),
                     tilted_height(column + 1, row + 1, period, seed, x - 1, y - 1), across);
    return lerp(near, far, smooth_ramp(0, 1, y));
}

float noise_at(Vec2 place, int octaves, int period, uint32_t seed) {
    /* Octaves whose lattices lined up would all be zero at the same points. */
    const Vec2 stagger = v2(0.37f, 0.61f);
    float sum = 0;
    float strength = 1.5f;
    for (int i = 0; i < octaves; i++) {
        seed = scramble(seed + 1);
        sum += strength * octave_at(place, period, seed);
        place = glms_vec2_add(glms_vec2_scale(place, 2), stagger);
        period *= 2;
        strength *= OCTAVE_GAIN;
    }
    return sum;
}

static uint64_t hash_channel(const void *context, int channel, uint64_t hash) {
    (void)context;
    return hash_bytes(hash, &channel, sizeof channel);
}

static bool make_channel(const void *context, int channel, ByteWriter *blob, Error *error) {
    (void)context;
    (void)error;
    uint8_t *next = bytes_reserve(blob, TEXTURE_TEXELS);
    int period = CHANNELS[channel].period;
    float scale = (float)period / TEXTURE_SIZE;
    for (int row = 0; row < TEXTURE_SIZE; row++) {
        for (int column = 0; column < TEXTURE_SIZE; column++) {
            float value = noise_at(v2((float)column * scale, (float)row * scale),
                                   CHANNELS[channel].octaves, period, (uint32_t)channel);
            *next++ = unit_to_byte(0.5f + 0.5f * value);
        }
    }
    return true;
}

static bool read_channel(void *context, int channel, Arena *arena, ByteReader *blob) {
    (void)arena;
    uint8_t *pixels = context;
    const uint8_t *values = bytes_read(blob, TEXTURE_TEXELS, 1);
    for (size_t i = 0; values && i < TEXTURE_TEXELS; i++) {
        pixels[i * IMAGE_CHANNELS + (size_t)channel] = values[i];
    }
    return values != NULL;
}

GLuint noise_texture_create(GpuPool *pool) {
    static const Cooker COOKER = {"noise", TEXTURE_VERSION, hash_channel, make_channel,
                                  read_channel};
    Arena scratch = {0};
    Error never;
    uint8_t *pixels = image_create(&scratch, TEXTURE_SIZE, TEXTURE_SIZE).pixels;
    cook_all(&scratch, &COOKER, pixels, COUNT_OF(CHANNELS), &never);
    GLuint texture = texture_create(pool, &(TextureDesc){.format = GL_RGBA8,
                                                         .width = TEXTURE_SIZE,
                                                         .height = TEXTURE_SIZE,
                                                         .mips = true,
                                                         .wrap = GL_REPEAT,
                                                         .pixels = pixels,
                                                         .label = "noise"});
    arena_free(&scratch);
    return texture;
}
