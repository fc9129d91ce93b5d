#include "view/sound/engine/note.h"

#include <string.h>

#define SIZE_SPREAD 0.07f /* between two engines of one kind */

#define GULP_HZ 330.0f
#define DRAUGHT_HZ 1500.0f
#define INTAKE_RUSH 0.5f
#define INTAKE_LEVEL 0.62f
#define IDLE_INTAKE_SHARE 0.45f
#define SHUT_INTAKE_SHARE 0.06f

#define TICK_HZ 240.0f
#define RATTLE_HZ 4000.0f
#define CLATTER_LEVEL 0.1f
#define IDLE_CLATTER_SHARE 0.7f

/* Pipes cancel as much as they ring. A lift that follows the firing rate keeps it the strongest
 * order through their notches, so that the pitch heard is always the revs. */
#define BEAT_QUALITY 5.0f
#define BEAT_LIFT 1.0f
#define HIGHEST_BEAT_HZ 4000.0f

/* Lows leave a pipe later than highs. That takes the spike off a pulse, and leaves its colour. */
#define DISPERSION_HZ 650.0f

#define ECHOES_FROM_HZ 900.0f

typedef struct {
    float pitch_hz;
    float quality;
    float gain;
} Mode;

static const Mode AIRBOX = {560, 2.2f, 0.8f};
static const Mode RUNNERS = {1080, 3.5f, 1.3f};
static const Mode THROAT = {2150, 2.5f, 1.2f};
static const Mode COVER = {3100, 3, 1};
static const Mode SPRINGS = {5600, 3, 0.8f};

/* Off the ground and the car's own panels. Harmonics swell and fade as they sweep through the
 * peaks that these make, which a bare train of pulses would not. */
static const struct {
    int delay; /* in samples */
    float gain;
} ECHOES[] = {{59, 0.34f}, {137, -0.3f}, {229, 0.26f}, {397, 0.2f}, {NOTE_LONGEST_ECHO, -0.16f}};

static void tune_mode(Resonator *resonator, Mode mode, float size) {
    resonator_retune(resonator, mode.pitch_hz / size, mode.quality);
}

void engine_note_tune(EngineNote *note, const EngineDef *engine, uint64_t seed) {
    Random random = random_seeded(seed, 1);
    float size = random_between(&random, 1 - SIZE_SPREAD, 1 + SIZE_SPREAD);
    crank_tune(&note->crank, engine, seed);
    exhaust_tune(&note->exhaust, engine, size);
    tune_mode(&note->intake.airbox, AIRBOX, size);
    tune_mode(&note->intake.runners, RUNNERS, size);
    tune_mode(&note->intake.throat, THROAT, size);
    tune_mode(&note->clatter.cover, COVER, size);
    tune_mode(&note->clatter.springs, SPRINGS, size);
    note->hiss = (uint32_t)random_bits(&random);
    note->exhaust.hiss = (uint32_t)random_bits(&random);
}

/* Each cylinder gulps air, which rushes past the throttle and rings the airbox. These pulses fade
 * to a trace and not to zero, which they would reach through slow denormals. */
static inline float intake_run(Intake *intake, float impulse, float hiss) {
    intake->gulp += impulse + filter_share(GULP_HZ) * (FAINTEST_GAIN - intake->gulp);
    float rush = intake->gulp * (1 + INTAKE_RUSH * hiss);
    float air = filter_low_pass(&intake->draught, rush, filter_share(DRAUGHT_HZ));
    return AIRBOX.gain * resonator_run(&intake->airbox, air) +
           RUNNERS.gain * resonator_run(&intake->runners, air) +
           THROAT.gain * resonator_run(&intake->throat, air);
}

static inline float clatter_run(Clatter *clatter, float impulse, float hiss) {
    clatter->tick += impulse + filter_share(TICK_HZ) * (FAINTEST_GAIN - clatter->tick);
    float rattle = filter_low_pass(&clatter->rattle, clatter->tick * hiss, filter_share(RATTLE_HZ));
    return COVER.gain * resonator_run(&clatter->cover, rattle) +
           SPRINGS.gain * resonator_run(&clatter->springs, rattle);
}

/* In one loop, since a filter spends most of its time waiting for its own last sample. */
static void add_intake_and_clatter(EngineNote *restrict note, const EngineDrive *drive,
                                   const EngineBalance *balance, float *restrict samples) {
    const Crank *crank = &note->crank;
    float roar = INTAKE_LEVEL * balance->intake * lerp(SHUT_INTAKE_SHARE, 1, drive->load) *
                 lerp(IDLE_INTAKE_SHARE, 1, drive->revs);
    float din = CLATTER_LEVEL * balance->clatter * lerp(IDLE_CLATTER_SHARE, 1, drive->revs);
    Slide intake_gain = slide_to(&note->intake.gain, roar, crank->count);
    Slide clatter_gain = slide_to(&note->clatter.gain, din, crank->count);
    if (slide_is_faint(intake_gain, crank->count) && slide_is_faint(clatter_gain, crank->count)) {
        return;
    }
    for (int i = 0; i < crank->count; i++) {
        float hiss = hiss_next(&note->hiss);
        float intake = intake_run(&note->intake, crank->trains[TRAIN_INTAKE][i], hiss);
        float clatter = clatter_run(&note->clatter, crank->trains[TRAIN_VALVES][i], hiss);
        samples[i] += slide_next(&intake_gain) * intake + slide_next(&clatter_gain) * clatter;
    }
}

static void add_beat_and_echoes(EngineNote *note, float rpm, float *restrict samples, int count) {
    float firing_hz = lesser(crank_firing_hz(&note->crank, rpm), HIGHEST_BEAT_HZ);
    resonator_retune(&note->beat, firing_hz, BEAT_QUALITY);
    float *highs = &note->highs[NOTE_LONGEST_ECHO];
    Resonator beat = note->beat;
    float lagging = note->lagging;
    float lows = note->lows;
    for (int i = 0; i < count; i++) {
        float wave =
            2 * filter_low_pass(&lagging, samples[i], filter_share(DISPERSION_HZ)) - samples[i];
        highs[i] = filter_high_pass(&lows, wave, filter_share(ECHOES_FROM_HZ));
        samples[i] = wave + BEAT_LIFT * resonator_run(&beat, wave);
    }
    note->beat = beat;
    note->lagging = lagging;
    note->lows = lows;

    for (int i = 0; i < count; i++) {
        for (int echo = 0; echo < COUNT_OF(ECHOES); echo++) {
            samples[i] += ECHOES[echo].gain * highs[i - ECHOES[echo].delay];
        }
    }
    memmove(note->highs, &note->highs[count], NOTE_LONGEST_ECHO * sizeof(float));
}

void engine_note_render(EngineNote *note, const EngineDrive *drive, const EngineBalance *balance,
                        bool spark, float *samples, int count) {
    memset(samples, 0, (size_t)count * sizeof(float));
    note->crank.one_pipe = balance->far;
    crank_turn(&note->crank, drive, spark, count);
    exhaust_add(&note->exhaust, &note->crank, drive, balance, samples);
    add_intake_and_clatter(note, drive, balance, samples);
    add_beat_and_echoes(note, drive->rpm, samples, count);
}
