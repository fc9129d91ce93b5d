/* game.h: the window's one loop, and the activities that take turns in it. */
#pragma once

#include "app/display.h"
#include "app/online/hosting.h"
#include "app/startup.h"
#include "career/career.h"
#include "screens/front/front_memory.h"
#include "screens/menu_input.h"

typedef struct Game Game;

/* Each function is given `size` bytes of its own, which start zeroed. */
typedef struct Activity {
    size_t size;
    bool (*open)(Game *game, void *self, Error *error);

    /* Once a frame. The Gui has the frame's events. */
    bool (*update)(Game *game, void *self, const InputFrame *input, double elapsed_s, Error *error);

    /* Between display_begin and display_end. */
    void (*draw)(Game *game, void *self, PixelSize size);

    /* Even after `open` has failed. Gives false if `so_far` is, or if it fails. */
    bool (*close)(Game *game, void *self, bool so_far, Error *error);
} Activity;

/* Runs the game's `plan`. */
extern const Activity RACE_ACTIVITY;

/* Runs the race that the game's `client` has been called to. */
extern const Activity ONLINE_ACTIVITY;

/* The menus, from the title to the start of a race. */
extern const Activity FRONT_ACTIVITY;

/* Shows the file at the game's `replay_path` or, as the first activity, the command's own. */
extern const Activity REPLAY_ACTIVITY;

/* Edits the track of the game's `plan`, which is made if it is new. */
extern const Activity EDITOR_ACTIVITY;

/* Shows what the command's argument names. */
extern const Activity VIEWER_ACTIVITY;

struct Game {
    Arena arena;
    const Options *options;
    Settings settings; /* an activity may change them; they are then taken up, and saved */
    Settings settings_in_force;
    Startup startup;
    Display display;
    Input *input;
    MenuInput menu_input;
    Gui gui;
    RacePlan plan;
    char replay_path[REPLAY_PATH_SIZE];
    FrontMemory front; /* its seats, if it has any, are the race's too */
    Career career;
    struct ViewerScreen *viewer; /* as it was left for a test drive, or null */
    const char *viewed;          /* then, the name of what it showed */
    Client *client;              /* null when offline; the menus tell of one that has ended */
    Hosting *hosting;            /* null unless the client's server is the game's own */

    /* These two are for the activity to set. */
    MusicMood mood;
    float pace; /* as audio_set_pace takes it */

    const Activity *home; /* the first */
    const Activity *next;
    bool leaving; /* the activity, for `next`; with none, the game ends */
    Announcement announcement;
};

/* Opens the window, and runs activities until one quits. If one other than the first fails, the
 * first is opened again and the player is told. */
bool game_run(const Options *options, const Settings *settings, const Activity *first,
              Error *error);

/* The same, from the menus, which first make that call. It fails if the call does. */
bool game_run_call(const Options *options, const Settings *settings, const ServerCall *call,
                   Error *error);

/* Reads the devices, and obeys what means the same everywhere, such as closing the window. */
const InputFrame *game_poll(Game *game);

/* The same, and begins a frame of the Gui with their events. The loop does that before each update;
 * an activity may do it again while it waits for workers. */
const InputFrame *game_listen(Game *game, PixelSize size, float step_s);

/* After this frame. Null quits. */
void game_go(Game *game, const Activity *next);

/* Back to the first activity or, from that, out of the game. */
void game_go_home(Game *game, const Activity *from);

/* Closes the client, which must be in no race, and stops hosting. Offline, it does nothing. */
void game_leave_server(Game *game);

/* On screen, and on standard error. */
void game_complain(Game *game, const Error *error);
