/* race_activity.c: a race in the window, from its loading to its results. */

#include "app/career_race.h"
#include "app/game.h"
#include "app/loading.h"
#include "app/race_players.h"
#include "app/reload.h"
#include "app/replay_files.h"
#include "app/report.h"
#include "app/theatre.h"
#include "core/clock.h"
#include "session/intents.h"

#include <string.h>

/* The race's seconds that are undone in each real one, and how low that sounds. */
#define REWIND_SPEED 2.0f
#define REWIND_PACE 0.3f

/* A wreck is undone to this long before it. */
#define WRECK_RUN_UP_S 3.0f

static const char *const OCCASIONS[] = {
    [MODE_RACE] = "Race", [MODE_TIME_TRIAL] = "Time trial", [MODE_FREE_ROAM] = "Free roam"};

typedef struct {
    Game *game;
    Run run;
    RaceScreen screen;
    Reload reload;
    CareerRace career;
    Theatre theatre;
    Arena replay_arena;
    bool held_up; /* in the last frame, whose length therefore does not count */
} Racing;

/* A press lasts one tick, and so do the events that are felt through a controller. */
static void after_tick(void *context) {
    Racing *racing = context;
    const Run *run = &racing->run;
    RaceView *view = racing->game->display.view;
    for (int player = 0; player < racing->screen.seats.count; player++) {
        race_view_control(view, player, &racing->screen.devices[player]);
    }
    race_view_react(view, &run->current, &run->session->events);
    timekeeper_tick(&racing->career.keeper, &run->current);
    race_screen_ticked(&racing->screen, run->session, &run->current);
}

static bool read_race(void *context, Error *error) {
    Racing *racing = context;
    Game *game = racing->game;
    return run_open_plan(&racing->run, &game->plan, game->options, &game->settings, error);
}

static bool show_race(void *context, Error *error) {
    Racing *racing = context;
    return display_show_run(&racing->game->display, &racing->run, error);
}

static bool open_race(Game *game, void *self, Error *error) {
    Racing *racing = self;
    Run *run = &racing->run;
    racing->game = game;
    LoadingJob job = {game->plan.track, OCCASIONS[game->plan.mode], read_race, show_race, racing};
    reload_open(&racing->reload, run, &game->display);
    Watch *outer = watch_record(racing->reload.watch);
    bool loaded = loading_open(game, &job, error);
    watch_record(outer);
    if (!loaded || !startup_choose_quality(game, error)) {
        return false;
    }
    run_keep_past(run);
    racing->screen = race_players_seat(game, game->plan.players);
    career_race_begin(&racing->career, game, run, &racing->screen);
    run->after_tick = after_tick;
    run->context = racing;
    return true;
}

static bool close_race(Game *game, void *self, bool so_far, Error *error) {
    Racing *racing = self;
    Run *run = &racing->run;
    reload_close(&racing->reload);
    theatre_close(&racing->theatre);
    arena_free(&racing->replay_arena);
    display_clear(&game->display);
    career_race_end(&racing->career, game);
    race_players_release(game);
    so_far = so_far && report_save(report_of_race(run), game->options->report, error);
    return run_close(run, so_far, error);
}

static void stay_awake(void *context) {
    (void)context;
    window_stay_awake();
}

/* Gives whether the race was held up. */
static bool take_up_saved_files(Game *game, Racing *racing) {
    Reload *reload = &racing->reload;
    jobs_while_waiting(stay_awake, NULL);
    ReloadNews news = reload_update(reload, clock_wall_s());
    jobs_while_waiting(NULL, NULL);
    if (news == RELOAD_REFUSED) {
        Error error;
        error_set(&error, "%s", reload->message);
        game_complain(game, &error);
    } else if (news != RELOAD_NO_NEWS) {
        game->announcement = announcement_of(reload->message, strchr(reload->message, '\n'));
    }
    if (news == RELOAD_DONE) {
        printf("Reloaded %s\n", reload->changed);
        fflush(stdout);
        timekeeper_reload(&racing->career.keeper, racing->run.session);
        race_view_update(game->display.view, &racing->run.current, 0);
    }
    return news == RELOAD_DONE || news == RELOAD_REFUSED;
}

static bool may_rewind(const Game *game, const Run *run) {
    return run->rewind && game->settings.race.rewind && !run->current.cars[0].finished &&
           run->current.time_s >= 0;
}

static void rewind_race(Game *game, Racing *racing, float by_s, float step_s) {
    RaceFrame frame;
    run_rewind(&racing->run, by_s, &frame);
    race_view_update(game->display.view, &frame, step_s);
    race_screen_rewound(&racing->screen);
}

