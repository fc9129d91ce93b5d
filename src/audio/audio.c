#include "audio/audio.h"

#include "audio/limiter.h"
#include "audio/sampler.h"
#include "audio/streamer.h"

#include <SDL_mutex.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The spare ones carry voices that are fading out. */
#define STREAM_COUNT (AUDIO_HEARD_VOICES + 8)

#define GLIDE_S 0.02f
#define FAINTEST_GAIN 0.002f

/* A voice that is heard counts as this much louder, so that two do not keep changing places. */
#define KEEPING_FACTOR 1.4f

/* Time that has all but stopped lowers the pitch this far. */
#define SLOWEST_PITCH 0.5f

typedef struct {
    int generation;
    bool runs;
    VoiceDesc desc;
    VoicePlace place;
    Streamer *stream; /* null while it is not heard */
    Sampler sampler;  /* these two are for audio_play */
    float pitch;

    Hearing hearing; /* these two are worked out for each block */
    float priority;
} VoiceSlot;

struct Audio {
    SDL_mutex *lock;
    Panner panner;
    Streamer streams[STREAM_COUNT];
    VoiceSlot *owners[STREAM_COUNT]; /* null once the voice has been stopped */
    VoiceSlot voices[AUDIO_MOST_VOICES];

    Listener listeners[AUDIO_MOST_LISTENERS];
    int listener_count;
    float volumes[BUS_COUNT];
    float master;
    float pace;
    bool hrtf;

    Limiter limiter;
    float block[BLOCK_SAMPLES];
    int frames_left; /* at the block's end */
};

Audio *audio_create(Arena *arena, Error *error) {
    Audio *audio = ARENA_NEW(arena, Audio);
    if (!panner_open(&audio->panner, error)) {
        return NULL;
    }
    audio->lock = SDL_CreateMutex();
    audio->master = 1;
    audio->pace = 1;
    for (int bus = 0; bus < BUS_COUNT; bus++) {
        audio->volumes[bus] = 1;
    }
    panner_enter(&audio->panner);
    for (int i = 0; i < STREAM_COUNT; i++) {
        streamer_create(&audio->streams[i]);
    }
    panner_leave();
    return audio;
}

void audio_destroy(Audio *audio) {
    panner_enter(&audio->panner);
    for (int i = 0; i < STREAM_COUNT; i++) {
        streamer_destroy(&audio->streams[i]);
    }
    panner_close(&audio->panner);
    SDL_DestroyMutex(audio->lock);
}

/* Mixing */

static float pace_of(const Audio *audio, Bus bus) {
    return bus == BUS_EFFECTS || bus == BUS_ENGINES ? audio->pace : 1;
}

/* What has no place, such as music, comes before all that has. */
static void weigh(const Audio *audio, VoiceSlot *voice) {
    float pace = pace_of(audio, voice->desc.bus);
    Hearing *hearing = &voice->hearing;
    *hearing = hearing_of(&voice->place, audio->listeners, audio->listener_count);
    hearing->gain *= pace > 0 ? audio->volumes[voice->desc.bus] : 0;
    hearing->pitch *= pace > 0 ? lerp(SLOWEST_PITCH, 1, pace) : 1;

    float gain = hearing->gain * (voice->stream ? KEEPING_FACTOR : 1);
    voice->priority = gain < FAINTEST_GAIN ? 0 : gain + (voice->place.near_m > 0 ? 0 : 2);
}

static int first_in_priority(const void *a, const void *b) {
    const VoiceSlot *first = *(VoiceSlot *const *)a;
    const VoiceSlot *second = *(VoiceSlot *const *)b;
    if (first->priority != second->priority) {
        return first->priority > second->priority ? -1 : 1;
    }
    return first < second ? -1 : 1;
}

/* Leaves a priority only to those that are to be heard. */
static void choose_voices(Audio *audio) {
    VoiceSlot *audible[AUDIO_MOST_VOICES];
    int count = 0;
    for (VoiceSlot *voice = audio->voices; voice < audio->voices + AUDIO_MOST_VOICES; voice++) {
        if (voice->runs) {
            weigh(audio, voice);
            audible[count] = voice;
            count += voice->priority > 0;
        }
    }
    if (count > AUDIO_HEARD_VOICES) {
        qsort(audible, (size_t)count, sizeof(VoiceSlot *), first_in_priority);
    }
    for (int i = AUDIO_HEARD_VOICES; i < count; i++) {
        audible[i]->priority = 0;
    }
}

