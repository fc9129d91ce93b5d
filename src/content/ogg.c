#include "content/ogg.h"

#include "content/sound.h"
#include "core/maths.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <limits.h>

#define CHUNK_SAMPLES 1024

static bool check_sound(const char *path, Ogg *ogg, Error *error) {
    float first[OGG_CHANNELS];
    bool sounds = ogg_read(ogg, first, 1) > 0;
    ogg_rewind(ogg);
    return sounds || fail(error, "%s: there is no sound in it; export it again", path);
}

bool ogg_open(Arena *arena, const char *path, Ogg *out, Error *error) {
    Bytes file;
    if (!file_read(arena, path, &file, error)) {
        return false;
    }
    int size = file.size < INT_MAX ? (int)file.size : INT_MAX;
    Ogg ogg = {.decoder = stb_vorbis_open_memory(file.data, size, NULL, NULL)};
    if (!ogg.decoder) {
        return fail(error, "%s: this is not Ogg Vorbis, or it is damaged; export it again", path);
    }
    ogg.rate_hz = (int)stb_vorbis_get_info(ogg.decoder).sample_rate;
    if (!sound_check_rate(path, ogg.rate_hz, error) || !check_sound(path, &ogg, error)) {
        ogg_close(&ogg);
        return false;
    }
    *out = ogg;
    return true;
}

void ogg_close(Ogg *ogg) {
    stb_vorbis_close(ogg->decoder);
    *ogg = (Ogg){0};
}

/* Only the decoder's whole-number output mixes one number of channels into another. */
int ogg_read(Ogg *ogg, float *stereo, int frame_count) {
    int done = 0;
    while (done < frame_count) {
        short chunk[CHUNK_SAMPLES];
        int wanted = int_min((frame_count - done) * OGG_CHANNELS, CHUNK_SAMPLES);
        int got =
            stb_vorbis_get_samples_short_interleaved(ogg->decoder, OGG_CHANNELS, chunk, wanted);
        if (got == 0) {
            break;
        }
        for (int i = 0; i < got * OGG_CHANNELS; i++) {
            stereo[done * OGG_CHANNELS + i] = (float)chunk[i] / -SHRT_MIN;
        }
        done += got;
    }
    return done;
}

void ogg_rewind(Ogg *ogg) {
    stb_vorbis_seek_start(ogg->decoder);
}
