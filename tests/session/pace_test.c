#include "solo.h"
#include "support/testing.h"

#define FULL_SEEDS 3

static bool full;

typedef struct {
    float best_s;
    float worst_s;
} Spread;

static const RaceContent *gorge(bool reverse) {
    static const RaceContent *loaded[2];
    loaded[reverse] = loaded[reverse] ? loaded[reverse] : racing_load("gorge", reverse);
    return loaded[reverse];
}

static int team_with_talent(float talent) {
    for (int team = 0; team < TEAM_COUNT; team++) {
        if (TEAMS[team].talent == talent) {
            return team;
        }
    }
    return -1;
}

/* With its own mistakes. */
static float flying_lap_s(const RaceContent *content, Difficulty difficulty, int team, int seed) {
    Solo *solo = solo_start(content, difficulty, team, seed);
    solo->character = driver_create(difficulty, (uint64_t)seed, team).character;
    float lap_s = solo_flying_lap_s(solo);
    solo_end(solo);
    return lap_s;
}

/* The short sample is one driver: the slowest one way round, and the quickest the other. */
static Spread lap_spread(const RaceContent *content, bool reverse, Difficulty difficulty) {
    Spread spread = {INFINITY, 0};
    for (int run = 0; run < (full ? FULL_SEEDS * TEAM_COUNT : 1); run++) {
        int team = full ? run % TEAM_COUNT : team_with_talent(reverse ? 1 : -1);
        float lap_s = flying_lap_s(content, difficulty, team, 1 + run / TEAM_COUNT);
        spread = (Spread){lesser(spread.best_s, lap_s), greater(spread.worst_s, lap_s)};
    }
    return spread;
}

static void difficulties_lap_in_order_with_pro_near_its_profile(void **state) {
    (void)state;
    for (int reverse = 0; reverse < 2; reverse++) {
        const RaceContent *content = gorge(reverse);
        float profile_s = racing_line_time_s(&content->cars[0].guide.lanes[LANE_BEST]);
        Spread laps[DIFFICULTY_COUNT];
        int stride = reverse && !full ? DIFFICULTY_PRO : 1;
        for (int level = 0; level < DIFFICULTY_COUNT; level += stride) {
            laps[level] = lap_spread(content, reverse, level);
            print_message("gorge%s, profile %.1f s: %s %.1f to %.1f s\n",
                          reverse ? " reversed" : "", profile_s, DIFFICULTY_NAMES[level],
                          laps[level].best_s, laps[level].worst_s);
        }
        for (int level = stride; level < DIFFICULTY_COUNT; level += stride) {
            assert_between(laps[level].worst_s, 0, laps[level - stride].best_s);
        }
        Spread easy = laps[DIFFICULTY_EASY];
        Spread pro = laps[DIFFICULTY_PRO];
        assert_between(pro.best_s / profile_s, 0.94, 1.06);
        assert_between(pro.worst_s / profile_s, 0.94, 1.06);
        assert_between(easy.best_s / pro.worst_s, 1.15, 1.25);
        assert_between(easy.worst_s / pro.best_s, 1.15, 1.25);
    }
}

static void a_named_driver_keeps_its_character_from_seed_to_seed(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Character quick = driver_create(DIFFICULTY_HARD, seed, team_with_talent(1)).character;
        Character again = driver_create(DIFFICULTY_HARD, seed + 1, team_with_talent(1)).character;
        Character slow = driver_create(DIFFICULTY_HARD, seed, team_with_talent(-1)).character;
        assert_between(fabsf(quick.pace - again.pace), 1e-6, 0.01);
        assert_between(quick.pace - slow.pace, 0.005, 0.03);
        assert_between(quick.aggression - slow.aggression, 0.4, 0.7);
    }
}

/* Over ten hours of laps that are a third braking, a third cornering and a third straight. */
static int count_mistakes(Difficulty difficulty, int team, bool pressed, bool has_room) {
    const int phase_ticks = 2 * TICKS_PER_SECOND;
    Driver driver = driver_create(difficulty, 1, team);
    for (int tick = 0; tick < 10 * 3600 * TICKS_PER_SECOND; tick++) {
        int phase = tick / phase_ticks % 3;
        MistakeMoment moment = {.braking = phase == 0,
                                .turned_in = phase == 1,
                                .exiting = phase == 1,
                                .feathering = phase == 1,
                                .has_room = has_room,
                                .pressed = pressed};
        Lapse lapse =
            mistakes_step(&driver.pilot.mistakes, driver.character.mistakes_per_min, moment);
        if (!has_room && (lapse.flooring || lapse.wide_m > 0 || lapse.extra_pace > 0)) {
            return -1;
        }
    }
    return driver.pilot.mistakes.made;
}

