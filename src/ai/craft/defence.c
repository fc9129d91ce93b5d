#include "ai/craft/defence.h"

/* How near a car must be for the most aggressive driver to feel attacked. */
#define ATTACKED_GAP_S 0.9f
#define KEEPING_UP_SHARE 0.98f
#define ATTACK_OVER_S 2.5f

/* It moves in good time. */
#define SOONEST_CORNER_S 2.5f
#define LATEST_CORNER_S 6.0f

static void forget_attacks(Defence *defence, const Situation *now) {
    for (int car = 0; car < now->sim->car_count; car++) {
        float behind_m = now->car->progress.earned_m - now->sim->state.cars[car].progress.earned_m;
        if (fabsf(behind_m) > ATTACK_OVER_S * greater(now->motion.speed_mps, ATTACK_OVER_S)) {
            defence->answered &= ~(1U << car);
        }
    }
}

/* A car that has pulled out already is not moved across, and one a lap apart is not fought. */
static bool attacks(const Situation *now, const Rival *rival, float aggression) {
    float speed_mps = now->motion.speed_mps;
    const CarState *car = &now->sim->state.cars[rival->seen.car];
    return rival->in_tow && rival->seen.gap_m < aggression * ATTACKED_GAP_S * speed_mps &&
           rival->seen.along_mps > KEEPING_UP_SHARE * speed_mps &&
           !sim_finished(now->sim, now->index) &&
           fabsf(now->car->progress.earned_m - car->progress.earned_m) < now->road->length_m / 2;
}

void defence_update(Defence *defence, const Prospect *prospect, float aggression) {
    const Situation *now = prospect->now;
    forget_attacks(defence, now);
    if (now->place.distance_m < defence->until_m) {
        return;
    }
    defence->side = LANE_BEST;
    const Corner *corner = &prospect->outlook.corner;
    if (corner->inside == LANE_BEST || corner->in_s < SOONEST_CORNER_S ||
        corner->in_s > LATEST_CORNER_S) {
        return;
    }
    for (int i = 0; i < prospect->traffic.rival_count; i++) {
        const Rival *rival = &prospect->traffic.rivals[i];
        unsigned bit = 1U << rival->seen.car;
        if (!(defence->answered & bit) && attacks(now, rival, aggression)) {
            *defence = (Defence){defence->answered | bit, corner->distance_m, corner->inside,
                                 rival->seen.car};
            return;
        }
    }
}
