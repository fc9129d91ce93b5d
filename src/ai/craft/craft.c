#include "ai/craft/craft.h"

#include "ai/craft/crossing.h"

#include <string.h>

#define PLANNING_TICKS 12

/* The headway of the meekest driver and of the boldest. All leave more until the pack spreads. */
#define MEEK_HEADWAY_S 0.24f
#define BOLD_HEADWAY_S 0.12f
#define PACK_HEADWAY_S 0.12f
#define PACK_FROM_S 10.0f
#define PACK_UNTIL_S 25.0f
#define GRID_LANE_S 1.5f

/* A car whose brake lights are on is taken to have lost this much speed already. */
#define BRAKE_LIGHT_MPS 2.0f

/* A change of lane is gentle, or as quick as is safe. */
#define GENTLE_CHANGE_MPS2 1.6f
#define QUICK_CHANGE_MPS2 4.0f
#define TIGHTEST_CHANGE_IPM 0.12f
#define LEAST_SHIFT_M 1.5f
#define SHIFT_STATION 7
#define PASSING_GAP_M 1.1f
#define MOST_MIXES 8
#define CHANGES_PER_MIX 2

/* What a driver would pay to be on the line, to keep to its plan, and so on. */
#define ON_LINE_WORTH_S 0.2f
#define PLAN_WORTH_S 0.06f
#define COMMITMENT_WORTH_S 0.15f
#define FRESH_PLAN_WORTH_S 0.5f /* so that it does not dither */
#define FRESH_S 1.0f
#define PLACE_WORTH_S 0.4f
#define CLEAR_RUN_WORTH_S 0.5f
#define INSIDE_WORTH_S 0.7f
#define DEFENCE_WORTH_S 0.6f
#define HELD_UP_S 0.06f
#define CLEAR_RUN_S 0.1f

#define BACKING_OUT_WITHIN_S 1.3f
#define NO_ROOM_WITHIN_S 2.6f
#define OFF_LINE_SHARE 0.3f
#define CROWDED_GAP_M 8.0f
#define PRESSED_GAP_S 0.7f
#define HAZARD_NEAR_S 3.0f
#define QUEUING_MPS 1.5f

typedef struct {
    Path path;
    Outcome outcome;
    float cost_s;
} Choice;

Craft craft_create(const Situation *now) {
    return (Craft){
        .path = path_through(now->guide, now->place),
        .pinch.speed_mps = INFINITY,
        .defence = {.until_m = -INFINITY, .side = LANE_BEST},
        .rival = -1,
    };
}

static float headway_s(const Character *character, const Situation *now) {
    return lerp(MEEK_HEADWAY_S, BOLD_HEADWAY_S, character->aggression) +
           PACK_HEADWAY_S * ramp(PACK_UNTIL_S, PACK_FROM_S, sim_time_s(now->sim));
}

static float off_line(LaneMix mix) {
    return mix.left + mix.right + fabsf(mix.edge);
}

/* An eased shift peaks at six times its width over the square of its length. */
static Path change_to(const Craft *craft, const Prospect *prospect, LaneMix mix, float push_mps2) {
    const Situation *now = prospect->now;
    const Station *soon = &prospect->outlook.stations[SHIFT_STATION];
    LaneMix from = path_mix_at(&craft->path, now->place.distance_m);
    float shift_m =
        greater(fabsf(station_offset_m(soon, mix) - station_offset_m(soon, from)), LEAST_SHIFT_M);
    float bend_ipm = lesser(push_mps2 / (square(now->motion.speed_mps) + FLT_EPSILON),
                            TIGHTEST_CHANGE_IPM * push_mps2 / QUICK_CHANGE_MPS2);
    return path_change(&craft->path, now->place.distance_m, sqrtf(6 * shift_m / bend_ipm), mix);
}

/* How far a mix goes towards one side, from -1 to 1. */
static float leaning(LaneMix mix, Lane side) {
    return side == LANE_BEST ? 0 : (mix.left - mix.right) * (side == LANE_LEFT ? 1.0f : -1.0f);
}

static Choice weigh(const Craft *craft, const Prospect *prospect, Path path, Outcome outcome) {
    float inside = saturate(leaning(path.to, prospect->outlook.corner.inside) / OFF_LINE_SHARE);
    float attack_s =
        CLEAR_RUN_WORTH_S * ramp(CLEAR_RUN_S, 0, outcome.held_up_s) + INSIDE_WORTH_S * inside;
    float worth_s = PLACE_WORTH_S * outcome.gained + craft->attack.push * attack_s +
                    DEFENCE_WORTH_S * leaning(path.to, craft->defence.side) -
                    ON_LINE_WORTH_S * off_line(path.to);
    return (Choice){path, outcome, outcome.cost_s - worth_s};
}

/* The line; each side lane; just far enough to each side to clear a car on the line; the middle;
 * and for a hazard, each edge. Gives how many. */
