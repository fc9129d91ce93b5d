#include "view/sound/foley/running_gear.h"

#include "view/sound/foley/tyre_noise.h"

#define SOFTEST_KNOCK_MPS 0.5f
#define HARDEST_KNOCK_MPS 4.5f
#define KNOCK_GAP_S 0.12f
#define DROOP_STOP_M 0.004f

/* From each tyre, at the usual speed on the stoniest ground. */
#define STONES_PER_S 1.3f
#define FAINTEST_STONE 0.2f

#define MUD_SPLASH_SHARE 0.35f
#define FAINTEST_SPLASH 0.1f
#define SPLASH_GAP_S 0.4f
#define HARDEST_SPLASH_MPS 22.0f

#define SHAKE_LAG_S 0.15f
#define LEAST_SHAKING 0.02f
#define FULL_SHAKE_MPS 1.0f
#define FULL_FLAP_MPS 45.0f

static void play(RunningGear *gear, const RaceFrame *frame, ShotKind kind, float strength,
                 const TyreContact *contact) {
    shots_play(gear->shots, frame, (Shot){kind, strength, gear->index, contact->point});
}

static void knock(RunningGear *gear, const RaceFrame *frame, int wheel,
                  const TyreContact *contact) {
    int axle = wheel_axle(wheel);
    const SuspensionDef *suspension = &gear->car->tuning.axles[axle].suspension;
    float from_m = gear->travel_m[wheel];
    float to_m = frame->cars[gear->index].wheels[wheel].travel_m;
    float bump_m = suspension->travel_m / 2 - greater(suspension->bump_stop_m, DROOP_STOP_M);
    float droop_m = DROOP_STOP_M - suspension->travel_m / 2;
    float speed_mps = fabsf(to_m - from_m) / TICK_S;
    gear->shake_mps += speed_mps * TICK_S / (SHAKE_LAG_S * WHEEL_COUNT);

    bool bumps = from_m < bump_m && to_m >= bump_m;
    bool droops = from_m > droop_m && to_m <= droop_m;
    if ((bumps || droops) && speed_mps > SOFTEST_KNOCK_MPS && gear->quiet_s[axle] > KNOCK_GAP_S) {
        gear->quiet_s[axle] = 0;
        play(gear, frame, bumps ? SHOT_BUMP_STOP : SHOT_DROOP_STOP,
             sqrtf(saturate(speed_mps / HARDEST_KNOCK_MPS)), contact);
    }
}

static void throw_stones(RunningGear *gear, const RaceFrame *frame, const TyreContact *contact) {
    float work = tyre_noise_work(contact);
    float chance = STONES_PER_S * contact->surface->sound.stones * work * TICK_S;
    if (random_between(&gear->random, 0, 1) < chance) {
        float size = lerp(FAINTEST_STONE, 1, square(random_between(&gear->random, 0, 1)));
        play(gear, frame, SHOT_STONE, size * sqrtf(saturate(work)), contact);
    }
}

static void splash(RunningGear *gear, const RaceFrame *frame, int axle,
                   const TyreContact *contact) {
    const SurfaceSound *sound = &contact->surface->sound;
    float wet = contact->load > 0 ? greater(sound->splash, MUD_SPLASH_SHARE * sound->squelch) : 0;
    wet = water_depth_m(&gear->track->water, contact->point) > 0 ? 1 : wet;
    if (wet < FAINTEST_SPLASH) {
        return;
    }
    if (gear->dry_s[axle] > SPLASH_GAP_S) {
        float strength = wet * saturate(v3_length(contact->velocity_mps) / HARDEST_SPLASH_MPS);
        play(gear, frame, SHOT_SPLASH, strength, contact);
    }
    gear->dry_s[axle] = 0;
}

void running_gear_react(RunningGear *gear, const RaceFrame *frame) {
    const CarFrame *car = &frame->cars[gear->index];
    bool known = gear->known && gear->resets == car->resets;
    gear->shake_mps *= 1 - TICK_S / SHAKE_LAG_S;
    for (int axle = 0; axle < AXLE_COUNT; axle++) {
        gear->dry_s[axle] = known ? gear->dry_s[axle] + TICK_S : 0;
        gear->quiet_s[axle] += TICK_S;
    }
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        if (known) {
            TyreContact contact = tyre_contact_of(gear->car, car, wheel, gear->track->surfaces);
            knock(gear, frame, wheel, &contact);
            throw_stones(gear, frame, &contact);
            splash(gear, frame, wheel_axle(wheel), &contact);
        }
        gear->travel_m[wheel] = car->wheels[wheel].travel_m;
    }
    gear->known = true;
    gear->resets = car->resets;
}

float running_gear_rattle(const RunningGear *gear, const CarFrame *car) {
    float power = 0;
    for (int i = 0; i < gear->car->shape.part_count; i++) {
        const PartFrame *part = &car->damage.parts[i];
        power += part->torn ? 0 : square(part->looseness);
    }
    float shaking = gear->shake_mps / FULL_SHAKE_MPS + v3_length(car->velocity_mps) / FULL_FLAP_MPS;
    return sqrtf(saturate(power)) * ramp(LEAST_SHAKING, 1, shaking);
}
