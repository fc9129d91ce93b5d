#include "support/testing.h"

#include "content/ogg.h"
#include "content/sound.h"
#include "core/bytes.h"
#include "core/input_limits.h"
#include "core/maths.h"

#include <unistd.h>

#define FRAMES 100
#define WHOLE_NUMBERS 1
#define FLOATS 3

typedef struct {
    int encoding;
    int bits;
    int channels;
    int rate_hz;
} Format;

static float wave_at(int frame) {
    return 0.8f * sinf(0.3f * (float)frame);
}

/* The wave is on the first channel, and any others are silent. */
static void write_samples(ByteWriter *out, Format format) {
    for (int i = 0; i < FRAMES * format.channels; i++) {
        float value = i % format.channels ? 0 : wave_at(i / format.channels);
        int64_t whole = llround(ldexp(value, format.bits - 1)) + (format.bits == 8 ? 128 : 0);
        bytes_write(out, format.encoding == FLOATS ? (void *)&value : &whole,
                    (size_t)format.bits / 8);
    }
}

/* With a chunk of notes before the sound, as editors write it, and `lost` bytes cut off the end. */
static const char *wav_file(Format format, int lost) {
    ByteWriter out = {.arena = test_arena()};
    int frame_bytes = format.bits / 8 * format.channels;
    bytes_write(&out, "RIFF", 4);
    bytes_write_int(&out, 48 + FRAMES * frame_bytes);
    bytes_write(&out, "WAVEfmt ", 8);
    bytes_write_int(&out, 16);
    bytes_write_int(&out, format.encoding | format.channels << 16);
    bytes_write_int(&out, format.rate_hz);
    bytes_write_int(&out, format.rate_hz * frame_bytes);
    bytes_write_int(&out, frame_bytes | format.bits << 16);
    bytes_write(&out, "LIST\4\0\0\0INFOdata", 16);
    bytes_write_int(&out, FRAMES * frame_bytes);
    write_samples(&out, format);

    Error error;
    const char *path = scratch_path("Prise n° 1.WAV");
    assert_succeeds(file_write(path, out.bytes.data, out.bytes.size - (size_t)lost, &error),
                    &error);
    return path;
}

static void a_wav_of_any_usual_kind_gives_its_samples_and_its_rate(void **state) {
    (void)state;
    static const Format FORMATS[] = {{WHOLE_NUMBERS, 8, 1, 8000},   {WHOLE_NUMBERS, 16, 2, 44100},
                                     {WHOLE_NUMBERS, 24, 2, 96000}, {WHOLE_NUMBERS, 32, 1, 22050},
                                     {FLOATS, 32, 1, 48000},        {FLOATS, 32, 6, 192000}};
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        Sound sound;
        Error error;
        assert_succeeds(sound_load(test_arena(), wav_file(FORMATS[i], 0), &sound, &error), &error);
        assert_int_equal(sound.rate_hz, FORMATS[i].rate_hz);
        assert_int_equal(sound.count, FRAMES);
        for (int frame = 0; frame < FRAMES; frame++) {
            assert_near(sound.samples[frame] * (float)FORMATS[i].channels, wave_at(frame), 0.005);
        }
    }
}

static void a_wav_that_is_cut_short_gives_what_it_has(void **state) {
    (void)state;
    Sound sound;
    Error error;
    const char *path = wav_file((Format){WHOLE_NUMBERS, 16, 1, 44100}, 41);
    assert_succeeds(sound_load(test_arena(), path, &sound, &error), &error);
    assert_int_equal(sound.count, FRAMES - 21);
}

static void assert_refused(const char *path, const char *cause) {
    Sound sound = {0};
    Error error;
    assert_false(sound_load(test_arena(), path, &sound, &error));
    assert_contains(error.message, path);
    assert_contains(error.message, cause);
    assert_null(sound.samples);
}

static void what_cannot_be_decoded_is_named(void **state) {
    (void)state;
    assert_refused(scratch_file("empty.wav", ""), "not a WAV");
    assert_refused(scratch_file("song.mp3", "ID3 and so on, and so on"), "not a WAV");
    assert_refused(scratch_file("empty.ogg", ""), "not Ogg Vorbis");
    assert_refused(scratch_file("opus.ogg", "OggS, and then OpusHead"), "not Ogg Vorbis");
    assert_refused(wav_file((Format){WHOLE_NUMBERS, 16, 1, 100}, 0), "100 Hz");
    assert_refused(wav_file((Format){WHOLE_NUMBERS, 16, 1, 44100}, 2 * FRAMES), "no sound");
}

static int frames_to_the_end(Ogg *ogg) {
    float stereo[2 * FRAMES];
    int count = 0;
    for (int got = 1; got > 0; count += got) {
        got = ogg_read(ogg, stereo, FRAMES);
    }
    return count;
}

static void an_ogg_is_as_long_the_first_time_round_as_the_second(void **state) {
    (void)state;
    Ogg ogg;
    Error error;
    assert_succeeds(ogg_open(test_arena(), asset_path("sounds/ambience/breeze.ogg"), &ogg, &error),
                    &error);
    int first = frames_to_the_end(&ogg);
    ogg_rewind(&ogg);
    assert_true(first > ogg.rate_hz);
    assert_int_equal(frames_to_the_end(&ogg), first);
    ogg_close(&ogg);
}

static void a_sound_that_is_too_long_to_hold_is_refused(void **state) {
    (void)state;
    const char *path = wav_file((Format){WHOLE_NUMBERS, 8, 1, 8000}, FRAMES + (int)sizeof(int));
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    const int size = SOUND_MOST_SAMPLES + 2;
    assert_int_equal(fseek(file, 4, SEEK_SET), 0);
    fwrite(&(int){48 + size}, sizeof(int), 1, file);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    fwrite(&size, sizeof size, 1, file);
    long start = ftell(file);
    fclose(file);
    assert_int_equal(truncate(path, start + size), 0);
    assert_refused(path, "shorten it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wav_of_any_usual_kind_gives_its_samples_and_its_rate),
        cmocka_unit_test(a_wav_that_is_cut_short_gives_what_it_has),
        cmocka_unit_test(what_cannot_be_decoded_is_named),
        cmocka_unit_test(an_ogg_is_as_long_the_first_time_round_as_the_second),
        cmocka_unit_test(a_sound_that_is_too_long_to_hold_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
