#include "screens/online/online_pause.h"

#include "screens/online/player_list.h"
#include "screens/pause.h"
#include "screens/race_heading.h"
#include "ui/theme.h"
#include "ui/widgets.h"

/* In units. */
#define LEFT_WIDTH 330.0f
#define BUTTON_PITCH 48.0f
#define BUTTON_HEIGHT 43.0f
#define CHAT_GAP 12.0f
#define SIDE_GAP 44.0f
#define SIDE_MOST_WIDTH 620.0f

typedef struct {
    const char *label;
    const char *help;
} Button;

static bool has_a_running_car(const OnlineScreen *screen) {
    const RaceFrame *frame = screen->hud->frame;
    bool running = false;
    for (int i = 0; i < online_screen_session(screen)->desc.players; i++) {
        running |= !frame->cars[i].finished && !frame->cars[i].damage.wrecked;
    }
    return running;
}

/* To get up from a car that has finished would be to give its points away. */
static bool holds_on_to_seat(const OnlineScreen *screen) {
    return screen->client->lobby.phase != SERVER_RESULTS && !screen->client->party.spectates &&
           online_screen_session(screen)->desc.players > 0 && !has_a_running_car(screen);
}

static Button seat_button(const OnlineScreen *screen) {
    bool spectates = screen->client->party.spectates;
    if (screen->client->lobby.phase == SERVER_RESULTS) {
        return spectates ? (Button){"Drive next race", "You are down to watch it"}
                         : (Button){"Watch next race", "You are down to drive in it"};
    }
    if (spectates) {
        return (Button){"Take a car", "One of the AI's, from where it is now"};
    }
    if (holds_on_to_seat(screen)) {
        return (Button){"Watch the others", "Your race is run, and you keep its result"};
    }
    return (Button){"Spectate", has_a_running_car(screen)
                                    ? "The AI takes your car, and you watch"
                                    : "No car was free; as it is, you drive in the next race"};
}

static OnlinePauseChoice run_buttons(Gui *gui, const OnlineScreen *screen) {
    const Button buttons[ONLINE_PAUSE_BUTTONS] = {
        [ONLINE_PAUSE_RESUME] = {screen->has_result ? "Results" : "Resume", NULL},
        [ONLINE_PAUSE_SEAT] = seat_button(screen),
        [ONLINE_PAUSE_CONTROLS] = {screen->shows_controls ? "Players" : "Controls", NULL},
        [ONLINE_PAUSE_SETTINGS] = {"Settings", "Picture, sound, controls and assists"},
        [ONLINE_PAUSE_LEAVE] =
            screen->hosts ? (Button){"Stop the server", "You are the host, so it ends for all"}
                          : (Button){"Leave the server", "The others go on without you"},
    };
    OnlinePauseChoice choice = ONLINE_PAUSE_UNDECIDED;
    for (int i = 0; i < ONLINE_PAUSE_BUTTONS; i++) {
        Rect rect = {PAGE_MARGIN, RACE_PAGE_TOP + BUTTON_PITCH * (float)i, LEFT_WIDTH,
                     BUTTON_HEIGHT};
        choice = widget_button_at(gui, rect, buttons[i].label, buttons[i].help) ? i : choice;
    }
    if (gui_take(gui, GUI_BACK) || gui_take(gui, GUI_START)) {
        choice = ONLINE_PAUSE_RESUME;
    }
    gui->cue = choice == ONLINE_PAUSE_RESUME ? CUE_BACK : gui->cue;
    return choice;
}

static void run_side(Gui *gui, OnlineScreen *screen) {
    float right = gui->width - PAGE_MARGIN;
    float width = lesser(right - PAGE_MARGIN - LEFT_WIDTH - SIDE_GAP, SIDE_MOST_WIDTH);
    Rect side = {right - width, RACE_PAGE_TOP, width, PAGE_BOTTOM - RACE_PAGE_TOP};
    if (screen->shows_controls) {
        gui_column(gui, side, side.height);
        control_sheet_draw(gui, &screen->race.controls, side);
    } else {
        player_list_run(gui, screen->client, screen->hud, side, &screen->to_be_kicked);
    }
    int waiting_player = seats_waiting_player(&screen->race.seats);
    if (waiting_player >= 0) {
        pause_draw_warning(gui, side, waiting_player);
    }
}

static Readout title_of(const OnlineScreen *screen) {
    if (seats_waiting_player(&screen->race.seats) >= 0) {
        return readout_printf("ONLINE"); /* a longer one would run under the warning */
    }
    HudSign sign = online_screen_sign(screen);
    return sign.headline.text[0] ? sign.headline : readout_printf("THE RACE GOES ON");
}

OnlinePauseChoice online_pause_page(Gui *gui, OnlineScreen *screen) {
    Client *client = screen->client;
    bool is_over = client->lobby.phase == SERVER_RESULTS;
    race_heading_draw(gui, title_of(screen).text, PAGE_MARGIN + LEFT_WIDTH + SIDE_GAP, screen->hud,
                      &(RaceOffers){.title = client->welcome.name});

    OnlinePauseChoice choice = run_buttons(gui, screen);
    float chat_top = RACE_PAGE_TOP + BUTTON_PITCH * ONLINE_PAUSE_BUTTONS + CHAT_GAP;
    chat_panel(&screen->chat, gui, client,
               (Rect){PAGE_MARGIN, chat_top, LEFT_WIDTH, PAGE_BOTTOM - chat_top});
    run_side(gui, screen);
    widget_foot(gui);

    screen->shows_controls ^= choice == ONLINE_PAUSE_CONTROLS;
    if (choice != ONLINE_PAUSE_SEAT) {
        return choice;
    }
    if (!holds_on_to_seat(screen)) {
        Party party = client->party;
        party.spectates = !party.spectates;
        client_set_party(client, &party);
    }
    return is_over ? choice : ONLINE_PAUSE_RESUME;
}
