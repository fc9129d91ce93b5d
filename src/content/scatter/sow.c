#include "content/scatter/sow.h"

#include "content/scatter/plot.h"
#include "core/hash.h"
#include "core/random.h"

#include <stb_perlin.h>

#include <string.h>

/* In noise that runs from about -1 to 1. */
#define CLUMP_EDGE (-0.08f)
#define CLUMP_HEART 0.25f
#define CLUMP_RAGGEDNESS 0.45f
#define RAGGED_FREQUENCY 3.1f
#define NOISE_PERIOD 256

#define THINNING_SHARE 0.3f    /* the outer part of road_m, over which things give out */
#define FRINGE_SIZE_SHARE 0.5f /* of the range of scales: what those outside a clump can reach */
#define LEAST_REACH_SHARE 0.4f /* of draw_m */
#define PROBE_HEIGHT_M 0.1f    /* above the ground, where a place is tested against props */
#define STEEPEST_FOOT_DEG 50.0f
#define FIRST_ROOM 1024

/* A rule at work. */
typedef struct {
    const ScatterRule *rule;
    Image mask;
    Vec3 noise_origin;
    uint64_t seed;
    Arena *arena;
    Scattered placed;
    int room;
} Sower;

/* 1 in the heart of a clump, and 0 between clumps. */
static float clump_at(const Sower *sower, float x_m, float z_m) {
    Vec3 at = v3_add_scaled(sower->noise_origin, v3(x_m, 0, z_m), 1 / sower->rule->clump_m);
    float broad = stb_perlin_noise3(at.x, at.y, at.z, 0, 0, 0);
    at = v3_scale(at, RAGGED_FREQUENCY);
    float ragged = stb_perlin_noise3(at.x, at.y, at.z, 0, 0, 0);
    return smooth_ramp(CLUMP_EDGE, CLUMP_HEART, broad + CLUMP_RAGGEDNESS * ragged);
}

static float mask_at(const Image *mask, const Box *bounds, float x_m, float z_m) {
    if (!mask->pixels) {
        return 1;
    }
    float across = ramp(bounds->low.x, bounds->high.x, x_m);
    float down = ramp(bounds->low.z, bounds->high.z, z_m);
    return (float)image_texel_at(mask, across, down)[IMAGE_RED] / UINT8_MAX;
}

static bool in_range(Range range, float value) {
    return value >= range.low && value <= range.high;
}

static float slope_rad(Vec3 normal) {
    return acosf(saturate(normal.y));
}

static bool suits_ground(const ScatterRule *rule, const Terrain *terrain, Vec3 place, Vec3 normal) {
    return in_range(rule->height_m, place.y) &&
           in_range(rule->slope_deg, degrees(slope_rad(normal))) &&
           (rule->surfaces >> terrain_surface_at(terrain, place.x, place.z) & 1);
}

/* Its whole width must clear the near end of the range. The far end differs for each. */
static bool suits_road(const ScatterRule *rule, Plot *plot, Vec3 place, float radius_m,
                       Random *random) {
    float inset_m =
        random_between(random, 0, THINNING_SHARE) * (rule->road_m.high - rule->road_m.low);
    Range range = {rule->road_m.low + radius_m, rule->road_m.high - inset_m};
    return (in_range(range, plot->road_m.low) && in_range(range, plot->road_m.high)) ||
           in_range(range, plot_road_distance_m(plot, place.x, place.z));
}

static Quat rotation_on(const ScatterRule *rule, Vec3 normal, Random *random) {
    Vec3 up = v3_unit(v3_lerp(V3_UP, normal, rule->lean));
    Vec3 tilt_axis = v3_from_heading(random_between(random, 0, 2 * PI));
    Quat tilt = glms_quatv(radians(random_between(random, 0, rule->tilt_deg)), tilt_axis);
    Quat yaw = glms_quatv(random_between(random, 0, 2 * PI), V3_UP);
    return glms_quat_mul(glms_quat_from_vecs(V3_UP, up), glms_quat_mul(tilt, yaw));
}

/* What stands more upright than the ground goes deeper, so that its downhill side is not in air. */
static float depth_m(const ScatterRule *rule, const Plot *plot, const Spot *spot, Vec3 normal) {
    float height_m = box_size(plot->track->models[spot->model].bounds).y;
    float gap_rad = lesser(slope_rad(normal) * (1 - rule->lean), radians(STEEPEST_FOOT_DEG));
    return spot->scale *
           (rule->sink * height_m + plot->outlines[spot->model].foot_m * tanf(gap_rad));
}

