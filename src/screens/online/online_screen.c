#include "screens/online/online_screen.h"

#include "platform/listener.h"
#include "screens/online/online_pause.h"
#include "screens/online/online_results.h"
#include "screens/online/spectator.h"
#include "screens/race_pages.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "ui/widgets.h"
#include "view/hud/hud.h"

/* Several snapshots in a row have been missed. A server that is not racing says less. */
#define FALTERING_S 0.3f
#define LOST_S (3 * PULSE_S)
#define SLOW_PING_MS 300
#define MS_IN_A_SECOND 1000

/* So that a link which keeps faltering does not make its warning flicker. */
#define WARNING_LINGERS_S 2.0f

#define CHAT_HINT_S 10.0f

/* In units. */
#define CHAT_WIDTH 380.0f
#define SHARED_CHAT_WIDTH 300.0f
#define SHARED_CHAT_TOP 78.0f
#define SHARED_CHAT_HEIGHT 140.0f
#define SHARED_CHAT_MARGIN 16.0f
#define CHIP_HEIGHT 28.0f
#define CHIP_SIZE 17.0f
#define CHIP_PADDING 12.0f

OnlineScreen online_screen_create(RaceScreen race, Client *client, const HudRace *hud) {
    return (OnlineScreen){race, client, .hud = hud, .faltered_s = INFINITY, .to_be_kicked = NOBODY};
}

void online_screen_close(OnlineScreen *screen) {
    input_set_typing(screen->race.input, false);
    listener_stop(input_listener(screen->race.input));
}

static void enter(OnlineScreen *screen, Gui *gui, RacePhase phase) {
    screen->shows_controls = false;
    screen->to_be_kicked = NOBODY;
    race_pages_enter(&screen->race, gui, phase);
}

/* Signs */

Readout online_screen_wait(const OnlineScreen *screen) {
    const OnlineLobby *lobby = &screen->client->lobby;
    return lobby->phase == SERVER_RESULTS && lobby->left_s > 0
               ? readout_printf("Back to the lobby in %d s", lobby->left_s)
               : readout_printf("Back to the lobby shortly");
}

HudSign online_screen_sign(const OnlineScreen *screen) {
    const Client *client = screen->client;
    const OnlineLobby *lobby = &client->lobby;
    bool begun = client->race->prediction->begun;
    if (client->silent_s > LOST_S ||
        (begun && joined_race_is_waiting(client->race) && client->silent_s > FALTERING_S)) {
        return (HudSign){readout_printf("CONNECTION LOST"),
                         readout_printf("Waiting for the server"), .warns = true};
    }
    if (lobby->phase == SERVER_LOADING) {
        return (HudSign){readout_printf("WAITING"),
                         .detail = lobby->left_s > 0
                                       ? readout_printf("For the others, up to %d s", lobby->left_s)
                                       : readout_printf("For the others")};
    }
    if (lobby->phase == SERVER_RESULTS) {
        return (HudSign){readout_printf("RACE OVER"), .detail = online_screen_wait(screen)};
    }
    return begun ? (HudSign){0} : (HudSign){.headline = readout_printf("JOINING")};
}

/* Over the HUD */

static void draw_chip(const Gui *gui, Rect area, const char *text, Colour colour) {
    TextStyle style = text_label(CHIP_SIZE, ALIGN_CENTRE);
    Rect chip = {area.x, rect_bottom(area) - CHIP_HEIGHT,
                 widget_text_width(gui, style, text) + 2 * CHIP_PADDING, CHIP_HEIGHT};
    shape_panel(gui->canvas, gui_px(gui, chip), colour);
    widget_text(gui, style, rect_centre(chip), text);
}

