#include "view/sound/engine/exhaust.h"

#define FAR_BANK_LENGTH 1.12f /* its tail pipe's, against the near one's */
#define RINGING_S 0.3f        /* for how long a bank is heard after its last pulse */
#define PRIMARY_REFLECTION 0.24f
#define OPEN_TAIL_REFLECTION 0.3f
#define SILENCED_TAIL_REFLECTION 0.2f

/* A cylinder takes the same angle of the crank to empty, whatever the revs. */
#define BLOWDOWN_TURNS 0.17f

/* How sharp a pulse's front is. */
#define COASTING_FRONT_HZ 1100.0f
#define PULLING_FRONT_HZ 3000.0f
#define IDLE_FRONT_SHARE 0.85f

/* The top of a strong wave travels faster than its foot. To first order that adds the slope of the
 * pressure's square, which only doubles the bandwidth, and so does not alias. */
#define STEEPENING 0.8f

#define TURBULENCE_HZ 2500.0f
#define PULLING_TURBULENCE 0.42f
#define COASTING_TURBULENCE 0.42f
#define IDLE_TURBULENCE_SHARE 0.5f
#define STEADY_FLOW 0.001f /* keeps the filters clear of slow denormals */

/* A pipe's mouth radiates little of a slow wave, and less as the flow through it grows. */
#define NEAR_FIELD_HZ 30.0f
#define NEAR_FIELD_PER_FIRING 0.7f
#define OPEN_HZ 9000.0f
#define SILENCED_HZ 450.0f
#define SILENCED_LEVEL 0.8f
#define BEAM_HZ 700.0f
#define LEVEL_OF_EIGHT 0.6f
#define IDLE_LEVEL 0.66f     /* against that at the limit */
#define LEVEL_BY_COUNT 0.05f /* an exponent */

typedef struct {
    float blowdown; /* these two are shares for filter_low_pass */
    float front;
    float turbulence;
    float tail_reflection;
} Flow;

void exhaust_tune(Exhaust *exhaust, const EngineDef *engine, float size) {
    const ExhaustDef *def = &engine->sound.exhaust;
    for (int bank = 0; bank < ENGINE_MOST_BANKS; bank++) {
        pipe_set_length(&exhaust->banks[bank].primary, size * def->primary_m);
        pipe_set_length(&exhaust->banks[bank].tail,
                        size * def->tail_m * (bank ? FAR_BANK_LENGTH : 1));
    }
    exhaust->silencer = def->silencer;
    exhaust->level = LEVEL_OF_EIGHT *
                     powf((float)int_max(engine->cylinders, 1) / 8, LEVEL_BY_COUNT) *
                     lerp(1, SILENCED_LEVEL, def->silencer);
}

static Flow flow_of(const Exhaust *exhaust, const EngineDrive *drive) {
    float blowdown_s = BLOWDOWN_TURNS * 2 * PI * RPM_PER_RADPS / drive->rpm;
    float front_hz = lerp(COASTING_FRONT_HZ, PULLING_FRONT_HZ, drive->load);
    return (Flow){
        .blowdown = lag_share(blowdown_s, 1.0f / AUDIO_RATE_HZ),
        .front = filter_share(front_hz * lerp(IDLE_FRONT_SHARE, 1, drive->revs)),
        .turbulence = lerp(COASTING_TURBULENCE, PULLING_TURBULENCE, drive->load) *
                      lerp(IDLE_TURBULENCE_SHARE, 1, drive->revs),
        .tail_reflection = lerp(OPEN_TAIL_REFLECTION, SILENCED_TAIL_REFLECTION, exhaust->silencer),
    };
}

static inline float bank_run(Bank *bank, Flow flow, float impulse, float hiss) {
    filter_low_pass(&bank->turbulence, hiss, filter_share(TURBULENCE_HZ));
    bank->blowdown += impulse + flow.blowdown * (STEADY_FLOW - bank->blowdown);
    filter_low_pass(&bank->rise, bank->blowdown, flow.front);
    float slope = bank->rise - bank->pressure;
    filter_low_pass(&bank->pressure, bank->rise, flow.front);
    float wave = bank->pressure * (1 + 2 * STEEPENING * slope + flow.turbulence * bank->turbulence);
    wave = pipe_run(&bank->primary, PRIMARY_REFLECTION, wave);
    return pipe_run(&bank->tail, flow.tail_reflection, wave);
}

void exhaust_add(Exhaust *restrict exhaust, const Crank *restrict crank, const EngineDrive *drive,
                 const EngineBalance *balance, float *restrict samples) {
    Flow flow = flow_of(exhaust, drive);
    float radiating =
        filter_share(NEAR_FIELD_HZ + NEAR_FIELD_PER_FIRING * crank_firing_hz(crank, drive->rpm));
    float muffling = filter_share(OPEN_HZ * powf(SILENCED_HZ / OPEN_HZ, exhaust->silencer));
    bool both_banks = crank->far_bank_s < RINGING_S;
    float brightness = balance->brightness;
    float level = exhaust->level * lerp(IDLE_LEVEL, 1, drive->revs);
    Slide gain = slide_to(&exhaust->gain, level * balance->exhaust, crank->count);
    for (int i = 0; i < crank->count; i++) {
        float wave =
            bank_run(&exhaust->banks[0], flow, crank->trains[0][i], hiss_next(&exhaust->hiss));
        if (both_banks) {
            wave +=
                bank_run(&exhaust->banks[1], flow, crank->trains[1][i], hiss_next(&exhaust->hiss));
        }
        wave = filter_high_pass(&exhaust->near_field, wave, radiating);
        filter_low_pass(&exhaust->muffled, wave, muffling);
        filter_low_pass(&exhaust->beamed, exhaust->muffled, filter_share(BEAM_HZ));
        samples[i] += slide_next(&gain) * lerp(exhaust->beamed, exhaust->muffled, brightness);
    }
}
