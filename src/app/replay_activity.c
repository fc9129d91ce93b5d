/* replay_activity.c: a replay's file in the window. */

#include "app/export.h"
#include "app/loading.h"
#include "app/theatre.h"
#include "replay/replay_file.h"

typedef struct {
    Game *game;
    Arena arena;
    const Replay *replay;
    Venue *venue;
    Theatre theatre;
} Watching;

static bool read_venue(void *context, Error *error) {
    Watching *watching = context;
    const Game *game = watching->game;
    watching->venue = venue_open(&watching->arena, watching->replay,
                                 (Library){game->options->assets}, &game->settings, error);
    return watching->venue || fail_within(error, "%s: ", game->replay_path);
}

static bool show_venue(void *context, Error *error) {
    Watching *watching = context;
    return display_show_venue(&watching->game->display, watching->venue, error);
}

static bool open_replay(Game *game, void *self, Error *error) {
    Watching *watching = self;
    bool asked_for = game->home == &REPLAY_ACTIVITY;
    if (asked_for) {
        snprintf(game->replay_path, sizeof game->replay_path, "%s", game->options->argument);
    }
    watching->game = game;
    watching->replay = replay_load(&watching->arena, game->replay_path, error);
    if (!watching->replay) {
        return false;
    }
    Transport transport = transport_of(watching->replay);
    LoadingJob job = {watching->replay->info.track, "Replay", read_venue, show_venue, watching};
    if ((asked_for && !export_transport(game->options, watching->replay, &transport, error)) ||
        !loading_open(game, &job, error)) {
        return false;
    }
    Error news;
    if (venue_has_news(watching->venue, &news)) {
        game_complain(game, &news);
    }
    theatre_open_replay(&watching->theatre, game, &watching->venue->playback, transport);
    return true;
}

static bool update_replay(Game *game, void *self, const InputFrame *input, double elapsed_s,
                          Error *error) {
    (void)error;
    Theatre *theatre = &((Watching *)self)->theatre;
    theatre_update(theatre, game, input, elapsed_s);
    if (!theatre_is_open(theatre) || theatre->replay.transport.at_s >= game->options->seconds) {
        game_go_home(game, &REPLAY_ACTIVITY);
    }
    return true;
}

static void draw_replay(Game *game, void *self, PixelSize size) {
    Theatre *theatre = &((Watching *)self)->theatre;
    if (theatre_is_open(theatre)) {
        theatre_draw(theatre, game, size);
    }
}

static bool close_replay(Game *game, void *self, bool so_far, Error *error) {
    Watching *watching = self;
    theatre_close(&watching->theatre);
    display_clear(&game->display);
    if (watching->venue) {
        bool reports = so_far && game->home == &REPLAY_ACTIVITY && game->options->report;
        so_far = reports ? export_results(watching->venue, game->options, error) : so_far;
        venue_close(watching->venue);
    }
    arena_free(&watching->arena);
    return so_far;
}

const Activity REPLAY_ACTIVITY = {sizeof(Watching), open_replay, update_replay, draw_replay,
                                  close_replay};
