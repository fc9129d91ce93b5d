#include "view/sound/engine/crank.h"

#include <string.h>

/* How much cylinders differ, as shares. */
#define STRENGTH_SPREAD 0.15f
#define BREATH_SPREAD 0.3f
#define TAPPET_SPREAD 0.7f
#define PRIMARY_SPREAD 0.16f

/* Banks that were heard alike would add up to an even beat, with no half orders. */
#define FAR_BANK_SHARE 0.55f
#define FAR_BANK_PATH_M 0.17f

/* How hard a cylinder blows, against full load. */
#define IDLING_STRENGTH 0.55f
#define COASTING_STRENGTH 0.4f
#define UNLIT_STRENGTH 0.14f

/* How much firings differ, as shares of their strength and of the interval between them. */
#define PULLING_ROUGHNESS 0.16f
#define COASTING_ROUGHNESS 0.34f
#define TIMING_ROUGHNESS 0.022f

/* With much valve overlap, a cycle that burns badly at idle leaves a rich charge for the next. So
 * strong and weak nearly take turns, and the crank's speed goes with them. */
#define LOPE_PER_CYCLE 0.46f
#define LOPE_WANDER 1.2f
#define LOPE_DEPTH 0.6f
#define LOPE_SURGE 0.025f
#define IDLE_ENDS_REVS 0.25f
#define IDLE_ENDS_LOAD 0.6f

#define MISFIRING_HURT 0.15f
#define HURT_TAPPETS 2.0f

static float about_one(Random *random, float spread) {
    return random_between(random, 1 - spread, 1 + spread);
}

void crank_tune(Crank *crank, const EngineDef *engine, uint64_t seed) {
    Random random = random_seeded(seed, 0);
    int count = int_clamp(engine->cylinders, 1, ENGINE_MOST_CYLINDERS);
    Cylinder by_number[ENGINE_MOST_CYLINDERS];
    for (int i = 0; i < count; i++) {
        by_number[i].strength = about_one(&random, STRENGTH_SPREAD);
        by_number[i].breath = about_one(&random, BREATH_SPREAD);
        by_number[i].tappet = about_one(&random, TAPPET_SPREAD);
        by_number[i].frailty = square(random_between(&random, 0, 1));
    }
    by_number[random_below(&random, count)].frailty = 1;

    for (int place = 0; place < count; place++) {
        Firing firing = engine_sound_def_firing(&engine->sound, count, place);
        float forward = 1 - (float)firing.cylinder / (float)count;
        float path_m = engine->sound.exhaust.primary_m * PRIMARY_SPREAD * forward +
                       FAR_BANK_PATH_M * (float)firing.bank;
        Cylinder *cylinder = &crank->cylinders[place];
        *cylinder = by_number[firing.cylinder];
        cylinder->bank = firing.bank;
        cylinder->delay = path_m / HOT_SOUND_SPEED_MPS * AUDIO_RATE_HZ;
    }
    crank->cylinder_count = count;
    crank->lope = engine->sound.lope;

    /* Engines that idle side by side must not fire in step. */
    crank->next = random_below(&random, count);
    crank->until_firing = random_between(&random, 0, 1);
    crank->random = random;
}

/* Rounding an impulse to a whole sample would alias. A cubic B-spline spreads it over four. */
static void add_impulse(float *train, float time, float size) {
    float *first = &train[(int)time];
    float late = time - floorf(time);
    float early = 1 - late;
    first[0] += size * early * square(early) / 6;
    first[1] += size * (4 + square(late) * (3 * late - 6)) / 6;
    first[2] += size * (4 + square(early) * (3 * early - 6)) / 6;
    first[3] += size * late * square(late) / 6;
}

static float burn(Crank *crank, const Cylinder *cylinder, const EngineDrive *drive, bool spark) {
    Random *random = &crank->random;
    float idling = ramp(IDLE_ENDS_REVS, 0, drive->revs) * ramp(IDLE_ENDS_LOAD, 0, drive->load);
    crank->lope_turns +=
        LOPE_PER_CYCLE * about_one(random, LOPE_WANDER) / (float)crank->cylinder_count;
    crank->lope_turns -= floorf(crank->lope_turns);
    float swing = crank->lope * idling * sinf(2 * PI * crank->lope_turns);
    crank->surge = LOPE_SURGE * swing;

    float misfire_chance = cylinder->frailty * ramp(MISFIRING_HURT, 1, drive->hurt);
    if (!spark || random_between(random, 0, 1) < misfire_chance) {
        return UNLIT_STRENGTH;
    }
    float strength = lerp(lerp(COASTING_STRENGTH, IDLING_STRENGTH, idling), 1, drive->load);
    float roughness = lerp(COASTING_ROUGHNESS, PULLING_ROUGHNESS, greater(drive->load, idling / 2));
    return strength * cylinder->strength * about_one(random, roughness) * (1 + LOPE_DEPTH * swing);
}

static void fire(Crank *crank, const EngineDrive *drive, bool spark, float time) {
    const Cylinder *cylinder = &crank->cylinders[crank->next];
    Random *random = &crank->random;
    float heard = cylinder->bank > 0 ? FAR_BANK_SHARE : 1;
    int pipe = crank->one_pipe ? 0 : cylinder->bank;
    crank->far_bank_s = pipe > 0 ? 0 : crank->far_bank_s;
    add_impulse(crank->trains[pipe], time + cylinder->delay,
                heard * burn(crank, cylinder, drive, spark));
    add_impulse(crank->trains[TRAIN_INTAKE], time + cylinder->delay,
                cylinder->breath * about_one(random, PULLING_ROUGHNESS));
    add_impulse(crank->trains[TRAIN_VALVES], time,
                cylinder->tappet * (1 + HURT_TAPPETS * drive->hurt * cylinder->frailty));

    float lateness = random_between(random, -TIMING_ROUGHNESS, TIMING_ROUGHNESS);
    crank->until_firing += 1 + lateness - crank->lateness;
    crank->lateness = lateness;
    crank->next = (crank->next + 1) % crank->cylinder_count;
}

void crank_turn(Crank *crank, const EngineDrive *drive, bool spark, int count) {
    for (int i = 0; i < TRAIN_COUNT; i++) {
        float *train = crank->trains[i];
        memmove(train, train + crank->count, CRANK_TAIL * sizeof(float));
        memset(train + CRANK_TAIL, 0, AUDIO_BLOCK_FRAMES * sizeof(float));
    }
    crank->count = count;
    crank->far_bank_s += (float)count / AUDIO_RATE_HZ;

    float rate = crank_firing_hz(crank, drive->rpm) * (1 + crank->surge) / AUDIO_RATE_HZ;
    float intervals = rate * (float)count;
    while (crank->until_firing < intervals) {
        fire(crank, drive, spark, crank->until_firing / rate);
    }
    crank->until_firing -= intervals;
}
