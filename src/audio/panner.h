/* panner.h: OpenAL Soft, as a loopback device that pans, resamples and reverberates streams. */
#pragma once

#include "audio/audio.h"
#include "audio/openal.h"

typedef struct {
    ALCdevice *device;
    ALCcontext *context;
    unsigned reverb;
    unsigned reverb_slot;
    unsigned send_filter;
    bool hrtf;
    float walls_m; /* as the reverb has them */
} Panner;

bool panner_open(Panner *panner, Error *error);
void panner_close(Panner *panner);

/* Any thread may use a panner and its streams, one at a time, between these two. */
void panner_enter(Panner *panner);
void panner_leave(void);

void panner_set_hrtf(Panner *panner, bool hrtf);

/* Sizes the reverb for walls that far off. */
void panner_set_walls(Panner *panner, float walls_m);

/* AUDIO_BLOCK_FRAMES of all the streams that are playing. */
void panner_mix(Panner *panner, float *block);
