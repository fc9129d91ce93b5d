#include "view/effects/dust.h"

#include "core/folders.h"
#include "view/effects/arc.h"
#include "view/effects/chance.h"

#include <float.h>

#define RANDOM_STREAM 0xd057

typedef struct {
    float life_s;
    float thickness;
    float size;
    float least_rank; /* the long-lived stand for the rest where few can be drawn */
} Generation;

/* Every second sample starts one of the first, every fourth one of the second, and so on. */
static const Generation GENERATIONS[DUST_GENERATIONS] = {
    {0.55f, 3.4f, 0.85f, 0.45f},
    {1.3f, 3.8f, 1.1f, 0.25f},
    {3.4f, 4.4f, 1.4f, 0.1f},
    {9.5f, 4.4f, 1.5f, 0},
};
#define SHORTEST_LIFE 0.7f

/* How much a tyre raises, as a share of what a full slide does. */
#define CRAWLING_MPS 2.0f
#define FAST_MPS 30.0f
#define ROLLING_SHARE 0.62f
#define FRONT_SHARE 0.5f
#define FRONT_GENERATIONS 2
#define MOST_LOAD 2.0f
#define LEAST_AMOUNT 0.03f

/* A slow tyre's puffs lie on top of one another, and so each is thinner. */
#define SPREAD_OUT_MPS 16.0f
#define HEAPED_THICKNESS 0.22f

/* A wake is shed in gulps, which heap the plume into billows. */
#define GULP_HZ 1.9f
#define GULP_BEAT 0.37f /* a second rhythm, so that they do not repeat */
#define GULP_SIZE 0.3f

#define THROWN_SHARE 0.55f /* of the tread's speed over the ground */
#define MOST_THROWN_MPS 9.0f
#define ROOSTER_RISE 0.75f /* upwards, for each m/s that it is thrown */
#define SCATTER_MPS 2.0f
#define THROW_LAG_S 0.32f
#define WAKE_SHARE 0.62f /* of the car's speed */
#define WAKE_LAG_S 0.42f
#define WIND_LAG_S 0.8f
#define UPDRAUGHT 0.2f /* behind the car, for each m/s of its speed */
#define RISE_MPS 0.25f

/* The wake rolls up into an eddy behind each side of the car. */
#define ROLL_M 0.6f
#define ROLL_LAG_S 0.9f
#define ROLL_RAD 3.6f

/* A puff's radius grows as the root of its age, and it thins as it does. */
#define FIRST_RADIUS_M 0.3f
#define RADIUS_AT_A_SECOND_M 1.9f
#define HALF_THINNED_S 0.8f
#define APPEARING_S 0.03f
#define FADING_FROM 0.3f /* of its life */
#define FLOATING 0.42f   /* its middle's height, in radii */
#define STRETCH_S 0.022f
#define CHURN_RAD 2.6f

/* The finest grains fly, and they are brighter than the soil and a little paler. Both are powers.
 */
#define BRIGHTENING 0.68f
#define PALING 0.82f

#define BURST_PUFFS 6
#define BURST_GENERATION 2
#define HARD_LANDING_MPS 7.0f
#define BURST_MPS 9.0f

/* A tyre that slides or spins throws a fan of grit, which is as dark as the soil and soon falls. */
#define FAN_PUFFS 2
#define FAN_SIZE 0.22f
#define FAN_THICKNESS 1.3f
#define FAN_FROM 0.15f /* of a full slide */
#define FAN_FULL 0.7f
#define FAN_MPS 19.0f
#define FAN_LOWEST_RAD 0.2f
#define FAN_STEEPEST_RAD 0.8f
#define FAN_STRETCH_M 1.0f
#define FAN_RISE_MPS (-1.2f)

/* Sand leaves less in the air, and lower. The rest flies off the tread, even if that only rolls. */
#define SAND_SIZE 0.62f
#define SAND_LIFT 0.4f
#define SAND_THINNING 0.52f /* for each generation */
#define TAIL_PUFFS 2
#define TAIL_SIZE 0.11f
#define TAIL_THICKNESS 1.9f
#define TAIL_LIFT_MPS 8.5f
#define TAIL_SPLAY_MPS 2.2f
#define TAIL_CARRIED 1.3f
#define TAIL_STRETCH_S 0.06f
#define TAIL_SHADE 0.6f
#define SHEDDING_S 2.0f
#define SHED_SIZE 0.2f
#define SHED_THICKNESS 0.9f
#define SHED_DROP_M 3.0f /* to a floor that it does not reach */

