#include "view/sound/engine/loops.h"

#include "core/log.h"
#include "core/random.h"

#include <string.h>

#define UNLIT_GAIN 0.25f
#define STAND_IN_COASTING_GAIN 0.45f /* of loops on load, where there are none off it */

const Recordings *recordings_load(Arena *arena, const EngineSoundDef *def) {
    Recordings *recordings = ARENA_NEW(arena, Recordings);
    for (int i = 0; i < def->loop_count; i++) {
        int slot = recordings->count;
        Error error;
        if (!sound_load(arena, def->loops[i].path, &recordings->sounds[slot], &error)) {
            log_warning("%s; " ENGINE_LOOPS_KEY "[%d] is skipped", error.message, i);
            continue;
        }
        recordings->rpm[slot] = def->loops[i].rpm;
        recordings->on_load[slot] = def->loops[i].on_load;
        recordings->count++;
    }
    return recordings;
}

LoopPlayer loop_player_create(const Recordings *recordings, uint64_t seed) {
    Random random = random_seeded(seed, 0);
    LoopPlayer player = {.recordings = recordings};
    for (int i = 0; i < recordings->count; i++) {
        const Sound *sound = &recordings->sounds[i];
        player.samplers[i] = (Sampler){
            .sound = sound,
            .position = random_below(&random, int_max(sound->count, 1)),
            .loops = true,
        };
    }
    return player;
}

/* Shares `power` between the two loops of a set that lie either side of the revs, by pitch. Gives
 * false if the set is empty. */
static bool share_out(const Recordings *recordings, bool on_load, float rpm, float power,
                      float *powers) {
    const float *revs = recordings->rpm;
    int below = -1;
    int above = -1;
    for (int i = 0; i < recordings->count; i++) {
        if (recordings->on_load[i] != on_load) {
            continue;
        }
        if (revs[i] <= rpm && (below < 0 || revs[i] > revs[below])) {
            below = i;
        } else if (revs[i] > rpm && (above < 0 || revs[i] < revs[above])) {
            above = i;
        }
    }
    if (below >= 0 && above >= 0) {
        float share = smooth_ramp(logf(revs[below]), logf(revs[above]), logf(rpm));
        powers[below] += power * (1 - share);
        powers[above] += power * share;
    } else if (below >= 0 || above >= 0) {
        powers[int_max(below, above)] += power;
    }
    return below >= 0 || above >= 0;
}

void loop_player_render(LoopPlayer *player, const EngineDrive *drive, bool spark, float *samples,
                        int count) {
    const Recordings *recordings = player->recordings;
    float powers[ENGINE_MOST_LOOPS] = {0};
    float pulling = smooth_ramp(0, 1, drive->load);
    if (!share_out(recordings, true, drive->rpm, pulling, powers)) {
        share_out(recordings, false, drive->rpm, pulling, powers);
    }
    if (!share_out(recordings, false, drive->rpm, 1 - pulling, powers)) {
        float power = square(STAND_IN_COASTING_GAIN) * (1 - pulling);
        share_out(recordings, true, drive->rpm, power, powers);
    }

    memset(samples, 0, (size_t)count * sizeof(float));
    for (int i = 0; i < recordings->count; i++) {
        float gain = sqrtf(powers[i]) * (spark ? 1 : UNLIT_GAIN);
        if (gain > 0 || player->gains[i] > 0) {
            sampler_add(&player->samplers[i], drive->rpm / recordings->rpm[i], player->gains[i],
                        gain, samples, count);
        }
        player->gains[i] = gain;
    }
}
