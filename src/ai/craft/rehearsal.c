#include "ai/craft/rehearsal.h"

/* The shares of the grip that are counted on, beyond what the lanes' own speeds use. */
#define SWERVING_SHARE 0.7f
#define BRAKING_SHARE 0.42f

#define MISS_MENDED_S 1.2f
#define LEAST_MPS 1.0f

#define IN_THE_WAY_GAP_M 0.3f
#define SIDE_GAP_M 0.75f
#define END_GAP_M 1.0f
#define CLASH_GAP_M 0.2f

/* It passes a hazard the faster, the more room it has; with none, it stops where it can still steer
 * round. */
#define HAZARD_LOOKS 3
#define LEAST_HAZARD_GAP_M 0.1f
#define SQUEEZING_MPS 4.0f
#define HAZARD_MPS_PER_M 20.0f
#define HAZARD_STANDOFF_M 9.0f

/* Penalties. A clash matters less, the further off it is, since forecasts stray. */
#define CLASH_COST_PER_M 2.5f
#define CLASH_FADING_S 1.6f
#define OVERSPEED_COST_S_PER_MPS 0.3f
#define STEERING_IN_AIR_COST_S_PER_M 1.0f
#define BLOCKED_COST_S 5.0f
#define BLOCKED_COST_S_PER_M 2.0f
#define END_SPEED_WORTH_S 1.2f

typedef struct {
    const Prospect *prospect;
    const Path *path;
    LaneMix mixes[OUTLOOK_STATIONS];
    float limits_mps[OUTLOOK_STATIONS]; /* from the pinches */
    float sides[MOST_RIVALS]; /* 1 while it is alongside on a rival's left, and -1 on its right */
    Outcome outcome;
} Rehearsal;

/* What is left, at a distance, of how far the car is from its path. */
static float miss_left_m(const Prospect *prospect, float distance_m) {
    const Situation *now = prospect->now;
    float mended_m = MISS_MENDED_S * greater(now->motion.speed_mps, SQUEEZING_MPS);
    return prospect->miss_m * ramp(mended_m, 0, distance_m - now->place.distance_m);
}

static void add_pinch(Rehearsal *rehearsal, float distance_m, float speed_mps, float grip_mps2) {
    const Station *stations = rehearsal->prospect->outlook.stations;
    Pinch pinch = {distance_m, speed_mps, BRAKING_SHARE * lesser(grip_mps2, stations[0].grip_mps2)};
    if (pinch_most_mps(&pinch, stations[0].distance_m) < rehearsal->limits_mps[0]) {
        rehearsal->outcome.pinch = pinch;
    }
    for (int i = 0; i < OUTLOOK_STATIONS && (i == 0 || stations[i].distance_m <= distance_m); i++) {
        rehearsal->limits_mps[i] =
            lesser(rehearsal->limits_mps[i], pinch_most_mps(&pinch, stations[i].distance_m));
    }
}

/* Moving across the road bends the path more than the lanes do. */
static void slow_for_lane_change(Rehearsal *rehearsal) {
    const Outlook *outlook = &rehearsal->prospect->outlook;
    const LaneMix *mixes = rehearsal->mixes;
    const Path *path = rehearsal->path;
    float end_m = path->to.edge == 0 ? path->from_m + path->length_m : INFINITY;
    for (int i = 1; i + 1 < OUTLOOK_STATIONS && outlook->stations[i - 1].distance_m < end_m; i++) {
        const Station *station = &outlook->stations[i];
        float aside_m = 0;
        for (int near = i - 1; near <= i + 1; near++) {
            const Station *there = &outlook->stations[near];
            aside_m += (near == i ? -2.0f : 1.0f) * (station_offset_m(there, mixes[near]) -
                                                     lanes_mixed(&there->offset_m, mixes[i]));
        }
        float lane_ipm = lanes_mixed(&station->curvature_ipm, mixes[i]);
        float bend_ipm = fabsf(lane_ipm + aside_m / square(outlook->step_m));
        float lane_mps = lanes_mixed(&station->speed_mps, mixes[i]);
        float holding_mps2 =
            greater(SWERVING_SHARE * station->grip_mps2, square(lane_mps) * fabsf(lane_ipm));
        if (station->airborne) {
            rehearsal->outcome.cost_s += STEERING_IN_AIR_COST_S_PER_M * fabsf(aside_m);
        } else if (bend_ipm * square(lane_mps) > holding_mps2) {
            add_pinch(rehearsal, station->distance_m, sqrtf(holding_mps2 / bend_ipm),
                      station->grip_mps2);
        }
    }
}

