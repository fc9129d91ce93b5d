#include "audio/stream.h"

#include <AL/al.h>
#include <AL/alext.h>

/* Keeps the Doppler shift within what the ring can feed, whatever a jumping camera reports. */
#define FASTEST_MPS 90.0f

static void queue_buffer(Stream *stream, ALuint buffer) {
    float samples[STREAM_BUFFER_SAMPLES];
    stream->desc.fill(stream->desc.context, samples, STREAM_BUFFER_SAMPLES);
    alBufferData(buffer, AL_FORMAT_MONO_FLOAT32, samples, sizeof samples, AUDIO_RATE_HZ);
    alSourceQueueBuffers(stream->source, 1, &buffer);
}

bool stream_open(Stream *stream, const VoiceDesc *desc) {
    alGetError();
    alGenSources(1, &stream->source);
    if (alGetError() != AL_NO_ERROR) {
        return false;
    }
    stream->desc = *desc;
    alSourcei(stream->source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(stream->source, AL_GAIN, 0);
    alGenBuffers(STREAM_BUFFERS, stream->buffers);
    for (int i = 0; i < STREAM_BUFFERS; i++) {
        queue_buffer(stream, stream->buffers[i]);
    }
    alSourcePlay(stream->source);
    return true;
}

void stream_close(Stream *stream) {
    alDeleteSources(1, &stream->source);
    alDeleteBuffers(STREAM_BUFFERS, stream->buffers);
    *stream = (Stream){0};
}

void stream_feed(Stream *stream) {
    /* The state is read first: a source that had stopped by then has used every buffer, so
     * starting it again repeats nothing. */
    ALint state = AL_PLAYING;
    ALint used = 0;
    alGetSourcei(stream->source, AL_SOURCE_STATE, &state);
    alGetSourcei(stream->source, AL_BUFFERS_PROCESSED, &used);
    for (int i = 0; i < used; i++) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(stream->source, 1, &buffer);
        queue_buffer(stream, buffer);
    }
    if (state != AL_PLAYING) {
        alSourcePlay(stream->source);
    }
}

/* OpenAL's listener looks along -Z, with +X to its right. */
static void set_vector(const Stream *stream, ALenum name, Vec3 value) {
    alSource3f(stream->source, name, -value.x, value.y, -value.z);
}

void stream_place(Stream *stream, VoicePlace place) {
    float excess = greater(v3_length(place.velocity_mps) / FASTEST_MPS, 1);
    set_vector(stream, AL_POSITION, place.position_m);
    set_vector(stream, AL_VELOCITY, v3_scale(place.velocity_mps, 1 / excess));
    alSourcef(stream->source, AL_GAIN, saturate(place.gain));
}
