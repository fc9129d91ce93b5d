#include "support/sample.h"
#include "support/testing.h"
#include "view/heard.h"

#include "view/effects/flames.h"
#include "view/sound/engine/voice.h"
#include "view/sound/engine_sound.h"

#define FRAME_S (1.0f / 60)
#define FRAME_SAMPLES (AUDIO_RATE_HZ / 60)

#define V8 "\"cylinders\": 8"
#define TURBO_THREE "\"cylinders\": 3, \"limit_rpm\": 8500, \"turbo_gain\": 0.8"
#define LAZY_V8                                                                                    \
    "\"firing_order\": [1, 5, 4, 2, 6, 3, 7, 8], \"banks\": \"halves\", \"idle_rpm\": 700, "       \
    "\"exhaust\": {\"primary_m\": 1.1, \"tail_m\": 2.6}"

/* One car at the origin, heard through the mixer from 7 m behind. */
typedef struct {
    Car car;
    CarFrame frame;
    Listener listener;
    Audio *audio;
    EngineSound *sound;
} Bench;

static void tune(Car *car, const char *engine_keys) {
    const char *text = arena_printf(
        test_arena(), "{\"version\": 1, \"model\": \"car.glb\", \"engine\": {%s}}", engine_keys);
    Error error;
    assert_succeeds(car_tuning_load(scratch_file("car.json", text), &car->tuning, &error), &error);
}

static Bench *bench_open(const char *engine_keys, float rpm, float load) {
    static ModelNode pipes[] = {{.name = "exhaust_left"}, {.name = "exhaust_right"}};
    Bench *bench = ARENA_NEW(test_arena(), Bench);
    tune(&bench->car, engine_keys);
    bench->car.model = (Model){.nodes = pipes, .node_count = COUNT_OF(pipes)};
    bench->frame = (CarFrame){.rpm = rpm, .engine_load = load, .throttle = load};
    bench->frame.pose.rotation = glms_quat_identity();
    bench->listener.pose = (Pose){v3(0, 0, -ENGINE_NEAR_M), glms_quat_identity()};
    Error error;
    bench->audio = audio_create(test_arena(), &error);
    bench->sound = engine_sound_create(test_arena(), bench->audio, &bench->car, 3);
    return bench;
}

static void bench_close(Bench *bench) {
    engine_sound_destroy(bench->sound);
    audio_destroy(bench->audio);
}

static Heard listen(Bench *bench, float length_s) {
    int frames = (int)roundf(length_s / FRAME_S);
    Heard heard = {ARENA_ARRAY(test_arena(), float, frames *FRAME_SAMPLES), 0};
    audio_set_listeners(bench->audio, &bench->listener, 1);
    for (int frame = 0; frame < frames; frame++) {
        float stereo[FRAME_SAMPLES][AUDIO_CHANNELS];
        engine_sound_update(bench->sound, &bench->frame, FRAME_S, &bench->listener, 1);
        audio_render(bench->audio, (float *)stereo, FRAME_SAMPLES);
        for (int i = 0; i < FRAME_SAMPLES; i++) {
            heard.samples[heard.count++] = (stereo[i][0] + stereo[i][1]) / 2;
        }
    }
    return heard;
}

static Heard listen_settled(Bench *bench, float length_s) {
    listen(bench, 0.15f);
    return listen(bench, length_s);
}

static Heard steady(const char *engine_keys, float rpm, float load, float length_s) {
    Bench *bench = bench_open(engine_keys, rpm, load);
    Heard heard = listen_settled(bench, length_s);
    bench_close(bench);
    return heard;
}

static void the_strongest_order_is_the_firing_rate(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        float rpm;
        float load;
        int firing_hz;
    } CASES[] = {
        {V8, 6000, 1, 400},
        {TURBO_THREE, 8000, 1, 200},
        {LAZY_V8, 1800, 1, 120},
        {V8, 4500, 0, 300},
        {V8, 3000, 1, 200},
        {TURBO_THREE, 4000, 0, 100},
        {LAZY_V8, 4500, 1, 300},
        {"\"cylinders\": 12", 5000, 1, 500},
        {"\"cylinders\": 1", 6000, 1, 50},
    };
    for (int i = 0; i < SAMPLE(COUNT_OF(CASES), 3); i++) {
        Heard heard = steady(CASES[i].keys, CASES[i].rpm, CASES[i].load, 0.2f);
        double found_hz = strongest_hz(heard, 25, 3 * CASES[i].firing_hz, 5);
        assert_near(found_hz / CASES[i].firing_hz, 1, 0.03);
    }
}

