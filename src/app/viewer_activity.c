/* viewer_activity.c: the viewer in the window, which a test drive leaves and comes back to. */

#include "app/game.h"
#include "app/viewing.h"
#include "core/clock.h"

#define TEST_TRACK "proving"

/* A longer frame was a stall. */
#define LONGEST_STEP_S 0.1f

/* All that stays as it was left is kept in the game's arena. */
static void remember(Game *game, const Viewing *viewing) {
    game->viewer = game->viewer ? game->viewer : ARENA_NEW(&game->arena, ViewerScreen);
    *game->viewer = viewing->screen;
    game->viewed = arena_printf(&game->arena, "%s", viewing->bench.name);
}

static void recall(const ViewerScreen *left, Viewing *viewing) {
    ViewerScreen *screen = &viewing->screen;
    screen->controls = left->controls;
    screen->page = left->page;
    screen->group = left->group;
    screen->touched = true;
    viewer_screen_show(screen, viewing->bench.piece);
}

static bool open_viewer(Game *game, void *self, Error *error) {
    Viewing *viewing = self;
    const char *name = game->viewer ? game->viewed : game->options->argument;
    if (!viewing_open(viewing, name, game->options, error)) {
        return false;
    }
    viewing->screen.touched = options_have(game->options, "--bearing");
    if (game->viewer) {
        recall(game->viewer, viewing);
    }
    game->mood = MUSIC_NONE;
    return showroom_show(&viewing->room, &game->display, viewing->bench.piece,
                         game->options->number, error);
}

static void show_channel(Game *game, RenderChannel *channel) {
    Display *display = &game->display;
    RendererDesc drawing = display->drawing;
    drawing.channel = *channel;
    Error error;
    if (*channel == display->drawing.channel) {
        return;
    }
    if (renderer_configure(display->renderer, &drawing, &error)) {
        display->drawing = drawing;
    } else {
        *channel = display->drawing.channel;
        game_complain(game, &error);
    }
}

static void test_drive(Game *game, const Viewing *viewing) {
    const Workbench *bench = &viewing->bench;
    bool is_track = bench->piece->kind == SHOWPIECE_TRACK;
    const ViewerControls *controls = &viewing->screen.controls;
    PlayerPlan driver = {.car = is_track ? USUAL_CAR
                                         : arena_printf(&game->arena, "%s", bench->draft.path),
                         .painted = !is_track,
                         .paint = exhibit_paint_linear(&controls->exhibit)};
    game->plan = (RacePlan){.track = is_track ? bench->name : TEST_TRACK,
                            .own_time = is_track,
                            .time_h = controls->time_h,
                            .mode = MODE_FREE_ROAM,
                            .damage = game->settings.race.damage,
                            .laps = 1,
                            .players = 1,
                            .line_up.players[0] = driver};
    remember(game, viewing);
    show_channel(game, &(RenderChannel){game->options->channel});
    game_go(game, &RACE_ACTIVITY);
}

static void take_up_files(Game *game, Viewing *viewing) {
    ViewerScreen *screen = &viewing->screen;
    Showpiece *fresh = workbench_poll(&viewing->bench, screen, clock_wall_s(), game->gui.dragging);
    if (!fresh) {
        return;
    }
    if (showroom_show(&viewing->room, &game->display, fresh, game->options->number,
                      &screen->unread)) {
        workbench_adopt(&viewing->bench, screen, fresh);
    } else {
        showpiece_free(fresh);
    }
}

/* It is printed too, as the window may be about to close. */
static void tell_of_copy(Game *game, const char *path) {
    Error news;
    error_set(&news, "That car is read-only, so it was saved as %s", path);
    game->announcement = announcement_of(news.message, false);
    puts(news.message);
}

static bool update_viewer(Game *game, void *self, const InputFrame *input, double elapsed_s,
                          Error *error) {
    (void)elapsed_s;
    (void)error;
    Viewing *viewing = self;
    ViewerScreen *screen = &viewing->screen;

    /* The window's close button asks once about what is not saved, and the second time it closes.
     */
    if (game->leaving && !screen->asks_to_save) {
        game->leaving = viewer_screen_may_leave(screen, &game->gui);
    }
    viewer_screen_handle(screen, &game->gui, input, input_desk(game->input));
    show_channel(game, &screen->controls.channel);
    const char *name_before = viewing->bench.name;
    if (!workbench_obey(&viewing->bench, screen)) {
        game->gui.cue = CUE_REFUSE;
    } else if (screen->request == VIEWER_DRIVE) {
        test_drive(game, viewing);
    } else if (screen->request == VIEWER_LEAVE || screen->request == VIEWER_SAVE_AND_LEAVE) {
        game_go(game, NULL);
    }
    if (viewing->bench.name != name_before) {
        tell_of_copy(game, viewing->bench.name);
    }
    take_up_files(game, viewing);
    return true;
}

static void draw_viewer(Game *game, void *self, PixelSize size) {
    (void)size;
    Viewing *viewing = self;
    RenderCamera camera = viewer_screen_camera(&viewing->screen, &game->gui);
    showroom_draw(&viewing->room, &game->display, &viewing->screen, &camera,
                  lesser(game->gui.step_s, LONGEST_STEP_S));
    gui_draw(&game->gui, viewer_screen_page, &viewing->screen);
}

static bool close_viewer(Game *game, void *self, bool so_far, Error *error) {
    (void)game;
    (void)error;
    viewing_close(self);
    return so_far;
}

const Activity VIEWER_ACTIVITY = {sizeof(Viewing), open_viewer, update_viewer, draw_viewer,
                                  close_viewer};