#define FALLING_GENERATION 0
#define SPRAY_COLOUR v3(0.8f, 0.82f, 0.84f)
#define SPRAY_RISE_MPS (-2.5f)
#define SPRAY_STRETCH_S 0.09f
#define SPRAY_LIFT_MPS 12.5f
#define SPRAY_SPLAY 0.45f   /* outwards, for each m/s upwards */
#define SPRAY_CARRIED 1.4f  /* wet earth is heavier than dust, and keeps more of the car's speed */
#define SPRAY_DARKEST 0.25f /* of the soil: it is dug from where that is wet */
#define SPRAY_PALEST 0.8f
#define SPRAY_FULL_MPS 16.0f
#define SPRAY_THICKNESS 1.4f
#define SPRAY_FROM_MUD 0.2f
#define SPRAY_FULL_MUD 0.5f
#define MUD_FAN 0.8f
#define MUD_SHEEN 0.05f /* wet drops mirror some of the light, whatever their colour */
#define SPRAY_SIZE 0.22f

/* Water is drawn as splashes. Only the finest of it hangs in the air, as a plume off the tread. */
#define MIST_FROM_MPS 5.0f
#define MIST_FULL_MPS 24.0f
#define MIST_THICKNESS 0.2f
#define MIST_PUDDLED 0.6f    /* more from loose ground, whose hollows hold water */
#define MIST_OFF_WATER 0.28f /* where splashes are the greater part */
#define MIST_SIZE 0.42f
#define MIST_SOIL v3(0.5f, 0.32f, 0.17f) /* its colour off loose ground */
#define MIST_GENERATIONS 2               /* the rest are too long-lived for water */
#define MIST_THROW 0.35f
#define MIST_STRETCH 2.6f
#define MIST_STRETCH_S 0.1f /* of its throw */
#define MIST_SHADE 0.7f     /* drops send most of the light onwards */
#define MIST_CARRIED 1.2f
#define MIST_LIFT 0.14f /* these two are for each m/s of the tyre's */
#define MIST_SPLAY 0.09f

SpriteAtlas dust_atlas(Arena *arena) {
    const char *path = arena_printf(arena, "%s/effects/dust.png", folder_of_assets());
    return (SpriteAtlas){path, DUST_ATLAS_COLUMNS, DUST_ATLAS_ROWS};
}

void dust_clear(Dust *dust) {
    for (int i = 0; i < DUST_GENERATIONS; i++) {
        dust->generations[i].born = 0;
    }
}

