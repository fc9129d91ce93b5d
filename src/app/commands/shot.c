/* shot.c: `roost shot`, one picture of a race. */

#include "app/command.h"
#include "app/display.h"
#include "app/report.h"
#include "app/skip.h"

#define FRAME_S (1.0f / 60)

static const Field OPTIONS[] = {
    OPTION("at", at_s, FIELD_FLOAT, "5", -COUNTDOWN_S, 1e5, "seconds after the green light"),
    OPTION("out", out, FIELD_PATH, "shot.png", 0, 0, "the PNG file to write"),
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write the race so far to this JSON file"),
};

static bool take_picture(Run *run, Display *display, Error *error) {
    const Options *options = run->options;

    /* Velocity is the change from one frame to the next. */
    if (options->channel == CHANNEL_VELOCITY) {
        skip_to(display->view, run, options->at_s - FRAME_S);
        display_draw(display, NULL, options->size);
    }
    skip_to(display->view, run, options->at_s);
    display_draw(display, NULL, options->size);
    return display_save(display, options->out, error);
}

static Status shot(const Options *options, const Settings *settings, Error *error) {
    Run run;
    Display display = {0};
    bool taken = run_open(&run, options, settings, error) &&
                 display_open(&display, &run, true, error) && take_picture(&run, &display, error) &&
                 report_save(report_of_race(&run), options->report, error);
    display_close(&display);
    return status_of(run_close(&run, taken, error));
}

const Subcommand SHOT_COMMAND = {
    .name = "shot",
    .summary = "Save a picture of a race; needs no display",
    .syntax = {.own = FIELD_TABLE(OPTIONS), .groups = OPTIONS_OF_A_RACE},
    .run = shot,
};
