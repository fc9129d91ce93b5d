/* shot.c: `roost shot`, one picture of a race, or a few in a row. */

#include "app/command.h"
#include "app/display.h"
#include "app/report.h"
#include "app/skip.h"

#include <string.h>

static const Field OPTIONS[] = {
    OPTION("at", at_s, FIELD_FLOAT, "5", -COUNTDOWN_S, 1e5, "seconds after the green light"),
    OPTION("out", out, FIELD_PATH, "shot.png", 0, 0, "the PNG file to write"),
    OPTION("frames", frames, FIELD_INT, "1", 1, 999,
           "how many to write, 1/60 s apart; several are numbered, as in shot-001.png"),
    SETTLE_OPTION,
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write the race so far to this JSON file"),
};

static const char *path_of_frame(Arena *arena, const Options *options, int frame) {
    const char *path = options->out;
    if (options->frames == 1) {
        return path;
    }
    const char *dot = strrchr(path, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path));
    return arena_printf(arena, "%.*s-%03d%s", stem, path, frame + 1, path + stem);
}

static bool take_pictures(Run *run, Display *display, Error *error) {
    const Options *options = run->options;
    int first = -display_settling_frames(display, options);
    for (int frame = first; frame < options->frames; frame++) {
        skip_to(display->view, run, options->at_s + (float)frame * HIDDEN_FRAME_S);
        display_draw(display, run->session, options->size);
        if (frame >= 0 &&
            !display_save(display, path_of_frame(&run->arena, options, frame), error)) {
            return false;
        }
    }
    return true;
}

static Status shot(const Options *options, const Settings *settings, Error *error) {
    Run run;
    Display display = {0};
    bool taken = run_open(&run, options, settings, error) && display_open(&display, &run, error) &&
                 take_pictures(&run, &display, error) &&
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
