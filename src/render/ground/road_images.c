#include "render/ground/road_images.h"

#include "core/cook.h"
#include "core/hash.h"
#include "core/random.h"
#include "render/noise.h"

#include <assert.h>

#define IMAGES_VERSION 3

/* These are in shaders/common/road_wear.glsl too. */
#define RUTS_WIDTH_M 14.0f
#define RUTS_HEIGHT_RANGE_M 0.24f
#define STONES_TILE_M 8.0f
#define STONES_HEIGHT_RANGE_M 0.08f
#define MOST_SLOPE 1.5f

#define PASSES 44
#define GROOVE_PASSES 5 /* the first few, which wear the broad ruts that the rest follow */
#define WHEEL_TRACK_M 1.95f
#define TYRE_HALF_WIDTH_M 0.18f
#define LUG_PITCH_M 0.2f
#define GROOVE_HALF_WIDTH_M 0.36f
#define GROOVE_DEPTH_M 0.06f
#define PRINT_DEPTH_M 0.016f
#define EDGE_CRUMBLING_M 0.016f

#define STONES 24000
#define SIZE_EXPONENT 2.9f
#define STONE_ROUNDING_M 0.012f
#define STONE_FACETS 7
#define LEAST_STONE_M 0.012f /* radius */
#define MOST_STONE_M 0.13f
/* Their sides run on under the soil, which gives each a shadow. */
#define STONES_GROUND_M (-0.02f)

typedef struct {
    int width;
    int height;
    Vec2 size_m;
    float lowest_m;
    float range_m;
    float *heights_m;
    float *marks; /* from 0 to 1, for alpha */
} Relief;

enum {
    IMAGE_RUTS,
    IMAGE_STONES,
    IMAGES
};

static const Relief BLANKS[IMAGES] = {
    {.width = 512,
     .height = 2048,
     .size_m = {{RUTS_WIDTH_M, ROAD_RUTS_LENGTH_M}},
     .lowest_m = -RUTS_HEIGHT_RANGE_M / 2,
     .range_m = RUTS_HEIGHT_RANGE_M},
    {.width = 1024,
     .height = 1024,
     .size_m = {{STONES_TILE_M, STONES_TILE_M}},
     .lowest_m = STONES_GROUND_M,
     .range_m = STONES_HEIGHT_RANGE_M},
};

static int texel_at(const Relief *relief, int column, int row) {
    return int_wrap(row, relief->height) * relief->width + int_wrap(column, relief->width);
}

/* It repeats along the image, with about this many features. */
static float noise_along(const Relief *relief, int row, int features, int octaves, uint32_t seed) {
    float along = (float)row / (float)relief->height * (float)features;
    return noise_at(v2(along, 0.4f), octaves, features, seed);
}

/* Round features, which repeat both ways. */
static float noise_over(const Relief *relief, int column, int row, int across, int octaves) {
    float down = roundf(relief->size_m.y / relief->size_m.x) * (float)across;
    Vec2 place = v2((float)column / (float)relief->width * (float)across,
                    (float)row / (float)relief->height * down);
    return noise_at(place, octaves, across, (uint32_t)across);
}

/* Where one tyre crosses one row. */
typedef struct {
    int row;
    float across_m; /* from the middle */
    float half_width_m;
    float depth_m;
    float pressure; /* from 0 to 1 */
    float lugs;     /* from 0 for a sliding tyre to 1 for a rolling one */
} Print;

/* A tyre packs the soil under it, wipes out older prints, and squeezes a ridge up on each side. */
static void press(Relief *ruts, const float *beds_m, const float *crumbs, Print print) {
    const float ridge_at = 1.35f;
    const float ridge_half_width = 0.6f;
    float texel_m = ruts->size_m.x / (float)ruts->width;
    float middle = (float)ruts->width / 2 + print.across_m / texel_m;
    int reach = (int)((ridge_at + ridge_half_width) * print.half_width_m / texel_m) + 1;
    float lug_turns = (float)print.row / (float)ruts->height * (ROAD_RUTS_LENGTH_M / LUG_PITCH_M);

    for (int column = (int)middle - reach; column <= (int)middle + reach; column++) {
        int texel = texel_at(ruts, column, print.row);
        float side = ((float)column - middle) * texel_m / print.half_width_m;
        float out = fabsf(side) + EDGE_CRUMBLING_M * crumbs[texel] / print.half_width_m;
        float ridge = smooth_ramp(ridge_half_width, 0, fabsf(out - ridge_at)) * print.pressure;
        float height_m =
            ruts->heights_m[texel] + ridge * print.depth_m * (0.4f + 0.25f * crumbs[texel]);
        float packed = ruts->marks[texel] * (1 - 0.55f * ridge);
        if (beds_m) {
            float under = smooth_ramp(1.15f, 0.8f, out) * print.pressure;
            float tread = lerp(0.12f * cosf(3 * PI * side),
                               0.3f * sinf(2 * PI * (lug_turns + 0.7f * fabsf(side))), print.lugs);
            height_m = lerp(height_m, beds_m[texel] - print.depth_m * (1 + tread), under);
            packed = lerp(packed, 0.9f + tread, 0.55f * under);
        } else {
            float under = smooth_ramp(ridge_at, 0.2f, out) * print.pressure;
            height_m = lerp(height_m, -print.depth_m, under);
            packed = lerp(packed, 1, 0.8f * under);
        }
        ruts->heights_m[texel] = height_m;
        ruts->marks[texel] = packed;
    }
}

