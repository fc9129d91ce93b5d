#include "tones.h"

#define TONE_HZ 440

static const VoicePlace AHEAD = {.gain = 1, .near_m = 5, .position = {{0, 0, 5}}};
static const VoicePlace FLAT = {.gain = 1};

static float joins_of(const Mix *mix, double pitch_hz) {
    return worst_join((const float *)mix->frames, MIX_FRAMES, pitch_hz);
}

static void a_tone_has_no_gap_or_click_at_any_doppler_shift(void **state) {
    (void)state;
    static const float APPROACHES_MPS[] = {0, 30, -30, 120, -120};
    for (int i = 0; i < COUNT_OF(APPROACHES_MPS); i++) {
        Audio *audio = mixer_with((Listener){0});
        VoicePlace place = AHEAD;
        place.velocity_mps.z = -APPROACHES_MPS[i];
        start_tone(audio, &(Tone){.pitch_hz = TONE_HZ}, BUS_ENGINES, place);
        const Mix *mix = settled_mix(audio);
        double pitch_hz = TONE_HZ * 343.3 / (343.3 - APPROACHES_MPS[i]);
        assert_between(peak_of(mix, LEFT), 0.2, 0.5);
        assert_near(pitch_of(mix) / pitch_hz, 1, 0.002);
        assert_between(joins_of(mix, pitch_hz), 0, 1e-3);
        audio_destroy(audio);
    }
}

static void a_moving_listener_hears_its_own_doppler_shift(void **state) {
    (void)state;
    Audio *audio = mixer_with((Listener){.velocity_mps = v3(0, 0, 50)});
    start_tone(audio, &(Tone){.pitch_hz = TONE_HZ}, BUS_ENGINES, AHEAD);
    assert_near(pitch_of(settled_mix(audio)), TONE_HZ * (1 + 50 / 343.3), 1);
    audio_destroy(audio);
}

static void starting_moving_and_stopping_make_no_click(void **state) {
    (void)state;
    Audio *audio = mixer_with((Listener){0});
    Tone tone = {.pitch_hz = TONE_HZ, .done = 27};
    Voice voice = start_tone(audio, &tone, BUS_ENGINES, AHEAD);
    assert_between(joins_of(next_mix(audio), TONE_HZ), 0, 0.005);
    audio_voice_place(audio, voice, (VoicePlace){1, 5, .position = v3(20, 0, -3)});
    assert_between(joins_of(next_mix(audio), TONE_HZ), 0, 0.005);

    audio_voice_stop(audio, voice);
    long done = tone.done;
    assert_between(joins_of(next_mix(audio), TONE_HZ), 0, 0.005);
    assert_near(peak_of(next_mix(audio), LEFT), 0, 1e-5);
    assert_int_equal(tone.done, done);
    audio_destroy(audio);
}

static void each_bus_has_its_own_volume_under_the_master(void **state) {
    (void)state;
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        Audio *audio = mixer_with((Listener){0});
        start_tone(audio, &(Tone){.pitch_hz = TONE_HZ}, bus, AHEAD);
        float full = peak_of(settled_mix(audio), LEFT);
        audio_set_volume(audio, (bus + 1) % BUS_COUNT, 0);
        audio_set_volume(audio, bus, 0.5f);
        audio_set_master(audio, 0.4f);
        assert_near(peak_of(settled_mix(audio), LEFT) / full, 0.2, 0.005);
        audio_destroy(audio);
    }
}

static void slow_time_lowers_the_world_and_a_pause_stops_it_but_music_plays_on(void **state) {
    (void)state;
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        bool worldly = bus == BUS_ENGINES || bus == BUS_EFFECTS;
        Audio *audio = mixer_with((Listener){0});
        start_tone(audio, &(Tone){.pitch_hz = TONE_HZ}, bus, FLAT);
        audio_set_pace(audio, 0.2f);
        assert_near(pitch_of(settled_mix(audio)) / TONE_HZ, worldly ? 0.6 : 1, 0.01);
        audio_set_pace(audio, 0);
        assert_int_equal(peak_of(settled_mix(audio), LEFT) < 1e-4f, worldly);
        audio_set_pace(audio, 1);
        assert_near(pitch_of(settled_mix(audio)), TONE_HZ, 1);
        audio_destroy(audio);
    }
}

