#include "screens/race_screen.h"

#include "screens/race_pages.h"
#include "screens/results.h"
#include "screens/wrecked.h"

/* The last player gets this long to enjoy the finish, or to watch the crash, before a page covers
 * it. */
#define FINISH_DELAY_S 3.0f
#define WRECK_DELAY_S 2.5f

RaceScreen race_screen_create(Settings *settings, Input *input, Seats seats) {
    return (RaceScreen){
        .settings = settings,
        .input = input,
        .seats = seats,
        .phase = seats_waiting_player(&seats) >= 0 ? PHASE_PAUSED : PHASE_RACING,
        .show_telemetry = settings->ui.telemetry,
        .show_intents = settings->ui.intents,
    };
}

bool race_screen_is_done_with(const RaceFrame *frame, int car) {
    const CarFrame *own = &frame->cars[car];
    return own->finished ? frame->time_s - own->total_s >= FINISH_DELAY_S
                         : own->damage.wrecked_s >= WRECK_DELAY_S;
}

/* With no players, the race is watched until every car is home or wrecked. */
static RacePhase phase_due(const RaceScreen *screen, const RaceFrame *frame) {
    int count = screen->seats.count > 0 ? screen->seats.count : frame->car_count;
    bool all_wrecked = screen->seats.count > 0;
    for (int i = 0; i < int_min(count, frame->car_count); i++) {
        if (!race_screen_is_done_with(frame, i)) {
            return PHASE_RACING;
        }
        all_wrecked &= !frame->cars[i].finished;
    }
    return all_wrecked ? PHASE_WRECKED : PHASE_RESULTS;
}

/* A wreck's page goes again if the crash is rewound. */
static void follow_race(RaceScreen *screen, Gui *gui, const RaceFrame *frame) {
    RacePhase due = phase_due(screen, frame);
    if (screen->phase != PHASE_RESULTS || !screen->offers.points) {
        screen->result = *frame;
    }
    if ((screen->phase == PHASE_RACING || screen->phase == PHASE_WRECKED) && due != screen->phase) {
        race_pages_enter(screen, gui, due);
    }
}

