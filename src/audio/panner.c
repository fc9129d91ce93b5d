#include "audio/panner.h"

#include <SDL_stdinc.h>

/* A smaller change is not worth the reverb's cross-fade. */
#define WALLS_STEP_M 1.5f
#define FAR_WALLS_M 30.0f

#define CLOSE_DECAY_S 1.1f
#define FAR_DECAY_S 2.3f
#define TREBLE_DECAY_SHARE 0.6f
#define REVERB_GAIN 0.6f
#define REVERB_TREBLE_GAIN 0.7f
#define REVERB_DIFFUSION 0.75f
#define FIRST_ECHOES_GAIN 0.9f
#define LATE_ECHOES_GAIN 1.1f

// clang-format off
#define ATTRIBUTES(hrtf) ((ALCint[]){            \
    ALC_FREQUENCY, AUDIO_RATE_HZ,                \
    ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,   \
    ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,        \
    ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE,          \
    ALC_MAX_AUXILIARY_SENDS, 1,                  \
    ALC_HRTF_SOFT, (hrtf), 0})
// clang-format on

static void create_reverb(Panner *panner) {
    alGenEffects(1, &panner->reverb);
    alEffecti(panner->reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(panner->reverb, AL_REVERB_GAIN, REVERB_GAIN);
    alEffectf(panner->reverb, AL_REVERB_GAINHF, REVERB_TREBLE_GAIN);
    alEffectf(panner->reverb, AL_REVERB_DIFFUSION, REVERB_DIFFUSION);
    alEffectf(panner->reverb, AL_REVERB_DECAY_HFRATIO, TREBLE_DECAY_SHARE);
    alEffectf(panner->reverb, AL_REVERB_REFLECTIONS_GAIN, FIRST_ECHOES_GAIN);
    alEffectf(panner->reverb, AL_REVERB_LATE_REVERB_GAIN, LATE_ECHOES_GAIN);
    alGenAuxiliaryEffectSlots(1, &panner->reverb_slot);
    alAuxiliaryEffectSloti(panner->reverb_slot, AL_EFFECTSLOT_AUXILIARY_SEND_AUTO, AL_FALSE);
    alGenFilters(1, &panner->send_filter);
    alFilteri(panner->send_filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

bool panner_open(Panner *panner, Error *error) {
    /* Or OpenAL would seek out sound servers that it will never use. */
    SDL_setenv("ALSOFT_DRIVERS", "null", true);

    *panner = (Panner){.device = alcLoopbackOpenDeviceSOFT(NULL), .walls_m = INFINITY};
    panner->context = panner->device ? alcCreateContext(panner->device, ATTRIBUTES(false)) : NULL;
    if (!panner->context) {
        alcCloseDevice(panner->device);
        return fail(error, "OpenAL could not start its mixer; the game needs OpenAL Soft");
    }
    panner_enter(panner);
    alDistanceModel(AL_NONE);
    create_reverb(panner);
    panner_leave();
    return true;
}

void panner_close(Panner *panner) {
    panner_enter(panner);
    alDeleteAuxiliaryEffectSlots(1, &panner->reverb_slot);
    alDeleteEffects(1, &panner->reverb);
    alDeleteFilters(1, &panner->send_filter);
    panner_leave();
    alcDestroyContext(panner->context);
    alcCloseDevice(panner->device);
}

/* Changes are held back until the mix, so that each source is worked out once. */
void panner_enter(Panner *panner) {
    alcSetThreadContext(panner->context);
    alDeferUpdatesSOFT();
}

void panner_leave(void) {
    alcSetThreadContext(NULL);
}

void panner_set_hrtf(Panner *panner, bool hrtf) {
    if (hrtf != panner->hrtf) {
        panner->hrtf = hrtf;
        alcResetDeviceSOFT(panner->device, ATTRIBUTES(hrtf));
    }
}

void panner_set_walls(Panner *panner, float walls_m) {
    walls_m = lesser(walls_m, FAR_WALLS_M);
    if (fabsf(walls_m - panner->walls_m) < WALLS_STEP_M) {
        return;
    }
    panner->walls_m = walls_m;
    float delay_s = 2 * walls_m / SOUND_SPEED_MPS;
    alEffectf(panner->reverb, AL_REVERB_DECAY_TIME,
              lerp(CLOSE_DECAY_S, FAR_DECAY_S, walls_m / FAR_WALLS_M));
    alEffectf(panner->reverb, AL_REVERB_REFLECTIONS_DELAY, delay_s);
    alEffectf(panner->reverb, AL_REVERB_LATE_REVERB_DELAY, delay_s / 2);
    alAuxiliaryEffectSloti(panner->reverb_slot, AL_EFFECTSLOT_EFFECT, (ALint)panner->reverb);
}

void panner_mix(Panner *panner, float *block) {
    alProcessUpdatesSOFT();
    alcRenderSamplesSOFT(panner->device, block, AUDIO_BLOCK_FRAMES);
}