static void mistakes_are_commoner_when_easy_fallible_or_pressed(void **state) {
    (void)state;
    const int steady = 4, wild = 5;
    assert_between(TEAMS[wild].fallibility / TEAMS[steady].fallibility, 3, 3.5);
    float usual = (float)count_mistakes(DIFFICULTY_HARD, wild, false, true);
    assert_between(usual / 600, 0.3, 0.7); /* a minute */
    assert_between((float)count_mistakes(DIFFICULTY_EASY, wild, false, true) / usual, 1.8, 3);
    assert_between((float)count_mistakes(DIFFICULTY_PRO, wild, false, true) / usual, 0.25, 0.6);
    assert_between((float)count_mistakes(DIFFICULTY_HARD, steady, false, true) / usual, 0.2, 0.5);
    assert_between((float)count_mistakes(DIFFICULTY_HARD, wild, true, true) / usual, 1.8, 3);
}

static void in_a_crowd_no_mistake_leaves_the_path(void **state) {
    (void)state;
    assert_between(count_mistakes(DIFFICULTY_EASY, 0, true, false), 100, INFINITY);
}

/* 700 m of the gorge in which one mistake falls due, or none for MISTAKE_KINDS. The time is
 * at its end, and the rest is of the mistake alone. One that finds no moment changes kind. */
static Stint drive_with(MistakeKind *kind, Difficulty difficulty, float from_m) {
    Solo *solo = solo_start(gorge(false), difficulty, 0, 1);
    solo_run_to(solo, from_m);
    if (*kind != MISTAKE_KINDS) {
        solo->pilot.mistakes = (Mistakes){.kind = *kind, .stage = MISTAKE_DUE, .size = 0.8f};
    }
    Stint stint = {0};
    while (solo->now.car->progress.earned_m < from_m + 700) {
        solo_tick(solo);
        if (solo->pilot.mistakes.stage > MISTAKE_DUE) {
            solo_watch(solo, &stint);
        }
    }
    stint.time_s = sim_time_s(solo->now.sim);
    assert_int_equal(solo->pilot.mistakes.made, *kind != MISTAKE_KINDS);
    *kind = solo->pilot.mistakes.kind;
    solo_end(solo);
    return stint;
}

/* One that is made where the driver had time in hand may cost nothing, so the means are judged. */
static void each_kind_of_mistake_shows_and_costs_a_little_time(void **state) {
    (void)state;
    int runs = full ? 20 : 3;
    Stint sums[MISTAKE_KINDS] = {{.time_s = 0}};
    float counts[MISTAKE_KINDS] = {0};
    for (int run = 0; run < runs; run++) {
        Difficulty difficulty = run % 2 ? DIFFICULTY_EASY : DIFFICULTY_PRO;
        float from_m = 60 + 100 * (float)run;
        Stint clean = drive_with(&(MistakeKind){MISTAKE_KINDS}, difficulty, from_m);
        for (int due = 0; due < MISTAKE_KINDS; due++) {
            MistakeKind kind = due;
            Stint stint = drive_with(&kind, difficulty, from_m);
            assert_between(stint.time_s - clean.time_s, -0.1, 2.5);
            sums[kind].time_s += stint.time_s - clean.time_s;
            sums[kind].most_miss_m += stint.most_miss_m;
            sums[kind].most_slip_deg += stint.most_slip_deg;
            counts[kind]++;
        }
    }
    const char *names[MISTAKE_KINDS] = {"late braking", "a power slide", "a hesitation"};
    for (int kind = 0; kind < MISTAKE_KINDS; kind++) {
        print_message("%s costs %.2f s, at %.2f m off the path and %.0f degrees of slip\n",
                      names[kind], sums[kind].time_s / counts[kind],
                      sums[kind].most_miss_m / counts[kind],
                      sums[kind].most_slip_deg / counts[kind]);
        assert_between(sums[kind].time_s / counts[kind], 0.15, 2);
    }
    assert_between(sums[MISTAKE_LATE_BRAKING].most_miss_m / counts[MISTAKE_LATE_BRAKING], 0.8, 3);
    assert_between(sums[MISTAKE_POWER_SLIDE].most_slip_deg / counts[MISTAKE_POWER_SLIDE], 15, 40);
    assert_between(sums[MISTAKE_HESITATION].most_miss_m / counts[MISTAKE_HESITATION], 0, 0.5);
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(difficulties_lap_in_order_with_pro_near_its_profile),
        cmocka_unit_test(a_named_driver_keeps_its_character_from_seed_to_seed),
        cmocka_unit_test(mistakes_are_commoner_when_easy_fallible_or_pressed),
        cmocka_unit_test(in_a_crowd_no_mistake_leaves_the_path),
        cmocka_unit_test(each_kind_of_mistake_shows_and_costs_a_little_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