/* One bank of a cross-plane crank fires at 0, 270, 450 and 540 degrees, whose sum has orders 1.5
 * and 2.5 but no order 2. A flat crank's banks fire every 180 degrees, which is order 2 alone. */
static void the_firing_order_decides_the_half_orders(void **state) {
    (void)state;
    Heard cross = steady(V8, 4800, 1, 0.3f);
    Heard flat = steady("\"firing_order\": [1, 2, 3, 4, 5, 6, 7, 8]", 4800, 1, 0.3f);
    assert_between(amplitude_at(cross, 120) / amplitude_at(cross, 320), 0.1, 0.9);
    assert_true(amplitude_at(cross, 120) > 2 * amplitude_at(flat, 120));
    assert_true(amplitude_at(flat, 160) > 2 * amplitude_at(cross, 160));
}

static void a_far_v8_keeps_its_pitch_and_its_half_orders(void **state) {
    (void)state;
    Bench *bench = bench_open(V8, 4800, 1);
    bench->listener.pose.position.z = -60;
    listen(bench, 0.4f);
    Heard heard = listen(bench, 0.2f);
    assert_near(strongest_hz(heard, 25, 900, 5), 320, 5);
    assert_between(amplitude_at(heard, 120) / amplitude_at(heard, 320), 0.1, 0.9);
    bench_close(bench);
}

static void load_makes_it_louder_and_harsher(void **state) {
    (void)state;
    Heard pulling = steady(V8, 6000, 1, 0.2f);
    Heard coasting = steady(V8, 6000, 0, 0.2f);
    double louder = level_of(pulling) / level_of(coasting);
    assert_between(louder, 2, 4);
    assert_true(band_level(pulling, 1500, 3500) > 1.5 * louder * band_level(coasting, 1500, 3500));
}

static void a_retuned_exhaust_changes_the_running_note(void **state) {
    (void)state;
    Bench *bench = bench_open("\"exhaust\": {\"silencer\": 0}", 6000, 1);
    Heard open = listen_settled(bench, 0.2f);
    tune(&bench->car, "\"exhaust\": {\"silencer\": 1}");
    Heard silenced = listen_settled(bench, 0.2f);
    assert_true(band_level(open, 3000, 5000) > 2 * band_level(silenced, 3000, 5000));

    tune(&bench->car, "\"cylinders\": 6");
    assert_near(strongest_hz(listen_settled(bench, 0.2f), 25, 600, 5), 300, 5);
    bench_close(bench);
}

static void it_lopes_at_idle_as_much_as_it_is_told(void **state) {
    (void)state;
    float cycle_s = 120.0f / 950;
    assert_int_equal(count_dips(steady("\"lope\": 0", 950, 0, 1.5f), cycle_s / 2, 0.6), 0);
    assert_between(count_dips(steady("\"lope\": 1", 950, 0, 1.5f), cycle_s / 2, 0.6), 3, 8);
}

static void the_limiter_stutters_even_if_frames_show_only_its_cuts(void **state) {
    (void)state;
    Bench *bench = bench_open(V8, 6750, 1);
    assert_int_equal(count_dips(listen_settled(bench, 0.5f), 0.015f, 0.5), 0);
    bench->frame.engine_load = 0;
    assert_between(count_dips(listen_settled(bench, 1), 0.015f, 0.5), 9, 16);
    bench_close(bench);
}

static void a_hurt_engine_misfires_and_a_wrecked_one_dies_until_time_goes_back(void **state) {
    (void)state;
    Bench *bench = bench_open(V8, 5000, 1);
    bench->frame.damage.engine = 0.9f;
    Heard hurt = listen_settled(bench, 1.5f);
    assert_between(count_dips(hurt, 0.024f, 0.5), 2, 15);

    bench->frame.damage.wrecked = true;
    assert_true(level_of(listen(bench, 0.5f)) > level_of(hurt) / 4);
    listen(bench, 1.5f);
    assert_true(level_of(listen(bench, 0.1f)) < level_of(hurt) / 1000);

    bench->frame.damage = (DamageFrame){0};
    assert_true(level_of(listen_settled(bench, 0.2f)) > level_of(hurt));
    bench_close(bench);
}

