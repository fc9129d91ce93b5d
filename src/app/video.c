#include "app/video.h"

#include "app/stop_signal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FFMPEG "ffmpeg", "-hide_banner", "-nostats", "-loglevel", "error"

/* What players of every kind expect. */
#define TO_TELEVISION_COLOUR                                                                       \
    "-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2:0:0,scale=out_color_matrix=bt709,format=yuv420p",     \
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"

static const char PICTURES[] = "pictures.mp4";
static const char SOUND[] = "sound.wav";
static const char WHOLE[] = "whole.mp4";

static const char *draft(Video *video, const char *name) {
    return arena_printf(&video->arena, "%s/%s", video->folder, name);
}

/* Without its prefix, a name with a colon or a leading dash would mean something to ffmpeg. */
static const char *draft_url(Video *video, const char *name) {
    return arena_printf(&video->arena, "file:%s", draft(video, name));
}

static void clear_up(Video *video) {
    unlink(draft(video, PICTURES));
    unlink(draft(video, SOUND));
    unlink(draft(video, WHOLE));
    rmdir(video->folder);
    arena_free(&video->arena);
}

static bool start_encoder(Video *video, PixelSize size, int frames_per_s, Error *error) {
    // clang-format off
    const char *arguments[] = {
        FFMPEG, "-f", "rawvideo", "-pixel_format", "rgba",
        "-video_size", arena_printf(&video->arena, "%dx%d", size.width, size.height),
        "-framerate", arena_printf(&video->arena, "%d", frames_per_s), "-i", "pipe:0",
        TO_TELEVISION_COLOUR, "-crf", "18", draft_url(video, PICTURES), NULL};
    // clang-format on
    if (child_start(arguments, &video->encoder, error)) {
        return true;
    }
    return video->encoder.missing &&
           fail(error, "--video needs the program ffmpeg, which is not on the PATH; on Debian or "
                       "Ubuntu run `sudo apt install ffmpeg`, and elsewhere see ffmpeg.org");
}

bool video_start(Video *video, const char *path, PixelSize size, int frames_per_s, Error *error) {
    /* The finished video is moved there, which would do away with a pipe or a device. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return fail(error, "%s: a video can only be written to an ordinary file", path);
    }
    *video = (Video){.path = path};
    video->folder = mkdtemp(path_beside(&video->arena, path, "roost-video-XXXXXX"));
    if (!video->folder) {
        error_set(error, "%s: cannot be written: %s", path, strerror(errno));
        arena_free(&video->arena);
        return false;
    }
    stop_signal_catch(); /* so that the drafts are not left behind */
    if (wav_open(draft(video, SOUND), &video->sound, error)) {
        if (start_encoder(video, size, frames_per_s, error)) {
            return true;
        }
        Error unread;
        wav_close(&video->sound, &unread);
    }
    clear_up(video);
    return false;
}

bool video_add_picture(Video *video, const Image *picture) {
    size_t size = image_texel_count(picture) * IMAGE_CHANNELS;
    video->stopped = stop_signal_has_come() || !child_feed(&video->encoder, picture->pixels, size);
    return !video->stopped;
}

static bool join_drafts(Video *video, Error *error) {
    // clang-format off
    const char *arguments[] = {
        FFMPEG, "-nostdin", "-i", draft_url(video, PICTURES), "-i", draft_url(video, SOUND),
        "-c:v", "copy", "-c:a", "aac", "-b:a", "256k", "-movflags", "+faststart",
        draft_url(video, WHOLE), NULL};
    // clang-format on
    Child joiner;
    return child_start(arguments, &joiner, error) && child_finish(&joiner, error) &&
           (rename(draft(video, WHOLE), video->path) == 0 ||
            fail(error, "%s: cannot be written: %s", video->path, strerror(errno)));
}

static bool close_drafts(Video *video, Error *error) {
    bool written = wav_close(&video->sound, error);
    written &= child_finish(&video->encoder, error);
    return written && (!video->stopped || fail(error, "ffmpeg stopped before the last picture"));
}

bool video_finish(Video *video, bool so_far, Error *error) {
    Error later_error;
    bool written =
        close_drafts(video, so_far ? error : &later_error) && so_far && join_drafts(video, error);
    if (!written && stop_signal_has_come()) {
        error_set(error, "%s: interrupted, so it was not written", video->path);
    }
    clear_up(video);
    return written;
}
