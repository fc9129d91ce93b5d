#include "ai/craft/attack.h"

#define FIRST_ATTACK_S 12.0f /* not in the pack at the first corner */
#define ATTACK_S 14.0f
#define MEEK_REST_S 25.0f
#define BOLD_REST_S 4.0f
#define EASING_S 1.0f

#define TEMPTING_GAP_M 2.0f
#define TEMPTING_GAP_S 0.4f
#define SOONEST_CORNER_S 3.0f
#define HOPELESS_GAP_S 0.8f
#define CLEAR_GAP_M 2.0f

#define MORE_PACE 0.05f
#define MOST_PACE 0.995f
#define MORE_POWER 0.15f
#define MORE_MISTAKES 1.0f

/* Whether a car is ahead within a time, or has not yet been left behind. */
static bool has_target(const Situation *now, const Traffic *traffic, float within_s,
                       float behind_m) {
    for (int i = 0; i < traffic->rival_count; i++) {
        const Sighting *seen = &traffic->rivals[i].seen;
        float reach_m = TEMPTING_GAP_M + within_s * now->motion.speed_mps;
        if (seen->gap_m < (seen->ahead_m > 0 ? reach_m : behind_m)) {
            return true;
        }
    }
    return false;
}

void attack_update(Attack *attack, const Prospect *prospect, float aggression, float step_s) {
    const Situation *now = prospect->now;
    const Traffic *traffic = &prospect->traffic;
    const Corner *corner = &prospect->outlook.corner;
    float time_s = sim_time_s(now->sim);
    float rested_s =
        greater(attack->until_s + lerp(MEEK_REST_S, BOLD_REST_S, aggression), FIRST_ATTACK_S);
    bool chance = corner->inside != LANE_BEST && corner->in_s > SOONEST_CORNER_S &&
                  !sim_finished(now->sim, now->index);
    if (time_s < attack->until_s && !has_target(now, traffic, HOPELESS_GAP_S, CLEAR_GAP_M)) {
        attack->until_s = time_s;
    } else if (time_s > rested_s && chance && has_target(now, traffic, TEMPTING_GAP_S, -INFINITY)) {
        attack->until_s = time_s + ATTACK_S;
    }
    attack->push = move_towards(attack->push, time_s < attack->until_s ? 1 : 0, step_s / EASING_S);
}

Character attack_character(const Attack *attack, const Character *character) {
    Character pushing = *character;
    pushing.pace += attack->push * clamp(MOST_PACE - character->pace, 0, MORE_PACE);
    pushing.power = lesser(character->power + attack->push * MORE_POWER, 1);
    pushing.mistakes_per_min *= 1 + attack->push * MORE_MISTAKES;
    return pushing;
}
