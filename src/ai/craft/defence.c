#include "ai/craft/defence.h"

/* How near a car must be for the most aggressive driver to feel attacked. */
#define ATTACKED_GAP_S 0.9f
#define LEAST_AGGRESSION 0.25f
#define LEAST_CLOSING_MPS 0.5f
#define ATTACK_OVER_S 2.5f

/* It moves early, for a corner that it must brake for, and never while braking. */
#define FIRST_CORNER_STATION 10
#define CORNER_SPEED_SHARE 0.85f
#define STRAIGHT_SPEED_SHARE 0.97f
#define STRAIGHT_STATION 5
#define CORNER_CURVATURE_IPM 0.006f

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
           rival->seen.along_mps > speed_mps + LEAST_CLOSING_MPS &&
           fabsf(now->car->progress.earned_m - car->progress.earned_m) < now->road->length_m / 2;
}

/* Null if there is none to defend. */
static const Station *next_corner(const Outlook *outlook) {
    const Station *stations = outlook->stations;
    float here_mps = stations[0].speed_mps.of[LANE_BEST];
    const Station *slowest = &stations[FIRST_CORNER_STATION];
    for (int i = FIRST_CORNER_STATION; i < OUTLOOK_STATIONS; i++) {
        if (stations[i].speed_mps.of[LANE_BEST] < slowest->speed_mps.of[LANE_BEST]) {
            slowest = &stations[i];
        }
    }
    bool braking_later =
        stations[STRAIGHT_STATION].speed_mps.of[LANE_BEST] > STRAIGHT_SPEED_SHARE * here_mps &&
        slowest->speed_mps.of[LANE_BEST] < CORNER_SPEED_SHARE * here_mps;
    bool turning = fabsf(slowest->curvature_ipm.of[LANE_BEST]) > CORNER_CURVATURE_IPM;
    return braking_later && turning ? slowest : NULL;
}

void defence_update(Defence *defence, const Prospect *prospect, float aggression) {
    const Situation *now = prospect->now;
    forget_attacks(defence, now);
    if (now->place.distance_m < defence->until_m) {
        return;
    }
    defence->side = LANE_BEST;
    const Station *corner = next_corner(&prospect->outlook);
    if (!corner || aggression < LEAST_AGGRESSION || sim_finished(now->sim, now->index)) {
        return;
    }
    for (int i = 0; i < prospect->traffic.rival_count; i++) {
        const Rival *rival = &prospect->traffic.rivals[i];
        unsigned bit = 1U << rival->seen.car;
        if (!(defence->answered & bit) && attacks(now, rival, aggression)) {
            Lane inside = corner->curvature_ipm.of[LANE_BEST] > 0 ? LANE_LEFT : LANE_RIGHT;
            *defence =
                (Defence){defence->answered | bit, corner->distance_m, inside, rival->seen.car};
            return;
        }
    }
}
