/* audio_out.h: a race's mix, rendered tick by tick into the file that --audio-out names.
 *
 * The file starts at the green light, so its time is the telemetry's. It has a mixer and cameras of
 * its own, so it is the same with a window or none, and knows no pause or slow motion. */
#pragma once

#include "app/options.h"
#include "session/session.h"

typedef struct AudioOut AudioOut;

/* Null on failure. Close it before the session is destroyed. */
AudioOut *audio_out_open(Arena *arena, const Session *session, const Options *options,
                         Error *error);
bool audio_out_close(AudioOut *out, Error *error);

/* Call it after each of the session's ticks. */
void audio_out_tick(AudioOut *out, const RaceFrame *frame);

/* Goes on with another session. The one before must still be there. */
void audio_out_follow(AudioOut *out, const Session *session);
