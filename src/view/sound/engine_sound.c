#include "view/sound/engine_sound.h"

#include "view/effects/flames.h"
#include "view/sound/engine/voice.h"

#include <string.h>

/* All but the exhaust is lost between these distances, and is then not made at all. */
#define DETAIL_FADES_M 15.0f
#define DETAIL_GONE_M 35.0f

#define COCKPIT_M 2.5f /* from the car's centre */
#define LIGHTEST_SHIFT 0.35f

/* Exhaust, its brightness, intake, clatter, gears and turbo. */
static const EngineBalance BEHIND = {1, 1, 0.25f, 0.5f, 0.2f, 0.7f, false};
static const EngineBalance AHEAD = {0.7f, 0.15f, 1, 1, 0.2f, 1, false};
static const EngineBalance COCKPIT = {0.8f, 0.1f, 0.85f, 0.7f, 1, 1, false};

/* The loops that twins share. Those of earlier tunings stay until the last twin has gone. */
typedef struct {
    Arena arena;
    EngineLoopDef defs[ENGINE_MOST_LOOPS];
    const Recordings *recordings;
    int users;
} Shelf;

struct EngineSound {
    Audio *audio;
    const Car *car;
    Shelf *shelf;
    CarTuning tuning; /* as the voice has it */
    EngineVoice *samples;
    Voice voice;

    EngineWatch watch;
    Backfire backfire;
    uint64_t sounded[BACKFIRE_MOST_POPS]; /* the seeds of the pops that the voice has been given */
    int sounded_count;
};

static bool fill(void *voice, float *samples, int count) {
    engine_voice_render(voice, samples, count);
    return true;
}

/* Copies the bytes, and says whether any were new. */
static bool take_changes(void *copy, const void *original, size_t size) {
    bool changed = memcmp(copy, original, size) != 0;
    if (changed) {
        memcpy(copy, original, size);
    }
    return changed;
}

static void tune(EngineSound *sound) {
    const CarTuning *tuning = &sound->car->tuning;
    Shelf *shelf = sound->shelf;
    if (take_changes(shelf->defs, tuning->engine.sound.loops, sizeof shelf->defs) ||
        !shelf->recordings) {
        shelf->recordings = recordings_load(&shelf->arena, &tuning->engine.sound);
    }
    audio_lock(sound->audio);
    engine_voice_tune(sound->samples, tuning, shelf->recordings);
    audio_unlock(sound->audio);
}

static EngineSound *create(Arena *arena, Audio *audio, const Car *car, Shelf *shelf, int index) {
    EngineSound *sound = ARENA_NEW(arena, EngineSound);
    sound->audio = audio;
    sound->car = car;
    sound->shelf = shelf;
    shelf->users++;
    sound->samples = engine_voice_create(arena, (uint64_t)index);
    take_changes(&sound->tuning, &car->tuning, sizeof sound->tuning);
    tune(sound);

    /* A car whose model shows no pipe has no flames, but still has an exhaust. */
    int pipe_count = flames_create(arena, car, index).backfire.pipe_count;
    sound->backfire = backfire_create(&car->tuning.engine, int_max(pipe_count, 1), index);

    sound->voice = audio_voice_start(
        audio, &(VoiceDesc){.fill = fill, .context = sound->samples, .bus = BUS_ENGINES});
    return sound;
}

EngineSound *engine_sound_create(Arena *arena, Audio *audio, const Car *car, int index) {
    return create(arena, audio, car, ARENA_NEW(arena, Shelf), index);
}

EngineSound *engine_sound_create_twin(Arena *arena, const EngineSound *other, int index) {
    return create(arena, other->audio, other->car, other->shelf, index);
}

void engine_sound_destroy(EngineSound *sound) {
    audio_voice_stop(sound->audio, sound->voice);
    if (--sound->shelf->users == 0) {
        arena_free(&sound->shelf->arena);
    }
}

static EngineBalance balance_for(const CarFrame *frame, const Listener *listener) {
    Vec3 offset = v3_sub(listener->pose.position, frame->pose.position);
    float distance_m = v3_length(offset);
    if (listener->muffle > 0 && distance_m < COCKPIT_M) {
        return COCKPIT;
    }
    float ahead =
        smooth_ramp(-1, 1, v3_dot(v3_unit(offset), axes_of(frame->pose.rotation).forward));
    float detail = ramp(DETAIL_GONE_M, DETAIL_FADES_M, distance_m);
    return (EngineBalance){
        .exhaust = lerp(BEHIND.exhaust, AHEAD.exhaust, ahead),
        .brightness = lerp(BEHIND.brightness, AHEAD.brightness, ahead * detail),
        .intake = lerp(BEHIND.intake, AHEAD.intake, ahead) * detail,
        .clatter = lerp(BEHIND.clatter, AHEAD.clatter, ahead) * detail,
        .gears = lerp(BEHIND.gears, AHEAD.gears, ahead) * detail,
        .turbo = lerp(BEHIND.turbo, AHEAD.turbo, ahead) * detail,
        .far = detail == 0,
    };
}

static bool has_sounded(const EngineSound *sound, const Pop *pop) {
    for (int i = 0; i < sound->sounded_count; i++) {
        if (sound->sounded[i] == pop->seed) {
            return true;
        }
    }
    return false;
}

/* Hands over the pops that will have lit by the next frame, if it is as far off as the last. */
static void sound_pops(EngineSound *sound, float step_s) {
    const Backfire *backfire = &sound->backfire;
    uint64_t sounded[BACKFIRE_MOST_POPS] = {0};
    int count = 0;
    for (int i = 0; i < backfire->pop_count; i++) {
        const Pop *pop = &backfire->pops[i];
        if (has_sounded(sound, pop)) {
            sounded[count++] = pop->seed;
        } else if (pop->age_s + step_s >= 0) {
            sounded[count++] = pop->seed;
            engine_voice_bang(sound->samples, (Bang){.delay_s = greater(-pop->age_s, 0),
                                                     .blast = pop->strength,
                                                     .burn_s = pop->burn_s});
        }
    }
    memcpy(sound->sounded, sounded, sizeof sounded);
    sound->sounded_count = count;
}

void engine_sound_update(EngineSound *sound, const CarFrame *frame, float step_s,
                         const Listener *nearest, float gain) {
    const CarTuning *tuning = &sound->car->tuning;
    if (take_changes(&sound->tuning, tuning, sizeof *tuning)) {
        tune(sound);
    }
    engine_watch(&sound->watch, tuning, frame, step_s);
    backfire_advance(&sound->backfire, frame, step_s);
    EngineBalance balance = balance_for(frame, nearest);

    audio_lock(sound->audio);
    engine_voice_set(sound->samples, &sound->watch.drive, &balance, step_s);
    if (sound->watch.shifted) {
        float force = lerp(LIGHTEST_SHIFT, 1, frame->throttle * sound->watch.drive.revs);
        engine_voice_shift(sound->samples, tuning->gearbox.shift_s, force);
    }
    sound_pops(sound, step_s);
    audio_unlock(sound->audio);

    VoicePlace place = {gain, ENGINE_NEAR_M, frame->pose.position, frame->velocity_mps};
    audio_voice_place(sound->audio, sound->voice, place);
}