static void the_loudest_voices_are_made_and_a_faint_one_waits_its_turn(void **state) {
    (void)state;
    Audio *audio = mixer_with((Listener){0});
    Tone tones[AUDIO_HEARD_VOICES + 1];
    Voice voices[COUNT_OF(tones)];
    for (int i = 0; i < COUNT_OF(tones); i++) {
        tones[i] = (Tone){.pitch_hz = TONE_HZ + 10 * i};
        VoicePlace place = {1, 5, .position = v3(0, 0, i == 3 ? 200 : 20)};
        voices[i] = start_tone(audio, &tones[i], BUS_EFFECTS, place);
    }
    next_mix(audio);
    for (int i = 0; i < COUNT_OF(tones); i++) {
        assert_int_equal(tones[i].done > 0, i != 3);
    }

    audio_voice_place(audio, voices[3], AHEAD);
    next_mix(audio);
    assert_true(tones[3].done > MIX_FRAMES * 9 / 10);
    audio_destroy(audio);
}

static void a_voice_too_many_is_refused_and_an_old_handle_does_not_reach_a_new_voice(void **state) {
    (void)state;
    Audio *audio = mixer_with((Listener){0});
    Tone tone = {.pitch_hz = TONE_HZ};
    Voice last = {0};
    for (int i = 0; i < AUDIO_MOST_VOICES; i++) {
        last = start_tone(audio, &tone, BUS_EFFECTS, FLAT);
    }
    assert_true(audio_voice_runs(audio, last));
    assert_false(audio_voice_runs(audio, start_tone(audio, &tone, BUS_EFFECTS, FLAT)));
    audio_voice_stop(audio, last);
    Voice newer = start_tone(audio, &tone, BUS_EFFECTS, FLAT);
    audio_voice_stop(audio, last);
    assert_true(audio_voice_runs(audio, newer));
    audio_destroy(audio);
}

static void the_limiter_holds_a_sudden_crowd_below_full_scale_without_bending_it(void **state) {
    (void)state;
    Audio *audio = mixer_with((Listener){0});
    Tone tones[AUDIO_HEARD_VOICES];
    for (int i = 0; i < COUNT_OF(tones); i++) {
        tones[i] = (Tone){.pitch_hz = TONE_HZ};
        start_tone(audio, &tones[i], BUS_ENGINES, AHEAD);
    }
    assert_between(peak_of(next_mix(audio), LEFT), 0.9, 0.96);
    assert_between(joins_of(next_mix(audio), TONE_HZ), 0, 2e-3);
    audio_destroy(audio);
}

static Sound tone_sound(int rate_hz, float seconds) {
    Sound sound = {.count = (int)(seconds * (float)rate_hz), .rate_hz = rate_hz};
    sound.samples = ARENA_ARRAY(test_arena(), float, sound.count);
    for (int i = 0; i < sound.count; i++) {
        sound.samples[i] = (float)sin(TURN_RAD * TONE_HZ * i / rate_hz) / 2;
    }
    return sound;
}

static void a_sound_plays_once_at_its_true_pitch_whatever_its_rate(void **state) {
    (void)state;
    static const int RATES_HZ[] = {8000, 22050, 44100, 48000, 96000};
    for (int i = 0; i < COUNT_OF(RATES_HZ); i++) {
        Audio *audio = mixer_with((Listener){0});
        Sound sound = tone_sound(RATES_HZ[i], 0.6f);
        Voice voice = audio_play(audio, &sound, BUS_EFFECTS, 1, AHEAD);
        assert_near(pitch_of(settled_mix(audio)), TONE_HZ, 0.5);
        assert_true(audio_voice_runs(audio, voice));
        assert_near(peak_of(settled_mix(audio), LEFT), 0, 1e-5);
        assert_false(audio_voice_runs(audio, voice));
        audio_destroy(audio);
    }
}

static void a_sound_keeps_its_attack_and_ends_on_time_even_unheard(void **state) {
    (void)state;
    Audio *audio = mixer_with((Listener){0});
    Sound blip = tone_sound(AUDIO_RATE_HZ, 0.003f);
    audio_play(audio, &blip, BUS_EFFECTS, 1, AHEAD);
    Voice unheard = audio_play(audio, &blip, BUS_EFFECTS, 1, (VoicePlace){.gain = 0});
    assert_between(peak_of(next_mix(audio), LEFT), 0.25, 0.5);
    assert_false(audio_voice_runs(audio, unheard));
    audio_destroy(audio);
}