/* Negative where the path runs into it. */
static float hazard_gap_m(const Rehearsal *rehearsal, const Hazard *hazard) {
    const Situation *now = rehearsal->prospect->now;
    float from_m = greater(hazard->from_m, now->place.distance_m);
    float left_m = INFINITY;
    float right_m = INFINITY;
    for (int look = 0; look < HAZARD_LOOKS; look++) {
        float distance_m = lerp(from_m, hazard->to_m, (float)look / (HAZARD_LOOKS - 1));
        float offset_m = path_at(rehearsal->path, now->guide, distance_m).offset_m +
                         miss_left_m(rehearsal->prospect, distance_m);
        left_m = lesser(left_m, offset_m - hazard->leftmost_m);
        right_m = lesser(right_m, hazard->rightmost_m - offset_m);
    }
    return greater(left_m, right_m);
}

static void slow_for_hazards(Rehearsal *rehearsal) {
    const Prospect *prospect = rehearsal->prospect;
    const Station *here = &prospect->outlook.stations[0];
    Outcome *outcome = &rehearsal->outcome;
    for (int i = 0; i < prospect->traffic.hazard_count; i++) {
        const Hazard *hazard = &prospect->traffic.hazards[i];
        float gap_m = hazard_gap_m(rehearsal, hazard);
        float spare_m = gap_m - LEAST_HAZARD_GAP_M;
        if (spare_m > 0) {
            add_pinch(rehearsal, hazard->from_m, SQUEEZING_MPS + HAZARD_MPS_PER_M * spare_m,
                      here->grip_mps2);
            continue;
        }
        /* A driver that is already too near to stop short creeps on, and steers as it can. */
        add_pinch(rehearsal, hazard->from_m - HAZARD_STANDOFF_M, SQUEEZING_MPS / 2,
                  here->grip_mps2);
        if (hazard->from_m > here->distance_m) {
            add_pinch(rehearsal, hazard->from_m - END_GAP_M, 0, here->grip_mps2);
        }
        if (hazard->from_m < prospect->outlook.stations[OUTLOOK_STATIONS - 1].distance_m) {
            outcome->cost_s += BLOCKED_COST_S - BLOCKED_COST_S_PER_M * spare_m;
        }
    }
}

/* The driver at a station. */
typedef struct {
    float time_s;
    float distance_m;
    float offset_m;
    float room_m; /* between the side lanes */
    float step_s; /* that it took to get there */
} Passage;

/* Once alongside a car, the driver cannot get to its other side but through it. */
static void run_alongside(Rehearsal *rehearsal, int index, const Passage *passage,
                          float its_offset_m) {
    const Sighting *seen = &rehearsal->prospect->traffic.rivals[index].seen;
    Outcome *outcome = &rehearsal->outcome;
    float apart_m = passage->offset_m - its_offset_m;
    if (rehearsal->sides[index] == 0) {
        rehearsal->sides[index] = copysignf(1, apart_m);
    }
    float beside_m = rehearsal->sides[index] * apart_m - seen->width_m;
    outcome->cost_s += CLASH_COST_PER_M * greater(SIDE_GAP_M - beside_m, 0) *
                       lesser(passage->step_s, FORECAST_STEP_S) /
                       (1 + square(passage->time_s / CLASH_FADING_S));
    if (beside_m < CLASH_GAP_M && outcome->clash_with < 0) {
        outcome->clash_with = seen->car;
        outcome->clash_in_s = passage->time_s;
    }
    outcome->no_room |=
        outcome->clash_with == seen->car && passage->room_m < seen->width_m + CLASH_GAP_M;
}

