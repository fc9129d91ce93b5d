#include "core/file.h"
#include "listening.h"
#include "support/testing.h"
#include "support/tracks.h"
#include "view/sound/foley/foley.h"
#include "view/sound/foley/struck.h"
#include "view/sound/interface_sounds.h"
#include "view/sound/sound_set.h"

#define TICK_FRAMES (AUDIO_RATE_HZ / TICKS_PER_SECOND)
#define SILENCE 1e-4

static Surfaces surfaces;
static Track track;
static Library library;
static Audio *audio;
static Foley *foley;
static RaceFrame frame;
static Listener listener;
static Car car = {
    .tuning = {.mass_kg = 1000,
               .axles = {{.suspension = {.travel_m = 0.5f, .bump_stop_m = 0.05f}},
                         {.suspension = {.travel_m = 0.5f, .bump_stop_m = 0.05f}}}},
    .shape = {.wheel_radius_m = 0.4f, .part_count = 1},
};

/* The fixed box stands at (20, 50), turned by 45 degrees. The breeze cannot be read, so all is
 * quiet. */
static int load_content(void **state) {
    (void)state;
    Error error;
    scratch_file(MATERIALS_FILE, "{\"version\": 1, \"materials\": [{\"material\": \"steel\"},"
                                 "{\"models\": \"other\", \"material\": \"wood\"}]}");
    scratch_file("extra/sounds/ambience/breeze.ogg", "not a sound");
    library.extra_folder = scratch_path("extra");
    const char *box = model_file_box(2, 2, 12);
    const char *props =
        arena_printf(test_arena(),
                     ", \"props\": [{\"model\": \"%s\", \"at\": [20, 0, 50], \"yaw_deg\": 45},"
                     "{\"model\": \"%s\", \"at\": [20, 0, 90], \"mass_kg\": 10}]",
                     box, box);
    TrackDesc desc = {.path = track_file_paperclip(props), .surfaces = &surfaces};
    assert_succeeds(surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, &error) &&
                        track_load(test_arena(), &desc, &track, &error),
                    &error);
    audio = audio_create(test_arena(), &error);
    static const Entrant ENTRANTS[] = {{.car = &car}, {.car = &car}};
    foley = foley_create(test_arena(), &(RaceSoundDesc){audio, library, &track, ENTRANTS, 2, 1});
    return 0;
}

static int close_mixer(void **state) {
    (void)state;
    foley_destroy(foley);
    audio_destroy(audio);
    return 0;
}

static int surface_named(const char *name) {
    int surface;
    Error error;
    assert_succeeds(surfaces_find(&surfaces, name, &surface, &error), &error);
    return surface;
}

/* Gives the left channel of so many ticks. `event` comes in the first `event_ticks` of them. */
static Stretch run(int ticks, SimEvent event, int event_ticks) {
    float *left = ARENA_ARRAY(test_arena(), float, ticks *TICK_FRAMES);
    for (int tick = 0; tick < ticks; tick++) {
        SimEvents events = {.items = {event}, .count = tick < event_ticks};
        frame.time_s = (roundf(frame.time_s * TICKS_PER_SECOND) + 1) * TICK_S;
        foley_react(foley, &frame, &events);
        audio_set_listeners(audio, &listener, 1);
        foley_update(foley, &frame, TICK_S, &listener, 1, 1);
        float stereo[TICK_FRAMES][AUDIO_CHANNELS];
        audio_render(audio, (float *)stereo, TICK_FRAMES);
        for (int i = 0; i < TICK_FRAMES; i++) {
            left[tick * TICK_FRAMES + i] = stereo[i][0];
        }
    }
    return (Stretch){left, ticks * TICK_FRAMES};
}

static Stretch idle(int ticks) {
    return run(ticks, (SimEvent){0}, 0);
}

/* Two cars at rest on tarmac, 6 m ahead of the listener, after a jump in time. */
static void park(void) {
    frame = (RaceFrame){.time_s = 10, .laps = 3, .car_count = 2};
    listener = (Listener){.pose = {v3(0, 0, -6), glms_quat_identity()}};
    for (int i = 0; i < frame.car_count; i++) {
        frame.cars[i].pose.rotation = glms_quat_identity();
        for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
            frame.cars[i].wheels[wheel] =
                (WheelFrame){.load_n = 2450, .surface = surface_named("tarmac")};
        }
    }
    audio_stop_sounds(audio, BUS_EFFECTS);
    idle(30);
}

static SimEvent hit_on(const char *surface, float closing_mps) {
    return (SimEvent){EVENT_HIT, .other_car = -1, .closing_mps = closing_mps, .normal = v3(1, 0, 0),
                      .surface = surface_named(surface)};
}

static Stretch hear_once(SimEvent event) {
    park();
    return run(30, event, 1);
}

