/* front_activity.c: the menus in the window, over the paddock. */

#include "app/game.h"
#include "app/online/serving.h"
#include "app/paddock.h"
#include "core/clock.h"
#include "screens/front/front.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#define UNVEILING_S 0.7f

/* A longer frame was a stall, which the camera and the cars should not jump over. */
#define LONGEST_STEP_S 0.5

/* While the scene is being made. Seldom, as a software renderer would take the processors from it.
 */
#define REDRAW_S 0.1

typedef struct {
    Game *game; /* null unless all has opened */
    Front front;
    Paddock paddock;
    float unveiled_s;
    double drawn_s;
    double heard_s;
} Fronting;

static bool open_front(Game *game, void *self, Error *error) {
    Fronting *fronting = self;
    if (!paddock_open(&fronting->paddock, game->career.library, error)) {
        return false;
    }
    FrontDesc desc = {&game->front, &game->career, &game->settings, game->input, &game->client};
    front_open(&fronting->front, &game->gui, &desc, paddock_catalogue(&fronting->paddock));
    fronting->game = game;
    game->mood = MUSIC_MENU;
    return true;
}

static void draw_front(Game *game, void *self, PixelSize size) {
    Fronting *fronting = self;
    RenderCamera camera = shot_camera(&fronting->front.glide, &game->gui);
    paddock_draw(&fronting->paddock, &camera, size);
    float veil = 1 - smooth_ramp(0, UNVEILING_S, fronting->unveiled_s);
    if (veil > 0) {
        shape_rect(game->display.canvas, game->gui.window, colour_faded(THEME_INK, veil));
    }
    gui_draw(&game->gui, front_page, &fronting->front);
    fronting->drawn_s = clock_wall_s();
}

static void hear_server(Game *game) {
    if (game->client) {
        client_update(game->client, clock_wall_s());
    }
}

static void answer_server(Game *game) {
    if (game->client) {
        client_flush(game->client);
    }
}

static bool is_asking(const Front *front) {
    return front->request != FRONT_STAY || front->online.errand != ERRAND_NONE;
}

static void work_page(Fronting *fronting, const InputFrame *input, float step_s) {
    Game *game = fronting->game;
    hear_server(game);
    front_update(&fronting->front, &game->gui, input, step_s);
    answer_server(game);
    fronting->heard_s = clock_wall_s();
}

/* While the scene's pictures are cooked the pages are still worked and shown. Once they have asked
 * for something, later presses wait for whatever comes next. */
static void work_while_waiting(void *context) {
    Fronting *fronting = context;
    Game *game = fronting->game;
    PixelSize size = window_drawable_size(game->display.window);
    game->gui.cue = CUE_NONE;
    if (!is_asking(&fronting->front) && !game->leaving) {
        float step_s = (float)fmin(clock_wall_s() - fronting->heard_s, LONGEST_STEP_S);
        work_page(fronting, game_listen(game, size, step_s), step_s);
    } else {
        window_stay_awake();
        hear_server(game);
        answer_server(game);
    }
    if (game->gui.cue != CUE_NONE || clock_wall_s() - fronting->drawn_s > REDRAW_S) {
        interface_sounds_play(game->display.desk.interface_sounds, game->gui.cue);
        game->gui.cue = CUE_NONE;
        display_begin(&game->display, size);
        draw_front(game, fronting, size);
        display_end(&game->display);
        display_present(&game->display);
    }
}

static void update_paddock(Game *game, Fronting *fronting, float step_s) {
    Error error;
    Front *front = &fronting->front;
    bool changed;
    if (!paddock_restock(&fronting->paddock, front->bays, clock_wall_s(), &changed, &error)) {
        game_complain(game, &error);
    } else if (changed) {
        front->lap_key = (LapKey){0}; /* it was made from the old files */
    }
    fronting->unveiled_s = fronting->paddock.scene ? fronting->unveiled_s + step_s : 0;
    jobs_while_waiting(work_while_waiting, fronting);
    if (!paddock_update(&fronting->paddock, game->display.renderer, front->bays, step_s, &error)) {
        game_complain(game, &error);
    }
    jobs_while_waiting(NULL, NULL);
}

