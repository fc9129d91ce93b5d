/* streamer.h: an OpenAL source that plays one voice from a short ring of buffers. */
#pragma once

#include "audio/hearing.h"
#include "audio/panner.h"

/* They are refilled before each block, so two must outlast one at the highest pitch. */
#define STREAM_BUFFERS 3

typedef struct {
    unsigned source;
    unsigned buffers[STREAM_BUFFERS];
    bool playing;
    VoiceDesc desc;
    Hearing heard;
    Hearing sent; /* as OpenAL has it */
    float dulled; /* the low-pass filter's state */
    int silences; /* buffers queued since the fill ended */
} Streamer;

void streamer_create(Streamer *stream);
void streamer_destroy(Streamer *stream);

void streamer_start(Streamer *stream, Panner *panner, const VoiceDesc *desc, Hearing heard);
void streamer_stop(Streamer *stream);

/* Before each block. When the fill ends, the stream plays out what it has and then stops. */
void streamer_feed(Streamer *stream, Panner *panner, Hearing heard);

/* Its fill is not called again. */
void streamer_end(Streamer *stream);