static int list_mixes(const Prospect *prospect, LaneMix *mixes) {
    const float *lanes_m = prospect->outlook.stations[SHIFT_STATION].offset_m.of;
    float clear_m = box_size(prospect->now->vehicle->shape->bounds).x + PASSING_GAP_M;
    float left = clear_m / greater(lanes_m[LANE_LEFT] - lanes_m[LANE_BEST], 2 * clear_m);
    float right = clear_m / greater(lanes_m[LANE_BEST] - lanes_m[LANE_RIGHT], 2 * clear_m);
    const LaneMix all[MOST_MIXES] = {{0, 0, 0},     {1, 0, 0},       {0, 1, 0}, {left, 0, 0},
                                     {0, right, 0}, {0.5f, 0.5f, 0}, {1, 0, 1}, {0, 1, -1}};
    memcpy(mixes, all, sizeof all);
    return prospect->traffic.hazard_count > 0 ? MOST_MIXES : MOST_MIXES - 2;
}

static Choice cheaper(Choice first, Choice second) {
    return second.cost_s < first.cost_s ? second : first;
}

/* The best of a gentle change and a quick one to each mix, or else `best`. */
static Choice try_changes(const Craft *craft, const Prospect *prospect, Choice best) {
    LaneMix mixes[MOST_MIXES];
    int mix_count = list_mixes(prospect, mixes);
    Path paths[CHANGES_PER_MIX * MOST_MIXES];
    int count = 0;
    for (int i = 0; i < mix_count; i++) {
        paths[count++] = change_to(craft, prospect, mixes[i], GENTLE_CHANGE_MPS2);
        paths[count++] = change_to(craft, prospect, mixes[i], QUICK_CHANGE_MPS2);
    }
    Outcome outcomes[COUNT_OF(paths)];
    rehearse(prospect, paths, count, outcomes);
    for (int i = 0; i < count; i += CHANGES_PER_MIX) {
        Choice gentle = weigh(craft, prospect, paths[i], outcomes[i]);
        Choice quick = weigh(craft, prospect, paths[i + 1], outcomes[i + 1]);
        quick.cost_s += PLAN_WORTH_S / 2;
        best = cheaper(best, cheaper(gentle, quick));
    }
    return best;
}

static Choice choose(const Craft *craft, const Prospect *prospect) {
    Outcome as_planned;
    rehearse(prospect, &craft->path, 1, &as_planned);
    Choice best = weigh(craft, prospect, craft->path, as_planned);
    bool content = off_line(craft->path.to) == 0 && best.outcome.held_up_s < HELD_UP_S &&
                   prospect->traffic.hazard_count == 0 && craft->defence.side == LANE_BEST &&
                   craft->attack.push == 0 && !craft->crowded && best.outcome.clash_with < 0;
    if (content ||
        (sim_time_s(prospect->now->sim) < GRID_LANE_S && prospect->traffic.rival_count > 0)) {
        return best;
    }
    bool committed = craft->tactic == TACTIC_PASSING || craft->tactic == TACTIC_AVOIDING;
    float age_s = (prospect->now->place.distance_m - craft->path.from_m) /
                  greater(prospect->now->motion.speed_mps, QUEUING_MPS);
    best.cost_s -= (committed ? COMMITMENT_WORTH_S : PLAN_WORTH_S) +
                   FRESH_PLAN_WORTH_S * ramp(FRESH_S, 0, age_s);
    return try_changes(craft, prospect, best);
}

static void set_tactic(Craft *craft, Tactic tactic, int rival) {
    craft->tactic = tactic;
    craft->rival = rival;
}

/* Of two cars side by side that are running out of room, the one that is behind gives way. */
static bool must_back_out(const Prospect *prospect, const Outcome *outcome) {
    return outcome->clash_with >= 0 &&
           outcome->clash_in_s < (outcome->no_room ? NO_ROOM_WITHIN_S : BACKING_OUT_WITHIN_S) &&
           traffic_sight(prospect->now, outcome->clash_with).ahead_m > 0;
}

static bool is_near(const Situation *now, const Hazard *hazard) {
    return hazard->from_m - now->place.distance_m <
           CROWDED_GAP_M + HAZARD_NEAR_S * now->motion.speed_mps;
}

