#include "support/random_track.h"

#include "content/image.h"
#include "core/maths.h"
#include "core/random.h"
#include "support/testing.h"

#include <string.h>

#define LEAST_CORNERS 7
#define MOST_CORNERS 13
#define NEAREST_CORNER_M 70.0f /* from the middle of the land */
#define FURTHEST_CORNER_M 250.0f
#define LEAST_RADIUS_M 10.0f
#define MOST_RADIUS_M 90.0f
#define MOST_EDGE_SHARE 0.45f /* of a side of the polygon, that the bend at one end may take */
#define POINT_SPACING_M 8.0f

#define LEAST_WIDTH_M 7.0f
#define MOST_WIDTH_M 18.0f
#define MOST_ADVERSE_BANK_DEG 5.0f
#define MOST_BANK_DEG 15.0f

#define WAVE_COUNT 3
#define LEAST_WAVELENGTH_M 110.0f
#define MOST_WAVELENGTH_M 520.0f
#define LEAST_WAVE_GRADE 0.03f
#define MOST_WAVE_GRADE 0.085f

#define LEAST_JUMP_POINTS 8 /* along its straight */
#define LEAST_JUMP_M 0.6f
#define MOST_JUMP_M 1.8f

#define LAND_M 600.0f
#define LAND_RISE_M 25.0f /* above and below zero */
#define MAP_PIXELS 128
#define STAGE_ODDS 5

static const char *const SURFACES[] = {"tarmac", "dirt", "gravel", "sand", "mud",
                                       "grass",  "rock", "clay",   "scree"};

typedef struct {
    Vec3 across_ipm; /* radians of it for each metre */
    float phase_rad;
    float height_m;
} Wave;

/* A rounded corner of the polygon that the road follows. */
typedef struct {
    Vec3 entry;
    Vec3 exit;
    float heading_rad; /* at the entry */
    float turn_rad;
    float radius_m;
} Bend;

typedef struct {
    Random random;
    Wave waves[WAVE_COUNT];
    const char *surface;
    float width_m;
    const char *points;
} Builder;

static void raise_hills(Builder *builder) {
    Random *random = &builder->random;
    for (int i = 0; i < WAVE_COUNT; i++) {
        Wave *wave = &builder->waves[i];
        float per_m = 2 * PI / random_between(random, LEAST_WAVELENGTH_M, MOST_WAVELENGTH_M);
        wave->across_ipm = v3_scale(v3_from_heading(random_between(random, 0, 2 * PI)), per_m);
        wave->phase_rad = random_between(random, 0, 2 * PI);
        wave->height_m = random_between(random, LEAST_WAVE_GRADE, MOST_WAVE_GRADE) / per_m;
    }
}

static float hill_m(const Builder *builder, Vec3 at) {
    float height_m = 0;
    for (int i = 0; i < WAVE_COUNT; i++) {
        const Wave *wave = &builder->waves[i];
        height_m += wave->height_m * sinf(v3_dot(wave->across_ipm, at) + wave->phase_rad);
    }
    return height_m;
}

static void write_height_map(const Builder *builder, const char *path) {
    Image map = image_create(test_arena(), MAP_PIXELS, MAP_PIXELS);
    uint8_t *pixel = map.pixels;
    for (int row = 0; row < MAP_PIXELS; row++) {
        for (int column = 0; column < MAP_PIXELS; column++) {
            Vec3 at = v3((float)column / (MAP_PIXELS - 1) - 0.5f, 0,
                         (float)row / (MAP_PIXELS - 1) - 0.5f);
            float share = ramp(-LAND_RISE_M, LAND_RISE_M, hill_m(builder, v3_scale(at, LAND_M)));
            memset(pixel, (int)lrintf(share * UINT8_MAX), IMAGE_CHANNELS);
            pixel += IMAGE_CHANNELS;
        }
    }
    Error error;
    assert_succeeds(image_save_png(&map, path, &error), &error);
}

/* Fails if the corner is too sharp for its sides to hold the tightest bend. */
static bool round_corner(Random *random, Vec3 before, Vec3 at, Vec3 after, Bend *out) {
    Vec3 in = v3_sub(at, before);
    Vec3 on = v3_sub(after, at);
    float turn_rad = angle_wrap(v3_heading_rad(on) - v3_heading_rad(in));
    float reach = tanf(fabsf(turn_rad) / 2);
    float room_m = MOST_EDGE_SHARE * lesser(v3_length(in), v3_length(on));
    float wanted_m =
        LEAST_RADIUS_M * powf(MOST_RADIUS_M / LEAST_RADIUS_M, random_between(random, 0, 1));
    float radius_m = lesser(greater(wanted_m, POINT_SPACING_M / reach), room_m / reach);
    *out = (Bend){
        .entry = v3_add_scaled(at, v3_unit(in), -radius_m * reach),
        .exit = v3_add_scaled(at, v3_unit(on), radius_m * reach),
        .heading_rad = v3_heading_rad(in),
        .turn_rad = turn_rad,
        .radius_m = radius_m,
    };
    return radius_m >= LEAST_RADIUS_M;
}

