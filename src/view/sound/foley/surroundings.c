#include "view/sound/foley/surroundings.h"

#include "audio/sampler.h"
#include "core/log.h"
#include "view/sound/foley/grains.h"

#define BREEZE_FILE "sounds/ambience/breeze.ogg"
#define AMBIENCE_GAIN 0.22f

/* Each ear reads its own place in the loop at its own pace, so the two never line up twice. Some
 * of each goes to the other. */
#define PACE_SPREAD 0.004f
#define CROSS_SHARE 0.3f

#define USUAL_MPS 35.0f
#define MOST_PACE 1.5f

/* What a helmet leaves of the ambience, and of the pitch of the wind. */
#define MUFFLED_SHARE 0.55f

/* At the usual speed: buffeting, the rush, and a whistle at an edge. */
static const GrainBand WIND[GRAIN_BANDS] = {
    {0.022f, 110, 0.9f, 25, 0.06f, .dull = true},
    {0.018f, 800, 0.8f, 40, 0.2f, .dull = true},
    {0.005f, 2600, 0.9f, 20, 0.25f, .scatter = 0.1f},
    {0.003f, 1250, 14, 2, 0.5f, .scatter = 0.03f},
};

struct Surroundings {
    Audio *audio;
    Voice voice;
    Sound ambience;
    Sampler loops[AUDIO_CHANNELS];
    Grains winds[AUDIO_CHANNELS];
    float ambience_gain;
    float heard_gain;
};

static bool fill(void *context, float *stereo, int count) {
    Surroundings *surroundings = context;
    float winds[AUDIO_CHANNELS][AUDIO_BLOCK_FRAMES] = {0};
    float loops[AUDIO_CHANNELS][AUDIO_BLOCK_FRAMES] = {0};
    for (int side = 0; side < AUDIO_CHANNELS; side++) {
        grains_add(&surroundings->winds[side], winds[side], count);
        if (surroundings->ambience.count > 0) {
            sampler_add(&surroundings->loops[side], 1 + PACE_SPREAD * (float)side,
                        surroundings->heard_gain, surroundings->ambience_gain, loops[side], count);
        }
    }
    surroundings->heard_gain = surroundings->ambience_gain;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < AUDIO_CHANNELS; side++) {
            *stereo++ = winds[side][i] + lerp(loops[side][i], loops[1 - side][i], CROSS_SHARE);
        }
    }
    return true;
}

static bool load_ambience(Arena *arena, const char *path, Sound *out) {
    Error error;
    bool loaded = sound_load(arena, path, out, &error);
    if (!loaded) {
        log_warning("%s", error.message);
    }
    return loaded;
}

Surroundings *surroundings_create(Arena *arena, Audio *audio, const Library *library,
                                  const char *ambience_path) {
    Surroundings *surroundings = ARENA_NEW(arena, Surroundings);
    surroundings->audio = audio;
    if (!ambience_path || !load_ambience(arena, ambience_path, &surroundings->ambience)) {
        load_ambience(arena, library_file(arena, library, BREEZE_FILE), &surroundings->ambience);
    }
    for (int side = 0; side < AUDIO_CHANNELS; side++) {
        double position = (double)surroundings->ambience.count * side / AUDIO_CHANNELS;
        surroundings->loops[side] = (Sampler){&surroundings->ambience, position, .loops = true};
        surroundings->winds[side] = grains_create((uint64_t)side);
    }
    surroundings->voice =
        audio_voice_start(audio, &(VoiceDesc){fill, surroundings, BUS_EFFECTS, .stereo = true});
    return surroundings;
}

void surroundings_destroy(Surroundings *surroundings) {
    audio_voice_stop(surroundings->audio, surroundings->voice);
}

void surroundings_update(Surroundings *surroundings, const Listener *listeners,
                         int listener_count) {
    float speed_mps = 0;
    float muffle = 0;
    for (int i = 0; i < listener_count; i++) {
        speed_mps = greater(speed_mps, v3_length(listeners[i].velocity_mps));
        muffle += listeners[i].muffle / (float)listener_count;
    }
    float pace = lesser(speed_mps / USUAL_MPS, MOST_PACE);
    float openness = lerp(1, MUFFLED_SHARE, muffle);

    /* The pressure of moving air goes as the square of its speed. */
    GrainBand bands[GRAIN_BANDS];
    for (int i = 0; i < GRAIN_BANDS; i++) {
        bands[i] = WIND[i];
        bands[i].level *= square(pace);
        bands[i].pitch_hz *= lerp(0.4f, 1, pace) * openness;
    }
    audio_lock(surroundings->audio);
    for (int side = 0; side < AUDIO_CHANNELS; side++) {
        grains_set(&surroundings->winds[side], bands);
    }
    surroundings->ambience_gain = AMBIENCE_GAIN * openness;
    audio_unlock(surroundings->audio);
    audio_voice_place(surroundings->audio, surroundings->voice, (VoicePlace){.gain = 1});
}
