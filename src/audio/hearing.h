/* hearing.h: what distance, motion and walls do to a sound on its way to the nearest listener. */
#pragma once

#include "audio/audio.h"

/* Bounds the Doppler shift, whatever a jumping camera reports. */
#define HEARING_MOST_PITCH 1.6f

typedef struct {
    float gain;
    float pitch;
    float dullness; /* 0 leaves the treble alone; the rest of it is a low-pass filter's share */
    float echo;     /* the share that is sent to the reverb */
    Vec3 offset_m;  /* in the listener's space */
} Hearing;

Hearing hearing_of(const VoicePlace *place, const Listener *listeners, int listener_count);

/* Part of the way from one to the other. */
Hearing hearing_blend(const Hearing *from, const Hearing *to, float share);