static void release(Audio *audio, VoiceSlot *voice) {
    if (voice->stream) {
        streamer_end(voice->stream);
        audio->owners[voice->stream - audio->streams] = NULL;
        voice->stream = NULL;
    }
}

/* A stream whose voice was stopped has two blocks' worth left, so it fades out in one. */
static void feed_stream(Audio *audio, Streamer *stream, VoiceSlot *owner) {
    Hearing wanted = owner && owner->priority > 0 ? owner->hearing : stream->heard;
    wanted.gain = owner && owner->priority > 0 ? wanted.gain : 0;
    if (wanted.gain == 0 && stream->heard.gain < FAINTEST_GAIN / 2) {
        bool ended = !stream->desc.fill;
        streamer_stop(stream);
        if (owner) {
            release(audio, owner);
            owner->runs = !ended;
        }
        return;
    }
    float share = owner ? lag_share(GLIDE_S, AUDIO_BLOCK_S) : 1;
    streamer_feed(stream, &audio->panner, hearing_blend(&stream->heard, &wanted, share));
    if (owner && !stream->playing) {
        release(audio, owner);
        owner->runs = false;
    }
}

/* A sound from its very start keeps its attack. Anything else fades in. */
static void give_stream(Audio *audio, VoiceSlot *voice) {
    for (int i = 0; i < STREAM_COUNT; i++) {
        if (!audio->streams[i].playing) {
            Hearing heard = voice->hearing;
            heard.gain *= voice->sampler.sound && voice->sampler.position == 0 ? 1.0f : 0.0f;
            voice->stream = &audio->streams[i];
            audio->owners[i] = voice;
            streamer_start(voice->stream, &audio->panner, &voice->desc, heard);
            return;
        }
    }
}

/* There is one reverb, sized for whoever hears the most of it. */
static void size_reverb(Audio *audio) {
    const Listener *enclosed = &audio->listeners[0];
    for (int i = 1; i < audio->listener_count; i++) {
        if (audio->listeners[i].enclosure > enclosed->enclosure) {
            enclosed = &audio->listeners[i];
        }
    }
    if (enclosed->enclosure > 0) {
        panner_set_walls(&audio->panner, enclosed->walls_m);
    }
}

static void mix_block(Audio *audio) {
    audio_lock(audio);
    panner_enter(&audio->panner);
    panner_set_hrtf(&audio->panner, audio->hrtf);
    size_reverb(audio);
    choose_voices(audio);
    for (int i = 0; i < STREAM_COUNT; i++) {
        if (audio->streams[i].playing) {
            feed_stream(audio, &audio->streams[i], audio->owners[i]);
        }
    }
    for (VoiceSlot *voice = audio->voices; voice < audio->voices + AUDIO_MOST_VOICES; voice++) {
        if (voice->runs && !voice->stream && voice->priority > 0) {
            give_stream(audio, voice);
        } else if (voice->runs && !voice->stream && voice->sampler.sound) {
            float pitch = voice->pitch * pace_of(audio, voice->desc.bus);
            voice->runs = sampler_skip(&voice->sampler, pitch, AUDIO_BLOCK_FRAMES);
        }
    }
    float master = audio->master;
    audio_unlock(audio);

    panner_mix(&audio->panner, audio->block);
    panner_leave();
    limiter_run(&audio->limiter, audio->block, master);
    audio->frames_left = AUDIO_BLOCK_FRAMES;
}

void audio_render(Audio *audio, float *stereo, int frame_count) {
    while (frame_count > 0) {
        if (audio->frames_left == 0) {
            mix_block(audio);
        }
        int frames = int_min(frame_count, audio->frames_left);
        int first = BLOCK_SAMPLES - audio->frames_left * AUDIO_CHANNELS;
        memcpy(stereo, &audio->block[first], sizeof(float) * AUDIO_CHANNELS * (size_t)frames);
        stereo += (ptrdiff_t)frames * AUDIO_CHANNELS;
        frame_count -= frames;
        audio->frames_left -= frames;
    }
}