static void roll(Bench *bench, int gear, float shaft_hz) {
    bench->frame.gear = gear;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        bench->frame.wheels[wheel].spin_radps =
            2 * PI * shaft_hz / bench->car.tuning.gearbox.final_ratio;
    }
}

/* Of a pair's 47 teeth, the output has 24 in fifth gear (1 to 1) and 28 in third (1.48 to 1). */
static void gears_whine_with_the_output_shaft_and_most_in_the_cockpit(void **state) {
    (void)state;
    Bench *bench = bench_open(V8, 1500, 0);
    roll(bench, 5, 80);
    Heard behind = listen_settled(bench, 0.1f);
    bench->listener.pose.position = v3(0, 0, 0.5f);
    bench->listener.muffle = 0.01f;
    Heard inside = listen_settled(bench, 0.1f);
    assert_near(strongest_hz(inside, 1500, 3000, 10), 24 * 80, 10);
    assert_true(amplitude_at(inside, 24 * 80) > 2 * amplitude_at(behind, 24 * 80));

    roll(bench, 3, 90);
    listen(bench, 0.3f);
    assert_near(strongest_hz(listen(bench, 0.1f), 1500, 3000, 10), 28 * 90, 10);
    bench_close(bench);
}

static void the_intake_is_heard_from_ahead(void **state) {
    (void)state;
    Bench *bench = bench_open("\"exhaust\": {\"silencer\": 0.8}", 6000, 1);
    Heard behind = listen_settled(bench, 0.2f);
    bench->frame.pose.rotation = quat_facing(v3(0, 0, -1), V3_UP);
    Heard ahead = listen_settled(bench, 0.2f);
    assert_true(band_level(ahead, 1000, 3000) > 1.3 * band_level(behind, 1000, 3000));
    assert_true(amplitude_at(ahead, 150) < 0.85 * amplitude_at(behind, 150));
    bench_close(bench);
}

static void the_whistle_rises_as_the_root_of_the_boost(void **state) {
    (void)state;
    double pitches_hz[2];
    for (int i = 0; i < 2; i++) {
        Bench *bench = bench_open(TURBO_THREE, 2000, 0);
        bench->frame.boost = i ? 1 : 0.49f;
        pitches_hz[i] = strongest_hz(listen_settled(bench, 0.05f), 3500, 8000, 20);
        bench_close(bench);
    }
    assert_near(pitches_hz[0] / pitches_hz[1], 0.7, 0.01);
}

/* At revs too low for a backfire. */
static double hiss_as_the_throttle_closes(float boost, int frames) {
    Bench *bench = bench_open(TURBO_THREE, 2000, 1);
    bench->frame.boost = boost;
    bench->frame.engine_load = 0;
    listen(bench, 0.7f);
    for (int i = 1; i < frames; i++) {
        bench->frame.throttle = 1 - (float)i / (float)frames;
        listen(bench, FRAME_S);
    }
    bench->frame.throttle = 0;
    double level = band_level(listen(bench, 0.2f), 2000, 4000);
    bench_close(bench);
    return level;
}

static void blow_off_needs_boost_and_a_throttle_that_snaps_shut(void **state) {
    (void)state;
    double snapped = hiss_as_the_throttle_closes(1, 1);
    assert_true(snapped > 4 * hiss_as_the_throttle_closes(1, 90));
    assert_between(snapped / hiss_as_the_throttle_closes(0.4f, 1), 1.7, 3.5);
}

/* The note of a wreck is silent, so whatever is heard here is a backfire. */
static void each_flame_of_a_lift_off_is_heard_as_it_lights(void **state) {
    (void)state;
    Bench *bench = bench_open(V8, 6500, 1);
    bench->frame.damage.wrecked = true;
    Flames flames = flames_create(test_arena(), &bench->car, 3);
    for (int i = 0; i < 4; i++) {
        flames_advance(&flames, &bench->frame, FRAME_S);
        assert_true(level_of(listen(bench, FRAME_S)) < 1e-4);
    }
    bench->frame.throttle = 0;
    flames_advance(&flames, &bench->frame, FRAME_S);
    Heard heard = listen(bench, 1.3f);
    bench_close(bench);

    /* The mixer delays everything alike, and the first pop has already lit. */
    int first = 0;
    while (first < FRAME_SAMPLES && fabsf(heard.samples[first]) < 0.01f) {
        first++;
    }
    float latency_s = (float)first / AUDIO_RATE_HZ;
    assert_true(first < FRAME_SAMPLES);
    assert_true(flames.backfire.pop_count >= 5);
    float last_s = 0;
    for (int i = 1; i < flames.backfire.pop_count; i++) {
        const float window_s = 0.001f;
        last_s = latency_s - flames.backfire.pops[i].age_s;
        assert_true(level_of(part_of(heard, last_s, window_s)) >
                    2 * level_of(part_of(heard, last_s - 1.2f * window_s, window_s)));
    }
    assert_true(level_of(part_of(heard, last_s + 0.25f, 0.1f)) < 1e-3);
}

