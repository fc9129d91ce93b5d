#include "render/sky/clouds.h"

#include "core/cook.h"
#include "core/hash.h"
#include "core/random.h"
#include "render/sky/cloud_shape.h"
#include "render/spiral.h"

#define SHAPE_VERSION 1
#define SHAPE_BYTES ((size_t)CLOUD_WIDTH * CLOUD_HEIGHT * IMAGE_CHANNELS)

#define MOST_CARDS 460
#define BASE_ALTITUDE_M 2100.0f
#define NEAREST_M 700.0f
#define FARTHEST_M 46000.0f
/* Above a half, more of the cards are near than an even spread would give. */
#define CROWDING 1.45f
#define SMALLEST_M 600.0f
#define LARGEST_M 4200.0f
#define WIDEST_RAD 0.3f /* from a card's middle to its side; any wider would look soft */

/* The elevation that each shape is seen at. Most of a driver's sky is low. */
static const float SHAPE_ELEVATIONS_DEG[] = {5, 6, 7, 8, 12, 14, 16, 18, 24, 27, 30, 50};

/* As clouds.vert reads it. */
typedef struct {
    Vec3 home_m;
    float half_width_m;
    float shape;
    float mirror; /* 1 or -1 */
    float age;    /* 0 to 1, when the race starts */
    float stature;
} Card;

static const VertexAttribute ATTRIBUTES[] = {
    {FLOATS_4, offsetof(Card, home_m), 0},
    {FLOATS_4, offsetof(Card, shape), 0},
};

static uint64_t hash_shape(const void *context, int item, uint64_t hash) {
    (void)context;
    return hash_bytes(hash, &SHAPE_ELEVATIONS_DEG[item], sizeof(float));
}

static bool make_shape(const void *context, int item, ByteWriter *blob, Error *error) {
    (void)context, (void)error;
    float elevation_deg = SHAPE_ELEVATIONS_DEG[item];
    Image image = cloud_shape_picture(blob->arena, (uint64_t)elevation_deg, radians(elevation_deg));
    bytes_write(blob, image.pixels, SHAPE_BYTES);
    return true;
}

static bool read_shape(void *context, int item, Arena *arena, ByteReader *blob) {
    const void **pictures = (const void **)context;
    const void *pixels = bytes_read(blob, 1, SHAPE_BYTES);
    if (!bytes_read_exactly(blob)) {
        return false;
    }
    pictures[item] = arena_copy(arena, pixels, SHAPE_BYTES);
    return true;
}

static bool load_shapes(GpuPool *pool, GLuint *out, Error *error) {
    static const Cooker COOKER = {"cloud", SHAPE_VERSION, hash_shape, make_shape, read_shape};
    Arena scratch = {0};
    const void *pictures[COUNT_OF(SHAPE_ELEVATIONS_DEG)];
    bool cooked = cook_all(&scratch, &COOKER, (void *)pictures, COUNT_OF(pictures), error);
    if (cooked) {
        TextureDesc desc = {.format = GL_RGBA8,
                            .width = CLOUD_WIDTH,
                            .height = CLOUD_HEIGHT,
                            .layers = COUNT_OF(pictures),
                            .mips = true,
                            .label = "clouds"};
        *out = texture_create(pool, &desc);
        for (int i = 0; i < COUNT_OF(pictures); i++) {
            texture_fill(*out, &desc, i, pictures[i]);
        }
    }
    arena_free(&scratch);
    return cooked;
}

/* One of the few that were made for about this elevation. */
static int pick_shape(Random *random, float elevation_deg) {
    int nearest = 0;
    for (int i = 0; i < COUNT_OF(SHAPE_ELEVATIONS_DEG); i++) {
        nearest = SHAPE_ELEVATIONS_DEG[i] <= elevation_deg ? i : nearest;
    }
    return int_clamp(nearest + random_below(random, 4) - 1, 0, COUNT_OF(SHAPE_ELEVATIONS_DEG) - 1);
}

/* `rank` is 1 for the farthest and 0 for the nearest. */
static Card make_card(Random *random, int index, float rank, float cover) {
    float distance_m = lerp(NEAREST_M, FARTHEST_M, powf(rank, CROWDING));
    float bearing_rad = GOLDEN_ANGLE_RAD * (float)index + random_between(random, -0.35f, 0.35f);
    float size = square(random_between(random, 0, 1));
    float half_width_m = lerp(SMALLEST_M, LARGEST_M, size) * (0.6f + cover);
    half_width_m *= lerp(0.55f, 1.5f, rank);
    half_width_m = lesser(half_width_m, WIDEST_RAD * hypotf(distance_m, BASE_ALTITUDE_M));

    Card card = {.home_m = v3_scale(v3_from_heading(bearing_rad), distance_m),
                 .half_width_m = half_width_m};
    card.home_m.y = BASE_ALTITUDE_M + half_width_m / 4;
    card.shape = (float)pick_shape(random, degrees(atan2f(card.home_m.y, distance_m)));
    card.mirror = random_below(random, 2) ? 1 : -1;
    card.age = random_between(random, 0, 1);
    card.stature = random_between(random, 0.75f, 1.05f);
    return card;
}

bool clouds_create(GpuPool *pool, float cover, Clouds *out, Error *error) {
    Clouds clouds = {.count = (int)(cover * MOST_CARDS)};
    if (clouds.count > 0) {
        if (!load_shapes(pool, &clouds.shapes, error)) {
            return false;
        }
        Card cards[MOST_CARDS];
        Random random = random_seeded(1, 0);
        for (int i = 0; i < clouds.count; i++) {
            cards[i] = make_card(&random, i, 1 - (float)i / (float)clouds.count, cover);
        }
        GLuint buffer = buffer_create(pool, cards, (size_t)clouds.count * sizeof(Card));
        clouds.vertex_array = instance_array_create(pool, ATTRIBUTES, COUNT_OF(ATTRIBUTES));
        glVertexArrayVertexBuffer(clouds.vertex_array, 0, buffer, 0, sizeof(Card));
    }
    *out = clouds;
    return true;
}
