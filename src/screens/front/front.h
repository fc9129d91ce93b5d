/* front.h: the menus, from the title to the start of a race. They need no window.
 *
 * Each frame: front_update, then act on `request` and `online.errand`, and gui_draw with
 * front_page.
 */
#pragma once

#include "career/career.h"
#include "screens/career/cup_pages.h"
#include "screens/front/bay.h"
#include "screens/front/catalogue.h"
#include "screens/front/front_memory.h"
#include "screens/front/lobby.h"
#include "screens/front/name_entry.h"
#include "screens/front/online/online_menu.h"
#include "screens/front/replay_shelf.h"
#include "screens/front/shot.h"
#include "screens/settings/settings_pages.h"

typedef enum {
    FRONT_STAY,
    FRONT_RACE,        /* `plan` is ready; its texts last as long as the Front */
    FRONT_REPLAY,      /* of `replay_path` */
    FRONT_EDIT,        /* the plan's track, which may be a new name */
    FRONT_ONLINE_RACE, /* that the client has been called to */
    FRONT_QUIT,
} FrontRequest;

typedef enum {
    TILE_RACE,
    TILE_CUPS,
    TILE_TIME_TRIAL,
    TILE_FREE_ROAM,
    TILE_COUNT
} ModeTile;

typedef enum {
    REPLAYS_LISTING,
    REPLAYS_OFFERING, /* what can be done with the chosen one */
    REPLAYS_ASKING,   /* whether it is really to be deleted */
} ReplaysStep;

typedef struct {
    ReplaysStep step;
    int chosen;
    Error trouble; /* of the last try to keep or delete it */
} ReplaysPage;

/* All must outlive the menus. */
typedef struct {
    FrontMemory *memory;
    Career *career;
    Settings *settings;
    Input *input;
    Client *const *client; /* the owner's, which is null when offline */
} FrontDesc;

typedef struct {
    Arena arena;
    FrontDesc desc;
    const Catalogue *catalogue;
    Photo tiles[TILE_COUNT];
    FrontRequest request;
    RacePlan plan;
    const char *replay_path;

    /* What is behind the page. */
    Shot wanted_shot;
    ShotGlide glide;
    Bay bays[MAX_PLAYERS];

    /* Each page's own. */
    int player;         /* whose car the garage shows */
    int paint_on_trial; /* one that has not been earned, or -1 */
    char paint_hint[2 * FIELD_TEXT_SIZE];
    LapKey lap_key;
    float track_age_s;
    const char *licence;
    Lobby lobby;
    const char *replays_folder;
    ReplayShelf shelf;
    ReplaysPage replays;
    NameEntry name;
    SettingsPages settings_pages;
    CupPages cup_pages;
    OnlineMenu online;
} Front;

/* The catalogue must outlive it too. */
void front_open(Front *front, Gui *gui, const FrontDesc *desc, const Catalogue *catalogue);
void front_close(Front *front);

/* In place of gui_handle. Some pages need more than its events: typing, and who pressed what. */
void front_update(Front *front, Gui *gui, const InputFrame *input, float step_s);

/* A GuiPage, whose context is the Front. */
void front_page(Gui *gui, void *context);

/* The part of front_update that moves the camera and the cars on. */
void front_advance(Front *front, float step_s);

static inline FrontPage front_current(const Front *front) {
    return front->desc.memory->trail[front->desc.memory->depth].page;
}
