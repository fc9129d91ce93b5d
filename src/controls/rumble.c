#include "controls/rumble.h"

/* Each pair is where a cause starts to be felt, and where it is felt in full. */
#define SOFT_HIT_MPS 0.5f
#define HARD_HIT_MPS 10.0f
#define SOFT_LANDING_MPS 1.0f
#define HARD_LANDING_MPS 6.0f
#define SMOOTH_GROUND_MPS 0.04f /* these two are the speed of the suspension */
#define ROUGH_GROUND_MPS 0.5f
#define GRIPPING_SLIP 0.25f
#define SPINNING_SLIP 0.9f

/* Shorter than this is a wheel skipping, not a flight. */
#define LEAST_FLIGHT_S 0.15f

/* At a crawl a slip ratio can be large while the tyre hardly moves. */
#define CRAWL_MPS 2.0f
#define CRAWL_RADPS 5.0f

/* The ground and the tyres stay in the background, so that a blow stands out. */
#define SHAKE_SHARE 0.35f
#define SLIP_SHARE 0.5f
#define JOLT_BUZZ_SHARE 0.5f

#define JOLT_FADE_S 0.3f
#define CRASH_FADE_S 0.9f
#define SMOOTHING_S 0.06f

/* A motor hums without turning below this. */
#define LEAST_LEVEL 0.02f

static float hardest_hit(const SimEvents *events, int car) {
    float closing_mps = 0;
    for (int i = 0; i < events->count; i++) {
        const SimEvent *event = &events->items[i];
        if (event->kind == EVENT_HIT && (event->car == car || event->other_car == car)) {
            closing_mps = greater(closing_mps, event->closing_mps);
        }
    }
    return ramp(SOFT_HIT_MPS, HARD_HIT_MPS, closing_mps);
}

static bool has_crashed(const SimEvents *events, int car) {
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == EVENT_CRASHED && events->items[i].car == car) {
            return true;
        }
    }
    return false;
}

static float landing(Rumble *rumble, const CarFrame *car) {
    bool airborne = true;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        airborne &= car->wheels[i].load_n <= 0;
    }
    bool lands = !airborne && rumble->airborne_s >= LEAST_FLIGHT_S;
    float blow = lands ? ramp(SOFT_LANDING_MPS, HARD_LANDING_MPS, rumble->falling_mps) : 0;
    rumble->airborne_s = airborne ? rumble->airborne_s + TICK_S : 0;
    rumble->falling_mps = -car->velocity_mps.y;
    return blow;
}

static float roughness(Rumble *rumble, const CarFrame *car) {
    float mean_mps = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const WheelFrame *wheel = &car->wheels[i];
        if (rumble->started && wheel->load_n > 0) {
            mean_mps += fabsf(wheel->travel_m - rumble->travel_m[i]) / (TICK_S * WHEEL_COUNT);
        }
        rumble->travel_m[i] = wheel->travel_m;
    }
    return ramp(SMOOTH_GROUND_MPS, ROUGH_GROUND_MPS, mean_mps);
}

static float worst_slip(const CarFrame *car) {
    bool moving = v3_length(car->velocity_mps) > CRAWL_MPS;
    float slip = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const WheelFrame *wheel = &car->wheels[i];
        if (wheel->load_n > 0 && (moving || fabsf(wheel->spin_radps) > CRAWL_RADPS)) {
            slip = greater(slip, fabsf(wheel->slip_ratio));
        }
    }
    return ramp(GRIPPING_SLIP, SPINNING_SLIP, slip);
}

static float motor_level(float level, float strength) {
    return level < LEAST_LEVEL ? 0 : saturate(level) * strength;
}

DeviceFeedback rumble_step(Rumble *rumble, const PadSettings *pad, const RaceFrame *frame, int car,
                           const SimEvents *events) {
    const CarFrame *body = &frame->cars[car];
    if (body->resets != rumble->resets) {
        *rumble = (Rumble){.resets = body->resets};
    }
    float blow = greater(hardest_hit(events, car), landing(rumble, body));
    float share = lag_share(SMOOTHING_S, TICK_S);
    rumble->jolt = greater(blow, move_towards(rumble->jolt, 0, TICK_S / JOLT_FADE_S));
    rumble->crash =
        has_crashed(events, car) ? 1 : move_towards(rumble->crash, 0, TICK_S / CRASH_FADE_S);
    rumble->shake = lerp(rumble->shake, roughness(rumble, body), share);
    rumble->slip = lerp(rumble->slip, worst_slip(body), share);
    rumble->started = true;

    float heavy = rumble->jolt + SHAKE_SHARE * rumble->shake;
    float light = JOLT_BUZZ_SHARE * rumble->jolt + SLIP_SHARE * rumble->slip;
    return (DeviceFeedback){.heavy_motor = motor_level(heavy + rumble->crash, pad->rumble),
                            .light_motor = motor_level(light + rumble->crash, pad->rumble)};
}
