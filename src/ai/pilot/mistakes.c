#include "ai/pilot/mistakes.h"

#include "sim/frame.h"

#define TICKS_PER_MIN (60 * TICKS_PER_SECOND)
#define PRESSED_TIMES 2.5f
#define LONGEST_WAIT_S 12.0f /* for its moment; then it settles for a hesitation */
#define SMALLEST_SHARE 0.5f  /* of the figures below */
#define WIDENING_MPS 1.2f

static const struct {
    float making_s;
    float gathering_s;
    float gathering_mps2;
    float extra_pace;
    float wide_m;
} KINDS[MISTAKE_KINDS] = {
    [MISTAKE_LATE_BRAKING] = {.making_s = 3,
                              .gathering_s = 2.8f,
                              .gathering_mps2 = -2,
                              .extra_pace = 0.07f,
                              .wide_m = 2},
    [MISTAKE_POWER_SLIDE] = {.making_s = 1.8f, .gathering_s = 1.4f, .gathering_mps2 = -1.5f},
    [MISTAKE_HESITATION] = {.gathering_s = 1.7f, .gathering_mps2 = -0.3f},
};

static void enter(Mistakes *mistakes, MistakeStage stage) {
    mistakes->stage = stage;
    mistakes->stage_s = 0;
}

static void roll_dice(Mistakes *mistakes, float per_min) {
    if (random_between(&mistakes->random, 0, TICKS_PER_MIN) < per_min) {
        mistakes->kind = (MistakeKind)random_below(&mistakes->random, MISTAKE_KINDS);
        mistakes->size = random_between(&mistakes->random, SMALLEST_SHARE, 1);
        enter(mistakes, MISTAKE_DUE);
    }
}

static bool is_the_moment(MistakeKind kind, MistakeMoment moment) {
    switch (kind) {
    case MISTAKE_LATE_BRAKING:
        return moment.has_room && moment.braking;
    case MISTAKE_POWER_SLIDE:
        return moment.has_room && moment.exiting && moment.feathering;
    default:
        return moment.exiting;
    }
}

static bool has_noticed(const Mistakes *mistakes, MistakeMoment moment) {
    bool too_late = mistakes->kind == MISTAKE_LATE_BRAKING && moment.turned_in && !moment.braking;
    return too_late || moment.alarming || !moment.has_room ||
           mistakes->stage_s > mistakes->size * KINDS[mistakes->kind].making_s;
}

static void advance(Mistakes *mistakes, float per_min, MistakeMoment moment) {
    mistakes->stage_s += TICK_S;
    switch (mistakes->stage) {
    case MISTAKE_NONE:
        roll_dice(mistakes, moment.pressed ? PRESSED_TIMES * per_min : per_min);
        break;
    case MISTAKE_DUE:
        mistakes->kind = mistakes->stage_s > LONGEST_WAIT_S ? MISTAKE_HESITATION : mistakes->kind;
        if (is_the_moment(mistakes->kind, moment)) {
            mistakes->made++;
            enter(mistakes, MISTAKE_MAKING);
        }
        break;
    case MISTAKE_MAKING:
        if (has_noticed(mistakes, moment)) {
            enter(mistakes, MISTAKE_GATHERING);
        }
        break;
    case MISTAKE_GATHERING:
        /* Lifting costs nothing while it would be braking anyway. */
        mistakes->stage_s -= moment.braking ? TICK_S : 0;
        if (mistakes->stage_s > mistakes->size * KINDS[mistakes->kind].gathering_s) {
            enter(mistakes, MISTAKE_NONE);
        }
        break;
    }
}

Lapse mistakes_step(Mistakes *mistakes, float per_min, MistakeMoment moment) {
    advance(mistakes, per_min, moment);
    bool making = mistakes->stage == MISTAKE_MAKING;
    bool gathering = mistakes->stage == MISTAKE_GATHERING;
    bool straying = (making || gathering) && moment.has_room;
    mistakes->wide_m =
        move_towards(mistakes->wide_m, straying ? mistakes->size * KINDS[mistakes->kind].wide_m : 0,
                     WIDENING_MPS * TICK_S);
    return (Lapse){
        .extra_pace = making ? mistakes->size * KINDS[mistakes->kind].extra_pace : 0,
        .wide_m = mistakes->wide_m,
        .most_mps2 = gathering ? KINDS[mistakes->kind].gathering_mps2 : INFINITY,
        .flooring = making && mistakes->kind == MISTAKE_POWER_SLIDE,
    };
}
