#include "view/effects/backfire.h"

#define RANDOM_SEED 0xf1a3e5
#define LONGEST_STEP_S 0.5f

/* What a step shows happened at some time in it. Its middle is the best guess, but for a slow frame
 * the guess is kept so late that the fire is still there to see. */
#define MOST_LATE_S 0.03f

#define OPEN_THROTTLE 0.5f
#define SHUT_THROTTLE 0.15f

/* Shares of the engine's limit. */
#define LEAST_SHIFT_REVS 0.45f
#define LEAST_LIFT_REVS 0.6f
#define FULL_REVS 0.9f

#define MOST_PIPE_LAG_S 0.02f
#define LEAST_LAG_SHARE 0.3f
#define WEAKEST_PIPE 0.75f

#define SHORTEST_CRACKLE_S 0.3f
#define LONGEST_CRACKLE_S 0.85f
#define LEAST_GAP_S 0.02f
#define MOST_GAP_S 0.17f
#define LAST_POP_SHARE 0.55f /* a crackle's strength as it ends */

typedef struct {
    float strength;
    float burn_s;
} PopDef;

static const PopDef UPSHIFT = {1, 0.085f};
static const PopDef DOWNSHIFT = {0.6f, 0.055f};
static const PopDef LEAST_CRACKLE = {0.3f, 0.025f};
static const PopDef MOST_CRACKLE = {0.8f, 0.06f};

Backfire backfire_create(const EngineDef *engine, int pipe_count, int car) {
    return (Backfire){
        .engine = engine,
        .pipe_count = pipe_count,
        .random = random_seeded(RANDOM_SEED, (uint64_t)car),
        .resets = -1,
    };
}

static void add_pop(Backfire *backfire, int pipe, float age_s, PopDef def) {
    Pop pop = {pipe, age_s, def.burn_s, def.strength, random_bits(&backfire->random)};
    if (backfire->pop_count < BACKFIRE_MOST_POPS) {
        backfire->pops[backfire->pop_count++] = pop;
    }
}

/* One pipe leads, and the others follow it a little later and weaker. */
static void bang(Backfire *backfire, PopDef def, float age_s) {
    Random *random = &backfire->random;
    int leader = random_below(random, backfire->pipe_count);
    for (int pipe = 0; pipe < backfire->pipe_count; pipe++) {
        float lag = pipe == leader ? 0 : random_between(random, LEAST_LAG_SHARE, 1);
        PopDef own = {def.strength * lerp(1, WEAKEST_PIPE, lag), def.burn_s};
        add_pop(backfire, pipe, age_s - lag * MOST_PIPE_LAG_S, own);
    }
}

/* Squaring the chance bunches the pops, with a few long gaps between the bunches. */
static void crackle(Backfire *backfire, float revs, float age_s) {
    Random *random = &backfire->random;
    float length_s =
        lerp(SHORTEST_CRACKLE_S, LONGEST_CRACKLE_S, ramp(LEAST_LIFT_REVS, FULL_REVS, revs));

    /* A stream of its own, so that its length does not change what later ones draw. */
    Random after = random_seeded(random_bits(random), 0);
    float due_s = 0;
    while (due_s < length_s) {
        float size = due_s == 0 ? 1 : random_between(random, 0, 1);
        float dying = lerp(1, LAST_POP_SHARE, due_s / LONGEST_CRACKLE_S);
        PopDef def = {lerp(LEAST_CRACKLE.strength, MOST_CRACKLE.strength, size * dying),
                      lerp(LEAST_CRACKLE.burn_s, MOST_CRACKLE.burn_s, size)};
        add_pop(backfire, random_below(random, backfire->pipe_count), age_s - due_s, def);
        due_s += lerp(LEAST_GAP_S, MOST_GAP_S, square(random_between(random, 0, 1)));
    }
    *random = after;
}

/* An open throttle ends a crackle, but what has lit burns out, and a shift's pipes all fire. */
static void age_pops(Backfire *backfire, float step_s, bool throttle_open) {
    int kept = 0;
    for (int i = 0; i < backfire->pop_count; i++) {
        Pop pop = backfire->pops[i];
        pop.age_s += step_s;
        bool called_off = throttle_open && pop.age_s < -MOST_PIPE_LAG_S;
        if (!called_off && pop.age_s < pop.burn_s + POP_LINGER_S) {
            backfire->pops[kept++] = pop;
        }
    }
    backfire->pop_count = kept;
}

static void start_pops(Backfire *backfire, const CarFrame *frame, float age_s) {
    float revs = greater(frame->rpm, backfire->rpm) / backfire->engine->limit_rpm;
    bool shifted = frame->gear != backfire->gear && frame->gear > 0 && backfire->gear > 0;
    if (shifted && revs > LEAST_SHIFT_REVS) {
        bang(backfire, frame->gear > backfire->gear ? UPSHIFT : DOWNSHIFT, age_s);
    }
    if (backfire->pulling && frame->throttle < SHUT_THROTTLE && revs > LEAST_LIFT_REVS) {
        crackle(backfire, revs, age_s);
    }
}

void backfire_advance(Backfire *backfire, const CarFrame *frame, float step_s) {
    bool throttle_open = frame->throttle > OPEN_THROTTLE;
    if (frame->resets != backfire->resets || step_s > LONGEST_STEP_S) {
        backfire->pop_count = 0;
        backfire->pulling = false;
    } else if (backfire->pipe_count > 0) {
        age_pops(backfire, step_s, throttle_open);
        start_pops(backfire, frame, lesser(step_s / 2, MOST_LATE_S));
    }
    backfire->pulling = throttle_open || (backfire->pulling && frame->throttle >= SHUT_THROTTLE);
    backfire->gear = frame->gear;
    backfire->rpm = frame->rpm;
    backfire->resets = frame->resets;
}
