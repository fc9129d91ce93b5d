#include "screens/race_screen.h"

#include "screens/pause.h"
#include "screens/results.h"

#include <string.h>

/* The last player gets this long to enjoy the finish before the results cover it. */
#define RESULTS_DELAY_S 3.0f

static const char RESUME[] = "Resume";
static const char RESTART[] = "Restart";
static const char PICTURE[] = "Picture";
static const char QUIT[] = "Quit";
static const char *const PAUSE_ITEMS[] = {RESUME, RESTART, PICTURE, QUIT};
static const char *const RESULTS_ITEMS[] = {RESTART, QUIT};

/* SDL's names for keys and for a pad's controls, as their owner would say them. */
static const char *const KEY_LABELS[][2] = {
    {".", "Full stop"}, {",", "Comma"}, {"/", "Slash"}, {NULL}};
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
    {NULL},
};

RaceScreen race_screen_create(Settings *settings, int players, const InputFrame *input) {
    RaceScreen screen = {
        .settings = settings,
        .seats = seats_create(players, input),
        .show_telemetry = settings->ui.telemetry,
        .show_intents = settings->ui.intents,
    };
    screen.phase = seats_waiting_player(&screen.seats) >= 0 ? PHASE_PAUSED : PHASE_RACING;
    return screen;
}

static Menu menu_of(const RaceScreen *screen) {
    return screen->phase == PHASE_RESULTS
               ? (Menu){RESULTS_ITEMS, COUNT_OF(RESULTS_ITEMS), screen->selected}
               : (Menu){PAUSE_ITEMS, COUNT_OF(PAUSE_ITEMS), screen->selected};
}

static void enter(RaceScreen *screen, RacePhase phase) {
    screen->phase = phase;
    screen->selected = 0;
    screen->slow_motion = (SlowMotion){0};
    memset(screen->feels, 0, sizeof screen->feels);
}

static float done_for_s(const RaceFrame *frame, const CarFrame *car) {
    return car->finished ? frame->time_s - car->total_s : car->damage.wrecked_s;
}

/* With no players, the race is watched until every car is home or wrecked. */
static bool is_over(const RaceScreen *screen, const RaceFrame *frame) {
    int count = screen->seats.count > 0 ? screen->seats.count : frame->car_count;
    for (int i = 0; i < int_min(count, frame->car_count); i++) {
        if (done_for_s(frame, &frame->cars[i]) < RESULTS_DELAY_S) {
            return false;
        }
    }
    return true;
}

static RaceRequest work_menu(RaceScreen *screen, Command command) {
    Menu menu = menu_of(screen);
    if (command != COMMAND_ACCEPT) {
        int step = command == COMMAND_NEXT ? 1 : -1;
        screen->selected = int_wrap(screen->selected + step, menu.count);
        screen->cue = CUE_MOVE;
        return REQUEST_NONE;
    }
    const char *item = menu.labels[screen->selected];
    screen->cue = item == RESUME ? CUE_BACK : CUE_CHOOSE;
    if (item == PICTURE) {
        screen->phase = PHASE_PICTURE;
        screen->picture = (PicturePage){0};
        return REQUEST_NONE;
    }
    enter(screen, PHASE_RACING);
    if (item == QUIT) {
        return REQUEST_QUIT;
    }
    return item == RESTART ? REQUEST_RESTART : REQUEST_NONE;
}

static void work_picture(RaceScreen *screen, Command command, Arrow arrow) {
    if (command == COMMAND_ACCEPT && picture_page_is_on_back(&screen->picture)) {
        screen->phase = PHASE_PAUSED;
        screen->cue = CUE_BACK;
        return;
    }
    int row = screen->picture.selected;
    const char *key = picture_page_obey(&screen->picture, screen->settings, command, arrow);
    if (row != screen->picture.selected) {
        screen->cue = CUE_MOVE;
    } else {
        screen->cue = key ? CUE_TICK : CUE_REFUSE;
    }
}

static void interrupt(RaceScreen *screen) {
    if (screen->phase == PHASE_RACING && screen->seats.count > 0) {
        enter(screen, PHASE_PAUSED);
    }
}

static RaceRequest obey(RaceScreen *screen, Command command, Arrow arrow) {
    switch (command) {
    case COMMAND_PREVIOUS:
    case COMMAND_NEXT:
    case COMMAND_ACCEPT:
        if (screen->phase == PHASE_PICTURE) {
            work_picture(screen, command, arrow);
            break;
        }
        return screen->phase == PHASE_RACING ? REQUEST_NONE : work_menu(screen, command);
    case COMMAND_PAUSE:
        if (screen->phase != PHASE_RESULTS) {
            screen->cue = screen->phase == PHASE_RACING ? CUE_CHOOSE : CUE_BACK;
            enter(screen, screen->phase == PHASE_PAUSED ? PHASE_RACING : PHASE_PAUSED);
        }
        break;
    case COMMAND_TELEMETRY:
        screen->show_telemetry = !screen->show_telemetry;
        break;
    case COMMAND_INTENTS:
        screen->show_intents = !screen->show_intents;
        break;
    case COMMAND_FOCUS_LOST:
    case COMMAND_PART_UNPLUGGED:
        interrupt(screen);
        break;
    default:
        break;
    }
    return REQUEST_NONE;
}

