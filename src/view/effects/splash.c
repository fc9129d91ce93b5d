#include "view/effects/splash.h"

#include "view/effects/arc.h"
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
    float longest_life_s;
    float size;
    Range carried; /* each of these three is from the least to the most */
    Range outwards;
    Range upwards;
} Jet;

static const Jet BOW_WAVE = {3, 0.7f, 0.6f, 1.3f, {0.85f, 1.12f}, {0.16f, 0.4f}, {0.14f, 0.3f}};
static const Jet WASH = {2, 0.3f, 0.5f, 1.1f, {0.6f, 0.9f}, {0.12f, 0.36f}, {0.1f, 0.26f}};
static const Jet TAIL = {1, -0.6f, 0.6f, 1, {0.5f, 0.75f}, {-0.03f, 0.07f}, {0.2f, 0.38f}};
static const Jet FAN = {1, 0, 0.19f, 0.7f, {0.72f, 0.92f}, {0.1f, 0.3f}, {0.06f, 0.16f}};
static const Jet ROOSTER = {1, -0.7f, 0.32f, 0.7f, {0.76f, 0.93f}, {-0.02f, 0.08f}, {0.14f, 0.36f}};

/* The film on wet ground. */
#define FILM_FROM_MPS 5.0f
#define FILM_FULL_MPS 22.0f
#define FILM_TORN 0.3f
#define FILM_COVER 1.9f

#define MOST_THROWING_MPS 19.0f
#define FIRST_RADIUS_M 0.13f
#define SPREAD_MPS 1.3f
#define STREAM_S 0.16f /* a fan is the water that left the tyre during this long */
#define AIR_LAG_S 1.1f
#define TEARING_S 0.45f
#define LINGERING_S 0.1f /* after its tip has come down */
#define FADING_FROM 0.4f /* of its life */
#define LONGEST_LIFE_S 0.6f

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
        seed.tyre_mps = along_mps;
        seed.thrown_mps = v3_scale(along_mps, random_in_range(random, jet->carried));
        seed.thrown_mps = v3_add_scaled(seed.thrown_mps, outwards,
                                        speed_mps * random_in_range(random, jet->outwards));
        seed.thrown_mps.y = speed_mps * random_in_range(random, jet->upwards);
        seed.life_s =
            lesser(2 * seed.thrown_mps.y / GRAVITY_MPS2 + LINGERING_S, jet->longest_life_s);
        seed.size *= jet->size * random_between(random, 0.7f, 1.3f);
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
        throw_jet(splashing, sample, tyre->front ? &BOW_WAVE : &WASH, force, like, &random);
        if (!tyre->front) {
            throw_jet(splashing, sample, &TAIL, force, like, &random);
        }
    } else if (tyre->load > 0 && speed_mps > FILM_FROM_MPS && tyre_sample_wetness(sample) > 0) {
        like.size = 1;
        like.torn = FILM_TORN;
        like.muddiness = surface_looseness(tyre->surface);
        like.cover = FILM_COVER * tyre_sample_wetness(sample) *
                     ramp(FILM_FROM_MPS, FILM_FULL_MPS, speed_mps);
        throw_jet(splashing, sample, &FAN, 1, like, &random);
        if (!tyre->front) {
            throw_jet(splashing, sample, &ROOSTER, 1, like, &random);
        }
    }
}

static Vec3 place_at(const SplashSeed *seed, float age_s) {
    Vec3 place = v3_add_scaled(seed->start, v3_flat(seed->thrown_mps), coasted_s(AIR_LAG_S, age_s));
    place.y += seed->thrown_mps.y * age_s - GRAVITY_MPS2 * square(age_s) / 2;
    return place;
}

static float radius_at(const SplashSeed *seed, float age_s) {
    return seed->size * (FIRST_RADIUS_M + SPREAD_MPS * age_s);
}

/* Its root left later than its tip, from where the tyre had got to, so a young fan touches that. */
static Splash splash_of(const SplashSeed *seed, float age_s) {
    float later_s = lesser(STREAM_S, age_s);
    Vec3 tip = place_at(seed, age_s);
    Vec3 root = v3_add_scaled(place_at(seed, age_s - later_s), seed->tyre_mps, later_s);
    return (Splash){
        .centre = v3_lerp(root, tip, 0.5f),
        .radius_m = radius_at(seed, age_s),
        .stretch_m = v3_scale(v3_sub(tip, root), 0.5f),
        .torn = saturate(seed->torn + age_s / TEARING_S),
        .cover = seed->cover * ramp(seed->life_s, FADING_FROM * seed->life_s, age_s),
        .pattern = seed->pattern,
        .root_radius_m = radius_at(seed, age_s - later_s),
        .muddiness = seed->muddiness,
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