static void keep(Arena *arena, const char **text) {
    *text = *text ? arena_printf(arena, "%s", *text) : NULL;
}

/* The race outlives the catalogue that its plan points into. */
static RacePlan kept_plan(Arena *arena, RacePlan plan) {
    keep(arena, &plan.track);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        keep(arena, &plan.line_up.players[i].car);
    }
    for (int i = 0; i < MOST_RIVAL_CARS; i++) {
        keep(arena, &plan.line_up.rival_cars[i]);
    }
    return plan;
}

/* So that no two races have the same grid. */
static int fresh_seed(void) {
    const double seeds_a_second = 1000;
    return (int)fmod(clock_wall_s() * seeds_a_second, INT32_MAX);
}

static void open_client(Game *game, OnlineMenu *online) {
    if (online->errand == ERRAND_HOST) {
        serving_add_stock_cars(&online->hosting);
        online->hosting.seed = fresh_seed();
        game->hosting = hosting_start(&online->hosting, game->career.library, &online->trouble);
        if (!game->hosting) {
            return;
        }
        hosting_describe(game->hosting, &online->joining);
    }
    game->client = client_open(&online->joining, &online->trouble);
}

static void run_errand(Game *game, OnlineMenu *online) {
    if (online->errand == ERRAND_JOIN || online->errand == ERRAND_HOST) {
        open_client(game, online);
    }
    if (online->errand == ERRAND_LEAVE || !game->client) {
        game_leave_server(game);
    }
    online->errand = ERRAND_NONE;
    if (online->complaint.message[0]) {
        game_complain(game, &online->complaint);
        online->complaint.message[0] = '\0';
    }
}

static void obey(Game *game, Front *front) {
    if (front->request == FRONT_QUIT) {
        game_go(game, NULL);
    } else if (front->request == FRONT_REPLAY) {
        snprintf(game->replay_path, sizeof game->replay_path, "%s", front->replay_path);
        game_go(game, &REPLAY_ACTIVITY);
    } else if (front->request == FRONT_EDIT) {
        game->plan = kept_plan(&game->arena, front->plan);
        game_go(game, &EDITOR_ACTIVITY);
    } else if (front->request == FRONT_RACE) {
        game->plan = kept_plan(&game->arena, front->plan);
        game->plan.seed = fresh_seed();
        game_go(game, &RACE_ACTIVITY);
    } else if (front->request == FRONT_ONLINE_RACE) {
        game_go(game, &ONLINE_ACTIVITY);
    }
}

static bool update_front(Game *game, void *self, const InputFrame *input, double elapsed_s,
                         Error *error) {
    Fronting *fronting = self;
    Front *front = &fronting->front;
    float step_s = (float)fmin(elapsed_s, LONGEST_STEP_S);
    work_page(fronting, input, step_s);
    if (!is_asking(front) && !game->leaving) {
        update_paddock(game, fronting, step_s);
    }
    if (game->front.call.is_commanded && game->front.call.step == CALL_FAILED) {
        *error = front->online.trouble;
        return false;
    }
    run_errand(game, &front->online);
    obey(game, front);
    return true;
}

static bool close_front(Game *game, void *self, bool so_far, Error *error) {
    (void)game;
    (void)error;
    Fronting *fronting = self;
    jobs_while_waiting(fronting->game ? work_while_waiting : NULL, fronting);
    paddock_close(&fronting->paddock);
    jobs_while_waiting(NULL, NULL);
    if (fronting->game) {
        front_close(&fronting->front);
    }
    return so_far;
}

const Activity FRONT_ACTIVITY = {sizeof(Fronting), open_front, update_front, draw_front,
                                 close_front};
