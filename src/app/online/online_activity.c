/* online_activity.c: a server's race in the window, from its loading until the lobby opens. */

#include "app/loading.h"
#include "app/online/online_run.h"
#include "app/race_players.h"
#include "screens/online/online_screen.h"
#include "screens/online/spectator.h"

typedef struct {
    Game *game;
    OnlineRun online;
    OnlineScreen screen;
    int leaps; /* that the view has followed */
} Joining;

static void after_tick(void *context) {
    Joining *joining = context;
    const Run *run = &joining->online.run;
    race_view_react(joining->game->display.view, &run->current, &run->session->events);
    race_screen_ticked(&joining->screen.race, run->session, &run->current);
}

static bool read_race(void *context, Error *error) {
    Joining *joining = context;
    Game *game = joining->game;
    return online_run_read(&joining->online, game->options, &game->settings, error);
}

static bool show_race(void *context, Error *error) {
    Joining *joining = context;
    return display_show_run(&joining->game->display, &joining->online.run, error);
}

static bool open_online(Game *game, void *self, Error *error) {
    Joining *joining = self;
    OnlineRun *online = &joining->online;
    Run *run = &online->run;
    joining->game = game;
    online_run_begin(online, game->client);
    const RacePlan *plan = &online->ticket.plan;
    LoadingJob job = {plan->track, "Online", read_race, show_race, joining};
    if (!loading_open(game, &job, error) || !startup_choose_quality(game, error)) {
        client_decline_race(game->client, &online->ticket, error);
        return false;
    }
    run_keep_past(run);
    run->after_tick = after_tick;
    run->context = joining;
    online_run_enter(online);

    RaceView *view = game->display.view;
    RaceScreen race = race_players_seat(game, view->audience.count);
    joining->screen = online_screen_create(race, game->client, &view->hud);
    joining->screen.hosts = game->hosting != NULL;
    if (plan->players == 0) {
        int car = spectator_first_choice(&run->current, run->session->entrants);
        audience_cut_to(&view->audience, 0, car, game->options->camera);
    }
    return true;
}

static void step_race(Joining *joining) {
    const Run *run = &joining->online.run;
    float step_s = online_run_advance(&joining->online, joining->screen.race.devices);
    bool leapt = run->joined->leaps != joining->leaps;
    joining->leaps = run->joined->leaps;
    RaceFrame frame;
    run_frame(run, &frame);
    race_view_update(joining->game->display.view, &frame, leapt ? INFINITY : step_s);
}

static bool update_online(Game *game, void *self, const InputFrame *input, double elapsed_s,
                          Error *error) {
    (void)elapsed_s; /* the race keeps the server's time */
    (void)error;
    Joining *joining = self;
    OnlineScreen *screen = &joining->screen;
    const Run *run = &joining->online.run;
    online_screen_handle(screen, &game->gui, input, &run->current);
    online_screen_control(screen, input, game->display.view);
    step_race(joining);
    race_players_update(game, run, &screen->race);

    /* Engines are not left to drone on one note while the race stands still. */
    game->pace = joined_race_is_waiting(run->joined) && run->joined->prediction->begun ? 0 : 1;
    if (run_out_of_time(run)) {
        game_go(game, NULL);
    } else if (screen->leaves || online_run_is_over(&joining->online)) {
        bool goes_again = game->client->called && !screen->leaves;
        game_go(game, goes_again ? &ONLINE_ACTIVITY : &FRONT_ACTIVITY);
    }
    return true;
}

static void draw_online(Game *game, void *self, PixelSize size) {
    Joining *joining = self;
    online_screen_draw(&joining->screen, &game->gui, game->display.view, size);
}

static bool close_online(Game *game, void *self, bool so_far, Error *error) {
    Joining *joining = self;
    if (joining->screen.client) {
        online_screen_close(&joining->screen);
    }
    display_clear(&game->display);
    race_players_release(game);
    so_far = online_run_close(&joining->online, so_far, error);
    if (joining->screen.leaves) {
        game_leave_server(game);
    }
    return so_far;
}

const Activity ONLINE_ACTIVITY = {sizeof(Joining), open_online, update_online, draw_online,
                                  close_online};
