#include "audio/wav_writer.h"

#include "audio/audio.h"

#include <limits.h>

#define SAMPLE_BYTES 2
#define FRAME_BYTES (SAMPLE_BYTES * AUDIO_CHANNELS)
#define FORMAT_BYTES 16
#define HEADER_BYTES_AFTER_SIZE 36
#define PCM_FORMAT 1
#define MOST_FRAMES ((UINT32_MAX - HEADER_BYTES_AFTER_SIZE) / FRAME_BYTES)

/* The least significant byte comes first. */
static void put_number(FILE *file, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        putc((uint8_t)(value >> CHAR_BIT * i), file);
    }
}

static void put_header(FILE *file, uint32_t frame_count) {
    fputs("RIFF", file);
    put_number(file, HEADER_BYTES_AFTER_SIZE + frame_count * FRAME_BYTES, 4);
    fputs("WAVEfmt ", file);
    put_number(file, FORMAT_BYTES, 4);
    put_number(file, PCM_FORMAT, 2);
    put_number(file, AUDIO_CHANNELS, 2);
    put_number(file, AUDIO_RATE_HZ, 4);
    put_number(file, AUDIO_RATE_HZ * FRAME_BYTES, 4);
    put_number(file, FRAME_BYTES, 2);
    put_number(file, SAMPLE_BYTES * CHAR_BIT, 2);
    fputs("data", file);
    put_number(file, frame_count * FRAME_BYTES, 4);
}

/* Until it is closed it claims the greatest length, so that a pipe or a file cut short plays. */
bool wav_open(const char *path, WavWriter *out, Error *error) {
    FILE *file = file_create(path, error);
    if (file) {
        put_header(file, MOST_FRAMES);
        *out = (WavWriter){.file = file, .path = path};
    }
    return file != NULL;
}

void wav_write(WavWriter *wav, const float *stereo, int frame_count) {
    if (wav->frame_count > MOST_FRAMES - (uint32_t)frame_count) {
        return;
    }
    for (int i = 0; i < frame_count * AUDIO_CHANNELS; i++) {
        put_number(wav->file, (uint32_t)lrintf(stereo[i] * INT16_MAX), SAMPLE_BYTES);
    }
    wav->frame_count += (uint32_t)frame_count;
}

bool wav_close(WavWriter *wav, Error *error) {
    if (fseek(wav->file, 0, SEEK_SET) == 0) {
        put_header(wav->file, wav->frame_count);
    }
    bool written = file_finish(wav->file, wav->path, error);
    *wav = (WavWriter){0};
    return written;
}
