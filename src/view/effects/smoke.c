#include "view/effects/smoke.h"

#include "view/effects/chance.h"
#include "view/effects/fire_atlas.h"

#define SMOKE_STREAM 0x5a0ce
#define FIRE_STREAM 0xf12e

#define ENGINE_TOP_M 0.3f    /* above its middle */
#define ENGINE_HEIGHT_M 1.2f /* no less than its top is above the ground */
#define RUNNING_HARM 0.85f   /* the most, short of a wreck */
#define CATCHING_S 0.3f
#define ABLAZE_S 1.5f

typedef struct {
    float harm;
    Vec3 colour;
    float thickness;
    float growth_m;
    float life_s;
    float rise_mps;
} SmokeStage;

static const SmokeStage STAGES[] = {
    {0.12f, {{0.9f, 0.92f, 0.95f}}, 0, 0.3f, 0.8f, 1.1f},
    {0.3f, {{0.85f, 0.87f, 0.9f}}, 1.5f, 0.45f, 1.5f, 1.2f},
    {0.55f, {{0.27f, 0.28f, 0.3f}}, 2.4f, 0.6f, 2.8f, 1.3f},
    {0.85f, {{0.09f, 0.09f, 0.095f}}, 3.4f, 0.7f, 3.8f, 1.6f},
    {1, {{0.065f, 0.06f, 0.058f}}, 4.4f, 0.8f, BILLOW_LONGEST_LIFE_S, 2.0f},
};

/* One puff in a few lasts, and the rest fill in the plume's root. */
#define LASTING_EVERY 3
#define BRIEF_SHARE 0.35f
#define FIRST_RADIUS_M 0.16f
#define VENT_M 0.14f
#define SCATTER_MPS 1.3f
#define JET_MPS 1.2f
#define UPDRAUGHT_MPS 3.2f /* in the wake of a fast car */
#define CARRIED 0.9f       /* of the car's speed */
#define STRETCH_S 0.012f

/* A slow car's puffs lie on top of one another, and so each is thinner. */
#define SPREAD_OUT_MPS 12.0f
#define HEAPED_THICKNESS 0.55f

/* It comes in gulps. */
#define GULP_RADPS 9.0f
#define GULP_BEAT 0.41f
#define GULP_SHARE 0.6f

#define LICKS_PER_SECOND 44
#define LICK_LIFE_S 0.55f
#define LICK_SPREAD_M 0.24f
#define LICK_LOWEST_M 0.6f
#define LICK_HIGHEST_M 2.1f
#define LICK_RADIUS_M 0.36f
#define LICK_STRETCH_M 0.5f
#define LICK_TRAIL_S 0.08f
#define LICK_OPACITY 0.45f
#define LICK_YOUNG_GLOW v3(4.5f, 4.2f, 3)
#define LICK_OLD_GLOW v3(2.8f, 1.4f, 0.7f)
#define HALO_RADIUS_M 1.2f
#define HALO_GLOW v3(0.5f, 0.17f, 0.03f)

#define FIRE_CD v3(150, 62, 14)
#define FIRE_LIFT_M 0.5f
#define FIRE_RANGE_M 11.0f
#define FIRE_RADIUS_M 0.35f
#define FIRE_THROW_M 1.75f
#define FLICKER_SHARE 0.25f
#define FLICKER_PACE 2.7f /* next to the gulps' */

SmokeSource smoke_source_of(const Car *car, const CarFrame *frame) {
    const DamageFrame *damage = &frame->damage;
    float fire = damage->wrecked ? ramp(CATCHING_S, ABLAZE_S, damage->wrecked_s) : 0;
    return (SmokeSource){
        .top = v3_add_scaled(pose_point(frame->pose, car->shape.engine), V3_UP, ENGINE_TOP_M),
        .velocity_mps = frame->velocity_mps,
        .harm = lerp(RUNNING_HARM * damage->engine, 1, fire),
        .fire = fire,
    };
}

SmokeSource smoke_source_blend(const SmokeSource *from, const SmokeSource *to, float share) {
    return (SmokeSource){v3_lerp(from->top, to->top, share),
                         v3_lerp(from->velocity_mps, to->velocity_mps, share),
                         lerp(from->harm, to->harm, share), lerp(from->fire, to->fire, share)};
}

static SmokeStage stage_at(float harm) {
    const SmokeStage *to = &STAGES[1];
    while (to->harm < harm && to < &STAGES[COUNT_OF(STAGES) - 1]) {
        to++;
    }
    const SmokeStage *from = to - 1;
    float share = ramp(from->harm, to->harm, harm);
    return (SmokeStage){
        .colour = v3_lerp(from->colour, to->colour, share),
        .thickness = lerp(from->thickness, to->thickness, share),
        .growth_m = lerp(from->growth_m, to->growth_m, share),
        .life_s = lerp(from->life_s, to->life_s, share),
        .rise_mps = lerp(from->rise_mps, to->rise_mps, share),
    };
}

