#include "ai/craft/rehearsal.h"

#include "ai/four_paths.h"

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

/* Four paths are rehearsed at once, each in its slot. These are the fields of Outcome. */
typedef struct {
    Four cost_s;
    Four held_up_s;
    Four pinch_m;
    Four pinch_mps;
    Four pinch_braking_mps2;
    FourInts leaders;
    FourInts clash_with;
    Four clash_in_s;
    FourMask no_room;
    Four gained;
} Outcomes;

typedef struct {
    const Prospect *prospect;
    const Path *each_path[FOUR];
    FourPaths paths;
    FourMixes mixes[OUTLOOK_STATIONS];
    Four offsets_m[OUTLOOK_STATIONS];
    Four limits_mps[OUTLOOK_STATIONS]; /* from the pinches */
    Four sides[MOST_RIVALS]; /* 1 while it is alongside on a rival's left, and -1 on its right */
    Outcomes outcomes;
} Rehearsal;

static inline Four mixed(const Lanes *lanes, FourMixes mixes) {
    return four_mixed(mixes, four_of(lanes->of[LANE_RIGHT]), four_of(lanes->of[LANE_BEST]),
                      four_of(lanes->of[LANE_LEFT]));
}

/* What is left, at a distance, of how far the car is from its path. */
static inline Four miss_left_m(const Prospect *prospect, Four distance_m) {
    const Situation *now = prospect->now;
    float mended_m = MISS_MENDED_S * greater(now->motion.speed_mps, SQUEEZING_MPS);
    return prospect->miss_m *
           four_ramp(four_of(mended_m), four_of(0), distance_m - now->place.distance_m);
}

static void add_pinch(Rehearsal *rehearsal, FourMask pinched, float distance_m, Four speed_mps,
                      float grip_mps2) {
    if (!four_any(pinched)) {
        return;
    }
    const Station *stations = rehearsal->prospect->outlook.stations;
    Outcomes *outcomes = &rehearsal->outcomes;
    float braking_mps2 = BRAKING_SHARE * lesser(grip_mps2, stations[0].grip_mps2);
    Four speed_m2ps2 = four_pick(pinched, four_square(speed_mps), four_of(INFINITY));
    for (int i = 0; i < OUTLOOK_STATIONS && (i == 0 || stations[i].distance_m <= distance_m); i++) {
        float ahead_m = greater(distance_m - stations[i].distance_m, 0);
        Four most_mps = four_sqrt(speed_m2ps2 + 2 * braking_mps2 * ahead_m);
        if (i == 0) {
            FourMask worst = most_mps < rehearsal->limits_mps[0];
            outcomes->pinch_m = four_pick(worst, four_of(distance_m), outcomes->pinch_m);
            outcomes->pinch_mps = four_pick(worst, speed_mps, outcomes->pinch_mps);
            outcomes->pinch_braking_mps2 =
                four_pick(worst, four_of(braking_mps2), outcomes->pinch_braking_mps2);
        }
        rehearsal->limits_mps[i] = four_lesser(rehearsal->limits_mps[i], most_mps);
    }
}

/* Moving across the road bends the path more than the lanes do. */
static void slow_for_lane_change(Rehearsal *rehearsal) {
    const Outlook *outlook = &rehearsal->prospect->outlook;
    const FourPaths *paths = &rehearsal->paths;
    Four end_m = four_pick(paths->to.edge == 0, paths->from_m + paths->length_m, four_of(INFINITY));
    for (int i = 1; i + 1 < OUTLOOK_STATIONS; i++) {
        const Station *station = &outlook->stations[i];
        FourMixes mixes = rehearsal->mixes[i];
        FourMask changing = outlook->stations[i - 1].distance_m < end_m;
        if (!four_any(changing)) {
            return;
        }
        Four aside_m = {0};
        for (int near = i - 1; near <= i + 1; near++) {
            Four unchanged_m = mixed(&outlook->stations[near].offset_m, mixes);
            aside_m += (near == i ? -2.0f : 1.0f) * (rehearsal->offsets_m[near] - unchanged_m);
        }
        if (station->airborne) {
            rehearsal->outcomes.cost_s +=
                four_only(changing, STEERING_IN_AIR_COST_S_PER_M * four_abs(aside_m));
            continue;
        }
        Four lane_ipm = mixed(&station->curvature_ipm, mixes);
        Four bend_ipm = four_abs(lane_ipm + aside_m / square(outlook->step_m));
        Four lane_m2ps2 = four_square(mixed(&station->speed_mps, mixes));
        Four holding_mps2 =
            four_at_least(lane_m2ps2 * four_abs(lane_ipm), SWERVING_SHARE * station->grip_mps2);
        add_pinch(rehearsal, changing & (bend_ipm * lane_m2ps2 > holding_mps2), station->distance_m,
                  four_sqrt(holding_mps2 / bend_ipm), station->grip_mps2);
    }
}

