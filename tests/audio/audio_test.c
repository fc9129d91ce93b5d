#include "support/testing.h"

#include "audio/audio.h"

#include <stdlib.h>
#include <time.h>

#define TONE_HZ 440
#define MIX_FRAMES (AUDIO_RATE_HZ / 4)

static const VoicePlace AHEAD = {.position_m = {{0, 0, 5}}, .gain = 1};

static float mix[2 * MIX_FRAMES];

/* The context counts the samples that have been asked for. */
static void fill_tone(void *context, float *samples, int count) {
    long *done = context;
    for (int i = 0; i < count; i++, (*done)++) {
        samples[i] = sinf(2 * PI * (float)(*done * TONE_HZ % AUDIO_RATE_HZ) / AUDIO_RATE_HZ) / 2;
    }
}

/* Lets any change settle first. */
static float render_peak(Audio *audio) {
    audio_render(audio, mix, MIX_FRAMES);
    audio_render(audio, mix, MIX_FRAMES);
    float peak = 0;
    for (int i = 0; i < COUNT_OF(mix); i++) {
        peak = greater(peak, fabsf(mix[i]));
    }
    return peak;
}

static void a_streamed_tone_has_no_gap_or_click_at_the_joins(void **state) {
    (void)state;
    Audio *audio = audio_open_loopback(test_arena());
    long done = 0;
    audio_voice_place(audio, audio_voice_start(audio, &(VoiceDesc){fill_tone, &done}), AHEAD);
    assert_between(render_peak(audio), 0.2, 0.5);

    /* Each sample of a pure tone follows from the two before it. */
    float factor = 2 * cosf(2 * PI * TONE_HZ / AUDIO_RATE_HZ);
    for (int i = 4; i < COUNT_OF(mix); i++) {
        assert_near(mix[i], factor * mix[i - 2] - mix[i - 4], 1e-3);
    }
    audio_close(audio);
}

static void a_voice_is_heard_from_its_placing_to_its_stopping_at_the_volume_set(void **state) {
    (void)state;
    Audio *audio = audio_open_loopback(test_arena());
    long done = 0;
    Voice voice = audio_voice_start(audio, &(VoiceDesc){fill_tone, &done});
    assert_near(render_peak(audio), 0, 1e-4);
    audio_voice_place(audio, voice, AHEAD);
    float full = render_peak(audio);

    audio_set_volume(audio, 0.5f);
    assert_near(render_peak(audio) / full, 0.5, 0.01);
    audio_set_paused(audio, true);
    assert_near(render_peak(audio), 0, 1e-4);
    audio_set_paused(audio, false);
    assert_near(render_peak(audio) / full, 0.5, 0.01);

    audio_voice_stop(audio, voice);
    assert_near(render_peak(audio), 0, 1e-4);
    audio_close(audio);
}

static void a_voice_too_many_is_refused_until_one_stops(void **state) {
    (void)state;
    Audio *audio = audio_open_loopback(test_arena());
    long done = 0;
    VoiceDesc desc = {fill_tone, &done};
    Voice last = {0};
    for (int i = 0; i < AUDIO_MOST_VOICES; i++) {
        last = audio_voice_start(audio, &desc);
        assert_int_not_equal(last.id, 0);
    }
    assert_int_equal(audio_voice_start(audio, &desc).id, 0);
    audio_voice_stop(audio, last);
    assert_int_not_equal(audio_voice_start(audio, &desc).id, 0);
    audio_close(audio);
}

static void voices_are_fed_while_the_caller_is_stalled(void **state) {
    (void)state;
    Audio *audio = audio_open(test_arena());
    assert_true(audio_has_device(audio));
    long done = 0;
    audio_voice_start(audio, &(VoiceDesc){fill_tone, &done});
    nanosleep(&(struct timespec){.tv_sec = 1}, NULL);
    audio_close(audio);
    assert_true(done > AUDIO_RATE_HZ / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_streamed_tone_has_no_gap_or_click_at_the_joins),
        cmocka_unit_test(a_voice_is_heard_from_its_placing_to_its_stopping_at_the_volume_set),
        cmocka_unit_test(a_voice_too_many_is_refused_until_one_stops),
        cmocka_unit_test(voices_are_fed_while_the_caller_is_stalled),
    };

    /* A device that uses up samples in real time, and plays nothing. */
    setenv("ALSOFT_DRIVERS", "null", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
