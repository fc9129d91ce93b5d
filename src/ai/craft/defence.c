#include "ai/craft/defence.h"

/* How near a car must be for the most aggressive driver to feel attacked. */
#define ATTACKED_GAP_S 0.9f
#define KEEPING_UP_SHARE 0.98f
#define ATTACK_OVER_S 2.5f

/* It moves in good time, and only for a corner that it must brake hard for. */
#define LOOK_STEP_M 5.0f
#define MOST_LOOKS 60
#define SOONEST_CORNER_S 2.5f
#define LATEST_CORNER_S 6.0f
#define CORNER_SPEED_SHARE 0.8f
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
           rival->seen.along_mps > KEEPING_UP_SHARE * speed_mps &&
           !sim_finished(now->sim, now->index) &&
           fabsf(now->car->progress.earned_m - car->progress.earned_m) < now->road->length_m / 2;
}

/* The distance of the slowest point of the next braking zone, or of the car if none is near. */
static float next_corner_m(const Situation *now) {
    const RacingLine *line = &now->guide->lanes[LANE_BEST];
    float corner_m = now->place.distance_m;
    float slowest_mps = CORNER_SPEED_SHARE * racing_line_at(line, corner_m).speed_mps;
    for (int look = 1; look < MOST_LOOKS; look++) {
        float distance_m = now->place.distance_m + (float)look * LOOK_STEP_M;
        float speed_mps = racing_line_at(line, distance_m).speed_mps;
        if (speed_mps < slowest_mps) {
            slowest_mps = speed_mps;
            corner_m = distance_m;
        } else if (corner_m > now->place.distance_m) {
            break;
        }
    }
    return corner_m;
}

static void cover_the_inside(Defence *defence, const Situation *now, int attacker) {
    float corner_m = next_corner_m(now);
    float corner_s = (corner_m - now->place.distance_m) / now->motion.speed_mps;
    float bend_ipm = racing_line_at(&now->guide->lanes[LANE_BEST], corner_m).curvature_ipm;
    if (corner_s > SOONEST_CORNER_S && corner_s < LATEST_CORNER_S &&
        fabsf(bend_ipm) > CORNER_CURVATURE_IPM) {
        *defence = (Defence){defence->answered | 1U << attacker, corner_m,
                             bend_ipm > 0 ? LANE_LEFT : LANE_RIGHT, attacker};
    }
}

void defence_update(Defence *defence, const Prospect *prospect, float aggression) {
    const Situation *now = prospect->now;
    forget_attacks(defence, now);
    if (now->place.distance_m < defence->until_m) {
        return;
    }
    defence->side = LANE_BEST;
    for (int i = 0; i < prospect->traffic.rival_count && defence->side == LANE_BEST; i++) {
        const Rival *rival = &prospect->traffic.rivals[i];
        if (!(defence->answered >> rival->seen.car & 1) && attacks(now, rival, aggression)) {
            cover_the_inside(defence, now, rival->seen.car);
        }
    }
}
