#include "content/sound.h"

#include "content/ogg.h"
#include "core/bytes.h"
#include "core/input_limits.h"
#include "core/maths.h"

#include <SDL_audio.h>

#include <limits.h>
#include <string.h>

#define OGG_PAGE_HEAD_SIZE 27
#define OGG_FLAGS_AT 5
#define OGG_LAST_PAGE 4
#define WAV_SIZE_AT 4
#define WAV_LEAST_UNKNOWN_SIZE 0x7fff0000U

#define OGG_CHUNK_FRAMES 4096

bool sound_check_rate(const char *path, int rate_hz, Error *error) {
    if (rate_hz < SOUND_LEAST_RATE_HZ || rate_hz > SOUND_MOST_RATE_HZ) {
        return fail(error, "%s: its sample rate is %d Hz; export it at one from %d to %d", path,
                    rate_hz, SOUND_LEAST_RATE_HZ, SOUND_MOST_RATE_HZ);
    }
    return true;
}

static bool check_length(const char *path, size_t sample_count, Error *error) {
    return sample_count <= SOUND_MOST_SAMPLES ||
           fail(error, "%s: has over %d samples; shorten it, as only music is read as it plays",
                path, SOUND_MOST_SAMPLES);
}

static Sound mixed_down(Arena *arena, Bytes frames, int channels, int rate_hz) {
    Sound sound = {.count = (int)(frames.size / sizeof(float) / (size_t)channels),
                   .rate_hz = rate_hz};
    sound.samples = ARENA_ARRAY(arena, float, sound.count);
    const float *next = (const float *)frames.data;
    for (int i = 0; i < sound.count; i++) {
        for (int channel = 0; channel < channels; channel++, next++) {
            sound.samples[i] += isfinite(*next) ? clamp(*next, -1, 1) / (float)channels : 0;
        }
    }
    return sound;
}

static bool load_ogg(Arena *arena, Arena *scratch, const char *path, Sound *out, Error *error) {
    Ogg ogg;
    if (!ogg_open(scratch, path, &ogg, error)) {
        return false;
    }
    ByteWriter frames = {.arena = scratch};
    float chunk[OGG_CHUNK_FRAMES * OGG_CHANNELS];
    bool usable = true;
    for (int got = 1; got > 0 && usable;) {
        got = ogg_read(&ogg, chunk, OGG_CHUNK_FRAMES);
        bytes_write(&frames, chunk, sizeof(float) * OGG_CHANNELS * (size_t)got);
        usable = check_length(path, frames.bytes.size / sizeof(float), error);
    }
    if (usable) {
        *out = mixed_down(arena, frames.bytes, OGG_CHANNELS, ogg.rate_hz);
    }
    ogg_close(&ogg);
    return usable;
}

static Bytes as_floats(Arena *arena, const SDL_AudioSpec *format, const Uint8 *data, Uint32 size) {
    SDL_AudioCVT conversion;
    SDL_BuildAudioCVT(&conversion, format->format, 1, format->freq, AUDIO_F32SYS, 1, format->freq);
    conversion.len = (int)size;
    conversion.buf = arena_alloc(arena, size, (size_t)conversion.len_mult);
    memcpy(conversion.buf, data, size);
    SDL_ConvertAudio(&conversion);
    return (Bytes){conversion.buf, (size_t)conversion.len_cvt};
}

static bool load_wav(Arena *arena, Arena *scratch, const char *path, Sound *out, Error *error) {
    Bytes file;
    if (!file_read(scratch, path, &file, error)) {
        return false;
    }
    SDL_AudioSpec format;
    Uint8 *data = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1, &format, &data, &size)) {
        return fail(error, "%s: this is not a WAV file that can be read (%s); export it again",
                    path, SDL_GetError());
    }
    size_t sample_size = SDL_AUDIO_BITSIZE(format.format) / CHAR_BIT;
    bool usable =
        sound_check_rate(path, format.freq, error) && check_length(path, size / sample_size, error);
    if (usable && size > 0) {
        *out = mixed_down(arena, as_floats(scratch, &format, data, size), format.channels,
                          format.freq);
    }
    SDL_FreeWAV(data);
    return usable;
}

bool sound_load(Arena *arena, const char *path, Sound *out, Error *error) {
    Arena scratch = {0};
    Sound sound = {0};
    bool loaded =
        (path_has_ending(path, ".ogg") ? load_ogg : load_wav)(arena, &scratch, path, &sound, error);
    arena_free(&scratch);
    if (loaded && sound.count == 0) {
        return fail(error, "%s: there is no sound in it; export it again", path);
    }
    if (loaded) {
        *out = sound;
    }
    return loaded;
}

/* A stream's last page says that it is so, and how long it is (RFC 3533). */
static bool is_whole_ogg(Bytes file) {
    for (size_t at = 0; at + OGG_PAGE_HEAD_SIZE <= file.size;) {
        const uint8_t *page = file.data + at;
        size_t segments = page[OGG_PAGE_HEAD_SIZE - 1];
        at += OGG_PAGE_HEAD_SIZE + segments;
        for (size_t i = 0; at <= file.size && i < segments; i++) {
            at += page[OGG_PAGE_HEAD_SIZE + i];
        }
        if (page[OGG_FLAGS_AT] & OGG_LAST_PAGE) {
            return at <= file.size;
        }
    }
    return false;
}

/* One that was written to a pipe gives the largest size that it can. */
static bool is_whole_wav(Bytes file) {
    uint32_t size;
    memcpy(&size, file.data + WAV_SIZE_AT, sizeof size);
    size = SDL_SwapLE32(size);
    return size <= file.size || size >= WAV_LEAST_UNKNOWN_SIZE;
}

bool sound_check_whole(const char *path, Error *error) {
    Arena scratch = {0};
    Sound sound;
    Bytes file;
    bool read =
        file_read(&scratch, path, &file, error) && sound_load(&scratch, path, &sound, error);
    bool whole = read && file.size > WAV_SIZE_AT + sizeof(uint32_t) &&
                 (path_has_ending(path, ".ogg") ? is_whole_ogg(file) : is_whole_wav(file));
    arena_free(&scratch);
    return read && (whole || fail(error, "%s: is cut short; export it again", path));
}
