#include "view/sound/foley/tyre_noise.h"

/* The levels below are those of four tyres that roll at this speed. */
#define USUAL_MPS 25.0f
#define STILL_MPS 0.15f
#define MOST_WORK 2.2f

/* Sliding tears at the ground as rolling does at this many times the speed. */
#define SLIDE_WEIGHT 4.5f
#define SLIDE_BOOST 1.3f

#define MOST_LOAD 2.0f
#define LUGS 34
#define NARROWEST_PLANK_M 0.05f
#define ROUGHEST_M 0.035f

/* Rubber sticks and slips at the pitch of the tread's blocks. */
#define SQUEAL_FROM_MPS 2.5f
#define SQUEAL_FULL_MPS 7.0f
#define SQUEAL_HZ 760.0f
#define SQUEAL_HZ_PER_MPS 11.0f
#define FRONT_SQUEAL_RATIO 1.13f
#define WET_SQUEAL_SHARE 0.35f

enum {
    BAND_RUMBLE,
    BAND_ROAR,
    BAND_COARSE,
    BAND_FINE,
    BAND_HISS,
    BAND_SQUELCH,
    BAND_WASH,
    BAND_PLANKS,
};

// clang-format off
/* At the usual speed, on a surface that gives all that it can of each. */
static const GrainBand BANDS[GRAIN_BANDS] = {
    [BAND_RUMBLE]  = {0.034f, 130,  1.1f, 70,  0.03f,   .dull = true},
    [BAND_ROAR]    = {0.018f, 850,  1.6f, 300, 0.03f,   .dull = true},
    [BAND_COARSE]  = {0.030f, 0.5f, 3.5f, 170, 0.002f,  .scatter = 0.5f},
    [BAND_FINE]    = {0.027f, 1.6f, 3,    520, 0.0007f, .scatter = 0.5f},
    [BAND_HISS]    = {0.025f, 3500, 1.2f, 420, 0.025f,  .scatter = 0.1f},
    [BAND_SQUELCH] = {0.042f, 430,  6,    24,  0.022f,  .scatter = 0.5f, .rise = 0.5f},
    [BAND_WASH]    = {0.045f, 1400, 0.9f, 70,  0.02f,   .scatter = 0.45f, .rise = 0.15f},
    [BAND_PLANKS]  = {0.075f, 210,  3.5f, 0,   0.004f,  .scatter = 0.25f, .regular = true, .dull = true},
};
// clang-format on

static const ToneDef HUM = {
    .level = 0.016f, .second = 0.55f, .third = 0.25f, .waver = 0.035f, .flutter = 0.5f};
static const ToneDef SQUEAL = {.level = 0.05f,
                               .second = 0.5f,
                               .third = 0.3f,
                               .waver_hz = 55,
                               .waver = 0.045f,
                               .flutter = 0.7f};

TyreNoise tyre_noise_create(uint64_t seed) {
    TyreNoise noise = {.grains = grains_create(seed)};
    for (int axle = 0; axle < AXLE_COUNT; axle++) {
        noise.hums[axle].random.state = random_bits(&noise.grains.random);
        noise.squeals[axle].random.state = random_bits(&noise.grains.random);
    }
    return noise;
}

static float tread_mps(const TyreContact *contact) {
    return v3_distance(contact->velocity_mps, contact->slide_mps);
}

static float pressure(const TyreContact *contact) {
    return sqrtf(clamp(contact->load, 0, MOST_LOAD));
}

float tyre_noise_work(const TyreContact *contact) {
    float speed_mps =
        v3_length(contact->velocity_mps) + SLIDE_WEIGHT * v3_length(contact->slide_mps);
    float work = greater(speed_mps - STILL_MPS, 0) / USUAL_MPS;
    return lesser(work * pressure(contact), MOST_WORK);
}

/* One tyre's level in each band, as a share of the table's. */
static void find_shares(const TyreContact *contact, float shares[GRAIN_BANDS]) {
    const SurfaceDef *surface = contact->surface;
    const SurfaceSound *sound = &surface->sound;
    float work = tyre_noise_work(contact);
    float rolling = lesser(work, pressure(contact) * tread_mps(contact) / USUAL_MPS);

    /* Each grain is as loud at a crawl, and there are only fewer of them. */
    float grains = sqrtf(work * sqrtf(work));
    grains *= lerp(1, SLIDE_BOOST, tyre_contact_sliding(contact));
    float spray = surface->wetness * greater(sound->hum, sound->squelch) * rolling;
    shares[BAND_RUMBLE] = rolling * lerp(0.4f, 1, saturate(surface->bump_height_m / ROUGHEST_M));
    shares[BAND_ROAR] = work * lerp(0.65f, 1, sound->hum);
    shares[BAND_COARSE] = grains * sound->crunch;
    shares[BAND_FINE] = grains * sound->crunch * lerp(1, 0.6f, surface->wetness);
    shares[BAND_HISS] = work * greater(sound->hiss, sound->splash) + spray;
    shares[BAND_SQUELCH] = sqrtf(work) * sound->squelch;
    shares[BAND_WASH] = grains * (sound->splash + square(sound->squelch) / 4) + spray / 8;
    shares[BAND_PLANKS] = sound->plank_m > 0 ? sqrtf(rolling) : 0;
}