static void add_seed(Dust *dust, int generation, DustSeed seed, Random *random) {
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

static Vec3 thrown_colour(const SurfaceDef *surface) {
    return v3_lerp(surface->soil_colour, SPRAY_COLOUR, MUD_SHEEN * surface->mud);
}

static float dust_of(const SurfaceDef *surface) {
    return surface->dust * surface_dryness(surface);
}

static float mud_of(const SurfaceDef *surface) {
    return surface->mud * (1 - surface_wateriness(surface));
}

/* From -1 to 1. */
static float gulp_of(const TyreSample *sample) {
    int car = sample->tyre / WHEEL_COUNT;
    float phase_rad = 2 * PI * GULP_HZ * tyre_sample_time_s(sample) + (float)(car * car);
    return sinf(phase_rad + 2 * sinf(GULP_BEAT * phase_rad));
}

static DustSeed seed_of(const TyreSample *sample, float amount, Random *random) {
    const TyreContact *tyre = &sample->contact;
    float speed_mps = v3_length(tyre->velocity_mps);
    float slide_mps = v3_length(tyre->slide_mps);
    float thrown_mps =
        lesser(THROWN_SHARE * slide_mps, MOST_THROWN_MPS) * random_between(random, 0.3f, 1);
    Vec3 thrown =
        v3_add_scaled(random_in_cube(random, SCATTER_MPS), v3_unit(tyre->slide_mps), thrown_mps);
    thrown.y = fabsf(thrown.y) + ROOSTER_RISE * thrown_mps * random_between(random, 0, 1);
    float gulp = gulp_of(sample);
    thrown.y += UPDRAUGHT * speed_mps * (1 + gulp) * square(random_between(random, 0, 1));

    float roll_m = ROLL_M * ramp(0, FAST_MPS, speed_mps) * random_between(random, 0.2f, 1);
    float spread = lerp(HEAPED_THICKNESS, 1, ramp(0, SPREAD_OUT_MPS, speed_mps));
    return (DustSeed){
        .start = v3_add_scaled(tyre->point, v3_unit(tyre->velocity_mps), -tyre->radius_m / 2),
        .born_s = tyre_sample_time_s(sample),
        .thrown_mps = thrown,
        .wake_mps = v3_scale(tyre->velocity_mps, WAKE_SHARE * random_between(random, 0.75f, 1.2f)),
        .roll_m = v3_scale(v3_flat(tyre->left), tyre->outwards * roll_m),
        .stretch_m = v3_scale(tyre->velocity_mps, STRETCH_S),
        .colour =
            v3_scale(dust_colour(tyre->surface->soil_colour), random_between(random, 0.92f, 1.05f)),
        .floor_m = tyre->point.y,
        .size = lerp(0.65f, 1, saturate(amount)) * (1 + GULP_SIZE * gulp) *
                random_between(random, 0.75f, 1.2f),
        .thickness = amount * spread * square(random_between(random, 0.5f, 1.45f)),
        .rise_mps = RISE_MPS * random_between(random, 0, 2),
        .turn_rad = random_between(random, -PI, PI),
        .spin_rad = random_between(random, -1, 1),
        .frame = (float)random_below(random, DUST_ATLAS_COLUMNS * DUST_ATLAS_ROWS),
    };
}

/* The two sides of a car take turns to start the long-lived. */
static int generation_of(const TyreSample *sample) {
    const int period = 1 << (DUST_GENERATIONS - 1);
    int turn = int_wrap(sample->number + (sample->contact.outwards > 0 ? period / 2 : 0), period);
    int generation = 0;
    while (generation < DUST_GENERATIONS - 1 && (turn >> generation & 1) == 0) {
        generation++;
    }
    return generation;
}

static float effort_of(const TyreContact *tyre) {
    float rolling = ROLLING_SHARE * ramp(CRAWLING_MPS, FAST_MPS, v3_length(tyre->velocity_mps));
    float effort =
        (rolling + sqrtf(tyre_contact_sliding(tyre))) * sqrtf(lesser(tyre->load, MOST_LOAD));
    return effort * (tyre->front ? FRONT_SHARE : 1);
}

static void add_cloud(Dust *dust, int generation, DustSeed seed, float grains, Random *random) {
    float lift = lerp(1, SAND_LIFT, grains);
    seed.thrown_mps.y *= lift;
    seed.roll_m = v3_scale(seed.roll_m, lift);
    seed.rise_mps *= lift;
    seed.size *= lerp(1, SAND_SIZE, grains);
    seed.thickness *= powf(lerp(1, SAND_THINNING, grains), (float)(generation + 1));
    add_seed(dust, generation, seed, random);
}

/* Air is squeezed out from under the tyre, in a ring. */
static void raise_burst(Dust *dust, const TyreSample *sample, Random *random) {
    float force = ramp(0, HARD_LANDING_MPS, sample->landing_mps);
    float amount = force * dust_of(sample->contact.surface);
    for (int i = 0; i < BURST_PUFFS && amount > LEAST_AMOUNT; i++) {
        DustSeed seed = seed_of(sample, amount, random);
        Vec3 way =
            v3_from_heading(2 * PI * ((float)i + random_between(random, 0, 1)) / BURST_PUFFS);
        seed.thrown_mps = v3_add_scaled(seed.thrown_mps, way, BURST_MPS * force);
        seed.size *= 1 + force / 2;
        add_cloud(dust, BURST_GENERATION, seed, sample->contact.surface->grains, random);
    }
}

static void raise_fan(Dust *dust, const TyreSample *sample, Random *random) {
    const TyreContact *tyre = &sample->contact;
    float force = ramp(FAN_FROM, FAN_FULL, tyre_contact_sliding(tyre));
    float loose = square(dust_of(tyre->surface)) + MUD_FAN * square(mud_of(tyre->surface));
    float amount = force * loose * saturate(tyre->load) * (tyre->front ? 0 : 1);
    for (int i = 0; i < FAN_PUFFS && amount > LEAST_AMOUNT; i++) {
        float angle_rad = random_between(random, FAN_LOWEST_RAD, FAN_STEEPEST_RAD);
        Vec3 way = v3_scale(v3_unit(tyre->slide_mps), cosf(angle_rad));
        way.y += sinf(angle_rad);

        DustSeed seed = seed_of(sample, amount, random);
        float speed_mps = FAN_MPS * sqrtf(force) * random_between(random, 0.4f, 1);
        seed.thrown_mps = v3_add_scaled(random_in_cube(random, SCATTER_MPS), way, speed_mps);
        seed.stretch_m = v3_scale(way, FAN_STRETCH_M * force);
        seed.roll_m = v3(0, 0, 0);
        seed.colour = thrown_colour(tyre->surface);
        seed.size *= FAN_SIZE;
        seed.thickness = FAN_THICKNESS * amount;
        seed.rise_mps = FAN_RISE_MPS;
        add_seed(dust, FALLING_GENERATION, seed, random);
    }
}

static void raise_tail(Dust *dust, const TyreSample *sample, float amount, Random *random) {
    const TyreContact *tyre = &sample->contact;
    float force = saturate(amount) * tyre->surface->grains * (tyre->front ? 0 : 1);
    for (int i = 0; i < TAIL_PUFFS && force > LEAST_AMOUNT; i++) {
        DustSeed seed = seed_of(sample, force, random);
        float flung = sqrtf(force) * random_between(random, 0.2f, 1);
        seed.thrown_mps =
            v3_add_scaled(seed.thrown_mps, tyre->left, tyre->outwards * TAIL_SPLAY_MPS * flung);
        seed.thrown_mps.y = TAIL_LIFT_MPS * flung;
        seed.wake_mps = v3_scale(seed.wake_mps, TAIL_CARRIED);
        seed.roll_m = v3(0, 0, 0);
        seed.stretch_m = v3_add_scaled(seed.stretch_m, seed.thrown_mps, -TAIL_STRETCH_S);
        seed.colour = v3_scale(thrown_colour(tyre->surface), TAIL_SHADE);
        seed.size *= TAIL_SIZE;
        seed.thickness = TAIL_THICKNESS * force;
        seed.rise_mps = FAN_RISE_MPS;
        add_seed(dust, FALLING_GENERATION, seed, random);
    }
}

/* The roost: a tail of wet earth off each rear tyre. */
static void raise_spray(Dust *dust, const TyreSample *sample, float effort, Random *random) {
    const TyreContact *tyre = &sample->contact;
    float amount = effort * ramp(SPRAY_FROM_MUD, SPRAY_FULL_MUD, mud_of(tyre->surface));
    if (amount > LEAST_AMOUNT && !tyre->front) {
        DustSeed seed = seed_of(sample, amount, random);
        Vec3 way = v3_add_scaled(V3_UP, tyre->left,
                                 tyre->outwards * random_between(random, 0, SPRAY_SPLAY));
        float tread_mps = v3_length(tyre->velocity_mps) + v3_length(tyre->slide_mps);
        float lift_mps = SPRAY_LIFT_MPS * ramp(0, SPRAY_FULL_MPS, tread_mps);
        seed.thrown_mps = v3_scale(way, lift_mps * random_between(random, 0.35f, 1));
        seed.wake_mps = v3_scale(seed.wake_mps, SPRAY_CARRIED);
        seed.thickness = SPRAY_THICKNESS * sqrtf(amount);
        seed.colour = v3_scale(thrown_colour(tyre->surface),
                               random_between(random, SPRAY_DARKEST, SPRAY_PALEST));
        seed.size *= SPRAY_SIZE;
        seed.stretch_m = v3_add_scaled(seed.stretch_m, seed.thrown_mps, -SPRAY_STRETCH_S);
        seed.rise_mps = SPRAY_RISE_MPS;
        add_seed(dust, FALLING_GENERATION, seed, random);
    }
}

static void raise_mist(Dust *dust, const TyreSample *sample, Random *random) {
    const TyreContact *tyre = &sample->contact;
    const SurfaceDef *surface = tyre->surface;
    float speed_mps = v3_length(tyre->velocity_mps) + v3_length(tyre->slide_mps);
    float amount =
        greater(tyre_sample_wetness(sample), MIST_OFF_WATER * surface_wateriness(surface)) *
        ramp(MIST_FROM_MPS, MIST_FULL_MPS, speed_mps);
    int generation = generation_of(sample);
    if (amount > LEAST_AMOUNT && !tyre->front && generation < MIST_GENERATIONS) {
        DustSeed seed = seed_of(sample, amount, random);
        float flung_mps = lesser(speed_mps, MIST_FULL_MPS) * random_between(random, 0, 1);
        seed.start.y += sample->water_depth_m;
        seed.floor_m += sample->water_depth_m;
        seed.thrown_mps = v3_add_scaled(v3_scale(seed.thrown_mps, MIST_THROW), tyre->left,
                                        tyre->outwards * MIST_SPLAY * flung_mps);
        seed.thrown_mps.y = MIST_LIFT * flung_mps;
        seed.wake_mps = v3_scale(seed.wake_mps, MIST_CARRIED);
        seed.roll_m = v3_scale(seed.roll_m, MIST_THROW);
        seed.stretch_m =
            v3_add_scaled(v3_scale(seed.stretch_m, MIST_STRETCH), seed.thrown_mps, -MIST_STRETCH_S);
        seed.colour =
            v3_lerp(v3_scale(SPRAY_COLOUR, MIST_SHADE), MIST_SOIL, surface_looseness(surface));
        seed.size *= MIST_SIZE;
        seed.thickness *= MIST_THICKNESS * (1 + MIST_PUDDLED * surface->dust);
        seed.rise_mps = 0;
        add_seed(dust, generation, seed, random);
    }
}

void dust_raise(Dust *dust, const TyreSample *sample) {
    const TyreContact *tyre = &sample->contact;
    if (tyre->load <= 0) {
        return;
    }
    Random random = random_for_sample(sample, RANDOM_STREAM);
    float effort = effort_of(tyre);
    float amount = effort * dust_of(tyre->surface);
    int generation = generation_of(sample);
    if (amount > LEAST_AMOUNT && (!tyre->front || generation < FRONT_GENERATIONS)) {
        add_cloud(dust, generation, seed_of(sample, amount, &random), tyre->surface->grains,
                  &random);
    }
    raise_burst(dust, sample, &random);
    raise_fan(dust, sample, &random);
    raise_tail(dust, sample, amount, &random);
    raise_spray(dust, sample, effort, &random);
    raise_mist(dust, sample, &random);
}

void dust_shed(Dust *dust, const TyreSample *sample, const SurfaceDef *left, float airborne_s) {
    float amount = dust_of(left) * left->grains * ramp(SHEDDING_S, 0, airborne_s) *
                   ramp(CRAWLING_MPS, FAST_MPS, v3_length(sample->contact.velocity_mps));
    if (amount > LEAST_AMOUNT) {
        Random random = random_for_sample(sample, RANDOM_STREAM);
        DustSeed seed = seed_of(sample, amount, &random);
        seed.start.y += sample->contact.radius_m * random_between(&random, 0, 1);
        seed.floor_m -= SHED_DROP_M;
        seed.thrown_mps = random_in_cube(&random, SCATTER_MPS);
        seed.wake_mps = v3_scale(seed.wake_mps, TAIL_CARRIED);
        seed.roll_m = v3(0, 0, 0);
        seed.colour = dust_colour(left->soil_colour);
        seed.size *= SHED_SIZE;
        seed.thickness *= SHED_THICKNESS;
        seed.rise_mps = FAN_RISE_MPS;
        add_seed(dust, FALLING_GENERATION, seed, &random);
    }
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
    float fade = ramp(-APPEARING_S, APPEARING_S, age_s) *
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