static void a_parked_car_is_silent_and_its_loose_part_rattles_only_on_the_move(void **state) {
    (void)state;
    park();
    frame.cars[0].damage.parts[0].looseness = 1;
    assert_between(stretch_level(idle(30)), 0, SILENCE);
    frame.cars[0].velocity_mps = v3(0, 0, 30);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        frame.cars[0].wheels[wheel].load_n = 0;
    }
    assert_between(stretch_level(idle(60)), 0.005, 0.1);
    frame.cars[0].damage.parts[0].torn = true;
    idle(30);
    assert_between(stretch_level(idle(10)), 0, SILENCE);
}

static void a_harder_hit_is_louder_and_brighter_and_a_crash_is_deep_and_long(void **state) {
    (void)state;
    Stretch soft = hear_once(hit_on("rock", 1.5f));
    Stretch middling = hear_once(hit_on("rock", 6));
    Stretch hard = hear_once(hit_on("rock", 18));
    assert_between(stretch_level(soft), 0.01, stretch_level(middling) / 1.3f);
    assert_between(stretch_level(hard) / stretch_level(middling), 1.3, 5);
    assert_between(stretch_brightness_hz(hard) / stretch_brightness_hz(soft), 1.3, 5);

    Stretch boom = hear_once((SimEvent){EVENT_CRASHED, .other_car = -1, .closing_mps = 28});
    assert_between(stretch_level(boom), stretch_level(hard), 1);
    assert_between(stretch_brightness_hz(boom), 0, stretch_brightness_hz(hard));
    idle(60);
    assert_between(stretch_level(idle(30)), 0.003, 0.1);
}

static void a_harder_landing_is_louder_and_a_ford_begins_with_one_splash(void **state) {
    (void)state;
    float soft = stretch_level(hear_once((SimEvent){EVENT_LANDED, .closing_mps = 1.5f}));
    float hard = stretch_level(hear_once((SimEvent){EVENT_LANDED, .closing_mps = 7}));
    assert_between(hard / soft, 1.8, 5);

    park();
    idle(30);
    frame.cars[0].velocity_mps = v3(0, 0, 15);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        frame.cars[0].wheels[wheel].surface = surface_named("water");
        frame.cars[0].wheels[wheel].spin_radps = 15 / car.shape.wheel_radius_m;
    }
    float entering = stretch_level(idle(20));
    idle(40);
    assert_between(entering / stretch_level(idle(60)), 1.5, 6);
}

static void a_loose_prop_is_silent_in_flight_and_heard_as_it_lands(void **state) {
    (void)state;
    park();
    frame.prop_count = 1;
    frame.time_s += 1;
    for (int tick = 0; tick < 60; tick++) {
        frame.props[0].pose.position.y = 1.2f - GRAVITY_MPS2 / 2 * square((float)tick * TICK_S);
        assert_between(stretch_level(idle(1)), 0, SILENCE);
    }
    assert_between(stretch_level(idle(15)), 0.005, 0.1);
}

static void the_same_blow_never_sounds_the_same(void **state) {
    (void)state;
    Stretch first = hear_once(hit_on("wood", 8));
    Stretch second = hear_once(hit_on("wood", 8));
    float product = 0;
    for (int i = 0; i < first.count; i++) {
        product += first.samples[i] * second.samples[i] / (float)first.count;
    }
    assert_near(product / (stretch_level(first) * stretch_level(second)), 0, 0.8);
}

static void rubbing_is_one_hit_and_then_a_scrape_that_ends_with_it(void **state) {
    (void)state;
    park();
    SimEvent rub = hit_on("concrete", 4);
    assert_between(stretch_level(run(90, rub, 90)), 0.01, 1);
    assert_between(stretch_level(run(30, rub, 30)), 0, SILENCE);

    rub.sliding_mps = v3(0, 0, 4);
    float slow = stretch_level(run(40, rub, 40));
    rub.sliding_mps = v3(0, 0, 20);
    assert_between(stretch_level(run(40, rub, 40)) / slow, 1.5, 4);
    idle(45);
    assert_between(stretch_level(idle(10)), 0, SILENCE);
}

static void a_wheel_knocks_at_its_stop_but_not_across_a_jump_in_time(void **state) {
    (void)state;
    park();
    frame.cars[0].wheels[WHEEL_FL].travel_m = 0.19f;
    assert_between(stretch_level(idle(10)), 0, SILENCE);
    frame.cars[0].wheels[WHEEL_FL].travel_m = 0.22f;
    assert_between(stretch_level(idle(10)), 0.02, 1);

    park();
    frame.cars[0].wheels[WHEEL_FL].travel_m = 0.22f;
    frame.time_s -= 2;
    assert_between(stretch_level(idle(10)), 0, SILENCE);
}

static void wind_grows_as_the_square_of_the_listeners_speed(void **state) {
    (void)state;
    park();
    listener.velocity_mps = v3(0, 0, 20);
    idle(30);
    float slow = stretch_level(idle(90));
    listener.velocity_mps = v3(0, 0, 40);
    idle(10);
    assert_between(stretch_level(idle(90)) / slow, 2.8, 5.7);
}

