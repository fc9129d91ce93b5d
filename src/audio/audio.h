/* audio.h: the mixer: voices placed in the world or played flat, for up to four listeners.
 *
 * It mixes when audio_render asks, and so is the same for speakers (speakers.h) and for a file.
 * Call everything else here from one thread. */
#pragma once

#include "content/sound.h"
#include "core/maths.h"

#define AUDIO_RATE_HZ 48000
#define AUDIO_CHANNELS 2
#define AUDIO_MOST_LISTENERS 4

/* Of all the voices that are running, only the loudest are made and heard. */
#define AUDIO_MOST_VOICES 160
#define AUDIO_HEARD_VOICES 32

/* The most frames that a VoiceFill at AUDIO_RATE_HZ is asked for at once. */
#define AUDIO_BLOCK_FRAMES 200
#define AUDIO_BLOCK_S ((float)AUDIO_BLOCK_FRAMES / AUDIO_RATE_HZ)

#define SOUND_SPEED_MPS 343.3f

typedef struct Audio Audio;

typedef enum {
    BUS_EFFECTS,
    BUS_ENGINES,
    BUS_MUSIC,
    BUS_INTERFACE, /* as loud as the effects, but neither paused nor slowed */
    BUS_COUNT
} Bus;

/* Zero is no voice. That, and a voice that has stopped, are safe to use. */
typedef struct {
    int slot;
    int generation;
} Voice;

/* Writes the next frames, from -1 to 1, over silence. Giving false ends the voice after them. It
 * runs inside audio_render, holding the lock, and only while the voice is heard. */
typedef bool VoiceFill(void *context, float *samples, int frame_count);

typedef struct {
    VoiceFill *fill;
    void *context; /* must last until the voice is stopped */
    Bus bus;
    bool stereo; /* which is never placed */
    int rate_hz; /* 0 means AUDIO_RATE_HZ */
} VoiceDesc;

typedef struct {
    float gain; /* 0 to 1 */

    /* Within this distance it has all of that gain, and at twice it, half. With 0 the voice is
     * flat: it has no place, and the rest is not read. */
    float near_m;
    Vec3 position; /* in the world */
    Vec3 velocity_mps;
} VoicePlace;

typedef struct {
    Pose pose; /* looks along its own +Z, with +X to its left */
    Vec3 velocity_mps;
    float muffle;    /* 0 in the open, 1 in a helmet */
    float enclosure; /* how much of a sound comes back: 0 in the open, 1 in a tunnel */
    float walls_m;   /* how far off those walls are */
} Listener;

const Listener *listener_nearest(const Listener *listeners, int count, Vec3 position);

/* Null on failure. Destroy it before freeing the arena. */
Audio *audio_create(Arena *arena, Error *error);
void audio_destroy(Audio *audio);

/* The next frames of the mix, as pairs of left and right that never pass -1 or 1. */
void audio_render(Audio *audio, float *stereo, int frame_count);

/* Volumes are from 0 to 1, and start at 1. */
void audio_set_master(Audio *audio, float volume);
void audio_set_volume(Audio *audio, Bus bus, float volume);

/* Places sound for headphones, by how a head shapes it, in place of panning it. */
void audio_set_hrtf(Audio *audio, bool hrtf);

/* How fast the world's time runs: less than 1 lowers the pitch of effects and engines, and 0
 * pauses them. */
void audio_set_pace(Audio *audio, float pace);

/* Each voice is placed for the listener nearest to it. */
void audio_set_listeners(Audio *audio, const Listener *listeners, int count);

/* Hold the lock while changing what a VoiceFill reads. */
void audio_lock(Audio *audio);
void audio_unlock(Audio *audio);

/* The voice is silent until it is placed. Gives no voice if there is none to spare. Changes of
 * place and gain glide. Once it is stopped, its fill is never called again. */
Voice audio_voice_start(Audio *audio, const VoiceDesc *desc);
void audio_voice_place(Audio *audio, Voice voice, VoicePlace place);
void audio_voice_stop(Audio *audio, Voice voice);
bool audio_voice_runs(Audio *audio, Voice voice);

/* Plays a sound once; a pitch of 1 is its own. The sound must last until it ends, or until
 * audio_stop_sounds has been called for its bus. */
Voice audio_play(Audio *audio, const Sound *sound, Bus bus, float pitch, VoicePlace place);
void audio_stop_sounds(Audio *audio, Bus bus);
