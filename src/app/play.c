#include "app/play.h"

#include "app/car_watch.h"
#include "app/loading.h"
#include "core/clock.h"
#include "core/log.h"

typedef struct {
    Run *run;
    Display display;
    Input *input;
    RaceScreen screen;
    CarWatch watch;
} Game;

/* A press lasts one tick, and so do the events that are felt through a controller. */
static void after_tick(void *context) {
    Game *game = context;
    for (int player = 0; player < game->screen.seats.count; player++) {
        race_view_control(game->display.view, player, &game->screen.devices[player]);
    }
    race_screen_ticked(&game->screen, game->run->session, &game->run->current);
}

static void step_race(Game *game, double elapsed_s) {
    float step_s = run_advance(game->run, elapsed_s, game->screen.devices);
    RaceFrame frame;
    run_frame(game->run, &frame);
    race_view_update(game->display.view, &frame, step_s);
}

static void reload_car(Game *game, double now_s) {
    Error error;
    CarNews news = car_watch_poll(&game->watch, game->run, now_s, &error);
    if (news == CAR_RELOADED) {
        race_view_announce(game->display.view, "Reloaded car.json", false);
    } else if (news == CAR_REFUSED) {
        log_warning("%s", error.message);
        race_view_announce(game->display.view, error.message, true);
    }
}

static void show(Game *game) {
    Display *display = &game->display;
    audio_set_paused(display->audio, game->screen.phase == PHASE_PAUSED);
    race_screen_feed_back(&game->screen, game->input);

    display->view->show_telemetry = game->screen.show_telemetry;
    display->view->show_intents = game->screen.show_intents;
    display_draw(display, &game->screen, window_drawable_size(display->window));
    display_present(display);
}

static bool loop(Game *game, Error *error) {
    Run *run = game->run;
    double last_s = clock_wall_s();
    while (!run_out_of_time(run)) {
        RaceRequest request =
            race_screen_handle(&game->screen, input_poll(game->input), &run->current);
        if (request == REQUEST_QUIT) {
            break;
        }
        if (request == REQUEST_RESTART) {
            if (!display_restart(&game->display, run, game->screen.seats.count, error)) {
                return false;
            }
            last_s = clock_wall_s();
        }

        double now_s = clock_wall_s();
        reload_car(game, now_s);
        if (game->screen.phase != PHASE_PAUSED) {
            step_race(game, now_s - last_s);
        }
        last_s = now_s;
        show(game);
    }
    return true;
}

static bool open_game(Game *game, const Options *options, const Settings *settings, Error *error) {
    Display *display = &game->display;
    if (!display_open_empty(display, options, settings, false, error)) {
        return false;
    }
    display->audio = audio_open(&display->arena);
    audio_set_volume(display->audio, settings->audio.master);
    if (!loading_open_race(display, game->run, options, settings, error)) {
        return false;
    }
    game->watch = car_watch_begin(game->run);
    game->input = input_open(&display->arena, settings, error);
    return game->input != NULL;
}

bool play(Run *run, const Options *options, const Settings *settings, Error *error) {
    *run = (Run){0};
    Game game = {.run = run};
    bool played = open_game(&game, options, settings, error);
    if (played) {
        game.screen = race_screen_create(settings, options->players, input_poll(game.input));
        run->after_tick = after_tick;
        run->context = &game;
        played = loop(&game, error);
        run->after_tick = NULL;
        run->context = NULL;
        input_close(game.input);
    }
    display_close(&game.display);
    return played;
}