static void set_bands(Grains *grains, const TyreContact contacts[WHEEL_COUNT]) {
    float powers[GRAIN_BANDS] = {0};
    float work = 0;
    float crunch_hz = 0;
    float planks_per_s = 0;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        const TyreContact *contact = &contacts[wheel];
        const SurfaceSound *sound = &contact->surface->sound;
        float shares[GRAIN_BANDS];
        find_shares(contact, shares);
        for (int i = 0; i < GRAIN_BANDS; i++) {
            powers[i] += square(shares[i]) / WHEEL_COUNT;
        }
        work += tyre_noise_work(contact) / WHEEL_COUNT;
        crunch_hz += sound->crunch_hz / WHEEL_COUNT;
        if (sound->plank_m > 0) {
            planks_per_s =
                v3_length(contact->velocity_mps) / greater(sound->plank_m, NARROWEST_PLANK_M);
        }
    }

    GrainBand bands[GRAIN_BANDS];
    for (int i = 0; i < GRAIN_BANDS; i++) {
        bands[i] = BANDS[i];
        bands[i].level *= sqrtf(powers[i]);
        bands[i].pitch_hz *= lerp(0.75f, 1, sqrtf(work));
        bands[i].grains_per_s *= lerp(0.15f, 1, work);
    }
    bands[BAND_COARSE].pitch_hz *= crunch_hz;
    bands[BAND_FINE].pitch_hz *= crunch_hz;
    bands[BAND_PLANKS].grains_per_s = planks_per_s;
    grains_set(grains, bands);
}

/* `pair` is an axle's two tyres. Lugs are unevenly spaced, so the hum wavers with each turn. */
static ToneDef hum_of(const TyreContact *pair) {
    ToneDef hum = HUM;
    float speed_mps = (tread_mps(&pair[0]) + tread_mps(&pair[1])) / 2;
    float turns_per_s = speed_mps / (2 * PI * pair->radius_m);
    float share = (pressure(&pair[0]) * pair[0].surface->sound.hum +
                   pressure(&pair[1]) * pair[1].surface->sound.hum) /
                  2;
    hum.level *= share * clamp((speed_mps - STILL_MPS) / USUAL_MPS, 0, MOST_WORK);
    hum.pitch_hz = LUGS * turns_per_s;
    hum.waver_hz = 4 * turns_per_s;
    return hum;
}

static float squealing(const TyreContact *contact) {
    const SurfaceDef *surface = contact->surface;
    return surface->sound.squeal * lerp(1, WET_SQUEAL_SHARE, surface->wetness) * pressure(contact) *
           smooth_ramp(SQUEAL_FROM_MPS, SQUEAL_FULL_MPS, v3_length(contact->slide_mps));
}

static ToneDef squeal_of(const TyreContact *pair) {
    const TyreContact *louder = squealing(&pair[0]) > squealing(&pair[1]) ? &pair[0] : &pair[1];
    ToneDef squeal = SQUEAL;
    squeal.level *= squealing(louder);
    squeal.pitch_hz =
        SQUEAL_HZ + SQUEAL_HZ_PER_MPS * lesser(v3_length(louder->slide_mps), USUAL_MPS);
    squeal.pitch_hz *= louder->front ? FRONT_SQUEAL_RATIO : 1;
    return squeal;
}

void tyre_noise_set(TyreNoise *noise, const TyreContact contacts[WHEEL_COUNT]) {
    set_bands(&noise->grains, contacts);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel += 2) {
        tone_set(&noise->hums[wheel_axle(wheel)], hum_of(&contacts[wheel]));
        tone_set(&noise->squeals[wheel_axle(wheel)], squeal_of(&contacts[wheel]));
    }
}

void tyre_noise_add(TyreNoise *noise, float *samples, int count) {
    grains_add(&noise->grains, samples, count);
    for (int axle = 0; axle < AXLE_COUNT; axle++) {
        tone_add(&noise->hums[axle], samples, count);
        tone_add(&noise->squeals[axle], samples, count);
    }
}
