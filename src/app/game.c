#include "app/game.h"

#include "app/live_settings.h"
#include "app/pacing.h"
#include "core/clock.h"
#include "core/folders.h"
#include "core/log.h"

#include <SDL_stdinc.h>

/* The frame cap while nothing can be seen. */
#define OUT_OF_SIGHT_HZ 20

/* A longer frame was a stall, during which nobody could read a message. */
#define LONGEST_SEEN_STEP_S 1.0f

#define ICON_FILE "icon/128.png"

/* Over a race, the pointer goes once the mouse has lain still for this long. */
#define POINTER_LINGERS_S 2.0f

/* What the loop keeps to itself. */
typedef struct {
    Game game;
    Pacing pacing;
    float pointer_still_s;
} Loop;

void game_go(Game *game, const Activity *next) {
    game->next = game->leaving && !game->next ? NULL : next;
    game->leaving = true;
}

void game_go_home(Game *game, const Activity *from) {
    game_go(game, from == game->home ? NULL : game->home);
}

void game_leave_server(Game *game) {
    if (game->client) {
        client_close(game->client);
    }
    if (game->hosting) {
        hosting_stop(game->hosting);
    }
    game->client = NULL;
    game->hosting = NULL;
}

void game_complain(Game *game, const Error *error) {
    log_warning("%s", error->message);
    game->gui.cue = CUE_REFUSE;
    Announcement complaint = announcement_of(error->message, true);
    Announcement *shown = &game->announcement;
    if (shown->is_error && shown->left_s == complaint.left_s) {
        /* The one before has not been seen yet. */
        SDL_strlcat(shown->text, "\n", sizeof shown->text);
        SDL_strlcat(shown->text, complaint.text, sizeof shown->text);
    } else {
        *shown = complaint;
    }
}

/* Those that mean the same whatever is going on. */
static void obey_commands(Game *game, const InputFrame *input) {
    for (int i = 0; i < input->command_count; i++) {
        if (input->commands[i] == COMMAND_QUIT) {
            game_go(game, NULL);
        } else if (input->commands[i] == COMMAND_FULLSCREEN) {
            game->settings.display.fullscreen = !game->settings.display.fullscreen;
        } else if (input->commands[i] == COMMAND_PERFORMANCE) {
            game->display.monitor.shows_performance = !game->display.monitor.shows_performance;
        }
    }
}

const InputFrame *game_poll(Game *game) {
    const InputFrame *input = input_poll(game->input);
    obey_commands(game, input);
    return input;
}

const InputFrame *game_listen(Game *game, PixelSize size, float step_s) {
    const InputFrame *input = game_poll(game);
    gui_begin(&game->gui, size, step_s);
    menu_input_read(&game->menu_input, input, step_s, &game->gui);
    return input;
}

static void rest_pointer(Loop *loop, const Mouse *mouse, float step_s) {
    bool rests = loop->game.mood == MUSIC_RACE && mouse->event_count == 0;
    loop->pointer_still_s = rests ? loop->pointer_still_s + step_s : 0;
    window_show_pointer(loop->pointer_still_s < POINTER_LINGERS_S);
}

static void show(Loop *loop, const Activity *activity, void *self, PixelSize size) {
    Game *game = &loop->game;
    Display *display = &game->display;
    sound_desk_update(&display->desk, &game->settings, game->mood, game->pace);
    interface_sounds_play(display->desk.interface_sounds, game->gui.cue);
    speakers_keep(&display->speakers, clock_wall_s());

    bool seen = !window_is_out_of_sight(display->window);
    if (seen) {
        display_begin(display, size);
        activity->draw(game, self, size);
        (activity == &FRONT_ACTIVITY ? announcement_draw_aside : announcement_draw)(
            display->canvas, &game->announcement, game->gui.window);
        display_end(display);
        display_present(display);
        startup_note_frame(game);
    }
    int frame_cap = seen ? game->settings.display.frame_cap : OUT_OF_SIGHT_HZ;
    clock_sleep(pacing_wait_s(&loop->pacing, frame_cap, clock_wall_s()));
}

