#include "platform/input.h"

#include "core/hash.h"
#include "core/log.h"
#include "core/utf8.h"
#include "platform/desk.h"
#include "platform/keyboard.h"
#include "platform/listener.h"
#include "platform/pads.h"
#include "platform/wheels.h"

#include <SDL.h>

#include <string.h>

struct Input {
    const Settings *settings;
    Settings bound; /* as they were when their bindings were last read */
    KeyMap key_maps[KEYBOARD_PLAYERS];
    Joysticks joysticks;
    Pads pads;
    Wheels wheels;
    ControlListener listener;
    const Joystick *slots[MOST_CONTROLLERS];
    Uint32 subsystems; /* SDL's that started */
    bool typing;
    InputFrame frame;
    Desk desk;
};

static void add_command(InputFrame *frame, Command command, Arrow arrow) {
    if (command != COMMAND_NONE && frame->command_count < MOST_COMMANDS) {
        frame->commands[frame->command_count] = command;
        frame->pads[frame->command_count] = NO_PAD;
        frame->arrows[frame->command_count++] = arrow;
    }
}

int input_count_commands(const InputFrame *frame, Command command) {
    int count = 0;
    for (int i = 0; i < frame->command_count; i++) {
        count += frame->commands[i] == command;
    }
    return count;
}

void input_add_command(InputFrame *frame, Command command) {
    add_command(frame, command, ARROW_NONE);
}

void input_tap_arrow(InputFrame *frame, Arrow arrow) {
    bool back = arrow == ARROW_UP || arrow == ARROW_LEFT;
    add_command(frame, back ? COMMAND_PREVIOUS : COMMAND_NEXT, arrow);
}

void input_hold_arrow(InputFrame *frame, Arrow arrow, bool down) {
    if (arrow != ARROW_NONE && down) {
        input_tap_arrow(frame, arrow);
        frame->held_arrow = arrow;
    } else if (arrow == frame->held_arrow) {
        frame->held_arrow = ARROW_NONE;
    }
}

static bool read_bindings(const Settings *settings, KeyMap *key_maps, Pads *pads,
                          WheelLayout *wheel, Error *error) {
    for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
        if (!keyboard_bind(&settings->keys[i], i, &key_maps[i], error)) {
            return false;
        }
    }
    return pads_bind(pads, &settings->pad_bindings, error) &&
           wheels_bind(&settings->wheel_bindings, wheel, error);
}

bool input_check_bindings(const Settings *settings, Error *error) {
    KeyMap key_maps[KEYBOARD_PLAYERS];
    Pads pads;
    WheelLayout wheel;
    return read_bindings(settings, key_maps, &pads, &wheel, error);
}

static bool take_up_bindings(Input *input, Error *error) {
    input->bound = *input->settings;
    return read_bindings(&input->bound, input->key_maps, &input->pads, &input->wheels.own_layout,
                         error);
}

static bool start_subsystem(Input *input, Uint32 subsystem) {
    bool started = SDL_InitSubSystem(subsystem) == 0;
    input->subsystems |= started ? subsystem : 0;
    return started;
}

Input *input_open(Arena *arena, const Settings *settings, Error *error) {
    Input *input = ARENA_NEW(arena, Input);
    input->settings = settings;
    input->listener.joysticks = &input->joysticks;
    input->listener.pads = &input->pads;
    if (!take_up_bindings(input, error) ||
        !wheels_load(arena, &input->wheels, &input->joysticks, error)) {
        return NULL;
    }
    if (!start_subsystem(input, SDL_INIT_GAMECONTROLLER)) {
        log_warning("controllers cannot be used: %s", SDL_GetError());
    }
    start_subsystem(input, SDL_INIT_HAPTIC);

    /* Or an input method would take the driving keys for typing. */
    SDL_StopTextInput();
    return input;
}

static void close_slot(Input *input, int slot) {
    pads_close(&input->pads, slot);
    wheels_close(&input->wheels, slot);
    input->slots[slot] = NULL;
    input->frame.controllers[slot] = (ControllerSlot){.left = true};
}

void input_close(Input *input) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        close_slot(input, slot);
    }
    joysticks_close(&input->joysticks);
    SDL_QuitSubSystem(input->subsystems);
}

static uint64_t identity_of(const Joystick *joystick) {
    SDL_JoystickGUID guid = SDL_JoystickGetGUID(joystick->handle);
    const char *serial = SDL_JoystickGetSerial(joystick->handle);
    uint64_t identity = hash_bytes(HASH_START, &guid, sizeof guid);
    return serial ? hash_bytes(identity, serial, strlen(serial)) : identity;
}

/* One that was left in this poll stays empty, so that its player is told. */
static int free_slot(const InputFrame *frame) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        if (!frame->controllers[slot].connected && !frame->controllers[slot].left) {
            return slot;
        }
    }
    return -1;
}

