#include "audio/speakers.h"

#include "core/log.h"

#include <SDL.h>

#define PERIOD_FRAMES 512
#define RETRY_S 2.0

static void play(void *audio, Uint8 *bytes, int size) {
    audio_render(audio, (float *)bytes, size / (int)(sizeof(float) * AUDIO_CHANNELS));
}

/* The system is started afresh for each try, as a sound server may have come or gone. */
static bool open_device(Speakers *speakers) {
    SDL_AudioSpec wanted = {
        .freq = AUDIO_RATE_HZ,
        .format = AUDIO_F32SYS,
        .channels = AUDIO_CHANNELS,
        .samples = PERIOD_FRAMES,
        .callback = play,
        .userdata = speakers->audio,
    };
    speakers->system_started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (speakers->system_started && SDL_GetNumAudioDevices(false) != 0) {
        speakers->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    }
    if (speakers->device) {
        SDL_PauseAudioDevice(speakers->device, false);
    }
    return speakers->device != 0;
}

bool speakers_keep(Speakers *speakers, double now_s) {
    if (speakers->device && SDL_GetAudioDeviceStatus(speakers->device) == SDL_AUDIO_PLAYING) {
        return true;
    }
    /* Or they would all be heard at once, when the device came. */
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        audio_stop_sounds(speakers->audio, bus);
    }
    if (now_s < speakers->next_try_s) {
        return false;
    }
    speakers->next_try_s = now_s + RETRY_S;
    speakers_close(speakers);
    bool opened = open_device(speakers);
    if (!opened && !speakers->warned) {
        log_warning("there is no sound device, so the game is silent until one appears");
    }
    speakers->warned = !opened;
    return opened;
}

void speakers_close(Speakers *speakers) {
    if (speakers->device) {
        SDL_CloseAudioDevice(speakers->device);
    }
    if (speakers->system_started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    speakers->device = 0;
    speakers->system_started = false;
}
