#include "view/sound/engine/bangs.h"

#define RINGING_S 0.13f
#define BURNS_TO_SILENCE 2
#define PIPE_REFLECTION 0.5f
#define NEAR_FIELD_HZ 60.0f

#define SHOCK_HZ 70.0f
#define SHOCK_LEVEL 0.55f
#define CRACK_NOISE 1.5f
#define DULL_CRACK_HZ 1200.0f
#define BRIGHT_CRACK_HZ 4500.0f
#define BOOM_HZ 105.0f
#define BOOM_QUALITY 2.5f
#define BOOM_LEVEL 1.8f
#define FLAME_HZ 900.0f
#define ROAR_LEVEL 0.9f
#define FADES_IN_A_BURN 2.2f

#define KNOCK_HZ 45.0f
#define THUMP_HZ 64.0f
#define THUMP_QUALITY 3.5f
#define THUMP_LEVEL 2.0f
#define CLACK_HZ 1350.0f
#define CLACK_QUALITY 6.0f
#define CLACK_LEVEL 0.9f
#define LEAST_KNOCK_SHARE 0.5f /* where the gears themselves are not heard */

/* Envelopes fade to this and not to zero, which they would reach through slow denormals. */
#define FLOOR 1e-6f

void bangs_tune(Bangs *bangs, const ExhaustDef *exhaust) {
    pipe_set_length(&bangs->pipe, exhaust->tail_m + exhaust->primary_m);
    resonator_retune(&bangs->boom, BOOM_HZ, BOOM_QUALITY);
    resonator_retune(&bangs->thump, THUMP_HZ, THUMP_QUALITY);
    resonator_retune(&bangs->clack, CLACK_HZ, CLACK_QUALITY);
}

void bangs_queue(Bangs *bangs, Bang bang) {
    if (bangs->waiting_count < BANGS_MOST_WAITING) {
        bangs->waiting[bangs->waiting_count++] = bang;
    }
}

/* Marks where this block's bangs fall, and brings the rest nearer. */
static void take_due(Bangs *bangs, float *blasts, float *knocks, int count) {
    int kept = 0;
    for (int i = 0; i < bangs->waiting_count; i++) {
        Bang bang = bangs->waiting[i];
        int sample = int_max((int)roundf(bang.delay_s * AUDIO_RATE_HZ), 0);
        if (sample >= count) {
            bang.delay_s -= (float)count / AUDIO_RATE_HZ;
            bangs->waiting[kept++] = bang;
            continue;
        }
        blasts[sample] += bang.blast;
        knocks[sample] += bang.knock;
        if (bang.blast > bangs->roar) {
            bangs->roar_fade = lag_share(bang.burn_s / FADES_IN_A_BURN, 1.0f / AUDIO_RATE_HZ);
        }
        if (bang.blast > 0) {
            bangs->burning_s =
                greater(bangs->burning_s, RINGING_S + BURNS_TO_SILENCE * bang.burn_s);
        }
        if (bang.knock > 0) {
            bangs->rattling_s = RINGING_S;
        }
    }
    bangs->waiting_count = kept;
}

/* A shock with a crack on it, the boom that follows, and the flame's roar. */
static void add_blasts(Bangs *restrict bangs, const EngineBalance *balance, const float *blasts,
                       float *restrict samples, int count) {
    float crack_share = filter_share(lerp(DULL_CRACK_HZ, BRIGHT_CRACK_HZ, balance->brightness));
    for (int i = 0; i < count; i++) {
        float hiss = hiss_next(&bangs->hiss);
        bangs->shock += blasts[i] + filter_share(SHOCK_HZ) * (FLOOR - bangs->shock);
        bangs->roar = greater(bangs->roar + bangs->roar_fade * (FLOOR - bangs->roar), blasts[i]);
        filter_low_pass(&bangs->crack, bangs->shock * (1 + CRACK_NOISE * hiss), crack_share);
        filter_low_pass(&bangs->flame, bangs->roar * hiss, filter_share(FLAME_HZ));
        float wave = SHOCK_LEVEL * bangs->crack + ROAR_LEVEL * bangs->flame;
        wave += BOOM_LEVEL * resonator_run(&bangs->boom, wave);
        wave = filter_high_pass(&bangs->near_field, wave, filter_share(NEAR_FIELD_HZ));
        samples[i] += balance->exhaust * pipe_run(&bangs->pipe, PIPE_REFLECTION, wave);
    }
}

static void add_knocks(Bangs *restrict bangs, float gain, const float *knocks,
                       float *restrict samples, int count) {
    for (int i = 0; i < count; i++) {
        bangs->knock += knocks[i] + filter_share(KNOCK_HZ) * (FLOOR - bangs->knock);
        float grit = bangs->knock * hiss_next(&bangs->hiss);
        samples[i] += gain * (THUMP_LEVEL * resonator_run(&bangs->thump, bangs->knock) +
                              CLACK_LEVEL * resonator_run(&bangs->clack, grit));
    }
}

void bangs_add(Bangs *bangs, const EngineBalance *balance, float *samples, int count) {
    float blasts[AUDIO_BLOCK_FRAMES] = {0};
    float knocks[AUDIO_BLOCK_FRAMES] = {0};
    take_due(bangs, blasts, knocks, count);
    float block_s = (float)count / AUDIO_RATE_HZ;
    if (bangs->burning_s > 0) {
        bangs->burning_s -= block_s;
        add_blasts(bangs, balance, blasts, samples, count);
    }
    if (bangs->rattling_s > 0) {
        bangs->rattling_s -= block_s;
        add_knocks(bangs, lerp(LEAST_KNOCK_SHARE, 1, balance->gears), knocks, samples, count);
    }
}
