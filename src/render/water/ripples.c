#include "render/water/ripples.h"

#include "core/random.h"

#define SIZE 256
#define WAVES 96
#define SEED 5
#define DEVIATION 0.125f

/* In waves to the side of the patch. */
#define LONGEST 4.0f
#define SHORTEST 26.0f

#define WIDEST_ANGLE_RAD 1.25f /* from the wind */

/* Whole numbers of waves fit the patch each way, and each is as steep as any other. */
static void add_wave(Random *random, const float *sines, Vec3 *sums) {
    float count = LONGEST * powf(SHORTEST / LONGEST, random_between(random, 0, 1));
    float angle_rad = random_between(random, -WIDEST_ANGLE_RAD, WIDEST_ANGLE_RAD);
    int along = (int)lroundf(count * cosf(angle_rad));
    int across = (int)lroundf(count * sinf(angle_rad));
    int phase = (int)random_between(random, 0, SIZE);
    Vec2 slope = v2((float)along / count, (float)across / count);

    for (int row = 0; row < SIZE; row++) {
        for (int column = 0; column < SIZE; column++) {
            unsigned turn = (unsigned)(phase + along * column + across * row);
            float rise = sines[(turn + SIZE / 4) % SIZE];
            Vec3 *sum = &sums[row * SIZE + column];
            *sum = v3_add(*sum, v3(slope.x * rise, slope.y * rise, sines[turn % SIZE] / count));
        }
    }
}

static void pack(const Vec3 *sums, uint8_t *pixels) {
    for (int channel = 0; channel < 3; channel++) {
        float variance = 0;
        for (int i = 0; i < SIZE * SIZE; i++) {
            variance += square(sums[i].raw[channel]) / (SIZE * SIZE);
        }
        float scale = DEVIATION / sqrtf(variance);
        for (int i = 0; i < SIZE * SIZE; i++) {
            pixels[i * IMAGE_CHANNELS + channel] =
                unit_to_byte(0.5f + scale * sums[i].raw[channel]);
        }
    }
}

GLuint ripples_texture_create(GpuPool *pool) {
    float sines[SIZE];
    for (int i = 0; i < SIZE; i++) {
        sines[i] = sinf(2 * PI * (float)i / SIZE);
    }
    Arena scratch = {0};
    Vec3 *sums = ARENA_ARRAY(&scratch, Vec3, SIZE * SIZE);
    Random random = random_seeded(SEED, 0);
    for (int i = 0; i < WAVES; i++) {
        add_wave(&random, sines, sums);
    }

    uint8_t *pixels = image_create(&scratch, SIZE, SIZE).pixels;
    pack(sums, pixels);
    GLuint texture = texture_create(pool, &(TextureDesc){.format = GL_RGBA8,
                                                         .width = SIZE,
                                                         .height = SIZE,
                                                         .mips = true,
                                                         .wrap = GL_REPEAT,
                                                         .pixels = pixels,
                                                         .label = "ripples"});
    if (gpu_is_software()) {
        glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }
    arena_free(&scratch);
    return texture;
}