/* What was pressed to work a menu must not reach the cars when the menu closes. */
static void read_devices(RaceScreen *screen, const InputFrame *input, bool in_menu) {
    for (int player = 0; player < screen->seats.count; player++) {
        DeviceInput *device = &screen->devices[player];
        unsigned waiting = device->pressed;
        *device = seats_input(&screen->seats, input, player);
        device->pressed |= waiting;
        if (in_menu) {
            device->pressed = 0;
        }
        if (in_menu && device->kind == DEVICE_KEYBOARD) {
            *device = (DeviceInput){0};
        }
    }
}

static const Bindings *first_wheel_labels(const InputFrame *input) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        if (input->controllers[slot].labels) {
            return input->controllers[slot].labels;
        }
    }
    return NULL;
}

RaceRequest race_screen_handle(RaceScreen *screen, const InputFrame *input,
                               const RaceFrame *frame) {
    screen->cue = CUE_NONE;
    bool before_green = frame->time_s < 0;
    SeatChanges changes = seats_update(&screen->seats, input, before_green);
    screen->can_join =
        before_green && screen->seats.count < MAX_PLAYERS && seats_has_spare(&screen->seats, input);

    bool in_menu = screen->phase != PHASE_RACING;
    RaceRequest request = REQUEST_NONE;
    for (int i = 0; i < input->command_count && request != REQUEST_QUIT; i++) {
        RaceRequest asked = obey(screen, input->commands[i], input->arrows[i]);
        request = asked == REQUEST_NONE ? request : asked;
        in_menu |= screen->phase != PHASE_RACING;
    }
    if (changes.joined && request != REQUEST_QUIT) {
        enter(screen, PHASE_RACING);
        request = REQUEST_RESTART;
    }
    if (changes.unplugged) {
        interrupt(screen);
    }
    if (screen->phase == PHASE_RACING && request == REQUEST_NONE && is_over(screen, frame)) {
        enter(screen, PHASE_RESULTS);
    }
    read_devices(screen, input, in_menu);
    screen->wheel_labels = first_wheel_labels(input);
    return request;
}

/* A car that the AI or a script is driving is not the player's to feel. */
static bool is_driven_by_hand(const Session *session, const RaceFrame *frame, int player) {
    return !frame->cars[player].finished && !session->desc.autopilot &&
           !(player == 0 && session->desc.script);
}

void race_screen_ticked(RaceScreen *screen, const Session *session, const RaceFrame *frame) {
    const Settings *settings = screen->settings;
    if (settings->camera.slow_motion && screen->seats.count == 1 && !frame->cars[0].finished) {
        slow_motion_react(&screen->slow_motion, &session->events, 0);
    }
    for (int player = 0; player < screen->seats.count; player++) {
        DeviceInput *device = &screen->devices[player];
        Feel *feel = &screen->feels[player];
        device->pressed = 0;
        if (device->kind == DEVICE_KEYBOARD || !is_driven_by_hand(session, frame, player)) {
            *feel = (Feel){0};
        } else if (device->kind == DEVICE_PAD) {
            feel->feedback =
                rumble_step(&feel->rumble, &settings->pad, frame, player, &session->events);
        } else {
            feel->feedback =
                wheel_force_step(&feel->force, &settings->wheel, &frame->cars[player], device);
        }
    }
}

float race_screen_pace(const RaceScreen *screen) {
    return race_screen_is_paused(screen) ? 0 : slow_motion_pace(&screen->slow_motion);
}

void race_screen_feed_back(const RaceScreen *screen, Input *input) {
    DeviceFeedback feedback[MOST_CONTROLLERS] = {0};
    for (int player = 0; player < screen->seats.count; player++) {
        int slot = screen->seats.players[player].controller;
        if (slot != NO_CONTROLLER && screen->phase == PHASE_RACING) {
            feedback[slot] = screen->feels[player].feedback;
        }
    }
    input_feed_back(input, feedback);
}

static const char *label_of(const char *const labels[][2], const char *name) {
    for (int i = 0; labels[i][0]; i++) {
        if (strcmp(labels[i][0], name) == 0) {
            return labels[i][1];
        }
    }
    return name;
}

static void draw_pause(const RaceScreen *screen, Canvas *canvas, Rect window) {
    const Settings *settings = screen->settings;
    const Bindings *wheel = screen->wheel_labels;
    PauseControl controls[ACTION_COUNT];
    PauseScreen pause = {
        .menu = menu_of(screen),
        .headings = {"Player 1", screen->seats.count > 1 ? "Player 2" : "Or",
                     wheel ? "Wheel" : "Pad"},
        .controls = controls,
    };
    for (int action = 0; action < ACTION_COUNT; action++) {
        PauseControl row = {ACTION_LABELS[action],
                            {label_of(KEY_LABELS, settings->keys[0].names[action]),
                             label_of(KEY_LABELS, settings->keys[1].names[action]),
                             wheel ? wheel->names[action]
                                   : label_of(PAD_LABELS, settings->pad_bindings.names[action])}};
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
    } else if (screen->phase == PHASE_PICTURE) {
        picture_page_draw(&screen->picture, screen->settings, canvas, window);
    } else if (screen->phase == PHASE_RESULTS) {
        const Meeting *meeting = &view->meeting;
        ResultsScreen results = {&view->frame, meeting->entrants, meeting->content->track.name,
                                 menu_of(screen)};
        results_draw(canvas, &results, window);
    } else {
        race_view_draw_hud(view, canvas, size, screen->can_join);
    }
}
