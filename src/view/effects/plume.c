#include "view/effects/plume.h"

#include "view/effects/chance.h"
#include "view/effects/wake.h"

#define RANDOM_STREAM 0xd057

/* How much a tyre raises, as a share of what a full slide does. */
#define CRAWLING_MPS 2.0f
#define ROLLING_SHARE 0.62f
#define FRONT_SHARE 0.5f
#define FRONT_GENERATIONS 2
#define MOST_LOAD 2.0f
#define LEAST_AMOUNT 0.03f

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

#define FALLING_GENERATION 0
#define GRIT_SCATTER_MPS 2.0f

/* Sand leaves less in the air, and lower. The rest flies as roost. */
#define SANDY_GRAINS 0.5f /* over this, roost takes the place of the first generation */
#define SAND_SIZE 0.62f
#define SAND_LIFT 0.4f
#define SAND_THINNING 0.52f /* for each generation */
#define SAND_HIDDEN_S 0.1f  /* its dust comes out of the roost, and not off the tyre */
#define SHEDDING_S 2.0f
#define SHED_SIZE 0.2f
#define SHED_THICKNESS 0.9f
#define SHED_CARRIED 1.3f
#define SHED_DROP_M 3.0f /* to a floor that it does not reach */

static float dust_of(const SurfaceDef *surface) {
    return surface->dust * surface_dryness(surface);
}

static float effort_of(const TyreContact *tyre) {
    float rolling =
        ROLLING_SHARE * ramp(CRAWLING_MPS, WAKE_FAST_MPS, v3_length(tyre->velocity_mps));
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
    seed.hidden_s = SAND_HIDDEN_S * grains;
    dust_add(dust, generation, seed, random);
}

/* Air is squeezed out from under the tyre, in a ring. */
static void raise_burst(Dust *dust, const TyreSample *sample, Random *random) {
    float force = ramp(0, HARD_LANDING_MPS, sample->landing_mps);
    float amount = force * dust_of(sample->contact.surface);
    for (int i = 0; i < BURST_PUFFS && amount > LEAST_AMOUNT; i++) {
        DustSeed seed = wake_seed(sample, amount, random);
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
    float loose = square(dust_of(tyre->surface)) * (1 - tyre->surface->grains);
    float amount = force * loose * saturate(tyre->load) * (tyre->front ? 0 : 1);
    for (int i = 0; i < FAN_PUFFS && amount > LEAST_AMOUNT; i++) {
        float angle_rad = random_between(random, FAN_LOWEST_RAD, FAN_STEEPEST_RAD);
        Vec3 way = v3_scale(v3_unit(tyre->slide_mps), cosf(angle_rad));
        way.y += sinf(angle_rad);

        DustSeed seed = wake_seed(sample, amount, random);
        float speed_mps = FAN_MPS * sqrtf(force) * random_between(random, 0.4f, 1);
        seed.thrown_mps = v3_add_scaled(random_in_cube(random, GRIT_SCATTER_MPS), way, speed_mps);
        seed.stretch_m = v3_scale(way, FAN_STRETCH_M * force);
        seed.roll_m = v3(0, 0, 0);
        seed.colour = tyre->surface->soil_colour;
        seed.size *= FAN_SIZE;
        seed.thickness = FAN_THICKNESS * amount;
        seed.rise_mps = FAN_RISE_MPS;
        dust_add(dust, FALLING_GENERATION, seed, random);
    }
}

void plume_raise(Dust *dust, const TyreSample *sample) {
    const TyreContact *tyre = &sample->contact;
    if (tyre->load <= 0) {
        return;
    }
    Random random = random_for_sample(sample, RANDOM_STREAM);
    float amount = effort_of(tyre) * dust_of(tyre->surface);
    int generation = wake_generation(sample);
    bool is_sand = tyre->surface->grains > SANDY_GRAINS;
    if (amount > LEAST_AMOUNT && (!tyre->front || generation < FRONT_GENERATIONS) &&
        (generation > 0 || !is_sand)) {
        add_cloud(dust, generation, wake_seed(sample, amount, &random), tyre->surface->grains,
                  &random);
    }
    raise_burst(dust, sample, &random);
    raise_fan(dust, sample, &random);
}

void plume_shed(Dust *dust, const TyreSample *sample, const SurfaceDef *left, float airborne_s) {
    float amount = dust_of(left) * left->grains * ramp(SHEDDING_S, 0, airborne_s) *
                   ramp(CRAWLING_MPS, WAKE_FAST_MPS, v3_length(sample->contact.velocity_mps));
    if (amount > LEAST_AMOUNT) {
        Random random = random_for_sample(sample, RANDOM_STREAM);
        DustSeed seed = wake_seed(sample, amount, &random);
        seed.start.y += sample->contact.radius_m * random_between(&random, 0, 1);
        seed.floor_m -= SHED_DROP_M;
        seed.thrown_mps = random_in_cube(&random, GRIT_SCATTER_MPS);
        seed.wake_mps = v3_scale(seed.wake_mps, SHED_CARRIED);
        seed.roll_m = v3(0, 0, 0);
        seed.colour = dust_colour(left->soil_colour);
        seed.size *= SHED_SIZE;
        seed.thickness *= SHED_THICKNESS;
        seed.rise_mps = FAN_RISE_MPS;
        dust_add(dust, FALLING_GENERATION, seed, &random);
    }
}
