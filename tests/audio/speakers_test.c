/* SDL's disk driver stands in for a sound card: it takes the mix in real time, into a file. */
#include "tones.h"

#include "audio/speakers.h"
#include "core/clock.h"
#include "core/file.h"

#include <stdlib.h>

#define TONE_HZ 440
#define STALL_S 0.1
#define PATIENCE_S 20
#define FRAME_BYTES (sizeof(float) * AUDIO_CHANNELS)

static void plug_in(const char *path) {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
}

static long frames_made(Audio *audio, const Tone *tone) {
    audio_lock(audio);
    long done = tone->done;
    audio_unlock(audio);
    return done;
}

/* Every frame of this game takes STALL_S. */
static void play_for_half_a_second(Speakers *speakers, const Tone *tone, double now_s) {
    long end = frames_made(speakers->audio, tone) + AUDIO_RATE_HZ / 2;
    for (int frame = 0; frames_made(speakers->audio, tone) < end; frame++) {
        assert_true(frame < PATIENCE_S / STALL_S);
        assert_true(speakers_keep(speakers, now_s));
        clock_sleep(STALL_S);
    }
}

static void assert_holds_an_unbroken_tone(const char *path) {
    Bytes file;
    Error error;
    assert_succeeds(file_read(test_arena(), path, &file, &error), &error);
    const float *stereo = (const float *)file.data;
    int end = (int)(file.size / FRAME_BYTES);
    while (end > 0 && stereo[(ptrdiff_t)end * AUDIO_CHANNELS - 1] == 0) {
        end--; /* the device is given silence as it closes */
    }
    assert_true(end > MIX_FRAMES);
    const Mix *last = (const Mix *)(stereo + (ptrdiff_t)(end - MIX_FRAMES) * AUDIO_CHANNELS);
    assert_near(pitch_of(last), TONE_HZ, 0.5);
    assert_between(worst_join((const float *)last->frames, MIX_FRAMES, TONE_HZ), 0, 1e-3);
}

static void frames_that_stall_leave_no_gap(void **state) {
    (void)state;
    plug_in(scratch_path("stalled.raw"));
    Audio *audio = mixer_with((Listener){0});
    Speakers speakers = {.audio = audio};
    Tone tone = {.pitch_hz = TONE_HZ};
    start_tone(audio, &tone, BUS_ENGINES, (VoicePlace){.gain = 1});
    play_for_half_a_second(&speakers, &tone, 0);
    speakers_close(&speakers);
    audio_destroy(audio);
    assert_holds_an_unbroken_tone(scratch_path("stalled.raw"));
}

/* To SDL, a write that fails is a device that has been pulled out. */
static void sound_returns_with_a_device_that_was_missing_or_lost(void **state) {
    (void)state;
    Audio *audio = mixer_with((Listener){0});
    Speakers speakers = {.audio = audio};
    Tone tone = {.pitch_hz = TONE_HZ};
    start_tone(audio, &tone, BUS_ENGINES, (VoicePlace){.gain = 1});
    setenv("SDL_AUDIODRIVER", "none", 1);
    assert_false(speakers_keep(&speakers, 0));

    plug_in("/dev/full");
    assert_true(speakers_keep(&speakers, 10));
    for (int frame = 0; speakers_keep(&speakers, 10); frame++) {
        assert_true(frame < PATIENCE_S / STALL_S);
        clock_sleep(STALL_S);
    }

    Sound bang = {(float[]){1}, 1, AUDIO_RATE_HZ};
    Voice stale = audio_play(audio, &bang, BUS_EFFECTS, 1, (VoicePlace){.gain = 1});
    assert_false(speakers_keep(&speakers, 10));
    assert_false(audio_voice_runs(audio, stale));

    plug_in(scratch_path("returned.raw"));
    play_for_half_a_second(&speakers, &tone, 20);
    speakers_close(&speakers);
    audio_destroy(audio);
    assert_holds_an_unbroken_tone(scratch_path("returned.raw"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_that_stall_leave_no_gap),
        cmocka_unit_test(sound_returns_with_a_device_that_was_missing_or_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
