#include "audio/audio.h"

#include "audio/stream.h"
#include "core/log.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <SDL_mutex.h>
#include <SDL_thread.h>

#include <string.h>

#define FEED_INTERVAL_MS 4
#define STEREO 2

/* The limiter catches the rare peak of many voices together. */
#define MIXER_ATTRIBUTES ALC_FREQUENCY, AUDIO_RATE_HZ, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE
#define FLOAT_STEREO_ATTRIBUTES                                                                    \
    ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT

struct Audio {
    ALCdevice *device; /* null when silent */
    ALCcontext *context;
    LPALCRENDERSAMPLESSOFT render_samples; /* only for a loopback device */
    SDL_Thread *feeder;
    SDL_sem *closing;
    SDL_mutex *lock; /* guards the opening, feeding and closing of streams */
    Stream streams[AUDIO_MOST_VOICES];
    float volume;
    bool paused;
};

/* The lock is taken for one stream at a time, so that a frame never waits long for it. */
static void feed_streams(Audio *audio) {
    for (int i = 0; i < AUDIO_MOST_VOICES; i++) {
        audio_lock(audio);
        if (audio->streams[i].desc.fill) {
            stream_feed(&audio->streams[i]);
        }
        audio_unlock(audio);
    }
}

static int run_feeder(void *context) {
    Audio *audio = context;
    while (SDL_SemWaitTimeout(audio->closing, FEED_INTERVAL_MS) == SDL_MUTEX_TIMEDOUT) {
        feed_streams(audio);
    }
    return 0;
}

static bool start_feeder(Audio *audio) {
    audio->lock = SDL_CreateMutex();
    audio->closing = SDL_CreateSemaphore(0);
    if (audio->lock && audio->closing) {
        audio->feeder = SDL_CreateThread(run_feeder, "roost audio", audio);
    }
    return audio->feeder != NULL;
}

static bool start_context(Audio *audio, const ALCint *attributes) {
    audio->context = audio->device ? alcCreateContext(audio->device, attributes) : NULL;
    if (!audio->context || !alcMakeContextCurrent(audio->context)) {
        return false;
    }
    alDistanceModel(AL_NONE);
    audio->volume = 1;
    return true;
}

Audio *audio_open(Arena *arena) {
    Audio *audio = ARENA_NEW(arena, Audio);
    audio->device = alcOpenDevice(NULL);
    if (!start_context(audio, (ALCint[]){MIXER_ATTRIBUTES, 0}) || !start_feeder(audio)) {
        audio_close(audio);
        log_warning("no sound device could be opened, so the game is silent");
    }
    return audio;
}

Audio *audio_open_loopback(Arena *arena) {
    Audio *audio = ARENA_NEW(arena, Audio);
    if (alcIsExtensionPresent(NULL, "ALC_SOFT_loopback")) {
        LPALCLOOPBACKOPENDEVICESOFT open_device =
            (LPALCLOOPBACKOPENDEVICESOFT)alcGetProcAddress(NULL, "alcLoopbackOpenDeviceSOFT");
        audio->render_samples =
            (LPALCRENDERSAMPLESSOFT)alcGetProcAddress(NULL, "alcRenderSamplesSOFT");
        audio->device = open_device(NULL);
    }
    if (!start_context(audio, (ALCint[]){MIXER_ATTRIBUTES, FLOAT_STEREO_ATTRIBUTES, 0})) {
        audio_close(audio);
        log_warning("this OpenAL has no loopback device, so the mix is silent");
    }
    return audio;
}

void audio_close(Audio *audio) {
    if (audio->feeder) {
        SDL_SemPost(audio->closing);
        SDL_WaitThread(audio->feeder, NULL);
    }
    for (int i = 0; i < AUDIO_MOST_VOICES; i++) {
        audio_voice_stop(audio, (Voice){i + 1});
    }
    if (audio->context) {
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device) {
        alcCloseDevice(audio->device);
    }
    SDL_DestroySemaphore(audio->closing);
    SDL_DestroyMutex(audio->lock);
    *audio = (Audio){0};
}

bool audio_has_device(const Audio *audio) {
    return audio->device != NULL;
}

static void apply_volume(const Audio *audio) {
    if (audio->device) {
        alListenerf(AL_GAIN, audio->paused ? 0 : audio->volume);
    }
}

void audio_set_volume(Audio *audio, float volume) {
    audio->volume = saturate(volume);
    apply_volume(audio);
}

void audio_set_paused(Audio *audio, bool paused) {
    audio->paused = paused;
    apply_volume(audio);
}

void audio_render(Audio *audio, float *stereo, int frame_count) {
    if (!audio->render_samples) {
        memset(stereo, 0, sizeof *stereo * STEREO * (size_t)frame_count);
        return;
    }
    for (int done = 0; done < frame_count; done += STREAM_BUFFER_SAMPLES) {
        feed_streams(audio);
        audio->render_samples(audio->device, stereo + (ptrdiff_t)done * STEREO,
                              int_min(frame_count - done, STREAM_BUFFER_SAMPLES));
    }
}

void audio_lock(Audio *audio) {
    if (audio->lock) {
        SDL_LockMutex(audio->lock);
    }
}

void audio_unlock(Audio *audio) {
    if (audio->lock) {
        SDL_UnlockMutex(audio->lock);
    }
}

/* Null for no voice, or one that has stopped. */
static Stream *stream_of(Audio *audio, Voice voice) {
    Stream *stream = voice.id > 0 ? &audio->streams[voice.id - 1] : NULL;
    return stream && stream->desc.fill ? stream : NULL;
}

Voice audio_voice_start(Audio *audio, const VoiceDesc *desc) {
    for (int i = 0; audio->device && i < AUDIO_MOST_VOICES; i++) {
        if (!audio->streams[i].desc.fill) {
            audio_lock(audio);
            bool opened = stream_open(&audio->streams[i], desc);
            audio_unlock(audio);
            return (Voice){opened ? i + 1 : 0};
        }
    }
    return (Voice){0};
}

void audio_voice_place(Audio *audio, Voice voice, VoicePlace place) {
    Stream *stream = stream_of(audio, voice);
    if (stream) {
        stream_place(stream, place);
    }
}

void audio_voice_stop(Audio *audio, Voice voice) {
    Stream *stream = stream_of(audio, voice);
    if (stream) {
        audio_lock(audio);
        stream_close(stream);
        audio_unlock(audio);
    }
}