/* A split screen has no room at the side of a view, so there it goes under the top right clock. */
static Rect chat_area(const OnlineScreen *screen, const Gui *gui) {
    if (screen->race.seats.count > 1) {
        return (Rect){gui->width - SHARED_CHAT_MARGIN - SHARED_CHAT_WIDTH, SHARED_CHAT_TOP,
                      SHARED_CHAT_WIDTH, SHARED_CHAT_HEIGHT};
    }
    Hud hud = hud_of(gui->canvas, screen->hud, 0, gui->window);
    Rect room = hud_side_room(&hud);
    float unit = gui->unit_px;
    return (Rect){(room.x - gui->corner_px.x) / unit, (room.y - gui->corner_px.y) / unit,
                  lesser(room.width / unit, CHAT_WIDTH), room.height / unit};
}

static void draw_overlay(const OnlineScreen *screen, const Gui *gui) {
    const Settings *settings = screen->race.settings;
    Rect area = chat_area(screen, gui);
    if (settings->ui.hud || screen->chat.writing) {
        chat_draw_passing(&screen->chat, gui, screen->client, area);
    }

    /* An answer waits for the next frame, which is not the connection's fault. */
    int ping_ms = client_ping_ms(screen->client) - (int)(gui->step_s * MS_IN_A_SECOND);
    if (screen->chat.writing || !settings->ui.hud || online_screen_sign(screen).warns) {
        return;
    }
    if (screen->faltered_s < WARNING_LINGERS_S) {
        draw_chip(gui, area, "The connection is faltering", THEME_DANGER);
    } else if (ping_ms > SLOW_PING_MS) {
        draw_chip(gui, area, readout_printf("Slow connection: %d ms", ping_ms).text, THEME_DANGER);
    } else if (settings->ui.hints && gui->on_keyboard && screen->age_s < CHAT_HINT_S) {
        draw_chip(gui, area, "Press Enter to chat", THEME_GLASS);
    }
}

/* Pages */

static void run_racing(OnlineScreen *screen, Gui *gui) {
    draw_overlay(screen, gui);
    if (screen->pauses_asked > 0 && (gui_take(gui, GUI_START) || gui_take(gui, GUI_BACK))) {
        screen->pauses_asked--;
        gui->cue = CUE_CHOOSE;
        enter(screen, gui, PHASE_PAUSED);
    } else if (gui->on_keyboard && gui_take(gui, GUI_ACCEPT)) {
        chat_start_writing(&screen->chat, gui);
    }
}

static void run_pause(OnlineScreen *screen, Gui *gui) {
    RaceScreen *race = &screen->race;
    OnlinePauseChoice choice = online_pause_page(gui, screen);
    if (choice == ONLINE_PAUSE_RESUME) {
        enter(screen, gui, screen->has_result ? PHASE_RESULTS : PHASE_RACING);
    } else if (choice == ONLINE_PAUSE_SETTINGS) {
        race->phase = PHASE_SETTINGS;
        settings_pages_open(&race->settings_pages, gui, race->settings, race->input);
    }
    screen->leaves |= choice == ONLINE_PAUSE_LEAVE;
}

static void run_settings(OnlineScreen *screen, Gui *gui) {
    if (settings_pages_run(&screen->race.settings_pages, gui)) {
        screen->race.phase = PHASE_PAUSED;
        gui_open(gui, ONLINE_PAUSE_SETTINGS);
    }
}

static void run_results(OnlineScreen *screen, Gui *gui) {
    if (online_results_page(gui, screen)) {
        enter(screen, gui, PHASE_PAUSED);
    }
}

void online_screen_page(Gui *gui, void *context) {
    static void (*const RUNS[])(OnlineScreen *, Gui *) = {
        [PHASE_RACING] = run_racing,
        [PHASE_PAUSED] = run_pause,
        [PHASE_SETTINGS] = run_settings,
        [PHASE_RESULTS] = run_results,
    };
    OnlineScreen *screen = context;
    if (screen->leaves || screen->chat.writing) {
        gui->event.kind = GUI_NOTHING;
    }
    RUNS[screen->race.phase](screen, gui);
    screen->saw_menu |= screen->race.phase != PHASE_RACING;
}

/* Following the race */

