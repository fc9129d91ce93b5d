/* replay.c: `roost replay`, in a window or to files. */

#include "app/command.h"
#include "app/export.h"
#include "app/game.h"
#include "core/log.h"
#include "replay/replay_file.h"

static const Field OPTIONS[] = {
    OPTION("headless", headless, FIELD_SWITCH, NULL, 0, 0, "no window: print the results"),
    OPTION("report", report, FIELD_PATH, NULL, 0, 0, "write the results to this JSON file"),
    OPTION("video", video, FIELD_PATH, NULL, 0, 0, "no window: write this MP4, through ffmpeg"),
    OPTION("out", out, FIELD_PATH, NULL, 0, 0, "no window: write the first picture to this PNG"),
    OPTION("fps", frames_per_s, FIELD_INT, "60", 10, TICKS_PER_SECOND, "of the video"),
    OPTION("from", from_s, FIELD_FLOAT, "-3", -COUNTDOWN_S, 1e6,
           "start this long after the green light"),
    OPTION("seconds", seconds, FIELD_FLOAT, NULL, 0, 1e6, "stop this long after the green light"),
    OPTION("speed", speed, FIELD_FLOAT, "1", 0.1, 4, "below 1 is slow motion"),
    OPTION("follow", followed, FIELD_INT, "0", 0, MAX_CARS,
           "a car, by its place in the report's list from 1; 0 leaves it to the director"),
    CHOICE_OPTION("camera", replay_camera, "director", DIRECTED_CAMERA_NAMES, "how it is seen"),
    SETTLE_OPTION,
};

static bool export(Arena *arena, const Options *options, const Settings *settings, Error *error) {
    Replay *replay = replay_load(arena, options->argument, error);
    Venue *venue =
        replay ? venue_open(arena, replay, (Library){options->assets}, settings, error) : NULL;
    if (!venue) {
        return replay && fail_within(error, "%s: ", options->argument);
    }
    Error news;
    if (venue_has_news(venue, &news)) {
        log_warning("%s: %s", options->argument, news.message);
    }
    bool done = (!(options->video || options->out) || export_pictures(venue, options, error)) &&
                export_results(venue, options, error);
    venue_close(venue);
    return done;
}

static Status replay(const Options *options, const Settings *settings, Error *error) {
    if (options->video && options->out) {
        error_set(error, "--video and --out cannot be given together");
        return STATUS_WRONG_USAGE;
    }
    if (!options->headless && !options->video && !options->out) {
        return status_of(game_run(options, settings, &REPLAY_ACTIVITY, error));
    }
    Arena arena = {0};
    bool done = export(&arena, options, settings, error);
    arena_free(&arena);
    return status_of(done);
}

const Subcommand REPLAY_COMMAND = {
    .name = "replay",
    .summary = "Watch a replay, or make a video of it",
    .syntax = {.argument = "FILE",
               .own = FIELD_TABLE(OPTIONS),
               .groups = OPTIONS_ASSETS | OPTIONS_PICTURE | OPTIONS_SETTINGS},
    .run = replay,
    .can_open_game = true,
};
