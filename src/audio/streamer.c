#include "audio/streamer.h"

#include "audio/filter.h"

#include <string.h>

#define MOST_BUFFER_FRAMES (AUDIO_BLOCK_FRAMES * SOUND_MOST_RATE_HZ / AUDIO_RATE_HZ)

/* A sound that is nearer than this is all round the listener, and not at a point. */
#define SOURCE_RADIUS_M 1.0f

/* Telling OpenAL costs more than mixing a block does, so changes too small to hear are kept back.
 */
#define LEAST_GAIN_CHANGE 0.01f
#define LEAST_PITCH_CHANGE 0.0003f
#define LEAST_TURN_RAD 0.02f
#define LEAST_ECHO_CHANGE 0.01f

/* OpenAL Soft lists them from the cheapest. Its usual one, linear, leaves images of the treble. */
#define CUBIC_RESAMPLER 2

void streamer_create(Streamer *stream) {
    alGenSources(1, &stream->source);
    alGenBuffers(STREAM_BUFFERS, stream->buffers);
    alSourcei(stream->source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcei(stream->source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    alSourcei(stream->source, AL_SOURCE_RESAMPLER_SOFT, CUBIC_RESAMPLER);
    alSourcef(stream->source, AL_SOURCE_RADIUS, SOURCE_RADIUS_M);
}

void streamer_destroy(Streamer *stream) {
    alDeleteSources(1, &stream->source);
    alDeleteBuffers(STREAM_BUFFERS, stream->buffers);
}

static void dull(Streamer *stream, float *samples, int count) {
    float state = stream->dulled;
    for (int i = 0; i < count; i++) {
        samples[i] = filter_low_pass(&state, samples[i], 1 - stream->heard.dullness);
    }
    stream->dulled = state;
}

static void queue_buffer(Streamer *stream, ALuint buffer) {
    const VoiceDesc *desc = &stream->desc;
    int rate_hz = desc->rate_hz ? desc->rate_hz : AUDIO_RATE_HZ;
    int frames = int_max(AUDIO_BLOCK_FRAMES * rate_hz / AUDIO_RATE_HZ, AUDIO_BLOCK_FRAMES);
    size_t size = sizeof(float) * (size_t)frames * (desc->stereo ? AUDIO_CHANNELS : 1);

    float samples[MOST_BUFFER_FRAMES * AUDIO_CHANNELS];
    memset(samples, 0, size);
    if (!desc->fill) {
        stream->silences++;
    } else if (!desc->fill(desc->context, samples, frames)) {
        streamer_end(stream);
    }
    if (!desc->stereo) {
        dull(stream, samples, frames);
    }
    alBufferData(buffer, desc->stereo ? AL_FORMAT_STEREO_FLOAT32 : AL_FORMAT_MONO_FLOAT32, samples,
                 (ALsizei)size, rate_hz);
    alSourceQueueBuffers(stream->source, 1, &buffer);
}

static bool sounds_the_same(const Hearing *a, const Hearing *b) {
    return fabsf(a->gain - b->gain) <= LEAST_GAIN_CHANGE * a->gain &&
           fabsf(a->pitch - b->pitch) <= LEAST_PITCH_CHANGE &&
           fabsf(a->echo - b->echo) <= LEAST_ECHO_CHANGE &&
           v3_distance(a->offset_m, b->offset_m) <= LEAST_TURN_RAD * v3_length(a->offset_m);
}

static void send_hearing(Streamer *stream, const Panner *panner) {
    const Hearing *heard = &stream->heard;
    alSourcef(stream->source, AL_GAIN, saturate(heard->gain));
    alSourcef(stream->source, AL_PITCH, heard->pitch);

    /* OpenAL's listener looks along -Z, with +X to its right. */
    alSource3f(stream->source, AL_POSITION, -heard->offset_m.x, heard->offset_m.y,
               -heard->offset_m.z);

    /* Every voice is always sent: OpenAL would not fade one in that joined the reverb later. */
    alFilterf(panner->send_filter, AL_LOWPASS_GAIN, saturate(heard->echo));
    alSource3i(stream->source, AL_AUXILIARY_SEND_FILTER, (ALint)panner->reverb_slot, 0,
               (ALint)panner->send_filter);
    stream->sent = *heard;
}

void streamer_start(Streamer *stream, Panner *panner, const VoiceDesc *desc, Hearing heard) {
    stream->playing = true;
    stream->desc = *desc;
    stream->heard = heard;
    stream->dulled = 0;
    stream->silences = 0;
    send_hearing(stream, panner);
    for (int i = 0; i < STREAM_BUFFERS; i++) {
        queue_buffer(stream, stream->buffers[i]);
    }
    alSourcePlay(stream->source);
}

void streamer_stop(Streamer *stream) {
    alSourceStop(stream->source);
    alSourcei(stream->source, AL_BUFFER, AL_NONE);
    stream->playing = false;
}

void streamer_feed(Streamer *stream, Panner *panner, Hearing heard) {
    stream->heard = heard;
    if (!sounds_the_same(&heard, &stream->sent)) {
        send_hearing(stream, panner);
    }
    ALint used = 0;
    alGetSourcei(stream->source, AL_BUFFERS_PROCESSED, &used);
    for (int i = 0; i < used; i++) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(stream->source, 1, &buffer);
        queue_buffer(stream, buffer);
    }
    if (stream->silences >= STREAM_BUFFERS) {
        streamer_stop(stream);
    }
}

void streamer_end(Streamer *stream) {
    stream->desc.fill = NULL;
}