static EngineVoice *lone_voice(const char *engine_keys, EngineDrive drive) {
    Car *car = ARENA_NEW(test_arena(), Car);
    tune(car, engine_keys);
    EngineVoice *voice = engine_voice_create(test_arena(), 0);
    engine_voice_tune(voice, &car->tuning,
                      recordings_load(test_arena(), &car->tuning.engine.sound));
    engine_voice_set(voice, &drive, &(EngineBalance){.exhaust = 1, .brightness = 1}, 0);
    return voice;
}

static Heard render(EngineVoice *voice, int count) {
    Heard heard = {ARENA_ARRAY(test_arena(), float, count), count};
    engine_voice_render(voice, heard.samples, count);
    return heard;
}

static void a_bang_starts_on_its_own_sample(void **state) {
    (void)state;
    EngineVoice *voice = lone_voice(V8, (EngineDrive){.rpm = 1000});
    engine_voice_bang(voice, (Bang){.delay_s = 0.0123f, .blast = 1, .burn_s = 0.05f});
    Heard heard = render(voice, 1000);
    assert_true(level_of((Heard){heard.samples, 590}) < 1e-5);
    assert_true(fabsf(heard.samples[590]) > 0.01f);
}

static void a_shift_breaks_the_note_and_ends_in_a_thump(void **state) {
    (void)state;
    EngineVoice *voice =
        lone_voice(V8, (EngineDrive){.rpm = 6000, .revs = 1, .load = 1, .life = 1});
    Heard before = render(voice, AUDIO_RATE_HZ / 5);
    engine_voice_shift(voice, 0.2f, 1);
    Heard shift = render(voice, AUDIO_RATE_HZ / 3);
    assert_true(level_of(part_of(shift, 0.04f, 0.07f)) < level_of(before) / 3);
    assert_true(amplitude_at(part_of(shift, 0.19f, 0.06f), 64) >
                4 * amplitude_at(part_of(shift, 0.13f, 0.06f), 64));
}

static void full_load_is_at_the_agreed_level_with_no_offset_and_little_near_nyquist(void **state) {
    (void)state;
    EngineDrive flat_out = {.rpm = 6000, .revs = 0.86f, .load = 1, .life = 1};
    Heard heard = part_of(render(lone_voice(V8, flat_out), AUDIO_RATE_HZ / 2), 0.1f, 0.4f);
    assert_near(20 * log10(level_of(heard)), -16, 2);
    assert_true(amplitude_at(heard, 0) < 0.003);
    assert_true(band_level(heard, 20000, 24000) < amplitude_at(heard, 400) / 2000);
}

/* A fifth of a second of a tone a tenth of full height, in mono and 16 bits. */
static void write_loop(const char *name, uint32_t rate_hz, int pitch_hz) {
    uint32_t count = rate_hz / 5;
    const uint32_t format[] = {16, 0x10001, rate_hz, 2 * rate_hz, 0x100002};
    const uint32_t sizes[] = {36 + 2 * count, 2 * count};
    FILE *file = fopen(scratch_path(name), "wb");
    assert_non_null(file);
    fputs("RIFF", file);
    fwrite(&sizes[0], sizeof *sizes, 1, file);
    fputs("WAVEfmt ", file);
    fwrite(format, sizeof format, 1, file);
    fputs("data", file);
    fwrite(&sizes[1], sizeof *sizes, 1, file);
    for (uint32_t i = 0; i < count; i++) {
        int16_t sample = (int16_t)(3277 * sin(TURN_RAD * pitch_hz * i / rate_hz));
        fwrite(&sample, sizeof sample, 1, file);
    }
    fclose(file);
}