static void take_result(OnlineScreen *screen, Gui *gui) {
    const JoinedRace *joined = screen->client->race;
    const RaceResult *result = &joined->result;
    screen->has_result = true;
    screen->race.result = result->frame;
    for (int i = 0; i < result->frame.car_count; i++) {
        int car = joined->prediction->cars[i];
        Entrant *finisher = &screen->finishers[car];
        screen->race.result.cars[car] = result->frame.cars[i];
        *finisher = result->entrants[i];
        finisher->car = screen->hud->entrants[car].car;
        screen->points[result->frame.cars[i].position - 1] =
            entrant_is_person(finisher) ? result_points(result, i) : 0;
    }
    if (screen->race.phase != PHASE_SETTINGS) {
        enter(screen, gui, PHASE_RESULTS);
    }
}

static void follow_race(OnlineScreen *screen, Gui *gui, const RaceFrame *frame) {
    const Client *client = screen->client;
    int players = online_screen_session(screen)->desc.players;
    for (int i = 0; i < screen->race.seats.count; i++) {
        screen->watching[i] = i >= players || race_screen_is_done_with(frame, i);
    }
    bool falters = client->race->prediction->begun && client->silent_s > FALTERING_S;
    screen->faltered_s = falters ? 0 : screen->faltered_s + gui->step_s;
    screen->age_s += gui->step_s;

    /* Free roam has no results: it only runs out. */
    if (client->race->has_result && !screen->has_result && frame->mode != MODE_FREE_ROAM) {
        take_result(screen, gui);
    }
}

/* A driver's controller is known by its throttle, which a spectator has no reason to press. */
static void seat_spectator(Seat *seat, const InputFrame *input) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        if (input->controllers[slot].input.pressed) {
            *seat = (Seat){.controller = slot, .identity = input->controllers[slot].identity};
        }
    }
}

void online_screen_handle(OnlineScreen *screen, Gui *gui, const InputFrame *input,
                          const RaceFrame *frame) {
    RaceScreen *race = &screen->race;
    SeatChanges changes = race_screen_listen(race, input, false);
    if (online_screen_session(screen)->desc.players == 0) {
        seat_spectator(&race->seats.players[0], input);
    }
    race->show_intents = false; /* the AI's are known only to the server */
    screen->pauses_asked = input_count_commands(input, COMMAND_PAUSE);
    screen->saw_menu = race->phase != PHASE_RACING;

    chat_update(&screen->chat, gui, screen->client, input);
    gui_handle(gui, online_screen_page, screen);
    input_set_typing(race->input, screen->chat.writing);
    if (changes.unplugged && race->phase == PHASE_RACING) {
        enter(screen, gui, PHASE_PAUSED);
    }
    follow_race(screen, gui, frame);

    /* What is pressed on the grid must not be saved up for the first tick. */
    if (joined_race_is_waiting(screen->client->race)) {
        race_screen_rewound(race);
    }
    race_screen_read_controls(race, input, screen->saw_menu);
}

void online_screen_control(const OnlineScreen *screen, const InputFrame *input, RaceView *view) {
    for (int i = 0; i < screen->race.seats.count; i++) {
        DeviceInput device =
            screen->saw_menu ? (DeviceInput){0} : seats_input(&screen->race.seats, input, i);
        if (screen->watching[i]) {
            spectator_control(&view->audience, i, &device, &view->frame);
            view->line_modes[i] = LINE_GUIDE_OFF;
        } else {
            race_view_control(view, i, &device);
        }
    }
}

void online_screen_draw(OnlineScreen *screen, Gui *gui, RaceView *view, PixelSize size) {
    RaceScreen *race = &screen->race;
    view->hud.sign = online_screen_sign(screen);
    race_screen_draw_race(race, gui, view, size);
    Split split = split_layout(size.width, size.height, view->audience.count);
    for (int i = 0; i < split.view_count; i++) {
        if (screen->watching[i] && race->phase == PHASE_RACING && race->settings->ui.hud) {
            Hud hud = hud_of(gui->canvas, &view->hud, view->audience.cars[i], split.views[i]);
            spectator_draw(&hud, view->audience.cameras[i].kind, &race->hints[i]);
        }
    }
    gui_draw(gui, online_screen_page, screen);
}
