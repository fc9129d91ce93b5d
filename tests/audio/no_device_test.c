/* A program of its own, because OpenAL chooses its drivers once. */
#include "support/testing.h"

#include "audio/audio.h"

#include <stdlib.h>

static void fill_ones(void *context, float *samples, int count) {
    (void)context;
    for (int i = 0; i < count; i++) {
        samples[i] = 1;
    }
}

static void without_a_device_every_call_is_safe_and_silent(void **state) {
    (void)state;
    setenv("ALSOFT_DRIVERS", "none", 1);
    Audio *audio = audio_open(test_arena());
    assert_false(audio_has_device(audio));

    Voice voice = audio_voice_start(audio, &(VoiceDesc){.fill = fill_ones});
    assert_int_equal(voice.id, 0);
    audio_voice_place(audio, voice, (VoicePlace){.gain = 1});
    audio_set_volume(audio, 0.5f);
    audio_set_paused(audio, true);
    audio_lock(audio);
    audio_unlock(audio);

    float stereo[2] = {1, 1};
    audio_render(audio, stereo, 1);
    assert_true(stereo[0] == 0 && stereo[1] == 0);
    audio_voice_stop(audio, voice);
    audio_close(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_device_every_call_is_safe_and_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
