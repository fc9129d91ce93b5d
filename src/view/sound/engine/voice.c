#include "view/sound/engine/voice.h"

#include "view/sound/engine/note.h"
#include "view/sound/engine/whine.h"

#include <string.h>

/* Two lags in a row round off the steps between frames; slow frames need longer ones. */
#define SHORTEST_GLIDE_S 0.011f
#define LONGEST_GLIDE_S 0.08f
#define GLIDE_PER_STEP 0.5f
#define TURN_S 0.06f /* of the balance, when the camera cuts */

/* A voice that has not been made for this long is out of earshot, and must not save up bangs. */
#define UNHEARD_S 0.25f

#define LIMITER_CUT_S 0.036f
#define LIMITER_BURN_S 0.04f
#define SPARK_SPREAD 0.15f /* of those two, as a share */

#define SHIFT_CUT_SHARE 0.6f
#define LEAVING_KNOCK 0.25f

#define STUMBLING_HURT 0.35f
#define MOST_STUMBLES_HZ 5.0f
#define SHORTEST_STUMBLE_S 0.03f
#define LONGEST_STUMBLE_S 0.12f

/* Fuel that lights too far up the pipe to be seen. */
#define MOST_CRACKLES_HZ 26.0f
#define FAINTEST_CRACKLE 0.1f
#define LOUDEST_CRACKLE 0.42f
#define CRACKLE_BURN_S 0.012f
#define RELIGHT_BLAST 0.3f

#define LAST_GASP 0.35f /* the life over which the note fades out */
#define CLIPS_AT 1.5f

struct EngineVoice {
    uint64_t seed;
    Random random;
    float gear_whine;

    EngineDrive target;
    EngineDrive midway;
    EngineDrive drive;
    EngineBalance target_balance;
    EngineBalance balance;
    float glide_s;
    float unheard_s;

    float cut_s; /* for how much longer there is no spark */
    float lit_s; /* and then for how long the limiter leaves it be */
    bool pops_as_it_relights;
    float gain;

    EngineNote note;
    LoopPlayer loops;
    Whine whine;
    Bangs bangs;
};

EngineVoice *engine_voice_create(Arena *arena, uint64_t seed) {
    EngineVoice *voice = ARENA_NEW(arena, EngineVoice);
    voice->seed = seed;
    voice->random = random_seeded(seed, 2);
    voice->whine.hiss = (uint32_t)random_bits(&voice->random);
    voice->bangs.hiss = (uint32_t)random_bits(&voice->random);
    voice->glide_s = SHORTEST_GLIDE_S;
    voice->unheard_s = UNHEARD_S;
    return voice;
}

void engine_voice_tune(EngineVoice *voice, const CarTuning *tuning, const Recordings *recordings) {
    engine_note_tune(&voice->note, &tuning->engine, voice->seed);
    bangs_tune(&voice->bangs, &tuning->engine.sound.exhaust);
    voice->loops = loop_player_create(recordings, voice->seed);
    voice->gear_whine = tuning->gearbox.whine;
}

void engine_voice_set(EngineVoice *voice, const EngineDrive *drive, const EngineBalance *balance,
                      float step_s) {
    voice->target = *drive;
    voice->target_balance = *balance;
    voice->glide_s = clamp(GLIDE_PER_STEP * step_s, SHORTEST_GLIDE_S, LONGEST_GLIDE_S);
    if (voice->unheard_s >= UNHEARD_S) {
        voice->midway = voice->drive = *drive;
        voice->balance = *balance;
        voice->bangs.waiting_count = 0;
        voice->cut_s = 0;
    }
    voice->unheard_s += greater(step_s, 0);
}

void engine_voice_shift(EngineVoice *voice, float shift_s, float force) {
    voice->cut_s = SHIFT_CUT_SHARE * shift_s;
    voice->pops_as_it_relights = false;
    engine_voice_bang(voice, (Bang){.knock = LEAVING_KNOCK * force});
    engine_voice_bang(voice, (Bang){.delay_s = shift_s, .knock = force});
}

void engine_voice_bang(EngineVoice *voice, Bang bang) {
    bangs_queue(&voice->bangs, bang);
}