/* Negative where the path runs into it. */
static Four hazard_gap_m(const Rehearsal *rehearsal, const Hazard *hazard) {
    const Situation *now = rehearsal->prospect->now;
    float from_m = greater(hazard->from_m, now->place.distance_m);
    Four left_m = four_of(INFINITY);
    Four right_m = four_of(INFINITY);
    for (int look = 0; look < HAZARD_LOOKS; look++) {
        float distance_m = lerp(from_m, hazard->to_m, (float)look / (HAZARD_LOOKS - 1));
        Four offset_m = miss_left_m(rehearsal->prospect, four_of(distance_m));
        for (int slot = 0; slot < FOUR; slot++) {
            offset_m[slot] += path_at(rehearsal->each_path[slot], now->guide, distance_m).offset_m;
        }
        left_m = four_lesser(left_m, offset_m - hazard->leftmost_m);
        right_m = four_lesser(right_m, hazard->rightmost_m - offset_m);
    }
    return four_greater(left_m, right_m);
}

static void slow_for_hazards(Rehearsal *rehearsal) {
    const Prospect *prospect = rehearsal->prospect;
    const Station *here = &prospect->outlook.stations[0];
    for (int i = 0; i < prospect->traffic.hazard_count; i++) {
        const Hazard *hazard = &prospect->traffic.hazards[i];
        Four spare_m = hazard_gap_m(rehearsal, hazard) - LEAST_HAZARD_GAP_M;
        FourMask blocked = ~(spare_m > 0);
        add_pinch(rehearsal, ~blocked, hazard->from_m, SQUEEZING_MPS + HAZARD_MPS_PER_M * spare_m,
                  here->grip_mps2);

        /* A driver that is already too near to stop short creeps on, and steers as it can. */
        add_pinch(rehearsal, blocked, hazard->from_m - HAZARD_STANDOFF_M,
                  four_of(SQUEEZING_MPS / 2), here->grip_mps2);
        if (hazard->from_m > here->distance_m) {
            add_pinch(rehearsal, blocked, hazard->from_m - END_GAP_M, four_of(0), here->grip_mps2);
        }
        if (hazard->from_m < prospect->outlook.stations[OUTLOOK_STATIONS - 1].distance_m) {
            rehearsal->outcomes.cost_s +=
                four_only(blocked, BLOCKED_COST_S - BLOCKED_COST_S_PER_M * spare_m);
        }
    }
}

/* The driver at a station. */
typedef struct {
    float distance_m;
    float room_m; /* between the side lanes */
    Four time_s;
    Four offset_m;
    Four step_s; /* that it took to get there */

    /* Its time among the moments of any forecast. Past the last, the share grows beyond 1. */
    FourInts moment;
    Four share;
} Passage;

static void find_moment(Passage *passage) {
    Four place = passage->time_s / FORECAST_STEP_S;
    passage->moment = __builtin_convertvector(four_at_most(place, FORECAST_STEPS - 2), FourInts);
    passage->share = place - __builtin_convertvector(passage->moment, Four);
}

/* One field of a rival's forecast, at each path's own moment. */
#define FORECAST(rival, at, field)                                                                 \
    ((Four){(rival)->moments[(at)[0]].field, (rival)->moments[(at)[1]].field,                      \
            (rival)->moments[(at)[2]].field, (rival)->moments[(at)[3]].field})

/* Past the forecast's end it keeps its speed and offset. */
static inline Four rival_distance_m(const Rival *rival, const Passage *passage) {
    return four_lerp(FORECAST(rival, passage->moment, distance_m),
                     FORECAST(rival, passage->moment + 1, distance_m), passage->share);
}

static inline Four rival_offset_m(const Rival *rival, const Passage *passage) {
    return four_lerp(FORECAST(rival, passage->moment, offset_m),
                     FORECAST(rival, passage->moment + 1, offset_m), four_saturate(passage->share));
}

