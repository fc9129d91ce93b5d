#include "view/effects/mist.h"

#include "view/effects/chance.h"
#include "view/effects/wake.h"

#define RANDOM_STREAM 0x3157

#define LEAST_AMOUNT 0.03f
#define SPRAY_COLOUR v3(0.8f, 0.82f, 0.84f)
#define MIST_FROM_MPS 5.0f
#define MIST_FULL_MPS 24.0f
#define MIST_THICKNESS 0.13f
#define MIST_PUDDLED 0.6f    /* more from loose ground, whose hollows hold water */
#define MIST_OFF_WATER 0.28f /* where splashes are the greater part */
#define MIST_SIZE 0.34f
#define MIST_SOIL v3(0.3f, 0.22f, 0.14f) /* its colour off loose ground */
#define MIST_GENERATIONS 2               /* the rest are too long-lived for water */
#define MIST_THROW 0.35f
#define MIST_STRETCH 3.4f
#define MIST_STRETCH_S 0.1f /* of its throw */
#define MIST_SHADE 0.7f     /* drops send most of the light onwards */
#define MIST_CARRIED 1.2f
#define MIST_LIFT 0.14f /* these two are for each m/s of the tyre's */
#define MIST_SPLAY 0.09f

void mist_raise(Dust *dust, const TyreSample *sample) {
    const TyreContact *tyre = &sample->contact;
    const SurfaceDef *surface = tyre->surface;
    float speed_mps = v3_length(tyre->velocity_mps) + v3_length(tyre->slide_mps);
    float amount =
        greater(tyre_sample_wetness(sample), MIST_OFF_WATER * surface_wateriness(surface)) *
        ramp(MIST_FROM_MPS, MIST_FULL_MPS, speed_mps);
    int generation = wake_generation(sample);
    if (tyre->load > 0 && amount > LEAST_AMOUNT && !tyre->front && generation < MIST_GENERATIONS) {
        Random random = random_for_sample(sample, RANDOM_STREAM);
        DustSeed seed = wake_seed(sample, amount, &random);
        float flung_mps = lesser(speed_mps, MIST_FULL_MPS) * random_between(&random, 0, 1);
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
        dust_add(dust, generation, seed, &random);
    }
}
