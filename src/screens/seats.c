#include "screens/seats.h"

/* A controller takes over from the keys once a pedal is this far down. */
#define IN_USE 0.2f

static bool is_spare(const Seats *seats, const InputFrame *input, int slot) {
    for (int player = 0; player < seats->count; player++) {
        if (seats->players[player].controller == slot) {
            return false;
        }
    }
    return input->controllers[slot].connected;
}

static void give(Seat *seat, const InputFrame *input, int slot) {
    *seat = (Seat){.controller = slot, .identity = input->controllers[slot].identity};
}

Seats seats_create(int players, const InputFrame *input) {
    Seats seats = {.count = players};
    int connected = 0;
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        connected += input->controllers[slot].connected;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        seats.players[player].controller = NO_CONTROLLER;
        seats.key_sets[player] = player < KEYBOARD_PLAYERS ? player : NO_KEYS;
    }
    int player = players > 1 ? players - int_min(connected, players) : players;
    for (int slot = 0; slot < MOST_CONTROLLERS && player < players; slot++) {
        if (input->controllers[slot].connected) {
            give(&seats.players[player++], input, slot);
        }
    }
    return seats;
}

int seats_waiting_player(const Seats *seats) {
    for (int player = 0; player < seats->count; player++) {
        bool has_keys = seats->key_sets[player] != NO_KEYS;
        if (seats->players[player].controller == NO_CONTROLLER &&
            (seats->players[player].unplugged || !has_keys)) {
            return player;
        }
    }
    return -1;
}

static int player_without_controller(const Seats *seats) {
    for (int player = 0; player < seats->count; player++) {
        if (seats->players[player].controller == NO_CONTROLLER) {
            return player;
        }
    }
    return -1;
}

static int waiting_owner(const Seats *seats, const ControllerSlot *spare) {
    for (int player = 0; player < seats->count; player++) {
        if (seats->players[player].unplugged &&
            seats->players[player].identity == spare->identity) {
            return player;
        }
    }
    return seats_waiting_player(seats);
}

/* The player that a spare controller should go to now, or -1. It may be a new one. */
static int player_for(const Seats *seats, const ControllerSlot *spare, bool can_join) {
    bool starts = device_pressed(&spare->input, ACTION_PAUSE);
    bool drives = device_pressed(&spare->input, ACTION_THROTTLE);
    int waiting = waiting_owner(seats, spare);
    if (waiting >= 0 && (spare->arrived || starts || drives)) {
        return waiting;
    }
    if (starts && can_join && seats->count < MAX_PLAYERS) {
        return seats->count;
    }
    return drives ? player_without_controller(seats) : -1;
}

/* A key that went down and up between two polls is held until the next. */
static DeviceInput keys_of(const Seats *seats, const InputFrame *input, int player) {
    DeviceInput sum = {.kind = DEVICE_KEYBOARD};
    for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
        const DeviceInput *keys = &input->keys[i];
        bool is_theirs = i == seats->key_sets[player] || seats->count == 1;
        for (int action = 0; is_theirs && action < ACTION_COUNT; action++) {
            if (device_holds(keys, action) || device_pressed(keys, action)) {
                sum.values[action] = 1;
                sum.pressed |= keys->pressed & 1U << action;
            }
        }
    }
    return sum;
}

/* Steering counts only as it is turned, because a wheel stays where it is left. */
static bool is_driving(const DeviceInput *device) {
    return greater(device->values[ACTION_THROTTLE], device->values[ACTION_BRAKE]) > IN_USE ||
           device_pressed(device, ACTION_STEER_LEFT) || device_pressed(device, ACTION_STEER_RIGHT);
}

static void follow_driver(Seats *seats, const InputFrame *input, int player) {
    Seat *seat = &seats->players[player];
    DeviceInput keys = keys_of(seats, input, player);
    if (is_driving(&keys)) {
        seat->on_keys = true;
    } else if (seat->controller != NO_CONTROLLER &&
               is_driving(&input->controllers[seat->controller].input)) {
        seat->on_keys = false;
    }
}

SeatChanges seats_update(Seats *seats, const InputFrame *input, bool can_join) {
    SeatChanges changes = {0};
    for (int player = 0; player < seats->count; player++) {
        int slot = seats->players[player].controller;
        if (slot != NO_CONTROLLER && input->controllers[slot].left) {
            seats->players[player].controller = NO_CONTROLLER;
            seats->players[player].unplugged = true;
            changes.unplugged = true;
        }
    }
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        int player = is_spare(seats, input, slot)
                         ? player_for(seats, &input->controllers[slot], can_join)
                         : -1;
        if (player >= 0) {
            changes.joined |= player == seats->count;
            seats->count = int_max(seats->count, player + 1);
            give(&seats->players[player], input, slot);
        }
    }
    for (int player = 0; player < seats->count; player++) {
        follow_driver(seats, input, player);
    }
    return changes;
}

DeviceInput seats_input(const Seats *seats, const InputFrame *input, int player) {
    const Seat *seat = &seats->players[player];
    DeviceInput keys = keys_of(seats, input, player);
    if (seat->controller == NO_CONTROLLER) {
        return keys;
    }
    const DeviceInput *controller = &input->controllers[seat->controller].input;
    DeviceInput sum = seat->on_keys ? keys : *controller;
    sum.pressed = keys.pressed | controller->pressed;
    for (int action = FIRST_EXTRA_ACTION; action < ACTION_COUNT; action++) {
        sum.values[action] = greater(keys.values[action], controller->values[action]);
    }
    return sum;
}

bool seats_has_spare(const Seats *seats, const InputFrame *input) {
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        if (is_spare(seats, input, slot)) {
            return true;
        }
    }
    return false;
}