/* SDL maps some wheels and pedals as pads too, so the wheels have the first claim. `old_slot` is
 * where the device has just been, or -1. */
static void adopt(Input *input, const Joystick *joystick, int device, int old_slot) {
    bool is_pad = SDL_IsGameController(device);
    bool is_wheel = wheels_recognise(&input->wheels, joystick, is_pad);
    if (!is_wheel && wheels_use(&input->wheels, joystick)) {
        return;
    }
    int slot = old_slot >= 0 ? old_slot : free_slot(&input->frame);
    if (slot < 0) {
        log_warning("%s is not used: there is room for %d controllers", joystick->name,
                    MOST_CONTROLLERS);
        return;
    }
    if (is_wheel) {
        wheels_open(&input->wheels, slot, joystick, is_pad);
    } else if (!is_pad || !pads_open(&input->pads, slot, device)) {
        log_warning(
            "%s is no known pad or wheel; set it up under Settings, Wheel, or with `roost bind`",
            joystick->name);
        return;
    }
    input->slots[slot] = joystick;
    input->frame.controllers[slot] = (ControllerSlot){
        .connected = true,
        .arrived = old_slot < 0,
        .identity = identity_of(joystick),
        .labels = is_wheel ? &input->wheels.open[slot].layout.labels : NULL,
        .input.kind = is_wheel ? DEVICE_WHEEL : DEVICE_PAD,
    };
}

/* The event's own index is stale if another device has come or gone since, so all are tried. */
static void plug_in(Input *input) {
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        const Joystick *joystick = joysticks_open(&input->joysticks, device);
        if (joystick) {
            listener_meet(&input->listener, joystick);
            adopt(input, joystick, device, -1);
        }
    }
}

static void unplug(Input *input, SDL_JoystickID id) {
    Joystick *joystick = joysticks_with_id(&input->joysticks, id);
    if (!joystick) {
        return;
    }
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        if (input->slots[slot] == joystick) {
            close_slot(input, slot);
        } else if (input->wheels.open[slot].is_own && wheels_use(&input->wheels, joystick)) {
            input_add_command(&input->frame, COMMAND_PART_UNPLUGGED);
        }
    }
    joystick_close(joystick);
}

/* New bindings can make a wheel of any joystick, or only its pedals. */
static void adopt_again(Input *input) {
    const Joystick *before[MOST_CONTROLLERS];
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        before[slot] = input->slots[slot];
        if (before[slot]) {
            close_slot(input, slot);
        }
    }
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        const Joystick *joystick =
            joysticks_with_id(&input->joysticks, SDL_JoystickGetDeviceInstanceID(device));
        int slot = MOST_CONTROLLERS - 1;
        while (slot >= 0 && before[slot] != joystick) {
            slot--;
        }
        if (joystick) {
            adopt(input, joystick, device, slot);
        }
    }
}

static void forget_presses(InputFrame *frame) {
    frame->command_count = 0;
    for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
        frame->keys[i].pressed = 0;
    }
    for (int i = 0; i < MOST_CONTROLLERS; i++) {
        frame->controllers[i].input.pressed = 0;
    }
}

static void forget_changes(InputFrame *frame) {
    forget_presses(frame);
    frame->typed[0] = '\0';
    frame->mouse.event_count = 0;
    for (int i = 0; i < MOST_CONTROLLERS; i++) {
        frame->controllers[i].arrived = false;
        frame->controllers[i].left = false;
    }
}

#define DIFFERS(a, b, member) (memcmp(&(a)->member, &(b)->member, sizeof(a)->member) != 0)

/* A control that is held as it gets a new job must not count as pressed for that job. */
static void follow_bindings(Input *input) {
    const Settings *now = input->settings;
    bool wheel_changed = DIFFERS(now, &input->bound, wheel_bindings);
    if (!wheel_changed && !DIFFERS(now, &input->bound, keys) &&
        !DIFFERS(now, &input->bound, pad_bindings)) {
        return;
    }
    Error error;
    if (!take_up_bindings(input, &error)) {
        log_warning("%s", error.message);
    }
    if (wheel_changed) {
        adopt_again(input);
    }
    memset(input->frame.keys, 0, sizeof input->frame.keys);
    pads_read(&input->pads, input->slots, &input->frame);
    wheels_read(&input->wheels, &input->frame);
    forget_presses(&input->frame);
}

/* Notes who gave the commands since `count_before`, or drops them if it is being listened to. */
static void note_commander(Input *input, int count_before, DeviceKind kind,
                           const Joystick *source) {
    InputFrame *frame = &input->frame;
    if (listener_silences(&input->listener, kind, source)) {
        frame->command_count = count_before;
    }
    frame->commanding = frame->command_count > count_before ? kind : frame->commanding;
}

