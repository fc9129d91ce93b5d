/* race.c: `roost race`, in a window or headless. */

#include "app/command.h"
#include "app/game.h"
#include "app/report.h"

#include <limits.h>

/* With no --seconds, a headless race is called off once even this speed would have finished it. */
#define SLOWEST_FINISHER_MPS 4.0f

static const Field OPTIONS[] = {
    OPTION("headless", headless, FIELD_SWITCH, NULL, 0, 0, "no window: run as fast as possible"),
    OPTION("seconds", seconds, FIELD_FLOAT, NULL, 0, 1e6, "stop this long after the green light"),
    CHOICE_OPTION("ghost", ghost, NULL, GHOST_NAMES, "in a time trial; by default, as last chosen"),
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write the results to this JSON file"),
};

static bool is_over(const Run *run) {
    const Sim *sim = run->session->sim;
    float race_m = (float)sim->laps * (sim->track->finish_m - sim->track->start_m);
    bool called_off =
        isinf(run->options->seconds) && sim_time_s(sim) * SLOWEST_FINISHER_MPS > race_m;
    return run_out_of_time(run) || called_off || session_finished(run->session, sim->car_count);
}

static bool run_headless(Run *run, const Options *options, const Settings *settings, Error *error) {
    if (!run_open(run, options, settings, error)) {
        return false;
    }
    run_ticks(run, INT_MAX, NULL, is_over);
    Tally tally = tally_of_run(run);
    report_print(&tally);
    return true;
}

static Status race(const Options *options, const Settings *settings, Error *error) {
    if (options->headless && options->mode == MODE_FREE_ROAM && isinf(options->seconds)) {
        error_set(error, "free roam has no finish, so with --headless it needs --seconds");
        return STATUS_WRONG_USAGE;
    }
    if (!options->headless) {
        return status_of(game_run(options, settings, &RACE_ACTIVITY, error));
    }
    Run run;
    bool raced = run_headless(&run, options, settings, error) &&
                 report_save(report_of_race(&run), options->report, error);
    return status_of(run_close(&run, raced, error));
}

const Subcommand RACE_COMMAND = {
    .name = "race",
    .summary = "Go straight to a race",
    .syntax = {.own = FIELD_TABLE(OPTIONS), .groups = OPTIONS_OF_A_RACE},
    .run = race,
    .can_open_game = true,
};
