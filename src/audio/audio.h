/* audio.h: the sound device, and streamed voices placed round its listener.
 *
 * A thread keeps the voices fed, so their queues are short and a slow frame leaves no gap. Without
 * a device, every call is safe and does nothing. Call everything here from one thread, and have
 * one Audio open at a time. */
#pragma once

#include "core/arena.h"
#include "core/maths.h"

#define AUDIO_RATE_HZ 48000
#define AUDIO_MOST_VOICES 64

typedef struct Audio Audio;

/* Zero is no voice, and is safe to use. */
typedef struct {
    int id;
} Voice;

/* Writes the next mono samples, from -1 to 1. It runs on the feeding thread, holding the lock. */
typedef void VoiceFill(void *context, float *samples, int count);

typedef struct {
    VoiceFill *fill;
    void *context; /* must last until the voice is stopped */
} VoiceDesc;

/* In the listener's space: it looks along +Z, with +X to its left. */
typedef struct {
    Vec3 position_m;
    Vec3 velocity_mps;
    float gain; /* 0 to 1. Distance does not lessen it: how far a sound carries is the caller's. */
} VoicePlace;

/* Never null: with no device it warns once and stays silent. Close it before freeing the arena. */
Audio *audio_open(Arena *arena);

/* A device that plays nothing, and mixes only when audio_render asks. It has no thread. */
Audio *audio_open_loopback(Arena *arena);

void audio_close(Audio *audio);

bool audio_has_device(const Audio *audio);

/* 0 to 1; it starts at 1. */
void audio_set_volume(Audio *audio, float volume);

/* While paused, the voices run on unheard. */
void audio_set_paused(Audio *audio, bool paused);

/* The next frames of a loopback device's mix: pairs of left and right. */
void audio_render(Audio *audio, float *stereo, int frame_count);

/* Hold the lock while changing what a VoiceFill reads, and call nothing else here meanwhile. */
void audio_lock(Audio *audio);
void audio_unlock(Audio *audio);

/* The voice is silent until it is placed. Gives no voice if there is none to spare. */
Voice audio_voice_start(Audio *audio, const VoiceDesc *desc);
void audio_voice_place(Audio *audio, Voice voice, VoicePlace place);
void audio_voice_stop(Audio *audio, Voice voice);
