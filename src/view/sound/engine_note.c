#include "view/sound/engine_note.h"

#include "audio/filter.h"
#include "core/random.h"

#define MOST_CYLINDERS 16
#define BANK_COUNT 2
#define LEAST_CYLINDERS_FOR_BANKS 6
#define PIPE_SAMPLES 1024
#define RPM_PER_CYCLE_HZ 120.0f /* a cycle is two turns */
#define HOT_SOUND_SPEED_MPS 480.0f

#define SLOWEST_RPM 300.0f
#define FASTEST_RPM 20000.0f
#define LEAST_LOAD 0.001f /* a lag that ran all the way to zero would end in slow denormals */
#define RPM_GLIDE_HZ 7.0f
#define LOAD_GLIDE_HZ 9.0f

/* How much engines, cylinders and firings differ, as shares. */
#define ENGINE_SPREAD 0.08f
#define CYLINDER_SPREAD 0.16f
#define TIMING_ROUGHNESS 0.012f

/* A pulse lasts for an angle of the crank, so its cutoff is a multiple of the firing rate. */
#define PULSE_BASE_HZ 160.0f
#define PIPE_REFLECTION (-0.5f) /* an open end sends the pulse back upside down */
#define PIPE_LOSS_HZ 2400.0f
#define TURBULENCE_HZ 2600.0f
#define MECHANICAL_NOISE 0.02f
#define RUMBLE_HZ 45.0f
#define AIR_HZ 7000.0f
#define DIRECT_GAIN 0.55f
#define IDLE_LEVEL 0.7f /* against the level at the limit */

/* What differs off and on load. */
typedef struct {
    float level;
    float sharpness; /* the pulse's cutoff over the firing rate */
    float roughness; /* of each firing's strength */
    float turbulence;
} Character;

static const Character COASTING = {0.12f, 1.0f, 0.34f, 0.7f};
static const Character PULLING = {0.26f, 3.2f, 0.14f, 1.1f};

static const struct {
    float length_m;
    float gain;
} PIPES[BANK_COUNT] = {{1.15f, 1}, {1.6f, 0.6f}};

static const struct {
    float pitch_hz;
    float quality;
    float gain;
} RESONANCES[] = {{115, 1.6f, 0.7f}, {410, 2.2f, 0.45f}, {1250, 2.5f, 0.5f}, {2700, 2.5f, 0.4f}};

/* A cross-plane crank, firing 1-8-4-3-6-5-7-2. */
static const int V8_BANKS[] = {0, 1, 1, 0, 1, 0, 0, 1};

typedef struct {
    float kick; /* the part of a firing that falls in the next sample */
    float rise;
    float pressure;
    float pipe[PIPE_SAMPLES];
    int round_trip; /* in samples */
    int cursor;
    float echo;
} Bank;

struct EngineNote {
    int cylinders;
    float strengths[MOST_CYLINDERS];
    float idle_rpm;
    float limit_rpm;
    Random random;

    float target_rpm;
    float target_load;
    float rpm;
    float load;
    float until_firing; /* in intervals between firings */
    float lateness;     /* of the next firing, in the same */
    int next_cylinder;

    Bank banks[BANK_COUNT];
    Resonator resonators[COUNT_OF(RESONANCES)];
    float turbulence;
    float rumble;
    float air;
};

static float about_one(Random *random, float spread) {
    return random_between(random, 1 - spread, 1 + spread);
}

EngineNote *engine_note_create(Arena *arena, const EngineDef *engine, uint64_t seed) {
    EngineNote *note = ARENA_NEW(arena, EngineNote);
    note->random = random_seeded(seed, 0);
    note->cylinders = int_clamp(engine->cylinders, 1, MOST_CYLINDERS);
    note->idle_rpm = engine->idle_rpm;
    note->limit_rpm = greater(engine->limit_rpm, engine->idle_rpm + 1);
    for (int i = 0; i < note->cylinders; i++) {
        note->strengths[i] = about_one(&note->random, CYLINDER_SPREAD);
    }

    float size = about_one(&note->random, ENGINE_SPREAD);
    for (int i = 0; i < BANK_COUNT; i++) {
        float round_trip_s = 2 * size * PIPES[i].length_m / HOT_SOUND_SPEED_MPS;
        note->banks[i].round_trip = (int)(round_trip_s * AUDIO_RATE_HZ);
    }
    for (int i = 0; i < COUNT_OF(RESONANCES); i++) {
        note->resonators[i] = resonator_at(RESONANCES[i].pitch_hz / size, RESONANCES[i].quality);
    }

    /* Engines that idle side by side must not fire in step. */
    note->until_firing = random_between(&note->random, 0, 1);
    note->next_cylinder = random_below(&note->random, note->cylinders);
    engine_note_set(note, engine->idle_rpm, 0);
    note->rpm = note->target_rpm;
    return note;
}