/* Gives the most speed that a rival leaves, and counts the cost of being too near beside it. */
static float meet_rival(Rehearsal *rehearsal, int index, const Passage *passage) {
    const Prospect *prospect = rehearsal->prospect;
    const Rival *rival = &prospect->traffic.rivals[index];
    const Sighting *seen = &rival->seen;
    Outcome *outcome = &rehearsal->outcome;
    Moment moment = rival_at(rival, passage->time_s);
    float ahead_m = moment.distance_m - passage->distance_m;

    /* What is seen now allows for the bend that the cars are in. */
    float touching_m =
        lerp(fabsf(seen->ahead_m) - seen->gap_m, seen->length_m, saturate(passage->time_s));
    float gap_m = fabsf(ahead_m) - touching_m;
    if (gap_m < END_GAP_M) {
        run_alongside(rehearsal, index, passage, moment.offset_m);
    } else {
        rehearsal->sides[index] = 0;
    }
    if (ahead_m < 0 || gap_m < 0) {
        return INFINITY;
    }
    /* It is in the way if it stands where the path will be on getting to its tail. */
    float tail_m = moment.distance_m - seen->length_m;
    float own_m = lanes_mixed(&moment.lanes_m, path_mix_at(rehearsal->path, tail_m)) +
                  miss_left_m(prospect, tail_m);
    if (fabsf(own_m - moment.offset_m) > seen->width_m + IN_THE_WAY_GAP_M) {
        return INFINITY;
    }
    outcome->leaders |= passage->time_s < FORECAST_STEP_S ? 1U << seen->car : 0;
    return traffic_following_mps(gap_m, moment.speed_mps, prospect->headway_s);
}

static float cars_gained(const Traffic *traffic, const Passage *end) {
    float gained = 0;
    for (int i = 0; i < traffic->rival_count; i++) {
        const Rival *rival = &traffic->rivals[i];
        float ahead_m = rival_at(rival, end->time_s).distance_m - end->distance_m;
        gained += rival->seen.ahead_m > 0
                      ? ramp(rival->seen.length_m, -rival->seen.length_m, ahead_m)
                      : 0;
    }
    return gained;
}

static void drive(Rehearsal *rehearsal) {
    const Prospect *prospect = rehearsal->prospect;
    const Traffic *traffic = &prospect->traffic;
    Outcome *outcome = &rehearsal->outcome;
    float speed_mps = greater(prospect->now->motion.speed_mps, LEAST_MPS);
    float free_mps = speed_mps;
    float allowed_mps = INFINITY;
    Passage passage = {0};

    for (int i = 0; i < OUTLOOK_STATIONS; i++) {
        const Station *station = &prospect->outlook.stations[i];
        LaneMix mix = rehearsal->mixes[i];
        if (i > 0) {
            float length_m = lanes_mixed(&station->length_m, mix);
            float most_mps = lesser(prospect->pace * lanes_mixed(&station->speed_mps, mix),
                                    greater(rehearsal->limits_mps[i], SQUEEZING_MPS));
            float gain_m2ps2 = 2 * GAINING_MPS2 * length_m;
            free_mps = lesser(sqrtf(square(free_mps) + gain_m2ps2), most_mps);
            speed_mps =
                lesser(sqrtf(square(speed_mps) + gain_m2ps2), lesser(most_mps, allowed_mps));
            speed_mps = greater(speed_mps, LEAST_MPS);
            passage.step_s = length_m / speed_mps;
            passage.time_s += passage.step_s;
            outcome->held_up_s += passage.step_s - length_m / greater(free_mps, LEAST_MPS);
        }
        passage.distance_m = station->distance_m;
        passage.offset_m =
            station_offset_m(station, mix) + miss_left_m(prospect, station->distance_m);
        passage.room_m = station->offset_m.of[LANE_LEFT] - station->offset_m.of[LANE_RIGHT];
        allowed_mps = INFINITY;
        for (int r = 0; r < traffic->rival_count; r++) {
            if (!traffic->rivals[r].in_tow) {
                allowed_mps = lesser(allowed_mps, meet_rival(rehearsal, r, &passage));
            }
        }
    }
    outcome->gained = cars_gained(traffic, &passage);
    float best_mps = prospect->outlook.stations[OUTLOOK_STATIONS - 1].speed_mps.of[LANE_BEST];
    outcome->cost_s +=
        passage.time_s - END_SPEED_WORTH_S * speed_mps / greater(best_mps, LEAST_MPS);
}

Outcome rehearse(const Prospect *prospect, const Path *path) {
    Rehearsal rehearsal = {prospect, path,
                           .outcome = {.pinch.speed_mps = INFINITY, .clash_with = -1}};
    for (int i = 0; i < OUTLOOK_STATIONS; i++) {
        rehearsal.mixes[i] = path_mix_at(path, prospect->outlook.stations[i].distance_m);
        rehearsal.limits_mps[i] = INFINITY;
    }
    slow_for_lane_change(&rehearsal);
    slow_for_hazards(&rehearsal);
    drive(&rehearsal);

    float overspeed_mps = prospect->now->motion.speed_mps - rehearsal.limits_mps[0];
    rehearsal.outcome.cost_s += OVERSPEED_COST_S_PER_MPS * greater(overspeed_mps, 0);
    return rehearsal.outcome;
}
