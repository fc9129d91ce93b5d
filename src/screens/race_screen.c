#include "screens/race_screen.h"

#include "screens/pause.h"
#include "screens/results.h"

#include <string.h>

/* The last player gets this long to enjoy the finish before the results cover it. */
#define RESULTS_DELAY_S 3.0f

enum {
    ITEM_RESUME,
    ITEM_RESTART,
    ITEM_QUIT,
    ITEM_COUNT
};

static const char *const ITEMS[ITEM_COUNT] = {"Resume", "Restart", "Quit"};

/* SDL's names for a pad's controls, as its owner would say them. */
static const char *const PAD_LABELS[][2] = {
    {"a", "A"},
    {"b", "B"},
    {"x", "X"},
    {"y", "Y"},
    {"back", "Back"},
    {"start", "Start"},
    {"-leftx", "Stick left"},
    {"+leftx", "Stick right"},
    {"lefttrigger", "Left trigger"},
    {"righttrigger", "Right trigger"},
    {"leftshoulder", "Left bumper"},
    {"rightshoulder", "Right bumper"},
};

RaceScreen race_screen_create(const Settings *settings, int players, const InputFrame *input) {
    RaceScreen screen = {.settings = settings, .seats = seats_create(players, input)};
    screen.phase = seats_waiting_player(&screen.seats) >= 0 ? PHASE_PAUSED : PHASE_RACING;
    return screen;
}

/* The results' menu is the pause menu without its first item. */
static int first_item(RacePhase phase) {
    return phase == PHASE_RESULTS ? ITEM_RESTART : ITEM_RESUME;
}

static void enter(RaceScreen *screen, RacePhase phase) {
    screen->phase = phase;
    screen->selected = 0;
}

static bool asks_for_pause(const InputFrame *input) {
    unsigned pressed = 0;
    for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
        pressed |= input->keys[i].pressed;
    }
    for (int i = 0; i < MOST_CONTROLLERS; i++) {
        pressed |= input->controllers[i].input.pressed;
    }
    return pressed >> ACTION_PAUSE & 1;
}

/* With no players, the race is watched until every car is home. */
static bool is_over(const RaceScreen *screen, const RaceFrame *frame) {
    int count = screen->seats.count > 0 ? screen->seats.count : frame->car_count;
    for (int i = 0; i < int_min(count, frame->car_count); i++) {
        if (!frame->cars[i].finished || frame->time_s < frame->cars[i].total_s + RESULTS_DELAY_S) {
            return false;
        }
    }
    return true;
}

static RaceRequest work_menu(RaceScreen *screen, unsigned commands) {
    int first = first_item(screen->phase);
    int step = (commands & COMMAND_NEXT ? 1 : 0) - (commands & COMMAND_PREVIOUS ? 1 : 0);
    screen->selected = int_wrap(screen->selected + step, ITEM_COUNT - first);
    if (!(commands & COMMAND_ACCEPT)) {
        return REQUEST_NONE;
    }
    int item = first + screen->selected;
    enter(screen, PHASE_RACING);
    if (item == ITEM_QUIT) {
        return REQUEST_QUIT;
    }
    return item == ITEM_RESTART ? REQUEST_RESTART : REQUEST_NONE;
}

RaceRequest race_screen_handle(RaceScreen *screen, const InputFrame *input,
                               const RaceFrame *frame) {
    if (input->commands & COMMAND_QUIT) {
        return REQUEST_QUIT;
    }
    bool before_green = frame->time_s < 0;
    SeatChanges changes = seats_update(&screen->seats, input, before_green);
    screen->can_join =
        before_green && screen->seats.count < MAX_PLAYERS && seats_has_spare(&screen->seats, input);
    for (int player = 0; player < screen->seats.count; player++) {
        screen->devices[player] = seats_input(&screen->seats, input, player);
    }
    if (changes.joined) {
        enter(screen, PHASE_RACING);
        return REQUEST_RESTART;
    }

    if (screen->phase == PHASE_RACING) {
        bool looked_away = input->commands & COMMAND_FOCUS_LOST && screen->seats.count > 0;
        if (is_over(screen, frame)) {
            enter(screen, PHASE_RESULTS);
        } else if (asks_for_pause(input) || changes.unplugged || looked_away) {
            enter(screen, PHASE_PAUSED);
        }
        return REQUEST_NONE;
    }
    if (screen->phase == PHASE_PAUSED && asks_for_pause(input)) {
        enter(screen, PHASE_RACING);
        return REQUEST_NONE;
    }
    return work_menu(screen, input->commands);
}

static Menu menu_of(const RaceScreen *screen) {
    int first = first_item(screen->phase);
    return (Menu){ITEMS + first, ITEM_COUNT - first, screen->selected};
}

static const char *pad_label(const char *name) {
    for (int i = 0; i < COUNT_OF(PAD_LABELS); i++) {
        if (strcmp(PAD_LABELS[i][0], name) == 0) {
            return PAD_LABELS[i][1];
        }
    }
    return name;
}

static void draw_pause(const RaceScreen *screen, Canvas *canvas, Rect window) {
    const Settings *settings = screen->settings;
    PauseControl controls[ACTION_COUNT];
    PauseScreen pause = {
        .menu = menu_of(screen),
        .headings = {"Player 1", screen->seats.count > 1 ? "Player 2" : "Or", "Pad"},
        .controls = controls,
    };
    for (int action = 0; action < ACTION_COUNT; action++) {
        PauseControl row = {ACTION_LABELS[action],
                            {settings->keys[0].names[action], settings->keys[1].names[action],
                             pad_label(settings->pad_bindings.names[action])}};
        if (row.bindings[0][0] || row.bindings[1][0] || row.bindings[2][0]) {
            controls[pause.control_count++] = row;
        }
    }

    char reason[FIELD_TEXT_SIZE];
    int waiting = seats_waiting_player(&screen->seats);
    snprintf(reason, sizeof reason, "Plug in a controller for player %d", waiting + 1);
    pause.reason = waiting >= 0 ? reason : NULL;
    pause_draw(canvas, &pause, window);
}

void race_screen_draw(const RaceScreen *screen, const RaceView *view, Canvas *canvas,
                      PixelSize size) {
    Rect window = {0, 0, (float)size.width, (float)size.height};
    if (screen->phase == PHASE_PAUSED) {
        draw_pause(screen, canvas, window);
    } else if (screen->phase == PHASE_RESULTS) {
        const Session *session = view->session;
        ResultsScreen results = {&view->frame, session->entrants, session->sim->track->name,
                                 menu_of(screen)};
        results_draw(canvas, &results, window);
    } else {
        race_view_draw_hud(view, canvas, size, screen->can_join);
    }
}
