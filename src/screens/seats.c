#include "screens/seats.h"

/* A controller takes over from the keys once a control on it is this far from rest. */
#define IN_USE 0.2f

static bool is_spare(const Seats *seats, const InputFrame *input, int slot) {
    for (int player = 0; player < seats->count; player++) {
        if (seats->controllers[player] == slot) {
            return false;
        }
    }
    return input->controllers[slot].connected;
}

Seats seats_create(int players, const InputFrame *input) {
    Seats seats = {.count = players};
    int connected = 0;
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        connected += input->controllers[slot].connected;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        seats.controllers[player] = NO_CONTROLLER;
    }
    int player = players > 1 ? players - int_min(connected, players) : players;
    for (int slot = 0; slot < MOST_CONTROLLERS && player < players; slot++) {
        if (input->controllers[slot].connected) {
            seats.controllers[player++] = slot;
        }
    }
    return seats;
}

int seats_waiting_player(const Seats *seats) {
    for (int player = 0; player < seats->count; player++) {
        bool has_keys = player < KEYBOARD_PLAYERS;
        if (seats->controllers[player] == NO_CONTROLLER &&
            (seats->unplugged[player] || !has_keys)) {
            return player;
        }
    }
    return -1;
}

static int player_without_controller(const Seats *seats) {
    for (int player = 0; player < seats->count; player++) {
        if (seats->controllers[player] == NO_CONTROLLER) {
            return player;
        }
    }
    return -1;
}

/* The player that a spare controller should go to now, or -1. It may be a new one. */
static int player_for(const Seats *seats, const ControllerSlot *spare, bool can_join) {
    bool starts = device_pressed(&spare->input, ACTION_PAUSE);
    bool drives = device_pressed(&spare->input, ACTION_THROTTLE);
    int waiting = seats_waiting_player(seats);
    if (waiting >= 0 && (spare->arrived || starts || drives)) {
        return waiting;
    }
    if (starts && can_join && seats->count < MAX_PLAYERS) {
        return seats->count;
    }
    return drives ? player_without_controller(seats) : -1;
}

SeatChanges seats_update(Seats *seats, const InputFrame *input, bool can_join) {
    SeatChanges changes = {0};
    for (int player = 0; player < seats->count; player++) {
        int slot = seats->controllers[player];
        if (slot != NO_CONTROLLER && input->controllers[slot].left) {
            seats->controllers[player] = NO_CONTROLLER;
            seats->unplugged[player] = true;
            changes.unplugged = true;
        }
    }
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        int player = is_spare(seats, input, slot)
                         ? player_for(seats, &input->controllers[slot], can_join && !changes.joined)
                         : -1;
        if (player >= 0) {
            changes.joined |= player == seats->count;
            seats->count = int_max(seats->count, player + 1);
            seats->controllers[player] = slot;
            seats->unplugged[player] = false;
        }
    }
    return changes;
}

static void add_device(DeviceInput *sum, const DeviceInput *device) {
    sum->pressed |= device->pressed;
    for (int action = 0; action < ACTION_COUNT; action++) {
        sum->values[action] = greater(sum->values[action], device->values[action]);
    }
}

static bool is_driving(const DeviceInput *device) {
    const float *values = device->values;
    return greater(greater(values[ACTION_THROTTLE], values[ACTION_BRAKE]),
                   greater(values[ACTION_STEER_LEFT], values[ACTION_STEER_RIGHT])) > IN_USE;
}

DeviceInput seats_input(const Seats *seats, const InputFrame *input, int player) {
    DeviceInput sum = {.kind = DEVICE_KEYBOARD};
    for (int keys = 0; keys < KEYBOARD_PLAYERS; keys++) {
        if (keys == player || seats->count == 1) {
            add_device(&sum, &input->keys[keys]);
        }
    }
    int slot = seats->controllers[player];
    if (slot != NO_CONTROLLER && !is_driving(&sum)) {
        sum.kind = input->controllers[slot].input.kind;
        add_device(&sum, &input->controllers[slot].input);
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
