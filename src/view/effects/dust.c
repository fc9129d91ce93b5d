#include "view/effects/dust.h"

#include "core/folders.h"
#include "view/effects/arc.h"

#include <float.h>

typedef struct {
    float life_s;
    float thickness;
    float size;
    float least_rank; /* the long-lived stand for the rest where few can be drawn */
} Generation;

static const Generation GENERATIONS[DUST_GENERATIONS] = {
    {0.55f, 3.4f, 0.85f, 0.45f},
    {1.3f, 3.8f, 1.1f, 0.25f},
    {3.4f, 4.4f, 1.4f, 0.1f},
    {9.5f, 4.4f, 1.5f, 0},
};
#define SHORTEST_LIFE 0.7f

#define THROW_LAG_S 0.32f
#define WAKE_LAG_S 0.42f
#define WIND_LAG_S 0.8f
#define ROLL_LAG_S 0.9f
#define ROLL_RAD 3.6f

/* A puff's radius grows as the root of its age, and it thins as it does. */
#define FIRST_RADIUS_M 0.3f
#define RADIUS_AT_A_SECOND_M 1.9f
#define HALF_THINNED_S 0.8f
#define APPEARING_S 0.03f
#define FADING_FROM 0.3f /* of its life */
#define FLOATING 0.42f   /* its middle's height, in radii */
#define CHURN_RAD 2.6f

/* The finest grains fly, and they are brighter than the soil and a little paler. Both are powers.
 */
#define BRIGHTENING 0.68f
#define PALING 0.82f

SpriteAtlas dust_atlas(Arena *arena) {
    const char *path = arena_printf(arena, "%s/effects/dust.png", folder_of_assets());
    return (SpriteAtlas){path, DUST_ATLAS_COLUMNS, DUST_ATLAS_ROWS};
}

void dust_clear(Dust *dust) {
    for (int i = 0; i < DUST_GENERATIONS; i++) {
        dust->generations[i].born = 0;
    }
}

void dust_add(Dust *dust, int generation, DustSeed seed, Random *random) {
    const Generation *kind = &GENERATIONS[generation];
    seed.life_s = kind->life_s * random_between(random, SHORTEST_LIFE, 1);
    seed.thickness *= kind->thickness;
    seed.size *= kind->size;
    seed.rank = random_between(random, kind->least_rank, lerp(kind->least_rank, 1, 0.9f));
    DustGeneration *ring = &dust->generations[generation];
    ring->seeds[ring->born++ % DUST_GENERATION_PUFFS] = seed;
}

Vec3 dust_colour(Vec3 soil) {
    float level = powf(greater(glms_vec3_max(soil), FLT_EPSILON), BRIGHTENING - PALING);
    return v3_scale(v3(powf(soil.x, PALING), powf(soil.y, PALING), powf(soil.z, PALING)), level);
}

static Puff puff_of(const DustSeed *seed, Vec3 wind_mps, float age_s) {
    float growth = sqrtf(age_s);
    float radius_m = FIRST_RADIUS_M + RADIUS_AT_A_SECOND_M * seed->size * growth;
    float wake_s = coasted_s(WAKE_LAG_S, age_s);
    Vec3 centre = v3_add_scaled(seed->start, seed->wake_mps, wake_s);
    centre = v3_add_scaled(centre, seed->thrown_mps, coasted_s(THROW_LAG_S, age_s));
    centre = v3_add_scaled(centre, wind_mps, age_s - coasted_s(WIND_LAG_S, age_s));

    /* Outwards along the ground, up, and back over the top. */
    float rolled = coasted_s(ROLL_LAG_S, age_s) / ROLL_LAG_S;
    centre = v3_add_scaled(centre, seed->roll_m, sinf(ROLL_RAD * rolled) + rolled);
    centre.y += v3_length(seed->roll_m) * (1 - cosf(ROLL_RAD * rolled));
    centre.y += FLOATING * radius_m + seed->rise_mps * age_s;

    /* Wind shear draws it out while the wake still carries it. */
    float carried = 1 - wake_s / WAKE_LAG_S;
    float fade = ramp(seed->hidden_s / 2 - APPEARING_S, seed->hidden_s + APPEARING_S, age_s) *
                 smooth_ramp(seed->life_s, FADING_FROM * seed->life_s, age_s);
    return (Puff){
        .centre = centre,
        .radius_m = radius_m,
        .stretch_m = v3_scale(seed->stretch_m, carried),
        .turn_rad = seed->turn_rad + seed->spin_rad * growth,
        .colour = seed->colour,
        .thickness = seed->thickness * fade * HALF_THINNED_S / (HALF_THINNED_S + age_s),
        .floor_m = seed->floor_m + seed->wake_mps.y * wake_s,
        .churn_rad = seed->turn_rad + CHURN_RAD * growth,
        .frame = seed->frame,
        .rank = seed->rank,
    };
}

void dust_show(const Dust *dust, float time_s, PuffList *out) {
    out->count = 0;
    for (int generation = 0; generation < DUST_GENERATIONS; generation++) {
        const DustGeneration *ring = &dust->generations[generation];
        int oldest = int_max(ring->born - DUST_GENERATION_PUFFS, 0);
        for (int i = ring->born - 1; i >= oldest; i--) {
            const DustSeed *seed = &ring->seeds[i % DUST_GENERATION_PUFFS];
            float age_s = greater(time_s - seed->born_s, 0);
            if (age_s >= GENERATIONS[generation].life_s) {
                break;
            }
            if (age_s < seed->life_s) {
                out->all[out->count++] = puff_of(seed, dust->wind_mps, age_s);
            }
        }
    }
}
