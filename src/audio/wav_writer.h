/* wav_writer.h: writes the mix to a 16-bit stereo WAV file, a little at a time. */
#pragma once

#include "core/file.h"

typedef struct {
    FILE *file; /* null while it is closed */
    const char *path;
    uint32_t frame_count;
} WavWriter;

bool wav_open(const char *path, WavWriter *out, Error *error);

/* A WAV file can hold six hours; what comes after that is left out. */
void wav_write(WavWriter *wav, const float *stereo, int frame_count);

/* Reports any write that failed. */
bool wav_close(WavWriter *wav, Error *error);