void engine_note_set(EngineNote *note, float rpm, float load) {
    note->target_rpm = clamp(rpm, SLOWEST_RPM, FASTEST_RPM);
    note->target_load = clamp(load, LEAST_LOAD, 1);
}

static int bank_of(const EngineNote *note, int cylinder) {
    if (note->cylinders == COUNT_OF(V8_BANKS)) {
        return V8_BANKS[cylinder];
    }
    return note->cylinders >= LEAST_CYLINDERS_FOR_BANKS ? cylinder % BANK_COUNT : 0;
}

/* `rate` is in firings a sample, and `pulse_share` is that of the filters that shape the pulse. */
static void fire(EngineNote *note, float rate, float pulse_share, float kicks[BANK_COUNT]) {
    int cylinder = note->next_cylinder;
    float revs = ramp(note->idle_rpm, note->limit_rpm, note->rpm);
    float level = lerp(COASTING.level, PULLING.level, note->load) * lerp(IDLE_LEVEL, 1, revs);
    float roughness = lerp(COASTING.roughness, PULLING.roughness, note->load);

    /* Two poles pass a quarter of their share of an impulse's energy, so this size gives the same
     * power whatever the pulses' rate and width. */
    float size = level * sqrtf(4 / (pulse_share * rate));
    size *= note->strengths[cylinder] * about_one(&note->random, roughness);

    /* The firing falls between two samples. Rounding it to one would alias. */
    float early = saturate(-note->until_firing / rate);
    int bank = bank_of(note, cylinder);
    kicks[bank] += size * early;
    note->banks[bank].kick = size * (1 - early);

    float lateness = random_between(&note->random, -TIMING_ROUGHNESS, TIMING_ROUGHNESS);
    note->until_firing += 1 + lateness - note->lateness;
    note->lateness = lateness;
    note->next_cylinder = (cylinder + 1) % note->cylinders;
}

static float run_pipe(Bank *bank, float input) {
    filter_low_pass(&bank->echo, bank->pipe[bank->cursor], filter_share(PIPE_LOSS_HZ));
    float output = input + PIPE_REFLECTION * bank->echo;
    bank->pipe[bank->cursor] = output;
    bank->cursor = bank->cursor + 1 < bank->round_trip ? bank->cursor + 1 : 0;
    return output;
}

static float run_exhaust(EngineNote *note) {
    float firing_hz = note->rpm * (float)note->cylinders / RPM_PER_CYCLE_HZ;
    float rate = firing_hz / AUDIO_RATE_HZ;
    float sharpness = lerp(COASTING.sharpness, PULLING.sharpness, note->load);
    float pulse_share = filter_share(PULSE_BASE_HZ + sharpness * firing_hz);

    float noise = filter_low_pass(&note->turbulence, random_between(&note->random, -1, 1),
                                  filter_share(TURBULENCE_HZ));
    float kicks[BANK_COUNT];
    for (int i = 0; i < BANK_COUNT; i++) {
        kicks[i] = note->banks[i].kick + MECHANICAL_NOISE * noise;
        note->banks[i].kick = 0;
    }
    note->until_firing -= rate;
    if (note->until_firing <= 0) {
        fire(note, rate, pulse_share, kicks);
    }

    float flutter = 1 + noise * lerp(COASTING.turbulence, PULLING.turbulence, note->load);
    float sound = 0;
    for (int i = 0; i < BANK_COUNT; i++) {
        Bank *bank = &note->banks[i];
        filter_low_pass(&bank->rise, kicks[i], pulse_share);
        filter_low_pass(&bank->pressure, bank->rise, pulse_share);
        sound += PIPES[i].gain * run_pipe(bank, bank->pressure * flutter);
    }
    return filter_high_pass(&note->rumble, sound, filter_share(RUMBLE_HZ));
}

void engine_note_render(EngineNote *note, float *samples, int count) {
    for (int i = 0; i < count; i++) {
        filter_low_pass(&note->rpm, note->target_rpm, filter_share(RPM_GLIDE_HZ));
        filter_low_pass(&note->load, note->target_load, filter_share(LOAD_GLIDE_HZ));
        float exhaust = run_exhaust(note);
        float sound = DIRECT_GAIN * exhaust;
        for (int j = 0; j < COUNT_OF(RESONANCES); j++) {
            sound += RESONANCES[j].gain * resonator_run(&note->resonators[j], exhaust);
        }
        samples[i] = filter_low_pass(&note->air, sound, filter_share(AIR_HZ));
    }
}