/* From -1 to 1. */
static float gulp_at(float time_s) {
    return sinf(GULP_RADPS * time_s + 2 * sinf(GULP_BEAT * GULP_RADPS * time_s));
}

static Random random_for(int car, int number, uint64_t stream) {
    return random_seeded((uint64_t)((int64_t)number * MAX_CARS + car), stream);
}

void smoke_give_off(Billows *billows, const SmokeSource *source, int car, int sample) {
    if (source->harm <= STAGES[0].harm) {
        return;
    }
    Random random = random_for(car, sample, SMOKE_STREAM);
    SmokeStage stage = stage_at(source->harm);
    float time_s = (float)sample / SMOKE_SAMPLES_PER_SECOND;
    float gulp = 1 + GULP_SHARE * gulp_at(time_s + (float)car);
    float spread = ramp(0, SPREAD_OUT_MPS, v3_length(source->velocity_mps));
    Billow billow = {
        .stretch_m = v3_scale(source->velocity_mps, STRETCH_S),
        .born_s = time_s,
        .life_s = stage.life_s * (sample % LASTING_EVERY == 0 ? 1 : BRIEF_SHARE),
        .first_radius_m = FIRST_RADIUS_M,
        .thickness = stage.thickness * gulp * lerp(HEAPED_THICKNESS, 1, spread),
        .floor_m = source->top.y - ENGINE_HEIGHT_M,
    };
    billow.start = v3_add(source->top, random_in_cube(&random, VENT_M));
    billow.thrown_mps =
        v3_add_scaled(random_in_cube(&random, SCATTER_MPS), source->velocity_mps, CARRIED);
    billow.thrown_mps.y += lerp(JET_MPS, UPDRAUGHT_MPS, spread) * gulp;
    billow.colour = v3_scale(stage.colour, random_between(&random, 0.5f, 1.05f));
    billow.growth_m = stage.growth_m * random_between(&random, 0.7f, 1.3f);
    billow.rise_mps = stage.rise_mps * random_between(&random, 0.8f, 1.2f);
    billows_add(billows, billow, &random);
}

/* A lick swells as it leaves the engine, and narrows to a tongue as it speeds upwards. */
static Sprite lick_of(const SmokeSource *source, float life, Random *random) {
    Vec3 root = v3_flat(random_in_cube(random, LICK_SPREAD_M));
    float size = source->fire * random_between(random, 0.6f, 1);
    float height_m = size * lerp(LICK_LOWEST_M, LICK_HIGHEST_M, random_between(random, 0, 1));
    Vec3 centre = v3_add_scaled(source->top, root, 1 - life / 2);
    centre = v3_add_scaled(centre, source->velocity_mps, -LICK_TRAIL_S * square(life));
    centre.y += height_m * life * (1 + life) / 2;
    int kind = random_below(random, FIRE_KINDS);
    float lit = smooth_ramp(0, 0.15f, life);
    return (Sprite){
        .centre = centre,
        .radius_m = LICK_RADIUS_M * size * lerp(1, 0.45f, life),
        .stretch_m = v3(0, LICK_STRETCH_M * size * sqrtf(life), 0),
        .turn_rad = random_between(random, -PI, PI) + life,
        .glow = v3_scale(v3_lerp(LICK_YOUNG_GLOW, LICK_OLD_GLOW, life), lit),
        .opacity = LICK_OPACITY * lit,
        .frame = (float)(kind * FIRE_FRAMES) + life * (FIRE_FRAMES - 1),
    };
}

static float blaze_of(const SmokeSource *source, float time_s) {
    return source->fire * (1 + FLICKER_SHARE * gulp_at(FLICKER_PACE * time_s));
}

void smoke_show_fire(const SmokeSource *source, int car, float time_s, SpriteList *out) {
    if (source->fire <= 0) {
        return;
    }
    for (int number = (int)floorf(time_s * LICKS_PER_SECOND);; number--) {
        float life = greater(time_s - (float)number / LICKS_PER_SECOND, 0) / LICK_LIFE_S;
        if (life >= 1) {
            break;
        }
        Random random = random_for(car, number, FIRE_STREAM);
        Sprite lick = lick_of(source, life, &random);
        sprite_list_add(out, &lick);
    }
    Sprite halo = {.centre = v3_add_scaled(source->top, V3_UP, FIRE_LIFT_M / 2),
                   .radius_m = HALO_RADIUS_M,
                   .glow = v3_scale(HALO_GLOW, blaze_of(source, time_s)),
                   .frame = HALO_FRAME};
    sprite_list_add(out, &halo);
}

void smoke_light_fire(const SmokeSource *source, float time_s, LampList *out) {
    if (source->fire > 0) {
        Lamp lamp = {.position = v3_add_scaled(source->top, V3_UP, FIRE_LIFT_M),
                     .intensity_cd = v3_scale(FIRE_CD, blaze_of(source, time_s)),
                     .range_m = FIRE_RANGE_M,
                     .radius_m = FIRE_RADIUS_M,
                     .throw_m = FIRE_THROW_M};
        lamp_list_add(out, &lamp);
    }
}
