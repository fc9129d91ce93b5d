/* stream.h: an OpenAL source that plays a short ring of buffers, refilled as they are used up. */
#pragma once

#include "audio/audio.h"

/* 64 ms in all: two of the mixer's usual periods, at the highest pitch that Doppler gives. */
#define STREAM_BUFFERS 12
#define STREAM_BUFFER_SAMPLES 256

typedef struct {
    VoiceDesc desc; /* `fill` is null while the stream is closed */
    unsigned source;
    unsigned buffers[STREAM_BUFFERS];
} Stream;

/* Starts playing, with no gain. Fails if OpenAL has no source to spare. */
bool stream_open(Stream *stream, const VoiceDesc *desc);
void stream_close(Stream *stream);

void stream_feed(Stream *stream);
void stream_place(Stream *stream, VoicePlace place);
