#include "app/play.h"

#include "app/car_watch.h"
#include "app/first_run.h"
#include "app/loading.h"
#include "app/pacing.h"
#include "core/clock.h"
#include "core/log.h"

#include <string.h>

/* The frame cap while nothing can be seen. */
#define OUT_OF_SIGHT_HZ 20

typedef struct {
    Run *run;
    Settings *settings; /* the player may change them */
    Pacing pacing;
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
    race_view_react(game->display.view, &game->run->current, &game->run->session->events);
    race_screen_ticked(&game->screen, game->run->session, &game->run->current);
}

static void step_race(Game *game, double elapsed_s) {
    slow_motion_advance(&game->screen.slow_motion, (float)elapsed_s);
    double race_s = elapsed_s * race_screen_pace(&game->screen);
    float step_s = run_advance(game->run, race_s, game->screen.devices);
    RaceFrame frame;
    run_frame(game->run, &frame);
    race_view_update(game->display.view, &frame, step_s);
}

static void complain(Game *game, const Error *error) {
    interface_sounds_play(game->display.desk.interface_sounds, CUE_REFUSE);
    log_warning("%s", error->message);
    race_view_announce(game->display.view, error->message, true);
}

static void reload_car(Game *game, double now_s) {
    Error error;
    CarNews news = car_watch_poll(&game->watch, game->run, now_s, &error);
    if (news == CAR_RELOADED) {
        race_view_announce(game->display.view, "Reloaded car.json", false);
    } else if (news == CAR_REFUSED) {
        complain(game, &error);
    }
}

static void save_setting(Game *game, const char *key) {
    Arena scratch = {0};
    Error error;
    if (!settings_save_one(settings_path(&scratch), game->settings, key, &error)) {
        complain(game, &error);
    }
    arena_free(&scratch);
}

/* `before` holds the settings as the display has them. Those that it refuses are put back. */
static void take_up_settings(Game *game, const Settings *before, const char *const *keys,
                             int count) {
    Settings *settings = game->settings;
    Error error;
    window_set_mode(game->display.window, settings->display.fullscreen, settings->display.vsync);

    bool redraws = false;
    for (int i = 0; i < count; i++) {
        redraws |= strstr(keys[i], "render.") == keys[i];
    }
    if (redraws && !display_configure(&game->display, game->run->options, settings, &error)) {
        settings->render = before->render;
        complain(game, &error);
        return;
    }
    if (redraws) {
        renderer_rehearse(game->display.renderer);
    }
    for (int i = 0; i < count; i++) {
        save_setting(game, keys[i]);
    }
}

static RaceRequest handle_input(Game *game) {
    RaceScreen *screen = &game->screen;
    Settings before = *game->settings;
    RaceRequest request = race_screen_handle(screen, input_poll(game->input), &game->run->current);
    interface_sounds_play(game->display.desk.interface_sounds, screen->cue);
    if (screen->changed_count > 0) {
        take_up_settings(game, &before, screen->changed, screen->changed_count);
    }
    return request;
}

static void show(Game *game) {
    Display *display = &game->display;
    MusicMood mood = game->screen.phase == PHASE_RESULTS ? MUSIC_MENU : MUSIC_RACE;
    sound_desk_update(&display->desk, game->settings, mood, race_screen_pace(&game->screen));
    speakers_keep(&display->speakers, clock_wall_s());
    race_screen_feed_back(&game->screen, game->input);

    display->view->show_telemetry = game->screen.show_telemetry;
    display->view->show_intents = game->screen.show_intents;
    display->monitor.shows_performance = game->screen.show_performance;
    bool seen = !window_is_out_of_sight(display->window);
    if (seen) {
        display_draw(display, &game->screen, window_drawable_size(display->window));
        display_present(display);
    }
    int frame_cap = seen ? game->settings->display.frame_cap : OUT_OF_SIGHT_HZ;
    clock_sleep(pacing_wait_s(&game->pacing, frame_cap, clock_wall_s()));
}

static bool loop(Game *game, Error *error) {
    Run *run = game->run;
    double last_s = clock_wall_s();
    while (!run_out_of_time(run)) {
        RaceRequest request = handle_input(game);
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
        if (!race_screen_is_paused(&game->screen)) {
            step_race(game, now_s - last_s);
        }
        last_s = now_s;
        show(game);
    }
    return true;
}

static bool open_game(Game *game, const Options *options, Error *error) {
    Settings *settings = game->settings;
    Display *display = &game->display;
    if (!display_open_empty(display, options, settings, false, error)) {
        return false;
    }
    if (!sound_desk_open(&display->arena, &(Library){options->assets}, &display->desk, error)) {
        return false;
    }
    display->speakers.audio = display->desk.audio;
    if (!loading_open_race(display, game->run, options, settings, error)) {
        return false;
    }
    if (first_run_is_due(options)) {
        Settings before = *settings;
        first_run_choose(display, options, settings);
        take_up_settings(game, &before, (const char *[]){"render.quality"}, 1);
    }
    game->watch = car_watch_begin(game->run);
    game->input = input_open(&display->arena, settings, error);
    return game->input != NULL;
}

bool play(Run *run, const Options *options, Settings *settings, Error *error) {
    *run = (Run){0};
    Game game = {.run = run, .settings = settings};
    bool played = open_game(&game, options, error);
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
