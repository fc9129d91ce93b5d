/* ogg.h: an Ogg Vorbis file, decoded a little at a time. */
#pragma once

#include "core/file.h"

#define OGG_CHANNELS 2 /* as it is read */

typedef struct {
    struct stb_vorbis *decoder; /* null while it is closed */
    int rate_hz;
} Ogg;

/* The file is kept in the arena as it is, so that reading never waits for a disk. */
bool ogg_open(Arena *arena, const char *path, Ogg *out, Error *error);
void ogg_close(Ogg *ogg);

/* The next frames, as pairs of left and right whatever the file has. Gives fewer at the end. */
int ogg_read(Ogg *ogg, float *stereo, int frame_count);

void ogg_rewind(Ogg *ogg);
