#include "view/effects/wake.h"

#include "view/effects/chance.h"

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
#define WAKE_SHARE 0.62f /* of the car's speed */
#define UPDRAUGHT 0.2f   /* behind the car, for each m/s of its speed */
#define RISE_MPS 0.25f
#define STRETCH_S 0.022f

/* The wake rolls up into an eddy behind each side of the car. */
#define ROLL_M 0.6f

/* From -1 to 1. */
static float gulp_of(const TyreSample *sample) {
    int car = sample->tyre / WHEEL_COUNT;
    float phase_rad = 2 * PI * GULP_HZ * tyre_sample_time_s(sample) + (float)(car * car);
    return sinf(phase_rad + 2 * sinf(GULP_BEAT * phase_rad));
}

DustSeed wake_seed(const TyreSample *sample, float amount, Random *random) {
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

    float roll_m = ROLL_M * ramp(0, WAKE_FAST_MPS, speed_mps) * random_between(random, 0.2f, 1);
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
int wake_generation(const TyreSample *sample) {
    const int period = 1 << (DUST_GENERATIONS - 1);
    int turn = int_wrap(sample->number + (sample->contact.outwards > 0 ? period / 2 : 0), period);
    int generation = 0;
    while (generation < DUST_GENERATIONS - 1 && (turn >> generation & 1) == 0) {
        generation++;
    }
    return generation;
}