static void glide(EngineVoice *voice, float block_s) {
    float share = lag_share(voice->glide_s, block_s);
    engine_drive_approach(&voice->midway, &voice->target, share);
    engine_drive_approach(&voice->drive, &voice->midway, share);

    EngineBalance *balance = &voice->balance;
    const EngineBalance *target = &voice->target_balance;
    float most = block_s / TURN_S;
    balance->exhaust = move_towards(balance->exhaust, target->exhaust, most);
    balance->brightness = move_towards(balance->brightness, target->brightness, most);
    balance->intake = move_towards(balance->intake, target->intake, most);
    balance->clatter = move_towards(balance->clatter, target->clatter, most);
    balance->gears = move_towards(balance->gears, target->gears, most);
    balance->turbo = move_towards(balance->turbo, target->turbo, most);
    balance->far = target->far;
}

static bool happens(EngineVoice *voice, float rate_hz, float block_s) {
    return random_between(&voice->random, 0, 1) < rate_hz * block_s;
}

static void crackle(EngineVoice *voice, float loudest, float block_s) {
    float size = square(random_between(&voice->random, 0, 1));
    engine_voice_bang(voice, (Bang){.delay_s = random_between(&voice->random, 0, block_s),
                                    .blast = lerp(FAINTEST_CRACKLE, loudest, size),
                                    .burn_s = CRACKLE_BURN_S});
}

/* The limiter cuts the spark in a rhythm, and a hurt engine loses it by chance. */
static bool has_spark(EngineVoice *voice, float block_s) {
    const EngineDrive *drive = &voice->drive;
    if (voice->cut_s > 0) {
        voice->cut_s -= block_s;
        if (voice->cut_s <= 0 && voice->pops_as_it_relights) {
            crackle(voice, RELIGHT_BLAST, block_s);
        }
        return false;
    }
    Random *random = &voice->random;
    voice->lit_s = greater(voice->lit_s - block_s, 0);
    if (drive->limiting && voice->lit_s == 0) {
        voice->cut_s = LIMITER_CUT_S * random_between(random, 1 - SPARK_SPREAD, 1 + SPARK_SPREAD);
        voice->lit_s = LIMITER_BURN_S * random_between(random, 1 - SPARK_SPREAD, 1 + SPARK_SPREAD);
    } else if (happens(voice, MOST_STUMBLES_HZ * ramp(STUMBLING_HURT, 1, drive->hurt), block_s)) {
        voice->cut_s = random_between(random, SHORTEST_STUMBLE_S, LONGEST_STUMBLE_S);
    }
    voice->pops_as_it_relights = true;
    return true;
}

static void run_engine(EngineVoice *voice, float *samples, int count) {
    const EngineDrive *drive = &voice->drive;
    Slide gain = slide_to(&voice->gain, ramp(0, LAST_GASP, drive->life), count);
    if (slide_is_faint(gain, count)) {
        memset(samples, 0, (size_t)count * sizeof(float));
        return;
    }
    float block_s = (float)count / AUDIO_RATE_HZ;
    bool spark = has_spark(voice, block_s);
    if (happens(voice, MOST_CRACKLES_HZ * drive->overrun, block_s)) {
        crackle(voice, LOUDEST_CRACKLE, block_s);
    }
    if (voice->loops.recordings->count > 0) {
        loop_player_render(&voice->loops, drive, spark, samples, count);
    } else {
        engine_note_render(&voice->note, drive, &voice->balance, spark, samples, count);
    }
    if (gain.value < 1 || gain.step != 0) {
        for (int i = 0; i < count; i++) {
            samples[i] *= slide_next(&gain);
        }
    }
}

/* A cubic, which is all but straight at the note's level and levels off at 1 for a bang. It
 * takes two loops for the compiler to do four samples at a time. */
static void round_off_peaks(float *samples, int count) {
    for (int i = 0; i < count; i++) {
        samples[i] = clamp(samples[i], -CLIPS_AT, CLIPS_AT);
    }
    for (int i = 0; i < count; i++) {
        samples[i] *= 1 - square(samples[i]) * (1 / (3 * CLIPS_AT * CLIPS_AT));
    }
}

static void render_block(EngineVoice *voice, float *samples, int count) {
    const EngineBalance *balance = &voice->balance;
    glide(voice, (float)count / AUDIO_RATE_HZ);
    run_engine(voice, samples, count);
    whine_add_gears(&voice->whine, &voice->drive, voice->gear_whine * balance->gears, samples,
                    count);
    whine_add_turbo(&voice->whine, &voice->drive, balance->turbo, samples, count);
    bangs_add(&voice->bangs, balance, samples, count);
    round_off_peaks(samples, count);
}

void engine_voice_render(EngineVoice *voice, float *samples, int count) {
    voice->unheard_s = 0;
    for (int done = 0; done < count; done += AUDIO_BLOCK_FRAMES) {
        render_block(voice, samples + done, int_min(count - done, AUDIO_BLOCK_FRAMES));
    }
}