/* Controls */

void audio_lock(Audio *audio) {
    SDL_LockMutex(audio->lock);
}

void audio_unlock(Audio *audio) {
    SDL_UnlockMutex(audio->lock);
}

static void set_share(Audio *audio, float *control, float share) {
    audio_lock(audio);
    *control = saturate(share);
    audio_unlock(audio);
}

void audio_set_master(Audio *audio, float volume) {
    set_share(audio, &audio->master, volume);
}

void audio_set_volume(Audio *audio, Bus bus, float volume) {
    set_share(audio, &audio->volumes[bus], volume);
}

void audio_set_pace(Audio *audio, float pace) {
    set_share(audio, &audio->pace, pace);
}

void audio_set_hrtf(Audio *audio, bool hrtf) {
    audio_lock(audio);
    audio->hrtf = hrtf;
    audio_unlock(audio);
}

void audio_set_listeners(Audio *audio, const Listener *listeners, int count) {
    assert(count <= AUDIO_MOST_LISTENERS);
    audio_lock(audio);
    memcpy(audio->listeners, listeners, sizeof *listeners * (size_t)count);
    audio->listener_count = count;
    audio_unlock(audio);
}

/* Voices */

/* With the lock held. Null for no voice, or one that has stopped. */
static VoiceSlot *slot_of(Audio *audio, Voice voice) {
    VoiceSlot *slot = &audio->voices[voice.slot];
    return slot->runs && slot->generation == voice.generation ? slot : NULL;
}

Voice audio_voice_start(Audio *audio, const VoiceDesc *desc) {
    assert(desc->fill && desc->rate_hz <= SOUND_MOST_RATE_HZ);
    Voice voice = {0};
    audio_lock(audio);
    for (int i = 0; i < AUDIO_MOST_VOICES && !voice.generation; i++) {
        VoiceSlot *slot = &audio->voices[i];
        if (!slot->runs) {
            *slot = (VoiceSlot){.generation = slot->generation + 1, .runs = true, .desc = *desc};
            voice = (Voice){i, slot->generation};
        }
    }
    audio_unlock(audio);
    return voice;
}

void audio_voice_place(Audio *audio, Voice voice, VoicePlace place) {
    audio_lock(audio);
    VoiceSlot *slot = slot_of(audio, voice);
    if (slot) {
        slot->place = place;
    }
    audio_unlock(audio);
}

void audio_voice_stop(Audio *audio, Voice voice) {
    audio_lock(audio);
    VoiceSlot *slot = slot_of(audio, voice);
    if (slot) {
        release(audio, slot);
        slot->runs = false;
    }
    audio_unlock(audio);
}

bool audio_voice_runs(Audio *audio, Voice voice) {
    audio_lock(audio);
    bool runs = slot_of(audio, voice) != NULL;
    audio_unlock(audio);
    return runs;
}

static bool fill_from_sound(void *context, float *samples, int frame_count) {
    VoiceSlot *slot = context;
    return sampler_add(&slot->sampler, slot->pitch, 1, 1, samples, frame_count);
}

Voice audio_play(Audio *audio, const Sound *sound, Bus bus, float pitch, VoicePlace place) {
    audio_lock(audio);
    Voice voice = audio_voice_start(audio, &(VoiceDesc){.fill = fill_from_sound, .bus = bus});
    VoiceSlot *slot = slot_of(audio, voice);
    if (slot) {
        slot->desc.context = slot;
        slot->sampler.sound = sound;
        slot->pitch = pitch;
        slot->place = place;
    }
    audio_unlock(audio);
    return voice;
}

void audio_stop_sounds(Audio *audio, Bus bus) {
    for (int i = 0; i < AUDIO_MOST_VOICES; i++) {
        const VoiceSlot *slot = &audio->voices[i];
        if (slot->sampler.sound && slot->desc.bus == bus) {
            audio_voice_stop(audio, (Voice){i, slot->generation});
        }
    }
}