static void the_start_is_three_low_notes_and_a_high_one(void **state) {
    (void)state;
    park();
    frame.time_s = -COUNTDOWN_S;
    for (int second = 0; second <= COUNTDOWN_S; second++) {
        Stretch note = idle(20);
        assert_between(stretch_share_at(note, second < COUNTDOWN_S ? 440 : 880), 0.35, 1);
        assert_between(stretch_level(note), 0.04, 0.3);
        idle(TICKS_PER_SECOND - 20);
    }
}

static void only_a_players_laps_are_signalled_and_the_last_by_a_bell(void **state) {
    (void)state;
    assert_between(stretch_level(hear_once((SimEvent){EVENT_LAP, .car = 1})), 0, SILENCE);
    assert_between(stretch_level(hear_once((SimEvent){EVENT_FINISHED, .car = 0})), 0.02, 1);
    assert_between(stretch_share_at(hear_once((SimEvent){EVENT_LAP, .car = 0}), 880), 0.2, 1);
    park();
    frame.cars[0].laps_done = 2;
    Stretch bell = run(30, (SimEvent){EVENT_LAP, .car = 0}, 1);
    assert_between(stretch_share_at(bell, 880), 0, 0.02);
    assert_between(stretch_level(bell), 0.02, 1);
}

static void a_prop_sounds_as_the_file_beside_its_model_says(void **state) {
    (void)state;
    const Struck *struck = struck_create(test_arena(), &track);
    SimEvent hit = hit_on("rock", 5);
    hit.point = v3(23, 1, 53);
    assert_int_equal(struck_substance(struck, &hit), SUBSTANCE_STEEL);
    hit.point = v3(23, 1, 47);
    assert_int_equal(struck_substance(struck, &hit), SUBSTANCE_ROCK);
    hit.surface = -1;
    assert_int_equal(struck_substance(struck, &hit), SUBSTANCE_CAR);

    Error error;
    Substance substance;
    scratch_file("odd/" MATERIALS_FILE,
                 "{\"version\": 1, \"materials\": [{\"material\": \"tin\"}]}");
    assert_false(substance_of_model(scratch_path("odd/hut.glb"), &substance, &error));
    assert_contains(error.message, "materials[0].material");
    assert_contains(error.message, "steel");
}

static void files_add_to_a_sounds_variants_and_a_bad_one_is_left_out(void **state) {
    (void)state;
    Bytes good;
    Error error;
    scratch_file("extra/sounds/stone/a.ogg", "not a sound");
    assert_true(file_read(test_arena(), asset_path("sounds/stone/1.ogg"), &good, &error));
    assert_true(file_write(scratch_path("extra/sounds/stone/b.ogg"), good.data, good.size, &error));
    assert_true(file_write(scratch_path("extra/sounds/stone/c.ogg"), good.data, good.size, &error));
    SoundSet set = sound_set_load(test_arena(), &library, "stone");
    assert_int_equal(set.count, folder_list(test_arena(), asset_path("sounds/stone")).count + 2);
    Random random = {0};
    for (int i = 0; i < 10; i++) {
        const Sound *first = sound_set_pick(&set, &random);
        assert_ptr_not_equal(first, sound_set_pick(&set, &random));
    }
}

static void menus_are_heard_while_the_race_is_paused(void **state) {
    (void)state;
    InterfaceSounds *sounds = interface_sounds_create(test_arena(), audio, &library);
    audio_set_pace(audio, 0);
    for (int cue = CUE_NONE; cue < CUE_COUNT; cue++) {
        audio_stop_sounds(audio, BUS_INTERFACE);
        park();
        interface_sounds_play(sounds, cue);
        assert_int_equal(stretch_level(idle(10)) > 0.005f, cue != CUE_NONE);
    }
    audio_set_pace(audio, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_parked_car_is_silent_and_its_loose_part_rattles_only_on_the_move),
        cmocka_unit_test(a_harder_hit_is_louder_and_brighter_and_a_crash_is_deep_and_long),
        cmocka_unit_test(a_harder_landing_is_louder_and_a_ford_begins_with_one_splash),
        cmocka_unit_test(a_loose_prop_is_silent_in_flight_and_heard_as_it_lands),
        cmocka_unit_test(the_same_blow_never_sounds_the_same),
        cmocka_unit_test(rubbing_is_one_hit_and_then_a_scrape_that_ends_with_it),
        cmocka_unit_test(a_wheel_knocks_at_its_stop_but_not_across_a_jump_in_time),
        cmocka_unit_test(wind_grows_as_the_square_of_the_listeners_speed),
        cmocka_unit_test(the_start_is_three_low_notes_and_a_high_one),
        cmocka_unit_test(only_a_players_laps_are_signalled_and_the_last_by_a_bell),
        cmocka_unit_test(a_prop_sounds_as_the_file_beside_its_model_says),
        cmocka_unit_test(files_add_to_a_sounds_variants_and_a_bad_one_is_left_out),
        cmocka_unit_test(menus_are_heard_while_the_race_is_paused),
    };
    return cmocka_run_group_tests(tests, load_content, close_mixer);
}