static void keep_career(Game *game, float step_s) {
    Error error;
    if (!career_keep(&game->career, step_s, &error)) {
        game_complain(game, &error);
    }
}

static bool run_frames(Loop *loop, const Activity *activity, void *self, Error *error) {
    Game *game = &loop->game;
    double last_s = clock_wall_s();
    while (!game->leaving) {
        double now_s = clock_wall_s();
        float step_s = (float)(now_s - last_s);
        PixelSize size = window_drawable_size(game->display.window);
        const InputFrame *input = game_listen(game, size, step_s);
        rest_pointer(loop, &input->mouse, step_s);
        announcement_age(&game->announcement, lesser(step_s, LONGEST_SEEN_STEP_S));
        if (!activity->update(game, self, input, now_s - last_s, error)) {
            return false;
        }
        last_s = now_s;
        live_settings_take_up(game);
        keep_career(game, step_s);
        show(loop, activity, self, size);
    }
    return true;
}

static bool run_activity(Loop *loop, const Activity *activity, Error *error) {
    Game *game = &loop->game;
    Arena arena = {0};
    void *self = arena_alloc(&arena, 1, activity->size);
    game->next = NULL;
    game->leaving = false;
    game->pace = 1;
    gui_open(&game->gui, 0);
    startup_take_risk(game);
    bool ran = activity->open(game, self, error) && run_frames(loop, activity, self, error);
    ran = activity->close(game, self, ran, error);
    keep_career(game, INFINITY);
    arena_free(&arena);
    return ran;
}

static bool run_activities(Loop *loop, Error *error) {
    Game *game = &loop->game;
    const Activity *first = startup_first_activity(game, error);
    for (const Activity *activity = first; activity; activity = game->next) {
        if (!run_activity(loop, activity, error)) {
            if (activity == game->home) {
                return false;
            }
            game_complain(game, error);
            game_go(game, game->home);
        }
    }
    return first != NULL;
}

static void set_icon(Window *window) {
    Arena scratch = {0};
    Image icon;
    Error error;
    if (image_load(&scratch, arena_printf(&scratch, "%s/" ICON_FILE, folder_of_assets()), &icon,
                   &error)) {
        window_set_icon(window, icon.pixels, (PixelSize){icon.width, icon.height});
    } else {
        log_warning("%s", error.message);
    }
    arena_free(&scratch);
}

static bool open_game(Game *game, Error *error) {
    Display *display = &game->display;
    Library library = {game->options->assets};
    if (!display_open_empty(display, game->options, &game->settings, false, error) ||
        !sound_desk_open(&display->arena, &library, &display->desk, error)) {
        return false;
    }
    set_icon(display->window);
    display->speakers.audio = display->desk.audio;
    game->gui.canvas = display->canvas;
    Error trouble;
    if (!career_open(&game->career, folder_of_data(&game->arena), library, &trouble)) {
        game_complain(game, &trouble);
    }
    game->input = input_open(&game->arena, &game->settings, error);
    return game->input != NULL;
}

static bool play(const Options *options, const Settings *settings, const Activity *first,
                 const ServerCall *call, Error *error) {
    Loop loop = {0};
    Game *game = &loop.game;
    *game = (Game){.options = options,
                   .settings = *settings,
                   .plan = options_plan(options, settings),
                   .front.call = *call,
                   .home = first};
    startup_begin(game);
    bool played = open_game(game, error) && run_activities(&loop, error);
    game_leave_server(game);
    if (game->input) {
        input_close(game->input);
    }
    display_close(&game->display);
    career_close(&game->career);
    startup_end(game);
    arena_free(&game->arena);
    return played;
}

bool game_run(const Options *options, const Settings *settings, const Activity *first,
              Error *error) {
    return play(options, settings, first, &(ServerCall){0}, error);
}

bool game_run_call(const Options *options, const Settings *settings, const ServerCall *call,
                   Error *error) {
    return play(options, settings, &FRONT_ACTIVITY, call, error);
}