/* The corners lie in order round the middle, so the road never crosses itself. */
static bool plan_bends(Random *random, Bend *bends, int count) {
    Vec3 corners[MOST_CORNERS];
    float way = random_below(random, 2) ? 1 : -1;
    for (int i = 0; i < count; i++) {
        float turns = ((float)i + random_between(random, 0, 0.5f)) / (float)count;
        corners[i] = v3_scale(v3_from_heading(way * 2 * PI * turns),
                              random_between(random, NEAREST_CORNER_M, FURTHEST_CORNER_M));
    }
    for (int i = 0; i < count; i++) {
        if (!round_corner(random, corners[int_wrap(i - 1, count)], corners[i],
                          corners[(i + 1) % count], &bends[i])) {
            return false;
        }
    }
    return true;
}

static void add_point(Builder *builder, Vec3 at, float lift_m, float bank_deg) {
    builder->points = arena_printf(
        test_arena(),
        "%s%s{\"at\": [%.2f, %.2f, %.2f], \"width\": %.1f, \"bank\": %.1f, \"surface\": \"%s\"}",
        builder->points, builder->points[0] ? ",\n" : "", at.x, hill_m(builder, at) + lift_m, at.z,
        builder->width_m, bank_deg, builder->surface);
}

static void change_surface(Builder *builder) {
    builder->surface = SURFACES[random_below(&builder->random, COUNT_OF(SURFACES))];
}

static int point_count(float length_m) {
    return int_max((int)lrintf(length_m / POINT_SPACING_M), 1);
}

/* The surface may change anywhere along it, the braking zone included. */
static void add_straight(Builder *builder, Vec3 from, Vec3 to, bool may_jump) {
    Random *random = &builder->random;
    int count = point_count(v3_distance(from, to));
    int change = random_below(random, 2 * count);
    bool jumps = may_jump && count >= LEAST_JUMP_POINTS && random_below(random, 2);
    float jump_m = jumps ? random_between(random, LEAST_JUMP_M, MOST_JUMP_M) : 0;
    float from_width_m = builder->width_m;
    float to_width_m = random_between(random, LEAST_WIDTH_M, MOST_WIDTH_M);
    for (int i = 0; i < count; i++) {
        if (i == change) {
            change_surface(builder);
        }
        float share = (float)i / (float)count;
        builder->width_m = move_towards(from_width_m, to_width_m, (float)i);
        add_point(builder, v3_lerp(from, to, share), i == count / 2 ? jump_m : 0, 0);
    }
}

static void add_bend(Builder *builder, const Bend *bend) {
    float side = copysignf(1, bend->turn_rad);
    float bank_deg = random_between(&builder->random, -MOST_ADVERSE_BANK_DEG, MOST_BANK_DEG);
    Vec3 centre = v3_add_scaled(bend->entry, v3_from_heading(bend->heading_rad + side * PI / 2),
                                bend->radius_m);
    int count = point_count(fabsf(bend->turn_rad) * bend->radius_m);
    for (int i = 0; i < count; i++) {
        float share = (float)i / (float)count;
        Vec3 outwards = v3_from_heading(bend->heading_rad + share * bend->turn_rad - side * PI / 2);
        add_point(builder, v3_add_scaled(centre, outwards, bend->radius_m), 0,
                  -side * bank_deg * sinf(PI * share));
    }
}

static float straight_after_m(const Bend *bends, int count, int index) {
    return v3_distance(bends[index].exit, bends[(index + 1) % count].entry);
}

/* The start line is two thirds of the way along the longest straight, which leaves room for a grid.
 * A stage stops after half of the bends, so that its two ends keep apart. */
static void add_road(Builder *builder, const Bend *bends, int count, bool closed) {
    int last = 0;
    for (int i = 0; i < count; i++) {
        last = straight_after_m(bends, count, i) > straight_after_m(bends, count, last) ? i : last;
    }
    Vec3 start = v3_lerp(bends[last].exit, bends[(last + 1) % count].entry, 2.0f / 3);
    Vec3 from = start;
    for (int i = 1; i <= count; i++) {
        const Bend *bend = &bends[(last + i) % count];
        add_straight(builder, from, bend->entry, i > 1);
        if (!closed && i > count / 2 + 1) {
            return;
        }
        add_bend(builder, bend);
        from = bend->exit;
    }
    add_straight(builder, from, start, false);
}

const char *track_file_random(int seed) {
    Builder builder = {.random = random_seeded((uint64_t)seed, 0), .points = ""};
    Random *random = &builder.random;
    Bend bends[MOST_CORNERS];
    int count;
    do {
        count = LEAST_CORNERS + random_below(random, MOST_CORNERS - LEAST_CORNERS + 1);
    } while (!plan_bends(random, bends, count));

    bool closed = seed % STAGE_ODDS != 0;
    raise_hills(&builder);
    change_surface(&builder);
    builder.width_m = random_between(random, (LEAST_WIDTH_M + MOST_WIDTH_M) / 2, MOST_WIDTH_M);
    add_road(&builder, bends, count, closed);

    Arena *arena = test_arena();
    write_height_map(&builder, scratch_file(arena_printf(arena, "random-%d/hills.png", seed), ""));
    return scratch_file(
        arena_printf(arena, "random-%d/track.json", seed),
        arena_printf(arena,
                     "{\"version\": 1, \"road\": {\"closed\": %s, \"points\": [%s]}, \"terrain\": "
                     "{\"height_map\": \"hills.png\", \"size_m\": [%g, %g], \"height_range_m\": "
                     "[%g, %g]}}",
                     closed ? "true" : "false", builder.points, LAND_M, LAND_M, -LAND_RISE_M,
                     LAND_RISE_M));
}
