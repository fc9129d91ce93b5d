/* speakers.h: plays a mixer through the system's sound device, whenever there is one.
 *
 * The device's own thread asks for the mix, so a slow frame leaves no gap. */
#pragma once

#include "audio/audio.h"

/* Give it a mixer, and leave the rest zero. Close it before that is destroyed. */
typedef struct {
    Audio *audio;
    bool system_started;
    unsigned device; /* 0 for none */
    bool warned;
    double next_try_s;
} Speakers;

/* Call it each frame, with any clock's time. It opens the device, and when that is missing or
 * lost, says so once and tries again now and then. Gives whether sound is being played. */
bool speakers_keep(Speakers *speakers, double now_s);

void speakers_close(Speakers *speakers);
