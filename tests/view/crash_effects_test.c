#include "support/testing.h"
#include "support/tracks.h"
#include "view/effects/crash_effects.h"

#define FLOOR_Y_M 40.0f /* well above the track's own land */

static Surfaces surfaces;
static Track track;
static Car car;
static Ground *ground;
static SpriteList sprites;
static PuffList puffs;
static StoneList stones;
static LampList lamps;

static int load_content(void **state) {
    (void)state;
    Error error;
    TrackDesc desc = {.path = track_file_square(), .surfaces = &surfaces};
    assert_succeeds(surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, &error) &&
                        track_load(test_arena(), &desc, &track, &error),
                    &error);
    static float heights_m[] = {FLOOR_Y_M, FLOOR_Y_M, FLOOR_Y_M, FLOOR_Y_M};
    static const HeightField LAND = {heights_m, 2, 2, 1000, -500, -500};
    ground = ground_create(test_arena(), &LAND, NULL, 0);
    return 0;
}

static CrashEffects *created(void) {
    return crash_effects_create(test_arena(), &track, ground, &(Entrant){.car = &car}, 1);
}

/* The car goes along +Z at 20 m/s. */
static void go_to(CrashEffects *effects, float time_s, DamageFrame damage) {
    RaceFrame frame = {.time_s = time_s, .car_count = 1};
    frame.cars[0].pose = (Pose){v3(0, FLOOR_Y_M + 1, 20 * time_s), glms_quat_identity()};
    frame.cars[0].velocity_mps = v3(0, 0, 20);
    frame.cars[0].damage = damage;
    crash_effects_advance(effects, &frame);
    sprites.count = puffs.count = stones.count = lamps.count = 0;
    crash_effects_show(effects, &sprites, &puffs, &stones);
    crash_effects_light(effects, &lamps);
}

/* At 1 s, and shown 0.1 s later. */
static CrashEffects *struck(const char *surface, float closing_mps) {
    static SimEvents events = {.count = 1};
    events.items[0] = (SimEvent){.kind = EVENT_HIT,
                                 .other_car = -1,
                                 .closing_mps = closing_mps,
                                 .point = v3(0, FLOOR_Y_M + 0.5f, 0),
                                 .normal = v3(0, 0, -1)};
    Error error;
    assert_succeeds(surfaces_find(&surfaces, surface, &events.items[0].surface, &error), &error);
    CrashEffects *effects = created();
    go_to(effects, 1, (DamageFrame){0});
    crash_effects_react(effects, &(RaceFrame){.time_s = 1, .car_count = 1}, &events);
    go_to(effects, 1.1f, (DamageFrame){0});
    return effects;
}

static void only_hard_things_give_sparks(void **state) {
    (void)state;
    struck("concrete", 28);
    assert_true(sprites.count > 100 && lamps.count == 1);
    assert_true(struck("rock", 28)->sparks.born > 100);
    assert_int_equal(struck("dirt", 28)->sparks.born, 0);
    assert_int_equal(struck("sand", 28)->sparks.born, 0);
    assert_true(stones.count > 100 && puffs.count > 10 && lamps.count == 0);
}

static void a_harder_blow_breaks_off_more(void **state) {
    (void)state;
    int light = struck("concrete", 6)->shards.born;
    assert_true(light > 0 && struck("concrete", 28)->shards.born > 3 * light);
    assert_int_equal(struck("concrete", 1)->shards.born, 0);
}

static void nothing_falls_through_the_ground_and_all_goes_in_the_end(void **state) {
    (void)state;
    CrashEffects *effects = struck("concrete", 28);
    for (int step = 12; step < 120; step++) {
        go_to(effects, (float)step / 10, (DamageFrame){0});
        for (int i = 0; i < sprites.count; i++) {
            assert_true(sprites.all[i].centre.y > FLOOR_Y_M - 0.01f);
        }
        for (int i = 0; i < stones.count; i++) {
            assert_true(stones.all[i].centre.y > FLOOR_Y_M - 0.01f);
        }
    }
    assert_int_equal(sprites.count + puffs.count + stones.count + lamps.count, 0);
}

static void going_back_clears_a_crash(void **state) {
    (void)state;
    CrashEffects *effects = struck("concrete", 28);
    go_to(effects, 0.9f, (DamageFrame){0});
    go_to(effects, 1.1f, (DamageFrame){0});
    assert_int_equal(sprites.count + puffs.count + stones.count, 0);
}

static void smoke_darkens_with_harm_and_only_a_wreck_burns(void **state) {
    (void)state;
    go_to(created(), 9, (DamageFrame){0});
    assert_int_equal(puffs.count, 0);
    go_to(created(), 9, (DamageFrame){.engine = 0.3f});
    assert_true(puffs.count > 0 && puffs.all[0].colour.x > 0.5f && sprites.count == 0);
    go_to(created(), 9, (DamageFrame){.wrecked = true, .wrecked_s = 5});
    assert_true(puffs.all[0].colour.x < 0.1f && sprites.count > 0 && lamps.count == 1);
    assert_true(puffs.all[puffs.count - 1].centre.z < 20 * 9 - 30);
}

static Vec3 smoke_middle(int frames_per_second) {
    CrashEffects *effects = created();
    for (int frame = 0; frame <= 2 * frames_per_second; frame++) {
        go_to(effects, (float)frame / (float)frames_per_second, (DamageFrame){.engine = 0.7f});
    }
    Vec3 sum = {0};
    for (int i = 0; i < puffs.count; i++) {
        sum = v3_add(sum, puffs.all[i].centre);
    }
    return v3_scale(sum, 1 / (float)puffs.count);
}

static void smoke_is_the_same_at_any_frame_rate(void **state) {
    (void)state;
    assert_true(v3_distance(smoke_middle(17), smoke_middle(144)) < 0.01f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_hard_things_give_sparks),
        cmocka_unit_test(a_harder_blow_breaks_off_more),
        cmocka_unit_test(nothing_falls_through_the_ground_and_all_goes_in_the_end),
        cmocka_unit_test(going_back_clears_a_crash),
        cmocka_unit_test(smoke_darkens_with_harm_and_only_a_wreck_burns),
        cmocka_unit_test(smoke_is_the_same_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, load_content, NULL);
}
