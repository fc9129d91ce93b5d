#include "view/effects/splash.h"

#include "view/effects/chance.h"

#define RANDOM_STREAM 0x5b1a5

#define CRAWLING_MPS 1.5f
#define FAST_MPS 16.0f
#define FULL_DEPTH_M 0.22f
#define PUDDLE_DEPTH_M 0.07f /* of a surface that is water itself */
#define DROWNED_RADII 4.0f   /* a tyre that is so deep leaves the surface be */

/* Each is thrown by one sample of a tyre. Speeds are shares of the tyre's. */
typedef struct {
    int count;
    float ahead_radii; /* where it starts */
    Vec2 carried;      /* each of these three is from the least to the most */
    Vec2 outwards;
    Vec2 upwards;
} Jet;

static const Jet WAVE = {2, 0.5f, {{0.55f, 0.9f}}, {{0.06f, 0.34f}}, {{0.1f, 0.34f}}};
static const Jet TAIL = {1, -0.9f, {{0.35f, 0.7f}}, {{-0.04f, 0.06f}}, {{0.12f, 0.36f}}};
static const Jet FLICK = {1, -0.9f, {{0.75f, 0.95f}}, {{-0.02f, 0.08f}}, {{0.07f, 0.2f}}};
#define FLICK_SIZE 0.55f
#define FLICK_COVER 0.4f
#define FLICK_CHANCE 0.55f /* in each sample, on soaked ground */
#define FLICK_FROM_MPS 6.0f

#define MOST_THROWING_MPS 19.0f
#define FIRST_RADIUS_M 0.17f
#define SPREAD_MPS 0.75f
#define STRETCH_S 0.085f
#define AIR_LAG_S 1.1f
#define TEARING_S 0.85f
#define LINGERING_S 0.1f  /* after its middle has come down */
#define FADING_FROM 0.75f /* of its life */
#define LONGEST_LIFE_S 1.5f

static float between(Random *random, Vec2 range) {
    return random_between(random, range.x, range.y);
}

/* `like` gives the start, the size, the cover and how torn it is. */
static void throw_jet(Splashing *splashing, const TyreSample *sample, const Jet *jet, float force,
                      SplashSeed like, Random *random) {
    const TyreContact *tyre = &sample->contact;
    Vec3 along_mps = v3_flat(tyre->velocity_mps);
    Vec3 outwards = v3_scale(v3_flat(tyre->left), tyre->outwards);
    float speed_mps = v3_length(tyre->velocity_mps) + v3_length(tyre->slide_mps) / 2;
    speed_mps = force * lesser(speed_mps, MOST_THROWING_MPS);

    for (int i = 0; i < jet->count; i++) {
        SplashSeed seed = like;
        float early_s = random_between(random, 0, CONTACT_SAMPLE_S);
        seed.born_s = tyre_sample_time_s(sample) - early_s;
        seed.start =
            v3_add_scaled(like.start, v3_unit(along_mps), jet->ahead_radii * tyre->radius_m);
        seed.start = v3_add_scaled(seed.start, along_mps, -early_s);
        seed.carried_mps = v3_scale(along_mps, between(random, jet->carried));
        seed.thrown_mps = v3_scale(outwards, speed_mps * between(random, jet->outwards));
        seed.thrown_mps.y = speed_mps * between(random, jet->upwards);
        seed.life_s = lesser(2 * seed.thrown_mps.y / GRAVITY_MPS2 + LINGERING_S, LONGEST_LIFE_S);
        seed.size *= random_between(random, 0.7f, 1.3f);
        seed.pattern = random_between(random, 0, 1);
        splashing->seeds[splashing->born++ % WORLD_MOST_SPLASHES] = seed;
    }
}

void splash_throw(Splashing *splashing, const TyreSample *sample) {
    const TyreContact *tyre = &sample->contact;
    Random random = random_for_sample(sample, RANDOM_STREAM);
    float speed_mps = v3_length(tyre->velocity_mps);
    float puddle_m = tyre->load > 0 ? PUDDLE_DEPTH_M * surface_wateriness(tyre->surface) : 0;
    float depth_m = greater(sample->water_depth_m, puddle_m);
    SplashSeed like = {.start = v3_add_scaled(tyre->point, V3_UP, sample->water_depth_m),
                       .cover = 1};

    if (depth_m > 0 && depth_m < DROWNED_RADII * tyre->radius_m && speed_mps > CRAWLING_MPS) {
        float force = lerp(0.5f, 1, ramp(0, FULL_DEPTH_M, depth_m));
        like.size = force * lerp(0.4f, 1, ramp(CRAWLING_MPS, FAST_MPS, speed_mps));
        throw_jet(splashing, sample, &WAVE, force, like, &random);
        if (!tyre->front) {
            throw_jet(splashing, sample, &TAIL, force, like, &random);
        }
    } else if (tyre->load > 0 && !tyre->front && speed_mps > FLICK_FROM_MPS &&
               random_between(&random, 0, 1) < FLICK_CHANCE * tyre->surface->wetness) {
        like.size = FLICK_SIZE;
        like.torn = 1;
        like.cover = FLICK_COVER;
        throw_jet(splashing, sample, &FLICK, 1, like, &random);
    }
}

static Splash splash_of(const SplashSeed *seed, float age_s) {
    float coasted_s = AIR_LAG_S * age_s / (AIR_LAG_S + age_s);
    Vec3 level_mps = v3_add(seed->carried_mps, v3_flat(seed->thrown_mps));
    Vec3 centre = v3_add_scaled(seed->start, level_mps, coasted_s);
    centre.y += seed->thrown_mps.y * age_s - GRAVITY_MPS2 * square(age_s) / 2;

    Vec3 flying_mps = v3_add_scaled(seed->thrown_mps, V3_UP, -GRAVITY_MPS2 * age_s);
    flying_mps = v3_add_scaled(flying_mps, seed->carried_mps, coasted_s / -AIR_LAG_S);
    return (Splash){
        .centre = centre,
        .radius_m = seed->size * (FIRST_RADIUS_M + SPREAD_MPS * age_s),
        .stretch_m = v3_scale(flying_mps, STRETCH_S * seed->size),
        .torn = saturate(seed->torn + age_s / TEARING_S),
        .cover = seed->cover * ramp(seed->life_s, FADING_FROM * seed->life_s, age_s),
        .pattern = seed->pattern,
    };
}

void splash_show(const Splashing *splashing, float time_s, SplashList *out) {
    out->count = 0;
    int oldest = int_max(splashing->born - WORLD_MOST_SPLASHES, 0);
    for (int i = splashing->born - 1; i >= oldest; i--) {
        const SplashSeed *seed = &splashing->seeds[i % WORLD_MOST_SPLASHES];
        float age_s = greater(time_s - seed->born_s, 0);
        if (age_s > LONGEST_LIFE_S + CONTACT_SAMPLE_S) {
            break;
        }
        if (age_s < seed->life_s) {
            out->all[out->count++] = splash_of(seed, age_s);
        }
    }
}
