#include "listening.h"
#include "support/testing.h"
#include "view/sound/foley/tyre_noise.h"

#define RADIUS_M 0.4f
#define SETTLE_S 0.1f
#define HEARD_S 0.9f

static Surfaces dry;
static Surfaces soaked;

typedef struct {
    const char *surface;
    float speed_mps;
    float slide_mps;
    bool flying;
    bool wet;
} Roll;

static int load_surfaces(void **state) {
    (void)state;
    Error error;
    assert_succeeds(surfaces_load(test_arena(), asset_path(SURFACES_FILE), &dry, &error), &error);
    soaked = surfaces_wetted(&dry, 1);
    return 0;
}

static void set(TyreNoise *noise, Roll roll) {
    int surface;
    Error error;
    assert_succeeds(surfaces_find(&dry, roll.surface, &surface, &error), &error);
    TyreContact contacts[WHEEL_COUNT];
    for (int i = 0; i < WHEEL_COUNT; i++) {
        contacts[i] = (TyreContact){.velocity_mps = v3(roll.slide_mps, 0, roll.speed_mps),
                                    .slide_mps = v3(roll.slide_mps, 0, 0),
                                    .load = roll.flying ? 0 : 1,
                                    .radius_m = RADIUS_M,
                                    .front = wheel_axle(i) == AXLE_FRONT,
                                    .surface = &(roll.wet ? &soaked : &dry)->defs[surface]};
    }
    tyre_noise_set(noise, contacts);
}

static Stretch hear(Roll roll) {
    TyreNoise noise = tyre_noise_create(1);
    float *samples = ARENA_ARRAY(test_arena(), float, AUDIO_RATE_HZ);
    set(&noise, roll);
    tyre_noise_add(&noise, samples, AUDIO_RATE_HZ);
    return stretch_between(samples, SETTLE_S, HEARD_S);
}

static float level_of(Roll roll) {
    return stretch_level(hear(roll));
}

static void every_surface_is_silent_at_rest_and_louder_with_speed_and_slip(void **state) {
    (void)state;
    for (int i = 0; i < dry.count; i++) {
        const char *name = dry.defs[i].name;
        assert_near(level_of((Roll){name, .speed_mps = 0.05f}), 0, 0);
        assert_near(level_of((Roll){name, 25, .flying = true}), 0, 0);
        float fast = level_of((Roll){name, .speed_mps = 25});
        assert_between(fast / level_of((Roll){name, .speed_mps = 6}), 1.5, 8);
        assert_between(level_of((Roll){name, 25, .slide_mps = 9}) / fast, 1.05, 4);

        /* From 4 to 18 dB under an engine at full load. */
        assert_between(fast, 0.02, 0.1);
    }
}

static void sand_hisses_gravel_crackles_and_mud_and_planks_are_low(void **state) {
    (void)state;
    Stretch sand = hear((Roll){"sand", .speed_mps = 12});
    Stretch gravel = hear((Roll){"gravel", .speed_mps = 12});
    assert_between(stretch_brightness_hz(sand), 3000, 8000);
    assert_between(stretch_spikiness(sand), 2.5, 4.5);
    assert_between(stretch_spikiness(gravel), 4.5, 30);
    assert_between(stretch_brightness_hz(hear((Roll){"scree", .speed_mps = 12})), 1000,
                   0.85f * stretch_brightness_hz(gravel));
    assert_between(stretch_brightness_hz(hear((Roll){"mud", .speed_mps = 12})), 400, 2400);
    assert_between(stretch_brightness_hz(hear((Roll){"wood", .speed_mps = 12})), 100, 500);
}

static void the_hum_is_at_the_rate_that_lugs_meet_hard_ground(void **state) {
    (void)state;
    const float lug_pitch_m = 2 * PI * RADIUS_M / 34;
    for (int speed_mps = 20; speed_mps <= 40; speed_mps += 20) {
        float lugs_hz = (float)speed_mps / lug_pitch_m;
        Stretch tarmac = hear((Roll){"tarmac", .speed_mps = (float)speed_mps});
        assert_between(stretch_share_at(tarmac, lugs_hz), 0.15, 1);
        assert_between(stretch_share_at(tarmac, 1.5f * lugs_hz), 0, 0.05);
        Stretch sand = hear((Roll){"sand", .speed_mps = (float)speed_mps});
        assert_between(stretch_share_at(sand, lugs_hz), 0, 0.05);
    }
}

static void only_dry_hard_ground_squeals_and_wet_hisses(void **state) {
    (void)state;
    const float squeal_hz = 850;
    float dry_share = stretch_share_at(hear((Roll){"tarmac", 10, .slide_mps = 8}), squeal_hz);
    assert_between(dry_share, 0.15, 1);
    assert_between(stretch_share_at(hear((Roll){"gravel", 10, .slide_mps = 8}), squeal_hz), 0,
                   0.06);
    assert_between(level_of((Roll){"tarmac", 10, 8, .wet = true}), 0,
                   0.7f * level_of((Roll){"tarmac", 10, .slide_mps = 8}));
    assert_between(stretch_brightness_hz(hear((Roll){"tarmac", 25, .wet = true})) /
                       stretch_brightness_hz(hear((Roll){"tarmac", .speed_mps = 25})),
                   3, 20);
}

/* A click is a sharp corner, which the low sounds of planks and tarmac do not otherwise have. */
static void sudden_changes_do_not_click_and_it_dies_away(void **state) {
    (void)state;
    static const Roll ROLLS[] = {{"wood", .speed_mps = 20},
                                 {"wood", 20, .flying = true},
                                 {"tarmac", .speed_mps = 8},
                                 {"tarmac", .speed_mps = 25},
                                 {"tarmac", .speed_mps = 0}};
    const int frames = 15013;
    float *samples = ARENA_ARRAY(test_arena(), float, frames *COUNT_OF(ROLLS));
    TyreNoise noise = tyre_noise_create(2);
    for (int i = 0; i < COUNT_OF(ROLLS); i++) {
        set(&noise, ROLLS[i]);
        tyre_noise_add(&noise, samples + (ptrdiff_t)i * frames, frames);
    }
    for (int i = 2; i < frames * COUNT_OF(ROLLS); i++) {
        assert_near(samples[i] - 2 * samples[i - 1] + samples[i - 2], 0, 0.012);
    }
    assert_near(samples[frames * COUNT_OF(ROLLS) - 1], 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_surface_is_silent_at_rest_and_louder_with_speed_and_slip),
        cmocka_unit_test(sand_hisses_gravel_crackles_and_mud_and_planks_are_low),
        cmocka_unit_test(the_hum_is_at_the_rate_that_lugs_meet_hard_ground),
        cmocka_unit_test(only_dry_hard_ground_squeals_and_wet_hisses),
        cmocka_unit_test(sudden_changes_do_not_click_and_it_dies_away),
    };
    return cmocka_run_group_tests(tests, load_surfaces, NULL);
}