/* Once alongside a car, the driver cannot get to its other side but through it. */
static void run_alongside(Rehearsal *rehearsal, int index, const Passage *passage,
                          FourMask alongside) {
    const Rival *rival = &rehearsal->prospect->traffic.rivals[index];
    const Sighting *seen = &rival->seen;
    Four *sides = &rehearsal->sides[index];
    Four apart_m = passage->offset_m - rival_offset_m(rival, passage);
    *sides = four_pick(alongside & (*sides == 0), four_sign(apart_m), *sides);

    Outcomes *outcomes = &rehearsal->outcomes;
    Four beside_m = *sides * apart_m - seen->width_m;
    Four cost_s = CLASH_COST_PER_M * four_at_least(SIDE_GAP_M - beside_m, 0) *
                  four_at_most(passage->step_s, FORECAST_STEP_S) /
                  (1 + four_square(passage->time_s / CLASH_FADING_S));
    outcomes->cost_s += four_only(alongside, cost_s);

    FourMask first_clash = alongside & (beside_m < CLASH_GAP_M) & (outcomes->clash_with < 0);
    outcomes->clash_with = (first_clash & seen->car) | (~first_clash & outcomes->clash_with);
    outcomes->clash_in_s = four_pick(first_clash, passage->time_s, outcomes->clash_in_s);
    if (passage->room_m < seen->width_m + CLASH_GAP_M) {
        outcomes->no_room |= alongside & (outcomes->clash_with == seen->car);
    }
}

/* Gives the most speed that a rival leaves, and counts the cost of being too near beside it. */
static Four meet_rival(Rehearsal *rehearsal, int index, const Passage *passage) {
    const Prospect *prospect = rehearsal->prospect;
    const Rival *rival = &prospect->traffic.rivals[index];
    const Sighting *seen = &rival->seen;
    Four its_distance_m = rival_distance_m(rival, passage);
    Four ahead_m = its_distance_m - passage->distance_m;

    /* What is seen now allows for the bend that the cars are in. */
    Four touching_m = four_lerp(four_of(fabsf(seen->ahead_m) - seen->gap_m),
                                four_of(seen->length_m), four_saturate(passage->time_s));
    Four gap_m = four_abs(ahead_m) - touching_m;
    FourMask alongside = gap_m < END_GAP_M;
    FourMask in_front = (ahead_m >= 0) & (gap_m >= 0);
    rehearsal->sides[index] = four_only(alongside, rehearsal->sides[index]);
    if (four_any(alongside)) {
        run_alongside(rehearsal, index, passage, alongside);
    }
    if (!four_any(in_front)) {
        return four_of(INFINITY);
    }

    /* It is in the way if it stands where the path will be on getting to its tail. */
    FourInts nearest = passage->moment + ((passage->share >= 0.5f) & 1);
    Four tail_m = its_distance_m - seen->length_m;
    Four own_m = four_mixed(four_mixes_at(&rehearsal->paths, tail_m),
                            FORECAST(rival, nearest, lanes_m.of[LANE_RIGHT]),
                            FORECAST(rival, nearest, lanes_m.of[LANE_BEST]),
                            FORECAST(rival, nearest, lanes_m.of[LANE_LEFT])) +
                 miss_left_m(prospect, tail_m);
    Four apart_m = four_abs(own_m - rival_offset_m(rival, passage));
    FourMask in_the_way = in_front & (apart_m <= seen->width_m + IN_THE_WAY_GAP_M);
    if (!four_any(in_the_way)) {
        return four_of(INFINITY);
    }
    rehearsal->outcomes.leaders |=
        in_the_way & (passage->time_s < FORECAST_STEP_S) & (1 << seen->car);
    Four following_mps =
        traffic_following_four_mps(gap_m, FORECAST(rival, nearest, speed_mps), prospect->headway_s);
    return four_pick(in_the_way, following_mps, four_of(INFINITY));
}

static Four cars_gained(const Traffic *traffic, const Passage *end) {
    Four gained = {0};
    for (int i = 0; i < traffic->rival_count; i++) {
        const Rival *rival = &traffic->rivals[i];
        if (rival->seen.ahead_m > 0) {
            Four length_m = four_of(rival->seen.length_m);
            gained +=
                four_ramp(length_m, -length_m, rival_distance_m(rival, end) - end->distance_m);
        }
    }
    return gained;
}