#define LOOPS                                                                                      \
    "\"loops\": [{\"file\": \"high.wav\", \"rpm\": 8000}, {\"file\": \"lost.wav\", \"rpm\": "      \
    "4000},"                                                                                       \
    "{\"file\": \"low.wav\", \"rpm\": 2000}, {\"file\": \"off.wav\", \"rpm\": 4000, \"load\": "    \
    "\"off\"}]"

static Heard recorded(float rpm, float load) {
    write_loop("low.wav", 22050, 200);
    write_loop("high.wav", 96000, 1200);
    write_loop("off.wav", 44100, 900);
    EngineVoice *voice = lone_voice(LOOPS, (EngineDrive){.rpm = rpm, .load = load, .life = 1});
    return part_of(render(voice, AUDIO_RATE_HZ / 2), 0.05f, 0.4f);
}

/* 4,000 rpm is an octave from both the loops on load that can be decoded. */
static void recorded_loops_keep_their_pitch_and_cross_at_equal_power(void **state) {
    (void)state;
    assert_near(amplitude_at(recorded(2000, 1), 200), 0.1, 0.002);
    assert_near(amplitude_at(recorded(6000, 0), 1350), 0.1, 0.002);
    Heard between = recorded(4000, 0.5f);
    assert_near(amplitude_at(between, 400), 0.05, 0.002);
    assert_near(amplitude_at(between, 600), 0.05, 0.002);
    assert_near(amplitude_at(between, 900), 0.1 / sqrt(2), 0.002);
}

static void loops_that_cannot_be_decoded_leave_the_synthesised_note(void **state) {
    (void)state;
    scratch_file("broken.ogg", "not a sound");
    Bench *bench = bench_open("\"loops\": [{\"file\": \"broken.ogg\", \"rpm\": 3000}]", 6000, 1);
    assert_near(strongest_hz(listen_settled(bench, 0.2f), 25, 1200, 5), 400, 5);
    bench_close(bench);
}

static void a_twin_takes_up_new_loops_and_outlives_the_first(void **state) {
    (void)state;
    Bench *bench = bench_open(V8, 6000, 1);
    EngineSound *twin = engine_sound_create_twin(test_arena(), bench->sound, 4);
    write_loop("new.wav", 44100, 500);
    tune(&bench->car, "\"loops\": [{\"file\": \"new.wav\", \"rpm\": 3000}]");
    listen(bench, FRAME_S);
    assert_int_equal(remove(scratch_path("new.wav")), 0);
    engine_sound_destroy(bench->sound);
    bench->sound = twin;
    assert_near(strongest_hz(listen_settled(bench, 0.2f), 25, 1200, 5), 1000, 5);
    bench_close(bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_strongest_order_is_the_firing_rate),
        cmocka_unit_test(the_firing_order_decides_the_half_orders),
        cmocka_unit_test(a_far_v8_keeps_its_pitch_and_its_half_orders),
        cmocka_unit_test(load_makes_it_louder_and_harsher),
        cmocka_unit_test(a_retuned_exhaust_changes_the_running_note),
        cmocka_unit_test(it_lopes_at_idle_as_much_as_it_is_told),
        cmocka_unit_test(the_limiter_stutters_even_if_frames_show_only_its_cuts),
        cmocka_unit_test(a_hurt_engine_misfires_and_a_wrecked_one_dies_until_time_goes_back),
        cmocka_unit_test(gears_whine_with_the_output_shaft_and_most_in_the_cockpit),
        cmocka_unit_test(the_intake_is_heard_from_ahead),
        cmocka_unit_test(the_whistle_rises_as_the_root_of_the_boost),
        cmocka_unit_test(blow_off_needs_boost_and_a_throttle_that_snaps_shut),
        cmocka_unit_test(each_flame_of_a_lift_off_is_heard_as_it_lights),
        cmocka_unit_test(a_bang_starts_on_its_own_sample),
        cmocka_unit_test(a_shift_breaks_the_note_and_ends_in_a_thump),
        cmocka_unit_test(full_load_is_at_the_agreed_level_with_no_offset_and_little_near_nyquist),
        cmocka_unit_test(recorded_loops_keep_their_pitch_and_cross_at_equal_power),
        cmocka_unit_test(loops_that_cannot_be_decoded_leave_the_synthesised_note),
        cmocka_unit_test(a_twin_takes_up_new_loops_and_outlives_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