void input_set_typing(Input *input, bool typing) {
    if (typing != input->typing) {
        input->typing = typing;
        typing ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

/* On a layout that has no Latin letters, it is the key in V's place. */
static bool is_paste(SDL_Keysym key) {
    bool is_v = key.sym > SDLK_DELETE ? key.scancode == SDL_SCANCODE_V : key.sym == SDLK_v;
    return is_v && key.mod & KMOD_CTRL;
}

static void paste(InputFrame *frame) {
    char *text = SDL_GetClipboardText();
    size_t length = strlen(frame->typed);
    utf8_copy_plain(frame->typed + length, sizeof frame->typed - length, text);
    SDL_free(text);
}

/* Gives whether the event was typing, and so nothing else. */
static bool take_typing(InputFrame *frame, const SDL_Event *event) {
    bool down = event->type == SDL_KEYDOWN;
    SDL_Scancode key = down ? event->key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
    if (down && is_paste(event->key.keysym)) {
        paste(frame);
    }
    const char *text = key == SDL_SCANCODE_BACKSPACE ? "\b" : "";
    SDL_strlcat(frame->typed, event->type == SDL_TEXTINPUT ? event->text.text : text,
                sizeof frame->typed);
    return key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_SLASH && key != SDL_SCANCODE_RETURN &&
           key != SDL_SCANCODE_ESCAPE;
}

static void note_pad(Input *input, int count_before, SDL_JoystickID id) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        bool gave = input->slots[slot] && input->slots[slot]->id == id;
        for (int i = count_before; gave && i < input->frame.command_count; i++) {
            input->frame.pads[i] = slot;
        }
    }
}

static void handle(Input *input, const SDL_Event *event) {
    InputFrame *frame = &input->frame;
    int commands = frame->command_count;
    if (input->typing && take_typing(frame, event)) {
        return;
    }
    const Joystick *source = joysticks_source_of(&input->joysticks, event);
    listener_handle(&input->listener, source, event);
    switch (event->type) {
    case SDL_QUIT:
        input_add_command(frame, COMMAND_QUIT);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            input_add_command(frame, COMMAND_FOCUS_LOST);
        }
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        keyboard_command(input->key_maps, &event->key, frame);
        note_commander(input, commands, DEVICE_KEYBOARD, source);
        for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
            keyboard_handle(&input->key_maps[i], &event->key, &frame->keys[i]);
        }
        break;
    case SDL_JOYDEVICEADDED:
        plug_in(input);
        break;
    case SDL_JOYDEVICEREMOVED:
        unplug(input, event->jdevice.which);
        break;
    default:
        mouse_handle(&frame->mouse, event);
        pads_handle(&input->pads, event, frame);
        note_pad(input, commands, event->cbutton.which);
        note_commander(input, commands, DEVICE_PAD, source);
        commands = frame->command_count;
        wheels_handle(&input->wheels, event, frame);
        note_commander(input, commands, DEVICE_WHEEL, source);
    }
}

const InputFrame *input_poll(Input *input) {
    forget_changes(&input->frame);
    input->desk.event_count = 0;
    follow_bindings(input);
    listener_begin_poll(&input->listener);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle(input, &event);
        desk_handle(&input->desk, &event, input->frame.mouse.at_px);
    }
    joysticks_watch(&input->joysticks);
    pads_read(&input->pads, input->slots, &input->frame);
    int commands = input->frame.command_count;
    wheels_read(&input->wheels, &input->frame);
    note_commander(input, commands, DEVICE_WHEEL, NULL);
    input->frame.held_arrow = input->listener.is_on ? ARROW_NONE : input->frame.held_arrow;

    bool pauses = false;
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        ControllerSlot *controller = &input->frame.controllers[slot];
        if (listener_silences(&input->listener, controller->input.kind, input->slots[slot])) {
            controller->input.pressed = 0;
        }
        if (device_pressed(&controller->input, ACTION_PAUSE)) {
            pauses = true;
            input->frame.commanding = controller->input.kind;
        }
        if (controller->arrived) {
            wheels_check_parts(&input->wheels, slot);
        }
    }
    input_add_command(&input->frame, pauses ? COMMAND_PAUSE : COMMAND_NONE);
    return &input->frame;
}

const InputFrame *input_frame(const Input *input) {
    return &input->frame;
}

const Desk *input_desk(const Input *input) {
    return &input->desk;
}

const Wheels *input_wheels(const Input *input) {
    return &input->wheels;
}

ControlListener *input_listener(Input *input) {
    return &input->listener;
}

void input_feed_back(Input *input, const DeviceFeedback feedback[MOST_CONTROLLERS]) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        pads_rumble(&input->pads, slot, feedback[slot]);
        wheel_motor_set(&input->wheels.open[slot].motor, feedback[slot].left_force);
    }
}