static void drive(Rehearsal *rehearsal) {
    const Prospect *prospect = rehearsal->prospect;
    const Traffic *traffic = &prospect->traffic;
    Outcomes *outcomes = &rehearsal->outcomes;
    Four speed_mps = four_of(greater(prospect->now->motion.speed_mps, LEAST_MPS));
    Four free_mps = speed_mps;
    Four allowed_mps = four_of(INFINITY);
    Passage passage = {0};

    for (int i = 0; i < OUTLOOK_STATIONS; i++) {
        const Station *station = &prospect->outlook.stations[i];
        if (i > 0) {
            Four length_m = mixed(&station->length_m, rehearsal->mixes[i]);
            Four most_mps =
                four_lesser(prospect->pace * mixed(&station->speed_mps, rehearsal->mixes[i]),
                            four_at_least(rehearsal->limits_mps[i], SQUEEZING_MPS));
            Four gain_m2ps2 = 2 * GAINING_MPS2 * length_m;
            free_mps = four_lesser(four_sqrt(four_square(free_mps) + gain_m2ps2), most_mps);
            speed_mps = four_lesser(four_sqrt(four_square(speed_mps) + gain_m2ps2),
                                    four_lesser(most_mps, allowed_mps));
            speed_mps = four_at_least(speed_mps, LEAST_MPS);
            passage.step_s = length_m / speed_mps;
            passage.time_s += passage.step_s;
            outcomes->held_up_s += passage.step_s - length_m / four_at_least(free_mps, LEAST_MPS);
            find_moment(&passage);
        }
        passage.distance_m = station->distance_m;
        passage.offset_m =
            rehearsal->offsets_m[i] + miss_left_m(prospect, four_of(station->distance_m));
        passage.room_m = station->offset_m.of[LANE_LEFT] - station->offset_m.of[LANE_RIGHT];
        allowed_mps = four_of(INFINITY);
        for (int r = 0; r < traffic->rival_count; r++) {
            if (!traffic->rivals[r].in_tow) {
                allowed_mps = four_lesser(allowed_mps, meet_rival(rehearsal, r, &passage));
            }
        }
    }
    outcomes->gained = cars_gained(traffic, &passage);
    float best_mps = prospect->outlook.stations[OUTLOOK_STATIONS - 1].speed_mps.of[LANE_BEST];
    outcomes->cost_s +=
        passage.time_s - END_SPEED_WORTH_S * speed_mps / greater(best_mps, LEAST_MPS);
}

static void lay_out_paths(Rehearsal *rehearsal) {
    const Path *const *each = rehearsal->each_path;
    rehearsal->paths = four_paths_of(each[0], each[1], each[2], each[3]);
    for (int i = 0; i < OUTLOOK_STATIONS; i++) {
        const Station *station = &rehearsal->prospect->outlook.stations[i];
        FourMixes mixes = four_mixes_at(&rehearsal->paths, four_of(station->distance_m));
        Four offset_m = mixed(&station->offset_m, mixes);
        rehearsal->mixes[i] = mixes;
        rehearsal->offsets_m[i] =
            offset_m +
            four_squeeze_m(mixes.edge, offset_m, station->rightmost_m, station->leftmost_m);
        rehearsal->limits_mps[i] = four_of(INFINITY);
    }
}

static Outcome outcome_of(const Rehearsal *rehearsal, int slot) {
    const Outcomes *all = &rehearsal->outcomes;
    float overspeed_mps =
        rehearsal->prospect->now->motion.speed_mps - rehearsal->limits_mps[0][slot];
    return (Outcome){
        .cost_s = all->cost_s[slot] + OVERSPEED_COST_S_PER_MPS * greater(overspeed_mps, 0),
        .held_up_s = all->held_up_s[slot],
        .pinch = {all->pinch_m[slot], all->pinch_mps[slot], all->pinch_braking_mps2[slot]},
        .leaders = (unsigned)all->leaders[slot],
        .clash_with = all->clash_with[slot],
        .clash_in_s = all->clash_in_s[slot],
        .no_room = all->no_room[slot] != 0,
        .gained = all->gained[slot],
    };
}

void rehearse(const Prospect *prospect, const Path *paths, int count, Outcome *outcomes) {
    for (int first = 0; first < count; first += FOUR) {
        Rehearsal rehearsal = {
            prospect, .outcomes = {.pinch_mps = four_of(INFINITY), .clash_with = {-1, -1, -1, -1}}};
        for (int slot = 0; slot < FOUR; slot++) {
            rehearsal.each_path[slot] = &paths[int_min(first + slot, count - 1)];
        }
        lay_out_paths(&rehearsal);
        slow_for_lane_change(&rehearsal);
        slow_for_hazards(&rehearsal);
        drive(&rehearsal);
        for (int slot = 0; slot < FOUR && first + slot < count; slot++) {
            outcomes[first + slot] = outcome_of(&rehearsal, slot);
        }
    }
}
