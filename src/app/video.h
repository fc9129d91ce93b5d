/* video.h: pictures and sound to an MP4 file, through ffmpeg.
 *
 * The pictures are piped to it as they come, and the sound waits in a file until they are done: fed
 * both at once, it could wait on one pipe while we waited on the other. */
#pragma once

#include "audio/wav_writer.h"
#include "content/image.h"
#include "core/field.h"
#include "platform/child.h"

typedef struct {
    Arena arena;
    const char *path;
    const char *folder; /* of the drafts, beside it */
    Child encoder;
    WavWriter sound;
    bool stopped; /* before its last picture */
} Video;

/* After success, video_finish must follow. An odd width or height loses a pixel. */
bool video_start(Video *video, const char *path, PixelSize size, int frames_per_s, Error *error);

/* Gives false if ffmpeg has stopped, or the user has interrupted; video_finish then says which. */
bool video_add_picture(Video *video, const Image *picture);

/* Unless all is well `so_far`, it only clears up, and leaves the error as it is. A file that is
 * already there stays until the new one is done. */
bool video_finish(Video *video, bool so_far, Error *error);