/* With no beds to print on, the car wears grooves. */
static void drive_pass(Relief *ruts, const float *beds_m, const float *crumbs, int pass) {
    const float grooves_m[GROOVE_PASSES] = {-4.6f, 4.9f, -2.1f, 2.9f, 0};
    uint32_t seed = (uint32_t)pass * 16;
    Random random = random_seeded(seed, 0);
    int groove = pass % 2 ? GROOVE_PASSES - 1 : pass / 2 % GROOVE_PASSES;
    groove = beds_m ? groove : pass;
    float straying_m = beds_m ? 0.25f + 2.6f * square(random_between(&random, 0, 1)) : 0;
    float lugs = random_between(&random, 0, 1);

    for (int row = 0; row < ruts->height; row++) {
        float across_m = grooves_m[groove] + 0.8f * noise_along(ruts, row, 3, 2, (uint32_t)groove) +
                         straying_m * noise_along(ruts, row, 2, 1, seed + 7);
        for (int side = -1; side <= 1; side += 2) {
            float bounce = noise_along(ruts, row, 7, 4, seed + (uint32_t)(side + 9));
            Print print = {
                .row = row,
                .across_m = across_m + (float)side * WHEEL_TRACK_M / 2,
                .half_width_m = beds_m ? TYRE_HALF_WIDTH_M : GROOVE_HALF_WIDTH_M * (1 + bounce / 3),
                .depth_m = beds_m ? PRINT_DEPTH_M : GROOVE_DEPTH_M,
                .pressure = saturate((pass == GROOVE_PASSES - 1 ? 0.9f : 0.5f) + 1.2f * bounce),
                .lugs = lugs,
            };
            press(ruts, beds_m, crumbs, print);
        }
    }
}

static void wear_ruts(Arena *arena, Relief *ruts) {
    const float swell_m = 0.03f;
    const float crumb_m = 0.008f;
    int count = ruts->width * ruts->height;
    float *crumbs = ARENA_ARRAY(arena, float, count);
    for (int i = 0; i < count; i++) {
        crumbs[i] = 1.4f * noise_over(ruts, i % ruts->width, i / ruts->width, 110, 2) +
                    noise_over(ruts, i % ruts->width, i / ruts->width, 30, 2);
        ruts->marks[i] = 0.3f;
    }
    for (int pass = 0; pass < GROOVE_PASSES; pass++) {
        drive_pass(ruts, NULL, crumbs, pass);
    }
    for (int i = 0; i < count; i++) {
        ruts->heights_m[i] += swell_m * noise_over(ruts, i % ruts->width, i / ruts->width, 9, 3);
    }
    const float *beds_m = arena_copy(arena, ruts->heights_m, (size_t)count * sizeof(float));
    for (int pass = GROOVE_PASSES; pass < PASSES; pass++) {
        drive_pass(ruts, beds_m, crumbs, pass);
    }
    for (int i = 0; i < count; i++) {
        ruts->heights_m[i] += crumb_m * crumbs[i] * saturate(1 - ruts->marks[i]);
    }
}

static float rounded_lesser(float a_m, float b_m) {
    return lesser(a_m, b_m) -
           STONE_ROUNDING_M / 4 * square(ramp(STONE_ROUNDING_M, 0, fabsf(a_m - b_m)));
}

/* A stone is what lies under a few steep planes and one that is nearly level. */
static void drop_stone(Relief *stones, float radius_m, Random *random) {
    Vec3 planes[STONE_FACETS]; /* the height at the stone's middle, and the slopes from there */
    float squash = random_between(random, 1, 1.7f);
    float turn_rad = random_between(random, 0, 2 * PI);
    for (int i = 1; i < STONE_FACETS; i++) {
        float angle_rad =
            2 * PI * ((float)i + random_between(random, 0, 0.7f)) / (STONE_FACETS - 1);
        float slope = random_between(random, 0.7f, 1.5f);
        float reach_m =
            radius_m * random_between(random, 0.7f, 1) / lerp(1, squash, square(sinf(angle_rad)));
        planes[i] = v3(slope * reach_m, -slope * cosf(angle_rad + turn_rad),
                       -slope * sinf(angle_rad + turn_rad));
    }
    planes[0] = v3(lesser(0.7f * radius_m, 0.055f), random_between(random, -0.2f, 0.2f),
                   random_between(random, -0.2f, 0.2f));

    float shade = random_between(random, 0, 1);
    float texel_m = stones->size_m.x / (float)stones->width;
    int reach = (int)((1.4f * radius_m - 1.5f * STONES_GROUND_M) / texel_m);
    int column = random_below(random, stones->width);
    int row = random_below(random, stones->height);
    for (int down = -reach; down <= reach; down++) {
        for (int right = -reach; right <= reach; right++) {
            Vec3 place = v3(1, (float)right * texel_m, (float)down * texel_m);
            float height_m = v3_dot(planes[0], place);
            for (int i = 1; i < STONE_FACETS; i++) {
                height_m = rounded_lesser(height_m, v3_dot(planes[i], place));
            }
            int texel = texel_at(stones, column + right, row + down);
            if (height_m > stones->heights_m[texel]) {
                stones->heights_m[texel] = height_m;
                stones->marks[texel] = shade;
            }
        }
    }
}

