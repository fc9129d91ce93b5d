/* loops.h: an engine played from an artist's recordings.
 *
 * The two loops nearest in revs are pitched to the engine's and crossfaded at equal power, and so
 * are the sets on and off load. */
#pragma once

#include "audio/sampler.h"
#include "view/sound/engine/drive.h"

/* Those that could be decoded. */
typedef struct {
    Sound sounds[ENGINE_MOST_LOOPS];
    float rpm[ENGINE_MOST_LOOPS];
    bool on_load[ENGINE_MOST_LOOPS];
    int count;
} Recordings;

typedef struct {
    const Recordings *recordings;
    Sampler samplers[ENGINE_MOST_LOOPS];
    float gains[ENGINE_MOST_LOOPS];
} LoopPlayer;

/* A file that cannot be decoded is named in a warning, and left out. */
const Recordings *recordings_load(Arena *arena, const EngineSoundDef *def);

/* The seed chooses where in its loops it starts. */
LoopPlayer loop_player_create(const Recordings *recordings, uint64_t seed);

/* Writes over the samples. */
void loop_player_render(LoopPlayer *player, const EngineDrive *drive, bool spark, float *samples,
                        int count);
