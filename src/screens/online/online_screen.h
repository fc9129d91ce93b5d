/* online_screen.h: an online race as its players meet it. It is a RaceScreen with other pages: none
 * of them stops the race, and the results are the server's. */
#pragma once

#include "screens/online/chat.h"
#include "screens/race_screen.h"

typedef struct {
    RaceScreen race; /* a spectator has a seat too, to work the camera from */
    Client *client;  /* which has entered the race */
    bool hosts;      /* so leaving ends the server */
    const HudRace *hud;
    Chat chat;
    bool leaves; /* the player has asked to leave the server */

    bool watching[MAX_PLAYERS]; /* that view has no car to drive, and may follow any */
    float age_s;
    float faltered_s; /* since the server was last too long in answering */
    int pauses_asked; /* as RacePages has it */
    bool saw_menu;
    bool shows_controls; /* on the pause page, in place of the players */
    int to_be_kicked;    /* the member whose row has been chosen once, or NOBODY */

    bool has_result; /* in `race.result`, with the cars in the local order */
    Entrant finishers[MAX_CARS];
    int points[MAX_CARS]; /* for each place from the first */
} OnlineScreen;

/* `hud` must outlive it. */
OnlineScreen online_screen_create(RaceScreen race, Client *client, const HudRace *hud);

/* Gives the devices back as the menus expect them, whichever page was open. */
void online_screen_close(OnlineScreen *screen);

/* As race_screen_handle. */
void online_screen_handle(OnlineScreen *screen, Gui *gui, const InputFrame *input,
                          const RaceFrame *frame);

/* Call it after that: acts on each player's buttons for the camera. */
void online_screen_control(const OnlineScreen *screen, const InputFrame *input, RaceView *view);

/* What takes the countdown's place while the race stands still. */
HudSign online_screen_sign(const OnlineScreen *screen);

/* A GuiPage, whose context is the screen: a page, or what lies over the HUD. */
void online_screen_page(Gui *gui, void *context);

void online_screen_draw(OnlineScreen *screen, Gui *gui, RaceView *view, PixelSize size);

/* For the pages */

static inline const Session *online_screen_session(const OnlineScreen *screen) {
    return screen->client->race->prediction->session;
}

/* "Back to the lobby in 9 s", once the race is over. */
Readout online_screen_wait(const OnlineScreen *screen);