static void keep(Sower *sower, const Spot *spot) {
    Scattered *placed = &sower->placed;
    if (placed->count == sower->room) {
        sower->room *= 2;
        Spot *spots = ARENA_ARRAY(sower->arena, Spot, sower->room);
        placed->spots = memcpy(spots, placed->spots, (size_t)placed->count * sizeof(Spot));
    }
    placed->spots[placed->count++] = *spot;
}

static void try_place(Sower *sower, Plot *plot, float x_m, float z_m, Random *random) {
    const ScatterRule *rule = sower->rule;
    const Terrain *terrain = &plot->track->terrain;
    const HeightField *land = &terrain->levels[0];
    float vigour = lerp(1, clump_at(sower, x_m, z_m), rule->clumping);
    if (random_between(random, 0, 1) >=
            vigour * mask_at(&sower->mask, &terrain->map_bounds, x_m, z_m) ||
        !height_field_covers(land, x_m, z_m)) {
        return;
    }

    /* Small ones are the commonest, and large ones are seen from farthest. */
    float size = square(random_between(random, 0, 1)) * lerp(FRINGE_SIZE_SHARE, 1, vigour);
    float standing = greater(size, square(random_between(random, 0, 1)));
    HeightSample ground = height_field_sample(land, x_m, z_m);
    Spot spot = {
        .position = v3(x_m, ground.height_m, z_m),
        .scale = lerp(rule->scale.low, rule->scale.high, size),
        .model = rule->models[random_below(random, rule->model_count)],
        .reach_m = rule->draw_m * lerp(LEAST_REACH_SHARE, 1, standing),
    };
    float radius_m = plot->outlines[spot.model].radius_m * spot.scale;
    if (suits_ground(rule, terrain, spot.position, ground.normal) &&
        suits_road(rule, plot, spot.position, radius_m, random) &&
        !plot_is_inside_prop(plot, v3_add_scaled(spot.position, V3_UP, PROBE_HEIGHT_M))) {
        spot.rotation = rotation_on(rule, ground.normal, random);
        spot.position.y -= depth_m(rule, plot, &spot, ground.normal);
        keep(sower, &spot);
    }
}

/* At most one in each square of a grid, so that they seldom overlap, as plants that compete do not.
 * Each square has its own stream, and so one that is refused changes no other. */
static void sow_plot(Sower *sower, Plot *plot, int plot_index) {
    const ScatterRule *rule = sower->rule;
    if (plot->road_m.high < rule->road_m.low || plot->road_m.low > rule->road_m.high) {
        return;
    }
    float wanted = rule->per_hectare * square(plot->side_m) / SQUARE_METRES_PER_HECTARE;
    int side = (int)ceilf(sqrtf(wanted));
    Random streams = random_seeded(sower->seed, (uint64_t)plot_index);
    for (int i = 0; i < side * side; i++) {
        Random random = {random_bits(&streams)};
        if (random_between(&random, 0, (float)(side * side)) < wanted) {
            int row = i / side;
            float across = ((float)(i % side) + random_between(&random, 0, 1)) / (float)side;
            float down = ((float)row + random_between(&random, 0, 1)) / (float)side;
            try_place(sower, plot, plot->corner.x + across * plot->side_m,
                      plot->corner.y + down * plot->side_m, &random);
        }
    }
}

/* Rules with the same models and seed share their clumps, but not their places. */
static bool start_sower(Arena *arena, const ScatterRule *rule, Sower *out, Error *error) {
    const float distinctions[] = {rule->per_hectare, rule->scale.low, rule->scale.high};
    Random random = random_seeded(rule->seed, 0);
    *out = (Sower){.rule = rule,
                   .seed = hash_bytes(rule->seed, distinctions, sizeof distinctions),
                   .arena = arena,
                   .placed = {ARENA_ARRAY(arena, Spot, FIRST_ROOM), 0},
                   .room = FIRST_ROOM};
    for (int axis = 0; axis < 3; axis++) {
        out->noise_origin.raw[axis] = random_between(&random, 0, NOISE_PERIOD);
    }
    return rule->mask.size == 0 || image_unpack(arena, &rule->mask, &out->mask, error);
}

bool sow_rule(Arena *arena, const Track *track, const ScatterRule *rule, Scattered *out,
              Error *error) {
    Sower sower;
    if (!start_sower(arena, rule, &sower, error)) {
        return false;
    }
    Plot plot = plot_create(arena, track);
    for (int i = 0; i < plot.rows * plot.columns; i++) {
        plot_move(&plot, i % plot.columns, i / plot.columns);
        sow_plot(&sower, &plot, i);
    }
    *out = sower.placed;
    return true;
}