/* As in real gravel, the number of stones over a size falls as a power of that size. */
static void strew_stones(Relief *stones) {
    for (int i = 0; i < stones->width * stones->height; i++) {
        stones->heights_m[i] = STONES_GROUND_M;
        stones->marks[i] = 0.5f;
    }
    Random random = random_seeded(1, 0);
    for (int i = 0; i < STONES; i++) {
        float radius_m = LEAST_STONE_M * powf((float)STONES / (float)(i + 1), 1 / SIZE_EXPONENT);
        drop_stone(stones, lesser(radius_m, MOST_STONE_M), &random);
    }
}

static size_t bytes_of(const Relief *relief) {
    return (size_t)relief->width * (size_t)relief->height * 4;
}

static const uint8_t *pack(Arena *arena, const Relief *relief) {
    uint8_t *pixels = ARENA_ARRAY(arena, uint8_t, bytes_of(relief));
    uint8_t *next = pixels;
    const float *heights_m = relief->heights_m;
    Vec2 run_m = v2(2 * relief->size_m.x / (float)relief->width,
                    2 * relief->size_m.y / (float)relief->height);
    for (int row = 0; row < relief->height; row++) {
        for (int column = 0; column < relief->width; column++) {
            int texel = texel_at(relief, column, row);
            Vec2 rise_m = v2(heights_m[texel_at(relief, column + 1, row)] -
                                 heights_m[texel_at(relief, column - 1, row)],
                             heights_m[texel_at(relief, column, row + 1)] -
                                 heights_m[texel_at(relief, column, row - 1)]);
            *next++ = unit_to_byte(ramp(-MOST_SLOPE, MOST_SLOPE, rise_m.x / run_m.x));
            *next++ = unit_to_byte(ramp(-MOST_SLOPE, MOST_SLOPE, rise_m.y / run_m.y));
            *next++ =
                unit_to_byte(saturate((heights_m[texel] - relief->lowest_m) / relief->range_m));
            *next++ = unit_to_byte(saturate(relief->marks[texel]));
        }
    }
    return pixels;
}

static uint64_t hash_image(const void *context, int item, uint64_t hash) {
    (void)context;
    return hash_bulk(hash, &item, sizeof item);
}

static bool make_image(const void *context, int item, ByteWriter *blob, Error *error) {
    (void)context, (void)error;
    Relief relief = BLANKS[item];
    relief.heights_m = ARENA_ARRAY(blob->arena, float, relief.width *relief.height);
    relief.marks = ARENA_ARRAY(blob->arena, float, relief.width *relief.height);
    if (item == IMAGE_RUTS) {
        wear_ruts(blob->arena, &relief);
    } else {
        strew_stones(&relief);
    }
    bytes_write(blob, pack(blob->arena, &relief), bytes_of(&relief));
    return true;
}

static bool read_image(void *context, int item, Arena *arena, ByteReader *blob) {
    const void **pixels = context;
    const void *bytes = bytes_read(blob, bytes_of(&BLANKS[item]), 1);
    if (bytes) {
        pixels[item] = arena_copy(arena, bytes, bytes_of(&BLANKS[item]));
    }
    return bytes != NULL;
}

RoadImages road_images_create(GpuPool *pool) {
    static const Cooker COOKER = {"road wear", IMAGES_VERSION, hash_image, make_image, read_image};
    Arena scratch = {0};
    const void *pixels[IMAGES];
    Error error;
    bool cooked = cook_all(&scratch, &COOKER, (void *)pixels, IMAGES, &error);
    assert(cooked);

    GLuint textures[IMAGES];
    for (int i = 0; i < IMAGES; i++) {
        textures[i] = texture_create(pool, &(TextureDesc){.format = GL_RGBA8,
                                                          .width = BLANKS[i].width,
                                                          .height = BLANKS[i].height,
                                                          .mips = true,
                                                          .wrap = GL_REPEAT,
                                                          .pixels = pixels[i],
                                                          .label = "road wear"});
    }
    arena_free(&scratch);
    return (RoadImages){textures[IMAGE_RUTS], textures[IMAGE_STONES]};
}