static void watch_replay(Game *game, Racing *racing) {
    arena_free(&racing->replay_arena);
    const Replay *replay = replay_of_run(&racing->replay_arena, &racing->run);
    Playback *playback = ARENA_NEW(&racing->replay_arena, Playback);
    playback_open(playback, replay, racing->run.session);
    career_race_hide_ghosts(game->display.view);
    theatre_open_replay(&racing->theatre, game, playback, transport_of(replay));
}

static void grant(Game *game, Racing *racing, RaceRequest request) {
    if (request == REQUEST_PHOTO) {
        theatre_open_photo(&racing->theatre, game);
    } else if (request == REQUEST_REPLAY) {
        watch_replay(game, racing);
    } else if (request == REQUEST_REWIND) {
        float by_s = racing->run.current.cars[0].damage.wrecked_s + WRECK_RUN_UP_S;
        rewind_race(game, racing, by_s, INFINITY);
    }
}

/* The race stands still meanwhile. */
static void update_theatre(Game *game, Racing *racing, const InputFrame *input, double elapsed_s) {
    bool replaying = racing->theatre.replaying;
    theatre_update(&racing->theatre, game, input, elapsed_s);
    seats_update(&racing->screen.seats, input, false);
    if (replaying && !theatre_is_open(&racing->theatre)) {
        race_view_update(game->display.view, &racing->run.current, INFINITY);
    }
}

static void step_race(Game *game, Racing *racing, double elapsed_s) {
    RaceScreen *screen = &racing->screen;
    const Run *run = &racing->run;
    HudRewind *shown = &game->display.view->hud.rewind;
    if (screen->phase == PHASE_RACING && may_rewind(game, run) &&
        device_holds(&screen->devices[0], ACTION_REWIND)) {
        float kept_s = (float)fmin(elapsed_s, RUN_LONGEST_FRAME_S);
        rewind_race(game, racing, REWIND_SPEED * kept_s, kept_s);
        *shown = (HudRewind){true, rewind_left_s(run->rewind), REWIND_MOST_S};
        return;
    }
    shown->active = false;
    slow_motion_advance(&screen->slow_motion, (float)elapsed_s);
    float step_s = run_advance(&racing->run, elapsed_s * race_screen_pace(screen), screen->devices);
    RaceFrame frame;
    run_frame(&racing->run, &frame);
    race_view_update(game->display.view, &frame, step_s);
}

static bool update_race(Game *game, void *self, const InputFrame *input, double elapsed_s,
                        Error *error) {
    Racing *racing = self;
    RaceScreen *screen = &racing->screen;
    Run *run = &racing->run;
    if (theatre_is_open(&racing->theatre)) {
        update_theatre(game, racing, input, elapsed_s);
        return true;
    }
    screen->offers.photo = true;
    screen->offers.replay = true;
    screen->offers.rewind = run->rewind && game->settings.race.rewind;
    RaceRequest request =
        race_screen_handle(screen, &game->gui, input, &game->display.view->hud, &run->current);
    bool leaves = request == REQUEST_QUIT || request == REQUEST_CONTINUE;
    bool restarts = request == REQUEST_RESTART;
    if (restarts && !display_restart(&game->display, run, screen->seats.count, error)) {
        return false;
    }
    if (restarts) {
        career_race_begin(&racing->career, game, run, screen);
    }
    bool held_up = take_up_saved_files(game, racing) || restarts;
    if (!race_screen_is_paused(screen) && !leaves) {
        step_race(game, racing, held_up || racing->held_up ? 0 : elapsed_s);
    }
    racing->held_up = held_up;
    career_race_update(&racing->career, game, run, screen);
    if (leaves || run_out_of_time(run)) {
        game_go_home(game, &RACE_ACTIVITY);
    }
    race_players_update(game, run, screen);
    game->pace =
        race_screen_pace(screen) * (game->display.view->hud.rewind.active ? REWIND_PACE : 1);
    grant(game, racing, request);
    return true;
}

static void draw_race(Game *game, void *self, PixelSize size) {
    Racing *racing = self;
    RaceView *view = game->display.view;
    if (theatre_is_open(&racing->theatre)) {
        theatre_draw(&racing->theatre, game, size);
        return;
    }
    if (racing->screen.show_intents) {
        intents_describe(racing->run.session, true, view->intents);
    }
    race_screen_draw(&racing->screen, &game->gui, view, size);
}

const Activity RACE_ACTIVITY = {sizeof(Racing), open_race, update_race, draw_race, close_race};