static void name_tactic(Craft *craft, const Prospect *prospect, const Outcome *outcome) {
    const Situation *now = prospect->now;
    const Traffic *traffic = &prospect->traffic;
    bool aside = off_line(craft->path.to) > OFF_LINE_SHARE;
    int passing = craft->tactic == TACTIC_PASSING ? craft->rival : -1;
    set_tactic(craft, TACTIC_RACING, -1);

    /* The nearest has the last word. */
    for (int i = traffic->rival_count - 1; i >= 0; i--) {
        const Sighting *seen = &traffic->rivals[i].seen;
        bool near = seen->gap_m < CROWDED_GAP_M;
        bool gaining = seen->ahead_m > 0 || (seen->car == passing && seen->gap_m < 0);
        if (aside && gaining && (near || outcome->leaders >> seen->car & 1) &&
            (seen->car == passing || seen->along_mps < now->motion.speed_mps)) {
            set_tactic(craft, TACTIC_PASSING, seen->car);
        } else if (outcome->leaders >> seen->car & 1 && outcome->held_up_s > HELD_UP_S) {
            set_tactic(craft, TACTIC_FOLLOWING, seen->car);
        } else if (aside && near && !traffic->rivals[i].in_tow) {
            set_tactic(craft, TACTIC_LEAVING_ROOM, seen->car);
        }
    }
    if (aside && craft->defence.side != LANE_BEST) {
        set_tactic(craft, TACTIC_DEFENDING, craft->defence.attacker);
    }
    for (int i = 0; i < traffic->hazard_count; i++) {
        if (is_near(now, &traffic->hazards[i])) {
            set_tactic(craft, TACTIC_AVOIDING, traffic->hazards[i].car);
        }
    }
}

static void feel_pressure(Craft *craft, const Prospect *prospect) {
    craft->crowded = false;
    craft->pressed = false;
    for (int i = 0; i < prospect->traffic.rival_count; i++) {
        const Sighting *seen = &prospect->traffic.rivals[i].seen;
        craft->crowded |= seen->gap_m < CROWDED_GAP_M;
        craft->pressed |= seen->ahead_m < 0 && seen->gap_m < PRESSED_GAP_S * seen->along_mps;
    }
    for (int i = 0; i < prospect->traffic.hazard_count; i++) {
        craft->crowded |= is_near(prospect->now, &prospect->traffic.hazards[i]);
    }
}

/* A driver that has made its move holds it, and those who are still well behind must go round. */
static void claim_the_side(Prospect *prospect) {
    for (int i = 0; i < prospect->traffic.rival_count; i++) {
        Rival *rival = &prospect->traffic.rivals[i];
        rival->in_tow |= rival->seen.ahead_m < 0 && rival->seen.gap_m > CROWDED_GAP_M / 2;
    }
}

static void plan(Craft *craft, const Character *character, const Situation *now) {
    Prospect prospect;
    prospect.now = now;
    prospect.pace = character->pace;
    prospect.headway_s = headway_s(character, now);
    prospect.miss_m =
        now->place.offset_m - path_at(&craft->path, now->guide, now->place.distance_m).offset_m;
    outlook_survey(now, &prospect.outlook);
    traffic_forecast(now, &prospect.traffic);
    feel_pressure(craft, &prospect);
    attack_update(&craft->attack, &prospect, character->aggression, PLANNING_TICKS * TICK_S);
    defence_update(&craft->defence, &prospect, character->aggression);
    if (craft->defence.side != LANE_BEST) {
        claim_the_side(&prospect);
    }

    Choice choice = choose(craft, &prospect);
    craft->path = choice.path;
    craft->pinch = choice.outcome.pinch;
    craft->leaders = choice.outcome.leaders;
    name_tactic(craft, &prospect, &choice.outcome);
    if (must_back_out(&prospect, &choice.outcome)) {
        craft->leaders |= 1U << choice.outcome.clash_with;
        set_tactic(craft, TACTIC_BACKING_OUT, choice.outcome.clash_with);
    }

    Pinch wait;
    int crosser = crossing_gives_way_to(now, &wait);
    float here_m = now->place.distance_m;
    if (crosser >= 0 && pinch_most_mps(&wait, here_m) < pinch_most_mps(&craft->pinch, here_m)) {
        craft->pinch = wait;
        set_tactic(craft, TACTIC_GIVING_WAY, crosser);
    }
}

Orders craft_step(Craft *craft, const Character *character, const Situation *now) {
    if (int_wrap(now->sim->state.tick + now->index, PLANNING_TICKS) == 0) {
        plan(craft, character, now);
    }
    float following_mps = INFINITY;
    for (int car = 0; craft->leaders >> car; car++) {
        if (craft->leaders >> car & 1) {
            Sighting seen = traffic_sight(now, car);
            float lead_mps =
                greater(hypotf(seen.along_mps, seen.across_mps) - BRAKE_LIGHT_MPS * seen.brake, 0);
            following_mps = lesser(following_mps, traffic_following_mps(seen.gap_m, lead_mps,
                                                                        headway_s(character, now)));
        }
    }
    craft->queuing = following_mps < QUEUING_MPS || craft->tactic == TACTIC_GIVING_WAY;
    float most_mps = lesser(following_mps, pinch_most_mps(&craft->pinch, now->place.distance_m));
    return (Orders){&craft->path, greater(most_mps, 0), craft->crowded, craft->pressed};
}