static float heard_peak(Listener listener, double pitch_hz, Vec3 position, bool hrtf, int side) {
    Audio *audio = mixer_with(listener);
    audio_set_hrtf(audio, hrtf);
    start_tone(audio, &(Tone){.pitch_hz = pitch_hz}, BUS_ENGINES,
               (VoicePlace){1, 5, .position = position});
    float peak = peak_of(settled_mix(audio), side);
    audio_destroy(audio);
    return peak;
}

static void a_helmet_and_distance_take_the_treble_and_leave_the_bass(void **state) {
    (void)state;
    Listener bare = {0};
    Listener helmeted = {.muffle = 1};
    float open = heard_peak(bare, 200, AHEAD.position, false, LEFT);
    assert_between(heard_peak(bare, 8000, AHEAD.position, false, LEFT) / open, 0.85, 1.05);
    assert_between(heard_peak(helmeted, 200, AHEAD.position, false, LEFT) / open, 0.8, 1);
    assert_between(heard_peak(helmeted, 8000, AHEAD.position, false, LEFT) / open, 0.05, 0.2);

    Vec3 far = v3(0, 0, 200);
    assert_near(heard_peak(bare, 200, far, false, LEFT) / open, 5.0 / 200, 0.001);
    assert_between(heard_peak(bare, 8000, far, false, LEFT) / open, 0, 0.3 * 5 / 200);
}

/* Panning treats all pitches alike. A head shades the far ear from treble, but hardly from bass. */
static void with_hrtf_the_head_shades_the_far_ear_from_treble(void **state) {
    (void)state;
    Listener bare = {0};
    Vec3 left = v3(5, 0, 0);
    float bass = heard_peak(bare, 150, left, true, RIGHT) / heard_peak(bare, 150, left, true, LEFT);
    float treble =
        heard_peak(bare, 6000, left, true, RIGHT) / heard_peak(bare, 6000, left, true, LEFT);
    assert_between(bass, 0.5, 1);
    assert_between(treble, 0, 0.3);
}

static float tail_of_a_blip(float enclosure) {
    Audio *audio = mixer_with((Listener){.enclosure = enclosure, .walls_m = 8});
    Sound blip = tone_sound(AUDIO_RATE_HZ, 0.1f);
    audio_play(audio, &blip, BUS_EFFECTS, 1, AHEAD);
    float direct = peak_of(next_mix(audio), LEFT);
    float tail = peak_of(next_mix(audio), LEFT);
    audio_destroy(audio);
    return tail / direct;
}

static void a_sound_rings_on_between_walls_and_not_in_the_open(void **state) {
    (void)state;
    assert_between(tail_of_a_blip(1), 0.03, 0.5);
    assert_between(tail_of_a_blip(0), 0, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_has_no_gap_or_click_at_any_doppler_shift),
        cmocka_unit_test(a_moving_listener_hears_its_own_doppler_shift),
        cmocka_unit_test(starting_moving_and_stopping_make_no_click),
        cmocka_unit_test(each_bus_has_its_own_volume_under_the_master),
        cmocka_unit_test(slow_time_lowers_the_world_and_a_pause_stops_it_but_music_plays_on),
        cmocka_unit_test(the_loudest_voices_are_made_and_a_faint_one_waits_its_turn),
        cmocka_unit_test(a_voice_too_many_is_refused_and_an_old_handle_does_not_reach_a_new_voice),
        cmocka_unit_test(the_limiter_holds_a_sudden_crowd_below_full_scale_without_bending_it),
        cmocka_unit_test(a_sound_plays_once_at_its_true_pitch_whatever_its_rate),
        cmocka_unit_test(a_sound_keeps_its_attack_and_ends_on_time_even_unheard),
        cmocka_unit_test(a_helmet_and_distance_take_the_treble_and_leave_the_bass),
        cmocka_unit_test(with_hrtf_the_head_shades_the_far_ear_from_treble),
        cmocka_unit_test(a_sound_rings_on_between_walls_and_not_in_the_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
