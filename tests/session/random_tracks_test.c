#include "racing.h"
#include "support/random_track.h"
#include "support/testing.h"

#define FULL_TRACKS 30
#define FULL_CARS 8
#define FULL_LAPS 2

/* A loop, and a stage. */
#define FIRST_SHORT_TRACK 4
#define LAST_SHORT_TRACK 5
#define SHORT_CARS 3

#define LEAST_MEAN_MPS 7.0f

static bool full;

typedef struct {
    int laps;
    int resets;
} Tally;

static void race(int seed, Tally *tally) {
    Arena arena = {0};
    Error error;
    RaceContentDesc wanted = {.track = track_file_random(seed), .car = "jackal"};
    const RaceContent *content = race_content_load(&arena, &wanted, &error);
    assert_succeeds(content != NULL, &error);

    Difficulty difficulty = (seed + DIFFICULTY_PRO) % DIFFICULTY_COUNT;
    Session *session = racing_start(content, full ? FULL_CARS : SHORT_CARS, full ? FULL_LAPS : 1,
                                    seed, difficulty);
    const Sim *sim = session->sim;
    float lap_m = sim->track->finish_m - sim->track->start_m;
    while (!session_finished(session, sim->car_count)) {
        session_tick(session, NULL);
        assert_between(sim_time_s(sim), -COUNTDOWN_S, (float)sim->laps * lap_m / LEAST_MEAN_MPS);
    }

    int resets = 0;
    float best_s = INFINITY;
    for (int i = 0; i < sim->car_count; i++) {
        resets += sim->state.cars[i].marshal.resets;
        best_s = lesser(best_s, sim->state.cars[i].standing.laps_s[sim->laps - 1]);
    }
    print_message("track %2d, %4.0f m, %-6s: best last lap %.2f of the profile's, %d resets\n",
                  seed, lap_m, DIFFICULTY_NAMES[difficulty],
                  best_s /
                      racing_line_time_s(&session->desc.content->cars[0].guide.lanes[LANE_BEST]),
                  resets);
    tally->laps += sim->car_count * sim->laps;
    tally->resets += resets;
    session_destroy(session);
    arena_free(&arena);
}

static void every_car_finishes_on_random_tracks(void **state) {
    (void)state;
    Tally tally = {0};
    for (int seed = full ? 1 : FIRST_SHORT_TRACK; seed <= (full ? FULL_TRACKS : LAST_SHORT_TRACK);
         seed++) {
        race(seed, &tally);
    }
    print_message("%d resets in %d laps\n", tally.resets, tally.laps);
    assert_between(tally.resets, 0, greater((float)tally.laps / 20, 1));
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_car_finishes_on_random_tracks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