static void interrupt(RaceScreen *screen, Gui *gui) {
    if (screen->phase == PHASE_RACING && screen->seats.count > 0) {
        race_pages_enter(screen, gui, PHASE_PAUSED);
    }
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

static HudHints hints_for(RaceScreen *screen, const InputFrame *input, int player) {
    for (int set = 0; set < KEYBOARD_PLAYERS; set++) {
        screen->lone_key_set =
            device_pressed(&input->keys[set], ACTION_THROTTLE) ? set : screen->lone_key_set;
    }
    const Seat *seat = &screen->seats.players[player];
    int key_set = screen->seats.count == 1 ? screen->lone_key_set : screen->seats.key_sets[player];
    HudHints hints = {0};
    if (seat->controller != NO_CONTROLLER && !seat->on_keys) {
        hints =
            control_sheet_controller(screen->settings, input->controllers[seat->controller].labels);
    } else if (key_set != NO_KEYS) {
        hints = control_sheet_keys(screen->settings, key_set);
    }
    hints.taught = !screen->offers.hints;
    if (!screen->offers.rewind) {
        hints.controls[ACTION_REWIND] = (Readout){0};
    }
    if (settings_assists(screen->settings, screen->devices[player].kind).automatic_gears) {
        hints.controls[ACTION_SHIFT_DOWN] = hints.controls[ACTION_SHIFT_UP] = (Readout){0};
    }
    return hints;
}

void race_screen_read_controls(RaceScreen *screen, const InputFrame *input, bool in_menu) {
    read_devices(screen, input, in_menu);
    if (screen->phase == PHASE_PAUSED) {
        screen->controls = control_sheet_of(screen->settings, &screen->seats, input);
    }
    for (int player = 0; player < screen->seats.count; player++) {
        screen->hints[player] =
            screen->settings->ui.hints ? hints_for(screen, input, player) : (HudHints){0};
    }
}

SeatChanges race_screen_listen(RaceScreen *screen, const InputFrame *input, bool joinable) {
    SeatChanges changes = seats_update(&screen->seats, input, joinable);
    screen->can_join =
        joinable && screen->seats.count < MAX_PLAYERS && seats_has_spare(&screen->seats, input);
    screen->show_telemetry ^= input_count_commands(input, COMMAND_TELEMETRY) % 2;
    screen->show_intents ^= input_count_commands(input, COMMAND_INTENTS) % 2;
    changes.unplugged |= input_count_commands(input, COMMAND_PART_UNPLUGGED) > 0;
    return changes;
}

RaceRequest race_screen_handle(RaceScreen *screen, Gui *gui, const InputFrame *input,
                               const HudRace *race, const RaceFrame *frame) {
    SeatChanges changes =
        race_screen_listen(screen, input, frame->time_s < 0 && !screen->offers.points);
    RacePages pages = {screen, race, .pauses_asked = input_count_commands(input, COMMAND_PAUSE),
                       .saw_menu = screen->phase != PHASE_RACING};
    gui_handle(gui, race_pages_run, &pages);
    if (changes.joined && pages.request != REQUEST_QUIT) {
        race_pages_enter(screen, gui, PHASE_RACING);
        pages.request = REQUEST_RESTART;
    }
    if (changes.unplugged || input_count_commands(input, COMMAND_FOCUS_LOST) > 0) {
        interrupt(screen, gui);
    }
    if (pages.request == REQUEST_NONE) {
        follow_race(screen, gui, frame);
    }
    race_screen_read_controls(screen, input, pages.saw_menu);
    return pages.request;
}

/* A car that the AI or a script is driving is not the player's to feel. */
static bool is_driven_by_hand(const Session *session, const RaceFrame *frame, int player) {
    return player < session->desc.players && !frame->cars[player].finished &&
           !session->desc.autopilot && !(player == 0 && session->desc.script);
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

void race_screen_rewound(RaceScreen *screen) {
    screen->slow_motion = (SlowMotion){0};
    for (int player = 0; player < screen->seats.count; player++) {
        screen->devices[player].pressed = 0;
        screen->feels[player] = (Feel){0};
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

static RenderCamera circle_the_hero(RaceScreen *screen, const Gui *gui, const RaceView *view) {
    int hero = results_hero(&screen->result, view->meeting.entrants);
    CameraSubject subject = audience_subject(&view->meeting, &view->frame, hero);
    float step_s = greater(gui->age_s - screen->finish_camera_s, 0);
    screen->finish_camera_s = gui->age_s;

    float covered = screen->phase == PHASE_RESULTS ? results_width(gui) : WRECKED_WIDTH;
    RenderCamera camera = finish_camera_step(&screen->finish_camera, &subject, step_s,
                                             gui->window.width / gui->window.height,
                                             gui_point_px(gui, covered, 0).x / gui->window.width);
    camera_keep_afloat(&camera, &view->meeting.content->track.water);
    return camera;
}

void race_screen_draw_race(RaceScreen *screen, Gui *gui, RaceView *view, PixelSize size) {
    view->show_telemetry = screen->show_telemetry;
    view->show_intents = screen->show_intents;
    view->under_menu = screen->phase == PHASE_PAUSED;
    if (screen->phase == PHASE_RESULTS || screen->phase == PHASE_WRECKED) {
        RenderCamera camera = circle_the_hero(screen, gui, view);
        race_view_draw_from(view, &camera, size);
    } else {
        race_view_draw(view, size);
    }

    if (screen->phase == PHASE_RACING) {
        view->hud.can_join = screen->can_join;
        for (int player = 0; player < screen->seats.count; player++) {
            view->hud.hints[player] = screen->hints[player];
        }
        race_view_draw_hud(view, gui->canvas, size);
    }
}

void race_screen_draw(RaceScreen *screen, Gui *gui, RaceView *view, PixelSize size) {
    race_screen_draw_race(screen, gui, view, size);
    if (screen->phase != PHASE_RACING) {
        gui_draw(gui, race_pages_run, &(RacePages){.screen = screen, .race = &view->hud});
    }
}
